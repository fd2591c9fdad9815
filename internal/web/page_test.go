package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/xsolve/xsolve/internal/testkit/browsertest"
)

// A person uses the page.
type person struct {
	*browsertest.Page
	t *testing.T
}

// sees waits until an element's text, or a field's value, holds some words.
func (p person) sees(selector, words string) {
	p.t.Helper()
	p.Await(fmt.Sprintf(`[...document.querySelectorAll(%q)].some((e) => (e.matches("input, textarea") ? e.value : e.textContent).includes(%q))`, selector, words))
}

func (p person) seesVerdict(words string) {
	p.t.Helper()
	p.sees("verdict-bar[aria-busy=false]", words)
}
func (p person) seesText(words string) { p.t.Helper(); p.sees("text-editor textarea", words) }

func (p person) seesMany(selector string, n int) {
	p.t.Helper()
	p.Await(fmt.Sprintf(`document.querySelectorAll(%q).length === %d`, selector, n))
}

// presses clicks the last button in sight that has a label.
func (p person) presses(label string) {
	p.t.Helper()
	button := fmt.Sprintf(`[...document.querySelectorAll("button:enabled")].findLast((b) => b.checkVisibility() && (b.ariaLabel ?? b.lastChild.textContent) === %q)`, label)
	p.Await(button)
	p.Drag(browsertest.Eval[[2]float64](p.Page, `{ const b = `+button+`; b.scrollIntoView({block: "nearest"}); const r = b.getBoundingClientRect(); [r.x + r.width / 2, r.y + r.height / 2] }`))
}

