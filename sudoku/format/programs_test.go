package format_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/format/internal/fpuzzles"
)

// This file holds the formats to the meaning that they have in other programs.

func count(t *testing.T, input string, limit int) (n int) {
	t.Helper()
	for _, err := range sudoku.Solutions(t.Context(), mustRead(t, input)) {
		if n++; err != nil {
			t.Fatal(err)
		} else if n == limit {
			break
		}
	}
	return n
}

// The counts are those of the Interactive Sudoku Solver.
func TestISSCounts(t *testing.T) {
	for constraints, want := range map[string]int{
		".GreaterThan~R1C1~R1C2~R1C1":                           144,
		".Cage~~R1C1~R3C3":                                      216,
		".Quad~R2C2~1~1.Quad~R2C2~1~2~3~4":                      168,
		".Sandwich~5~R1.Sandwich~0~R1":                          144,
		".Skyscraper~R1~4.Skyscraper~R1~1":                      72,
		".Skyscraper~R1~1.Skyscraper~R1~~2":                     24,
		".LittleKiller~3~R3C1.LittleKiller~7~R3C1":              48,
		".Jigsaw~aaaabbbbccccdddd.RegionSumLine~R1C1~R1C2~R1C3": 48,
	} {
		if got := count(t, ".Shape~4x4"+constraints, 300); got != want {
			t.Errorf("%s has %d solutions, not %d", constraints, got, want)
		}
	}
	if got := count(t, ".Shape~6x6.AntiTaxicab", 300); got != 72 {
		t.Errorf("anti-taxicab leaves %d grids of size 6, not 72", got)
	}
	const pill = ".Shape~16x16.PillArrow~2~R1C1~R1C2~R2C1~R2C2~R2C3~R2C4~R2C5~R2C6~R2C7~R2C8~R2C9~R2Ca"
	for givens, want := range map[string]int{".~R1C1_1~R1C2_10": 0, ".~R1C1_10~R1C2_1": 1} {
		if got := count(t, pill+givens, 1); got != want {
			t.Errorf("a pill with %s has %d solutions, not %d", givens, got, want)
		}
	}
	refused(t, ".Renban~R1C1~R1C2~R2C2~R1C1", "r1c1 is listed twice")
	refused(t, ".ContainAtLeast~1_1~R1C1~R1C1", "r1c1 is listed twice")
}

func TestRegionSumLinesSkipCellsInNoRegion(t *testing.T) {
	const none = `,[{"region":null},{"region":null},{"region":null},{"region":null}]`
	p := mustRead(t, `{"grid":[[{},{},{},{}],[{},{},{},{}]`+none+none+`],
		"regionsumline":[{"lines":[["R2C1","R3C1","R2C2","R3C3","R2C3"],["R2C4","R3C4"]]}]}`)
	if got := fmt.Sprint(p.Rules()); got != "[region sum line at r2c1 r2c2 r2c3]" {
		t.Errorf("got %s", got)
	}
	if p = mustRead(t, "sudoku: 1\nregions: aabbaabb........\nrules:\n- region-sum: r2c2 r3c2"); roundTrip(t, p, format.FPuzzles) != nil {
		t.Error("a link holds a piece in no region")
	}
}

func TestDigitalRootCagesAreRefused(t *testing.T) {
	for _, key := range []string{"cage", "killercage"} {
		refused(t, document(`"`+key+`":[{"cells":["R1C1","R1C2"],"value":"DR3"}]`), `"DR3" makes a digital-root cage`)
	}
}

func TestLinksSuitDclamagesPrograms(t *testing.T) {
	for _, c := range []struct{ rules, holds, caveat string }{
		{"renban: r1c1 r1c2", `"fromConstraint":"Renban"}`, ""},
		{"x-sum: r0c1 = 9", `"fromConstraint":"X Sum"}`, ""},
		{"slow-thermometer: r1c1 r1c2", `"circle":[{"cells":["R1C1"]`, ""},
		{"whispers: r1c1 r1c2 = 5", `"fromConstraint":"German Whispers"}`, ""},
		{"whispers: r1c1 r1c2 = 4", `"fromConstraint":"Dutch Whispers"}`, ""},
		{"whispers: [r1c1 r1c2 = 3, r2c1 r2c2 = 6]", `"fromConstraint":"whispers"}`, "user script drops it"},
		{"lockout: r1c1-r1c3", `"fromConstraint":"lockout"}`, "user script drops it"},
		{"negative-difference, difference: r1c1 r1c2, ratio: r2c1 r2c2 = 3", `"nonconsecutive":true`, ""},
		{"negative-difference, difference: r1c1 r1c2 = 2", `"negative":["difference"]`, "solver ignores it"},
		{"renban: r1c1 r1c2 r2c2 r1c1", `"renban"`, "counts r1c1 twice"},
		{"x: r1c1 r2c2", `"xv"`, "share no side"},
	} {
		p := mustRead(t, "sudoku: 1\nrules: ["+c.rules+"]")
		written, _, err := fpuzzles.Marshal(p)
		if err != nil || !strings.Contains(string(written), c.holds) {
			t.Errorf("%s: want %s, got %s, %v", c.rules, c.holds, written, err)
		}
		if got := format.Caveats(p, format.FPuzzles); len(got) != min(len(c.caveat), 1) || !strings.Contains(fmt.Sprint(got), c.caveat) {
			t.Errorf("%s: got the caveats %v, want %q", c.rules, got, c.caveat)
		}
		if q := roundTrip(t, p, format.FPuzzles); len(q.Warnings()) > 0 {
			t.Errorf("%s reads back with %v", c.rules, q.Warnings())
		}
	}
}
