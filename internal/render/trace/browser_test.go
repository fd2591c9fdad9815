package trace_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/render/trace"
	"github.com/xsolve/xsolve/internal/testkit/browsertest"
	"github.com/xsolve/xsolve/solve"
)

// A replay is the page of a trace.
type replay struct {
	*browsertest.Page
	t *testing.T
}

func open(t *testing.T, b *browsertest.Browser, tr *trace.Trace) replay {
	t.Helper()
	return replay{b.Open(t, "replay.html", written(t, tr.WriteHTML)), t}
}

func (r replay) step() int {
	n, _ := strconv.Atoi(r.Text("#step"))
	return n
}

func (r replay) expectStep(want int) {
	r.t.Helper()
	if got := r.step(); got != want {
		r.t.Errorf("at step %d, want %d", got, want)
	}
}

func (r replay) expect(selector, want string) {
	r.t.Helper()
	if got := r.Text(selector); !strings.Contains(got, want) {
		r.t.Errorf("%s says %q, want %q", selector, got, want)
	}
}

func (r replay) seek(step int) {
	browsertest.Eval[bool](r.Page, fmt.Sprintf("seek(%d), true", step))
	r.Do()
}

// clickIn clicks an element at a share of its width, some pixels below its top.
func (r replay) clickIn(selector string, share, down float64) {
	box := browsertest.Eval[struct{ X, Y, Width float64 }](r.Page, fmt.Sprintf("document.querySelector(%q).getBoundingClientRect().toJSON()", selector))
	r.Do(chromedp.MouseClickXY(box.X+share*box.Width, box.Y+down))
}

// cells returns the digits that the page has written in each cell.
func (r replay) cells() []string {
	return browsertest.Eval[[]string](r.Page, `[...document.querySelectorAll("[data-cell]")].map((g) => [...g.querySelectorAll("text:not(.lost)")].map((e) => e.textContent).join(""))`)
}

func TestPages(t *testing.T) {
	b := browsertest.Start(t)
	for name, test := range map[string]func(*testing.T, *browsertest.Browser){
		"last step": testLastStep, "AC-3": testAC3, "controls": testControls, "long": testLong, "text": testText, "edges": testEdges,
	} {
		t.Run(name, func(t *testing.T) { test(t, b) })
	}
}

func testLastStep(t *testing.T, b *browsertest.Browser) {
	for i, c := range []struct{ name, engine string }{
		{"sudoku/killer.yaml", "csp"}, {easyGrid, "ac3"}, {easyGrid, "lee"}, {hardGrid, "dlx"},
		{"tiling/pentominoes-8x8.yaml", "dlx"}, {"tiling/steps.yaml", "csp"}, {"queens8.dlx", "dlx"},
	} {
		p := load(t, c.name)
		var stats solve.Stats
		solution, err := solve.First(t.Context(), p.Instance.Solvable(), solve.Engine(c.engine), solve.Record(&stats))
		if err != nil {
			t.Fatal(err)
		}
		r := open(t, b, record(t, p, c.engine, first))
		r.seek(int(stats.Steps) * 2 / 3)
		r.CheckWidths(fmt.Sprint("trace-", i, "-", c.engine))
		r.Click("#last")
		r.expectStep(int(stats.Steps))
		r.expect("#line", "This is a solution.")
		if p.Kind == kind.Sudoku {
			for i, digits := range r.cells() {
				if kind.AsSudoku(p.Instance).Given(i) == 0 && digits != kind.AsSudoku(p.Instance).Symbol(solution[i]) {
					t.Errorf("%s: cell %d shows %q, want %d", c.engine, i, digits, solution[i])
				}
			}
			continue
		}
		r.expect("#matrix .note", " 0 options left")
		for _, k := range solution {
			if p.Kind == kind.Tiling {
				r.expect(".tile", kind.AsCover(p.Instance).Label(k))
			}
		}
		if chosen := strings.Count(r.Text("#chosen"), ",") + 1; chosen != len(solution) {
			t.Errorf("%s: %d options are chosen, want %d", c.name, chosen, len(solution))
		}
	}
}

func testAC3(t *testing.T, b *browsertest.Browser) {
	p := load(t, hardGrid)
	before, err := kind.AsSudoku(p.Instance).Model()
	if err != nil {
		t.Fatal(err)
	}
	after, err := csp.AC3(t.Context(), before)
	if err != nil {
		t.Fatal(err)
	}
	r := open(t, b, record(t, p, "csp", trace.Settings{Limit: 1, MaxSteps: 2000}))
	for button, m := range map[string]*csp.Model{"#before": before, "#after": after} {
		r.Click(button)
		for i, digits := range r.cells() {
			if want := kind.AsSudoku(p.Instance).Line(m.Domain(csp.Var(i))); kind.AsSudoku(p.Instance).Given(i) == 0 && digits != want {
				t.Errorf("%s: cell %d shows %q, want %q", button, i, digits, want)
			}
		}
	}
	r.seek(1900)
	r.CheckWidths("trace-hard")
}

