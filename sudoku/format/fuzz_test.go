package format_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku/format"
)

// fuzz checks that reading ends with puzzles or placed errors, and that a puzzle survives YAML.
func fuzz(f *testing.F, as format.Format, seeds ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		answers(t, input, format.WithFormat(as))
		if p, err := format.Read(strings.NewReader(input), format.WithFormat(as)); err == nil {
			if q := roundTrip(t, p, format.YAML); q == nil || !slices.Equal(meaning(q), meaning(p)) {
				t.Errorf("YAML does not hold %s", content(p))
			}
		}
	})
}

func FuzzAny(f *testing.F) {
	seeds := []string{small + "\n" + small, rows(small, ",", ""), puzzle + " " + regions, linkTo("")}
	for _, form := range savedForms() {
		seeds = append(seeds, form)
	}
	for _, c := range refusals() {
		seeds = append(seeds, c[0])
	}
	fuzz(f, format.Any, seeds...)
}

func FuzzGrid(f *testing.F) {
	fuzz(f, format.Grid, rows(small, ",", ""), rows(small, " ", "-"), " 1 2 3 4\nA 1 . . 4\nB . . 1 .\n\nC . 1 . .\nD 4 . . 1", "12 3 4 u1\n"+rows(small, " ", "2")[8:])
}

func FuzzFPuzzles(f *testing.F) {
	fuzz(f, format.FPuzzles, document(`"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2"]]}],"xv":[{"cells":["R1C1","R1C2"],"value":"V"}]`),
		document(`"littlekillersum":[{"cell":"R0C1","direction":"DR","value":"7"}],"negative":["xv"],"cage":[{"value":"a: b"}]`), linkTo(""))
}

func FuzzSudokuMaker(f *testing.F) {
	var seeds []string
	for constraints := range makerRules {
		seeds = append(seeds, makerDocument("", constraints))
	}
	fuzz(f, format.SudokuMaker, seeds...)
}

func FuzzSudokuPad(f *testing.F) {
	fuzz(f, format.SudokuPad, shortPad, padDocument(`"cages":[{"cells":[[0,1],[0,2]],"value":"5","unique":true}],"global":["antiking"]`), "scf"+compactGivens+"*xwtA**B*aC")
}

func FuzzISS(f *testing.F) {
	fuzz(f, format.ISS, ".Shape~4x4.NoBoxes.Jigsaw~aaabccabccddbbdd.DisjointSets.~R1C1_1_2.PillArrow~2~R1C2~R1C1~R2C1",
		".Pair~C~_a~R1C1~R1C2.XSum~C2~~7.Sum~1_=_2_-1~R1C1~R1C2.EqualSum~R1C1~-~R2C1.SameValues~2~R1C1~R3C3.Quad~R1C1~1.LittleKiller~5~R2C1",
		".Shape~4x4~0-4.Var~A~~2.Or.~VA1_0.And.SumLine~5~R1C1~R2C2~LOOP.Regex~MS4q~R1C1~VA2.End.End.Replicate~D.LookAndSay~21~R1C1~R2C2.End",
		".NFA~CNESAgWikO4cYWJrHSCVLTEG1ctqUiqcQTa9~_a~R1C1~-~R1C2.FullRank~R1~5.FullRankTies~any.RegionSameValues")
}

func FuzzKiller(f *testing.F) { fuzz(f, format.Killer, killerArrows) }

func FuzzSumoCue(f *testing.F) { fuzz(f, format.SumoCue, "3x3:d:k:768:768:"+strings.Repeat("0:", 79)) }

func FuzzSolo(f *testing.F) {
	fuzz(f, format.Solo, "2x2x:c2_4f3_1c", "4jk:p,l____________,____________l,10_10_10_10l")
}

func FuzzOpenSudoku(f *testing.F) { fuzz(f, format.OpenSudoku, savedForms()["opensudoku"]) }

func FuzzYAML(f *testing.F) {
	fuzz(f, format.YAML, "sudoku: 1\nboxes: 2x2\ngrids: r1c1 r3c3\nalphabet: WORD\ncandidates: r1c1 = 1 2\nrules:\n- sum: 2*r1c1-r1c3 = 9\n- hyper",
		"sudoku: 1\nregions: aaabccabccddbbdd\ngrid: |\n  1...\n  ....\n  ..2.\n  ....\nrules:\n  cages: {grid: aab.b..........., sums: a=3 b=?}\n"+
			"  relation: {cells: r1c1 r1c2, pairs: 1/2}\n  little-killer: r0c1 down-right = 7\n  arrow: r1c1 -> r2c2",
		"sudoku: 1\nsize: 2x3\ndigits: 0-4\nextra-cells: 1\nrules:\n- replicate: {at: r1c1 r1c2, rules: [or: [regex: r1c1 r2c1 = 1.*, and: [odd: r1c1]]]}\n"+
			"- automaton: {cells: r4c1, moves: 0/1/1, accept: 1}")
}
