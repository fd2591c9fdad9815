package lzstring

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.OneOf(rapid.String(), rapid.StringOf(rapid.RuneFrom([]rune("abπ🙂")))).Draw(t, "text")
		if got, err := Unpack(Pack(text), 1<<20); got != text || err != nil {
			t.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestJSONStartsAsInEveryLink(t *testing.T) {
	if got := Pack(`{"size":9}`); !strings.HasPrefix(got, "N4IgzglgXgpiBcBOA") {
		t.Errorf("got %s", got)
	}
}

func TestFaults(t *testing.T) {
	payload := Pack(strings.Repeat("a", 5000))
	for _, c := range []struct {
		payload string
		limit   int
		want    error
	}{
		{payload, 5000, nil},
		{payload, 4999, ErrTooLong},
		{payload[:20], 5000, ErrCutShort},
		{"", 5000, ErrCutShort},
		{"N4Ig!!", 5000, ErrCorrupt},
		{"////", 5000, ErrCorrupt},
	} {
		if _, err := Unpack(c.payload, c.limit); !errors.Is(err, c.want) {
			t.Errorf("Unpack(%.20q, %d): got %v, want %v", c.payload, c.limit, err, c.want)
		}
	}
}

func FuzzUnpack(f *testing.F) {
	f.Add(Pack(`{"size":9,"title":"ππππ"}`))
	f.Fuzz(func(t *testing.T, payload string) {
		text, err := Unpack(payload, 1<<16)
		if err != nil {
			return
		}
		if again, err := Unpack(Pack(text), 1<<16); again != text || err != nil {
			t.Fatalf("%q came back as %q, %v", text, again, err)
		}
	})
}