func testControls(t *testing.T, b *browsertest.Browser) {
	tr := record(t, load(t, "queens8.dlx"), "dlx", trace.Settings{})
	r := open(t, b, tr)
	r.Click("#forward")
	r.expect("#line", "Cover item")
	r.Do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight + kb.ArrowLeft))
	r.expectStep(2)
	r.Click("#back")
	r.expectStep(1)
	r.Do(chromedp.KeyEvent(kb.ArrowRight, chromedp.KeyModifiers(chromedp.ModifierShift)))
	r.expectStep(101)

	r.Do(chromedp.KeyEvent(" "), chromedp.Poll[chromedp.Void]("player.step > 102"))
	r.Click("#play")
	paused := r.step()
	r.Do(chromedp.Sleep(250 * time.Millisecond))
	r.expectStep(paused)

	r.clickIn("#scrub", 0.5, 16)
	if middle := r.step(); middle < tr.Steps()*45/100 || middle > tr.Steps()*55/100 {
		t.Errorf("the middle of the slider is step %d of %d", middle, tr.Steps())
	}
	r.Do(chromedp.KeyEvent(kb.End))
	r.expect("#tree .note", "92 solutions")
	r.Do(chromedp.KeyEvent("++"))
	r.Click("#out")
	if zoom := browsertest.Eval[string](r.Page, `document.querySelector("#tree canvas").dataset.zoom`); zoom != "2" {
		t.Errorf("the zoom is %s", zoom)
	}
	r.Do(chromedp.KeyEvent("++++++"))
	r.CheckWidths("trace-zoomed")

	// At step 3 the tree is a path down the middle, with 40 pixels to a level.
	r.Click("#fit")
	r.seek(3)
	r.clickIn("#tree canvas", 0.5, 22+2*40)
	r.expectStep(2)
	r.Do(chromedp.KeyEvent(kb.Home))
	r.expectStep(0)
}

func testLong(t *testing.T, b *browsertest.Browser) {
	r := open(t, b, record(t, load(t, "tiling/pentominoes-6x10.yaml"), "dlx", trace.Settings{MaxSteps: 50_000}))
	r.expect("#summary.cut", "Cut after 50000 steps")
	r.Click("#last")
	r.expect("#tree .note", "50000 nodes")
	r.CheckWidths("trace-long")
	r.Do(chromedp.KeyEvent(kb.ArrowLeft))
	r.expectStep(49_999)
}

func testText(t *testing.T, b *browsertest.Browser) {
	named := load(t, "sudoku/killer.yaml")
	builder := kind.AsSudoku(named.Instance).Builder()
	builder.Title(hostile)
	builder.Alphabet("<>&\"'=+/b"[:kind.AsSudoku(named.Instance).Layout().Size()])
	renamed, err := builder.Build()
	if named.Instance = kind.OfSudoku(renamed); err != nil {
		t.Fatal(err)
	}
	r := open(t, b, record(t, named, "lee", first))
	r.expect("h1", hostile)
	r.expect("#picture title", hostile)

	tr := record(t, hostileCover(t), "dlx", first)
	r = open(t, b, tr)
	r.Click("#forward")
	r.expect("#line", hostile)
	r.expect("#chosen", hostile)
	r.CheckWidths("trace-small")
	if n := browsertest.Eval[int](r.Page, `document.querySelectorAll("#line b, #chosen *, i").length`); n > 0 {
		t.Errorf("names became %d elements", n)
	}
	tr.Title = hostile
	replay{b.Open(t, "tree.svg", written(t, tr.WriteSVG)), t}.expect("text", hostile)

	var model csp.Builder
	model.AllDifferent(model.Range(hostile, 1, 2), model.Range("y", 1, 3), model.Range("z", 1, 2))
	m, err := model.Build()
	if err != nil {
		t.Fatal(err)
	}
	if tr, err = trace.Model(t.Context(), m, func(_ csp.Var, value int) string { return fmt.Sprint("<i>", value) }, trace.Settings{}); err != nil {
		t.Fatal(err)
	}
	r = open(t, b, tr)
	r.seek(8)
	r.expect("dt", hostile)
	r.expect("dd .assigned", "<i>1")
	r.CheckWidths("trace-model")
}

// testEdges opens runs that have no step at all.
func testEdges(t *testing.T, b *browsertest.Browser) {
	empty, err := new(exactcover.Builder).Build()
	if err != nil {
		t.Fatal(err)
	}
	for _, engine := range []string{"dlx", "csp"} {
		r := open(t, b, record(t, &input.Problem{Kind: kind.Cover, Instance: kind.OfCover(empty)}, engine, first))
		r.Click("#play")
		r.expect("#line", "This is a solution.")
	}
	open(t, b, record(t, load(t, "11.............."), "lee", first)).expect("#line", "There is no solution.")
}
