package text

import (
	"bytes"
	"compress/gzip"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func scanAll(r io.Reader) (lines []string, err error) {
	decoded, err := Decode(r)
	if err != nil {
		return nil, err
	}
	scanner := NewLines(decoded, Limits{})
	for scanner.Scan() {
		lines = append(lines, string(scanner.Bytes()))
	}
	return lines, scanner.Err()
}

func TestLinesDoNotDependOnHowTheBytesArrive(t *testing.T) {
	long := strings.Repeat("x", 3*chunk)
	for input, want := range map[string][]string{
		"":                         nil,
		"a":                        {"a"},
		"a\n\nb\n":                 {"a", "", "b"},
		"a\r\n\r\nb\r":             {"a", "", "b"},
		"a\r\rb\n\r":               {"a", "", "b", ""},
		"\ufeffa\n":                {"a"},
		"\xff\xfea\x00\n\x00b\x00": {"a", "b"},
		"\xfe\xff\x00a\x00\n":      {"a"},
		"a\n" + long + "\r\nb":     {"a", long, "b"},
	} {
		for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			if got, err := scanAll(r); err != nil || !slices.Equal(got, want) {
				t.Errorf("%s: got %d lines, %v; want %d", Quote(input), len(got), err, len(want))
			}
		}
	}
}

func TestALineCutShortIsNotHandedOver(t *testing.T) {
	got, err := scanAll(io.MultiReader(strings.NewReader("whole\nhal"), iotest.ErrReader(io.ErrClosedPipe)))
	if err == nil || !slices.Equal(got, []string{"whole"}) {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestEndlessGzipIsRefused(t *testing.T) {
	var member bytes.Buffer
	w := gzip.NewWriter(&member)
	if _, err := w.Write(bytes.Repeat([]byte("\n"), 1<<20)); err != nil || w.Close() != nil {
		t.Fatal("cannot pack")
	}
	decoded, err := Decode(bytes.NewReader(bytes.Repeat(member.Bytes(), 1000)))
	if err != nil {
		t.Fatal(err)
	}
	n, err := io.Copy(io.Discard, decoded)
	if err == nil || !strings.Contains(err.Error(), "MaxUnpackRatio") || n > 2*UnpackedAllowance {
		t.Errorf("unpacked %d bytes, then %v", n, err)
	}
}

func TestHeadGivesEverythingBack(t *testing.T) {
	const input = "a\r\nb\nc"
	head := NewHead(strings.NewReader(input), Limits{})
	if got, err := head.Extend(2); err != nil || string(got) != "a\nb\n" {
		t.Errorf("head is %q, %v", got, err)
	}
	if got, err := io.ReadAll(head.Whole()); err != nil || string(got) != input {
		t.Errorf("whole is %q, %v", got, err)
	}
}

func TestNearest(t *testing.T) {
	names := slices.Values([]string{"monday", "tuesday", "Sunday"})
	for word, want := range map[string]string{"mondya": "monday", "sunday": "Sunday", "tuesdays": "tuesday", "pear": ""} {
		if got, _ := Nearest(word, names); got != want {
			t.Errorf("Nearest(%q) = %q, want %q", word, got, want)
		}
	}
}
