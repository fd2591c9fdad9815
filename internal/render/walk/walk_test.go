package walk_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/xsolve/xsolve/internal/render/walk"
	"github.com/xsolve/xsolve/internal/testkit/browsertest"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
)

const title = `</script><b id="injected">{{.}}`

// chained returns the page for a puzzle that takes a chain, and its path.
func chained(t *testing.T) ([]byte, walk.Path) {
	t.Helper()
	p, err := format.Read(strings.NewReader("sudoku: 1\ntitle: '" + title + "'\ngrid: '.......3..2.4..8.....1.2..6.57.4....3.......88.9..........2..7..4.683..2....7.5..'\n"))
	if err != nil {
		t.Fatal(err)
	}
	e, err := sudoku.Explain(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	var page bytes.Buffer
	path := walk.Of(e)
	path.Steps[0].Text = title
	if err := path.WriteHTML(&page, p, "Solved."); err != nil {
		t.Fatal(err)
	}
	return page.Bytes(), path
}

func TestTextStaysText(t *testing.T) {
	if page, _ := chained(t); bytes.Contains(page, []byte("<b id")) || bytes.Count(page, []byte("</script>")) != 1 {
		t.Error("the title has become markup")
	}
}

func TestPageWalksTheSteps(t *testing.T) {
	content, path := chained(t)
	page := browsertest.Start(t).Open(t, "steps.html", content)
	expect := func(selector string, want int) {
		t.Helper()
		if got := browsertest.Eval[int](page, fmt.Sprintf("document.querySelectorAll(%q).length", selector)); got != want {
			t.Errorf("%s: there are %d of %s, want %d", page.Text("#position"), got, selector, want)
		}
	}
	if got := page.Text("h1"); got != title {
		t.Errorf("the title is %q", got)
	}
	expect("#overlay .placed", 1)
	expect("#overlay .digit", 0)
	page.Click("#forward")
	expect("#overlay .digit", 1)

	page.Click("#hardest")
	hardest := slices.MaxFunc(path.Steps, func(a, b walk.Step) int { return int(100 * (a.Rating - b.Rating)) })
	if got := page.Text("[aria-current] > span"); got != hardest.Text {
		t.Errorf("the hardest step is %q, want %q", got, hardest.Text)
	}
	expect("#overlay .basis", len(hardest.Cells))
	expect("#overlay .removed", len(hardest.Removed))
	expect("#overlay .supposed", len(hardest.Chain))
	page.CheckWidths("steps")
	page.Click("[aria-current] li")
	expect("#overlay .supposed", 1)

	page.Do(chromedp.KeyEvent(kb.End))
	expect("#overlay .mark", 0)
	expect("#overlay .digit", len(slices.DeleteFunc(path.Start.Digits, func(d int) bool { return d != 0 })))
}
