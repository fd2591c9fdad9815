package format_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/internal/sudoku/lzstring"
	"github.com/xsolve/xsolve/sudoku/format"
)

const (
	padBoxes = `[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]`
	shortPad = `{id:'a',cs:50,ce:[[{v:1},,,],[,,,],[,,,],[,,,]],re:` + padBoxes +
		`,ca:[{ce:[[0,1],[0,2]],v:5,unique:t},{v:'title: It\'s {t:f}, 100%'},],o:[{c1:#0,c2:00FF00,r:f,te:''}]}`
	compactGivens = "pooooooooooooM"
)

// padDocument returns a 4x4 puzzle with a 1 in r1c1.
func padDocument(keys string) string {
	return `{"cells":[[{"value":1},{},{},{}]` + strings.Repeat(",[{},{},{},{}]", 3) + `],"regions":` + padBoxes + "," + keys + "}"
}

func TestSudokuPadWrappings(t *testing.T) {
	payload := lzstring.Pack(shortPad)
	for _, input := range []string{
		shortPad, "scl" + payload, "https://sudokupad.app/ctc" + payload + "?setting-nogrid=1",
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=scl" + strings.ReplaceAll(payload, "+", "%2B"),
	} {
		sameAs(t, input, "cage: r1c2 r1c3 = 5")
		r := format.NewReader(strings.NewReader(input), format.WithFormat(format.SudokuPad))
		if p := must(r.Next()); p.Title() != "It's {t:f}, 100%" || r.Format() != format.SudokuPad {
			t.Errorf("got %q as %s", p.Title(), r.Format())
		}
	}
	refused(t, shortPad[:60], "broken or cut short")
	refused(t, "https://sudokupad.app/ctc-anniversary-puzzle", "short SudokuPad link")
}

func TestSudokuPadSaysWhatWasRead(t *testing.T) {
	const (
		cages  = `"cages":[{"cells":[[0,1],[0,2]],"value":"5"},{"cells":[[1,1],[2,2]],"value":%s}],`
		solved = `"solution":"1234341221434321"`
	)
	for keys, want := range map[string]string{
		`"metadata":{"rules":"Normal sudoku rules apply.","antiking":true}`:               "[anti-king] []",
		`"metadata":{"rules":"Normal sudoku rules apply."},"lines":[{}]`:                  "Read: a 4x4 grid of the digits 1 to 4; 4 regions; 1 given. Not read: 1 line}",
		`"global":["antiknight","antixv"]`:                                                `antiknight. Not read: the flags "antixv"; any rules that were published apart`,
		`"metadata":{"rules":["Odd digits","never touch."]}`:                              "Not read: the written rules}",
		`"metadata":{"rules":"Normal sudoku rules apply.","solution":"1234341221434312"}`: "solution-mismatch the stated solution does not fit what was read, so it is wrong or the puzzle has other rules: column 3",
		`"metadata":{"solution":"2???????????????"}`:                                      "the given r1c1=1 is broken by r1c1=2",
		`"metadata":{"solution":"123"}`:                                                   "it has 3 cells, and the grid 16",

		fmt.Sprintf(cages, "8") + `"metadata":{"rules":"Killer cages."}`:                   "2 cages taken for killer cages",
		fmt.Sprintf(cages, "8") + `"metadata":{"rules":"Killer cages.",` + solved + `}`:    "2 cages taken for sums, whose digits may repeat",
		fmt.Sprintf(cages, "8") + `"metadata":{"rules":"Cages show their sums."}`:          "2 cages taken for sums",
		fmt.Sprintf(cages, "16") + `"metadata":{"rules":"Killer cages.",` + solved + `}`:   "Not read: 2 cages; the written rules",
		fmt.Sprintf(cages, "16") + `"metadata":{"rules":"Cages show their products."}`:     "Not read: 2 cages; the written rules",
		fmt.Sprintf(cages, `"<9"`) + `"metadata":{"rules":"Killer cages.",` + solved + `}`: "1 cage taken for killer cages. Not read: 1 cage",
	} {
		if p := mustRead(t, padDocument(keys)); !strings.Contains(fmt.Sprint(p.Rules(), p.Warnings()), want) {
			t.Errorf("%s\ngot  %v %v\nwant %s", keys, p.Rules(), p.Warnings(), want)
		}
	}
}

func TestSudokuPadFindsTheGridAndItsDigits(t *testing.T) {
	shifted := strings.NewReplacer("0", "1", "1", "2", "2", "3", "3", "4").Replace(padBoxes)
	for input, want := range map[string]string{
		`{ce:[[,{v:7},,,],[,{v:1},,,],[,,,,],[,,,,],[,,,,]],re:` + shifted + `,ca:[{v:'solution: ......1234.3412.2143.4321'}]}`: "1............... 1234341221434321",
		`{ce:[[{v:0},,,],[,,,],[,,,],[,,,]],re:` + padBoxes + `,metadata:{solution:'0123230110323210'}}`:                        "0............... 0123230110323210",
		`{ce:[[{v:'W'},,,],[,,,],[,,,],[,,,]],re:` + padBoxes + `,metadata:{solution:'WORDRDWOOWDRDROW'}}`:                      "W............... WORDRDWOOWDRDROW",
		`{ce:[[{v:9},,],[,,]],metadata:{solution:'912129'}}`:                                                                    "9..... 912129",
	} {
		p := mustRead(t, input)
		if got := p.Line(p.Givens()) + " " + p.Line(p.StatedSolution()); got != want || warningCodes(p) != "partly-read" {
			t.Errorf("got %s with %v, want %s", got, p.Warnings(), want)
		}
	}
	refused(t, `{ce:[[,,,,,,,,,,]]}`, "which cells of the 1x11 board")
	refused(t, `{ce:[[{v:1},{v:'+'},,]]}`, "not the digits of one grid")
}

func TestCompactSudokuPad(t *testing.T) {
	p := mustRead(t, "https://sudokupad.app/scf"+compactGivens+"*xwtStars%20**%20bars*aA.%20Setter?setting-nogrid=1")
	got := fmt.Sprint(p.Line(p.Givens()), p.Rules(), p.Title(), "|", p.Author(), p.Warnings())
	if want := "1" + strings.Repeat(".", 77) + "2..[falling diagonal rising diagonal hyper window]Stars * bars|A. Setter[]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	refused(t, "https://sudokupad.app/scf"+compactGivens[1:], "75 cells, not 81")
	refused(t, "scf"+compactGivens+"q", `what "q" means`)
}
