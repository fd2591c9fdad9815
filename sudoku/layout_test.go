package sudoku_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
)

func TestStandardBoxes(t *testing.T) {
	for size, want := range map[int][2]int{4: {2, 2}, 5: {1, 5}, 6: {2, 3}, 8: {2, 4}, 9: {3, 3}, 12: {3, 4}, 36: {6, 6}} {
		l := sudokutest.Must[*sudoku.Layout](t)(sudoku.Standard(size))
		if h, w := l.Box(); [2]int{h, w} != want || len(l.Regions()) != size {
			t.Errorf("size %d: %d boxes of %dx%d, want %v", size, len(l.Regions()), h, w, want)
		}
		if below := (sudoku.Cell{Row: want[0]}); l.Region(below) != want[0] {
			t.Errorf("size %d: %v is in box %d", size, below, l.Region(below))
		}
	}
}

func TestJigsawOfBoxesIsBoxed(t *testing.T) {
	l, err := sudoku.Jigsaw(4, []int{7, 7, 0, 0, 7, 7, 0, 0, 2, 2, 1, 1, 2, 2, 1, 1})
	if err != nil || l != sudokutest.Layout(t, "4") {
		t.Errorf("got %v, %v; want the standard layout", l, err)
	}
}

func TestSamurai(t *testing.T) {
	l := sudoku.Samurai()
	if l.NumCells() != 369 || l.Rows() != 21 || l.Columns() != 21 || len(l.Regions()) != 41 {
		t.Errorf("%d cells on %dx%d in %d boxes", l.NumCells(), l.Rows(), l.Columns(), len(l.Regions()))
	}
	if l.Contains(sudoku.Cell{Column: 9}) || l.Cell(9) != (sudoku.Cell{Column: 12}) {
		t.Errorf("the tenth cell is %v", l.Cell(9))
	}
	for i, c := range l.Cells() {
		if j, ok := l.Index(c); !ok || j != i {
			t.Fatalf("Index(%v) = %d, %t; want %d", c, j, ok, i)
		}
	}
}

// Each 4x4 grid can be completed from the shared box in 288/4! ways.
func TestOverlappingGridsShareOnlyTheirOverlap(t *testing.T) {
	got, err := sudoku.Count(t.Context(), sudokutest.New(t, sudokutest.Layout(t, "twins"), nil))
	if err != nil || got.Int64() != 288*12 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestBadLayouts(t *testing.T) {
	failure := func(_ *sudoku.Layout, err error) error { return err }
	four := sudokutest.Layout(t, "4")
	for want, err := range map[string]error{
		"not 3":            failure(sudoku.Standard(3)),
		"not 37":           failure(sudoku.Latin(37)),
		"-2 cells tall":    failure(sudoku.Boxed(-2, -2)),
		"not 42":           failure(sudoku.Boxed(6, 7)),
		"regions cover 3":  failure(sudoku.Jigsaw(4, []int{0, 0, 0})),
		"16 cells, not 4":  failure(sudoku.Jigsaw(4, slices.Repeat([]int{2}, 16))),
		"MaxGrids":         failure(sudoku.Overlapping(four)),
		"MaxSpan":          failure(sudoku.Overlapping(four, sudoku.Cell{Row: 1 << 30})),
		"two grids start":  failure(sudoku.Overlapping(four, sudoku.Cell{}, sudoku.Cell{})),
		"do not coincide":  failure(sudoku.Overlapping(four, sudoku.Cell{}, sudoku.Cell{Row: 1})),
		"of a single grid": failure(sudoku.Overlapping(sudoku.Samurai(), sudoku.Cell{})),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
