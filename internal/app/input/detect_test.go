package input

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/sat"
)

// An export opens with a comment for each long name or variable, and may have a
// line of items that is longer than all that detection looks at.
func TestExportsAreRecognisedHoweverLongTheirPreamble(t *testing.T) {
	for _, c := range []struct {
		items  int
		prefix string
	}{{3, "a long name "}, {998, "a long name "}, {999, "a long name "}, {2000, "a long name "}, {130_000, "__"}} {
		var b exactcover.Builder
		for i := range c.items {
			item := b.Primary(fmt.Sprintf("%s%06d", c.prefix, i))
			b.Add(exactcover.Option{Label: "label", Entries: []exactcover.Entry{{Item: item}}})
		}
		p, err := b.Build()
		check(t, err)
		var knuth, dimacs bytes.Buffer
		_, err = p.Write(&knuth)
		check(t, err)
		encoded, err := sat.Encode(p)
		check(t, err)
		check(t, encoded.Formula.Write(&dimacs))

		read, err := One(knuth.String(), Settings{})
		check(t, err)
		if read.Kind != kind.Cover || kind.AsCover(read.Instance).NumOptions() != c.items {
			t.Errorf("%d items: the export to dlx is read as %s", c.items, read.Kind)
		}
		read, err = One(dimacs.String(), Settings{})
		check(t, err)
		if read.Kind != kind.CNF {
			t.Errorf("%d items: the export to cnf is read as %s", c.items, read.Kind)
		}
	}
}

func TestAPreambleAloneIsNoProblem(t *testing.T) {
	for _, text := range []string{"c one\nc two\n", "| one\na b\n"} {
		if _, err := One(text, Settings{}); err == nil || !strings.Contains(err.Error(), "no format") {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestManyBlankLinesAreNotCalledEmpty(t *testing.T) {
	text := strings.Repeat("\n", 2000) + "a b\na\nb\n"
	if _, err := One(text, Settings{}); err == nil || !strings.Contains(err.Error(), "--format") {
		t.Errorf("got %v", err)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