// strikes presses a key without typing its character, as a browser does when the page takes the key.
func (p person) strikes(key string) {
	p.t.Helper()
	browsertest.Eval[bool](p.Page, fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: %q, bubbles: true}))`, key))
}

// finds takes a rule's tool by keyboard.
func (p person) finds(rule string) {
	p.t.Helper()
	p.strikes("/")
	p.Type(rule + "\r")
}

func (p person) pastes(text string) {
	p.t.Helper()
	browsertest.Eval[bool](p.Page, fmt.Sprintf(`{ const clipboardData = new DataTransfer(); clipboardData.setData("text", %q);
		document.body.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true})) }`, text))
	p.seesText(text)
	p.seesVerdict("")
}

// drags goes over a picture whose cells have a side, through rows and columns in turn.
func (p person) drags(picture string, side float64, places ...float64) {
	p.t.Helper()
	var points [][2]float64
	for i := 0; i < len(places); i += 2 {
		points = append(points, browsertest.Eval[[2]float64](p.Page, fmt.Sprintf(
			`{ const p = new DOMPoint(%v, %v).matrixTransform(document.querySelector(%q).getScreenCTM()); [p.x, p.y] }`,
			(places[i+1]-0.5)*side, (places[i]-0.5)*side, picture)))
	}
	p.Drag(points...)
}

func (p person) draws(places ...float64) { p.t.Helper(); p.drags("sudoku-board svg", 48, places...) }

// A flow is something that a person does. Those marked run on the static site too.
type flow struct {
	name string
	site bool
	run  func(person)
}

var flows = []flow{
	{"verdicts", true, verdicts}, {"mouse", false, settingByMouse}, {"keyboard", false, settingByKeyboard},
	{"questions", true, questions}, {"stopping", true, stopping}, {"tiling", false, painting},
	{"finishing", false, finishing}, {"tables", false, tables}, {"text", false, faultsAndFiles},
}

func TestThePage(t *testing.T) {
	browser := browsertest.Start(t)
	run := func(t *testing.T, address string, f flow) {
		t.Run(f.name, func(t *testing.T) {
			p := person{browser.Visit(t, address), t}
			p.Await(`document.body.dataset.sound`)
			f.run(p)
		})
	}
	t.Run("server", func(t *testing.T) {
		address, _ := serve(t, usual)
		for _, f := range flows {
			run(t, address+"/", f)
		}
	})
	t.Run("site", func(t *testing.T) {
		root := t.TempDir()
		if output, err := exec.CommandContext(t.Context(), "go", "run", "./site", filepath.Join(root, "folder")).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		host := httptest.NewServer(http.FileServer(http.Dir(root)))
		defer host.Close()
		for _, f := range flows {
			if f.site {
				run(t, host.URL+"/folder/", f)
			}
		}
	})
}

func verdicts(p person) {
	p.seesVerdict("One solution.") // the first example
	p.CheckWidths("page")
	p.pastes("12343412........")
	p.seesVerdict("They differ in 8 cells.")
	p.seesMany("sudoku-board .differ", 8)
	p.seesMany("sudoku-board .candidate", 16)
	p.draws(3, 1)
	p.Type("1")
	p.seesVerdict("Column 1 is broken by r1c1=1 r3c1=1.")
	p.seesMany("sudoku-board .clash", 2)
	p.Type("z", chromedp.ModifierCtrl)
	p.seesVerdict("Many solutions.")
	p.Type("2" + kb.ArrowRight + "1")
	p.seesVerdict("One solution.")
	p.presses("Undo")
	p.seesVerdict("They differ in 4 cells.")
	p.presses("Redo")
	p.seesVerdict("One solution.")

	// The address alone brings the work back.
	browsertest.Eval[bool](p.Page, `new Promise((done) => setTimeout(() => done(localStorage.clear() ?? true), 500))`)
	p.Do(chromedp.Reload())
	p.seesText("2 1  . .")
	p.seesVerdict("One solution.")
}

func settingByMouse(p person) {
	p.presses("Open")
	p.presses("6×6")
	p.seesVerdict("36 cells")
	for _, c := range []struct {
		tool    string
		strokes [][]float64
		typed   string
		want    string
	}{
		{"Cage", [][]float64{{1, 1, 1, 3}}, "9\r", "cage: r1c1 r1c2 r1c3 = 9"},
		{"Cage", [][]float64{{1, 2}}, "10\r", "cage: r1c1 r1c2 r1c3 = 10"},
		{"Thermometer", [][]float64{{2, 1, 3, 2, 3, 4, 3, 3}}, "", "thermometer: r2c1 r3c2 r3c3\n"},
		{"Arrow", [][]float64{{6, 6, 6, 4}}, "", "arrow: r6c6 -> r6c5 r6c4"},
		{"Ratio", [][]float64{{4, 1.4}}, "", "ratio: r4c1 r4c2"},
		{"Odd", [][]float64{{5, 5}}, "", "odd: r5c5"},
		{"Quadruple", [][]float64{{4.4, 3.6}}, "12\r", "quadruple: r4c3 r4c4 r5c3 r5c4 = 1 2"},
		{"Clone", [][]float64{{1, 5, 1, 6}, {5, 1}}, "", "clone: r1c5 r1c6 -> r5c1 r5c2"},
		{"Extra region", [][]float64{{2, 2}, {6, 1}}, "\r", "extra-region: r2c2 r6c1"},
		{"Sandwich", [][]float64{{0, 2}}, "5\r", "sandwich: r0c2 = 5"},
		{"Little killer", [][]float64{{7, 7}}, "20\r", "little-killer: r7c7 up-left = 20"},
		{"Marks", [][]float64{{2, 6}}, "13", "r2c6 = 1 3"},
		{"Eraser", [][]float64{{5, 5}}, "", "ratio: r4c1 r4c2\n  - quadruple"},
		{"Regions", [][]float64{{1, 3, 1, 4}, {2, 4, 2, 3}}, "", "regions: |"},
		{"Anti-king", nil, "", "- anti-king"},
	} {
		p.presses(c.tool)
		for _, stroke := range c.strokes {
			p.draws(stroke...)
		}
		p.Type(c.typed)
		p.seesText(c.want)
		p.seesMany("dialog.small", 0)
	}
}

func settingByKeyboard(p person) {
	p.pastes("sudoku: 1\nsize: 4\ndigits: 0-3\nextra-cells: 1\n")
	p.draws(6, 1)
	p.Type("0" + strings.Repeat(kb.ArrowUp, 4))
	p.seesText("r6c1 = 0")
	p.sees(".kinds", "Renban")
	p.finds("renb")
	p.Type(kb.ArrowRight+kb.ArrowDown, chromedp.ModifierShift)
	p.strikes("Enter")
	p.seesText("renban: r1c1 r1c2 r2c2")
	p.finds("cage")
	p.Type(" " + kb.ArrowDown + " ")
	p.strikes("Enter")
	p.Type("99\r")
	p.seesText("cage: r2c2 r3c2 = 99")
	p.seesVerdict("One clue cannot hold.")
	p.sees("clue-list .clash", "cage")
	p.Type(kb.ArrowUp + kb.Delete)
	p.seesVerdict("Many solutions.")
}

func questions(p person) {
	p.pastes("12343412........")
	p.presses("Count")
	p.sees(".card", "4 solutions")
	p.presses("Solve")
	p.presses("Next solution")
	p.sees(".card", "Solution 2 of 4")
	p.seesMany("sudoku-board .found", 8)
	p.presses("Cross-check")
	p.sees(".card", "The engines agree")
	p.pastes(unique)
	p.presses("Steps")
	p.presses("Next step")
	p.sees(".card", "Step 2 of 11")
	p.seesMany("sudoku-board circle.placed", 1)
	p.presses("Export")
	p.presses("f-puzzles")
	p.sees(".link-field input", "https://f-puzzles.com/?load=N4Ig")
	p.Type(kb.Escape)
	p.presses("Watch")
	p.presses("Dancing links")
	p.seesMany("dialog iframe", 1)
}

func finishing(p person) {
	p.pastes("sudoku: 1\ngrid: 1234341221..43..\nrules:\n  - cage: r3c3 r3c2 = ?\n")
	p.sees("clue-list .values", "5")
	p.presses("5, which leaves one solution")
	p.seesText("r3c2 = 5")
	p.seesVerdict("One solution.")
	p.presses("Minimize")
	p.Await(`document.querySelector("sudoku-board .spare")`)
	p.presses("Remove them")
	p.seesMany(".card", 0)
	p.presses("Minimize")
	p.sees(".card", "It needs every clue")
}

func stopping(p person) {
	p.pastes(endless)
	p.presses("Count")
	p.sees(".card footer", "0,000 solutions")
	p.presses("Stop")
	p.sees(".card", "Not knownStopped after")
	p.pastes(unique)
	p.seesVerdict("One solution.")
}

func painting(p person) {
	p.pastes("{board: 2x3, pieces: {set: dominoes, count: unlimited}}")
	p.seesVerdict("It can be tiled.")
	p.drags("tiling-editor svg", 1, 3, 1, 3, 2, 3, 3)
	p.seesVerdict("No solution. 9 cells")
	p.presses("Draw a piece")
	p.drags("dialog svg[role]", 1, 1, 1, 1, 2, 2, 2)
	p.presses("OK")
	p.seesVerdict("It can be tiled. 9 cells, 2 pieces")
	p.presses("Solve")
	p.presses("Next solution")
	p.sees(".card", "Solution 2 of ")
	p.CheckWidths("tiling")

	p.pastes("{grid: hexagonal, board: 2x2, pieces: {set: dihexes, count: unlimited}}")
	p.drags("tiling-editor svg", 1, 1, 3, 1, 4)
	p.seesVerdict("It can be tiled. 6 cells")
}

func tables(p person) {
	p.presses("Open")
	p.presses("A roster with costs")
	p.seesVerdict("An exact-cover problem.")
	p.presses("Solve")
	p.sees(".card", "Cost 11This is proved")
	p.sees("problem-stage td", "sat-pm trainee")
	p.CheckWidths("cover")
	const beyondDoubles = 1<<53 + 1
	p.pastes(fmt.Sprintf("a b\na |%d\nb |2\n", beyondDoubles))
	p.presses("Solve")
	p.sees("problem-stage td", strconv.Itoa(beyondDoubles))
	p.pastes("var 1..7: x :: output_var;\nsolve maximize x;\n")
	p.presses("Solve")
	p.sees(".card", "Value 7")
	p.sees("problem-stage tbody", "x7")
}

func faultsAndFiles(p person) {
	p.pastes("sudoku: 1\nrules:\n  - cage: r1c1 = x\n")
	p.seesVerdict("Line 3 has an error.")
	p.sees("text-editor .faulty", "3")

	const markup = `<img src=x onerror=alert(1)></text></script>`
	p.pastes("title: '" + markup + "'\nboard: 1x2\npieces: dominoes\n")
	p.seesVerdict("It can be tiled.")
	p.sees("#title", markup)
	p.sees("problem-stage svg", "<img src=x")
	p.seesMany("main img, #title img", 0)

	file := filepath.Join(p.t.TempDir(), "two.txt")
	utf16 := "\xff\xfe" + strings.Join(strings.Split(unique+"\r\n11..............\r\n", ""), "\x00") + "\x00"
	if err := os.WriteFile(file, []byte(utf16), 0o600); err != nil {
		p.t.Fatal(err)
	}
	p.presses("Open")
	p.Do(chromedp.SetUploadFiles(chromedp.CSS("input[type=file]"), []string{file}))
	p.seesVerdict("One solution.")
	p.presses("Next puzzle")
	p.seesVerdict("No solution.")
}
