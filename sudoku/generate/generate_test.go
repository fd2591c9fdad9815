package generate

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func request(t *testing.T, variant string, size int) Request {
	t.Helper()
	r := sudokutest.Must[Request](t)(Variant(variant))
	r.Size = size
	return r
}

func collect(t *testing.T, r Request, with ...Setting) []*sudoku.Puzzle {
	t.Helper()
	var puzzles []*sudoku.Puzzle
	for p, err := range Puzzles(t.Context(), r, with...) {
		puzzles = append(puzzles, sudokutest.Must[*sudoku.Puzzle](t)(p, err))
	}
	return puzzles
}

// solutions counts to 2 with an engine that the generator does not use, where that is quick enough.
func solutions(t *testing.T, p *sudoku.Puzzle) int64 {
	t.Helper()
	engine := "direct"
	if p.Layout().Size() > 6 {
		engine = "propagate"
	}
	return sudokutest.Must[*big.Int](t)(sudoku.Count(t.Context(), p, sudoku.Engine(engine), sudoku.Limit(2))).Int64()
}

// clueOrbits groups the positions of the givens and cages, and fails if an image of one is missing.
func clueOrbits(t *testing.T, p *sudoku.Puzzle, s Symmetry) [][]int {
	t.Helper()
	l := p.Layout()
	shape := func(c sudoku.Clue, image []int) string {
		cells := []sudoku.Cell{c.Cell}
		if cage, ok := c.Rule.(rule.Cage); ok {
			cells = cage.Cells
		}
		var moved []int
		for _, c := range cells {
			moved = append(moved, image[c.Row*l.Size()+c.Column])
		}
		slices.Sort(moved)
		return fmt.Sprint(moved)
	}
	images, clues := s.images(l.Size()), p.Clues()
	position := make(map[string]int)
	for k, c := range clues {
		if _, isCage := c.Rule.(rule.Cage); isCage || c.Rule == nil {
			position[shape(c, images[0])] = k
		}
	}
	var all [][]int
	for _, k := range position {
		var orbit []int
		for _, image := range images {
			other, ok := position[shape(clues[k], image)]
			if !ok {
				t.Fatalf("%s lacks an image under %v", clues[k].Label, s)
			}
			orbit = append(orbit, other)
		}
		if slices.Min(orbit) == k {
			all = append(all, orbit)
		}
	}
	return all
}

func checkMinimal(t *testing.T, p *sudoku.Puzzle, s Symmetry) {
	t.Helper()
	if n := solutions(t, p); n != 1 {
		t.Fatalf("%d solutions", n)
	}
	for _, orbit := range clueOrbits(t, p, s) {
		if solutions(t, p.Without(orbit...)) == 1 {
			t.Errorf("%s can be spared", p.Clues()[orbit[0]].Label)
		}
	}
}

func TestPuzzlesAreUniqueAndMinimal(t *testing.T) {
	for _, c := range []struct {
		variant string
		size    int
	}{
		{"classic", 9}, {"classic", 4}, {"classic", 5}, {"x", 6}, {"hyper", 9}, {"jigsaw", 5}, {"jigsaw,x", 6}, {"killer", 5}, {"killer,jigsaw", 5},
	} {
		for s := NoSymmetry; s <= FullSymmetry; s++ {
			t.Run(fmt.Sprint(c.variant, c.size, s), func(t *testing.T) {
				t.Parallel()
				r := request(t, c.variant, c.size)
				r.Symmetry = s
				puzzles := collect(t, r, Limit(2), Seed(uint64(s)))
				if len(puzzles) != 2 {
					t.Fatalf("got %d puzzles", len(puzzles))
				}
				for _, p := range puzzles {
					checkMinimal(t, p, s)
					if cages := len(p.Rules()) - len(r.Rules); p.Layout().Size() != c.size || (cages > 0) != r.Killer {
						t.Errorf("size %d with the rules %v", p.Layout().Size(), p.Rules())
					}
				}
			})
		}
	}
}

func TestLargeGrids(t *testing.T) {
	for variant, size := range map[string]int{"killer": 10, "jigsaw": 14} {
		t.Run(variant, func(t *testing.T) {
			t.Parallel()
			r := request(t, variant, size)
			r.Symmetry = Mirror
			checkMinimal(t, collect(t, r, Limit(1))[0], Mirror)
		})
	}
}

func TestSymmetriesMoveCellsAsNamed(t *testing.T) {
	for name, want := range map[string][]int{
		"none": {1}, "rotate180": {1, 14}, "rotate90": {1, 7, 8, 14}, "mirror": {1, 2}, "flip": {1, 13}, "diagonal": {1, 4},
		"full": {1, 2, 4, 7, 8, 11, 13, 14},
	} {
		s := sudokutest.Must[Symmetry](t)(ParseSymmetry(name))
		if got := orbits(s.images(4))[1]; !slices.Equal(got, want) || s.String() != name {
			t.Errorf("%v: the orbit of cell 1 is %v, want %v", s, got, want)
		}
	}
}

func TestJigsawRegionsAreBentAndWhole(t *testing.T) {
	for _, p := range collect(t, request(t, "jigsaw", 7), Limit(5)) {
		l := p.Layout()
		if height, _ := l.Box(); height != 0 {
			t.Error("the regions are still boxes")
		}
		for _, region := range l.Regions() {
			reached := region[:1:1]
			for k := 0; k < len(reached); k++ {
				for _, c := range region {
					down, right := c.Row-reached[k].Row, c.Column-reached[k].Column
					if down*down+right*right == 1 && !slices.Contains(reached, c) {
						reached = append(reached, c)
					}
				}
			}
			if len(reached) != 7 {
				t.Errorf("the region %v is in pieces", region)
			}
		}
	}
}

func TestKernelDigsAsThePlainWayDoes(t *testing.T) {
	pl := sudokutest.Must[*plan](t)(newPlan(Request{Symmetry: Mirror}, newSettings([]Setting{Seed(5)})))
	sketches := sudokutest.Must[[]sketch](t)(pl.fillClassic(t.Context(), 0, 20))
	var drafts []*draft
	for _, s := range sketches {
		drafts = append(drafts, newDraft(pl.blank, s.givens(), s.orbits))
	}
	if err := digClassic(t.Context(), sketches); err != nil {
		t.Fatal(err)
	}
	for k, d := range drafts {
		if err := d.dig(t.Context(), d.orbits, d.uniqueWithout); err != nil {
			t.Fatal(err)
		}
		if p := sudokutest.Must[*sudoku.Puzzle](t)(d.puzzle()); !slices.Equal(p.Givens(), sketches[k].givens()) {
			t.Errorf("plain: %s\nlanes: %s", p.Line(p.Givens()), p.Line(sketches[k].givens()))
		}
	}
}

func TestDifficulty(t *testing.T) {
	for d := sudoku.Easy; d <= sudoku.Hard; d++ {
		classic := collect(t, Request{Difficulty: d, Symmetry: Flip}, Limit(5))
		killers := collect(t, Request{Difficulty: d, Symmetry: Flip, Size: 6, Killer: true}, Limit(2))
		for _, p := range append(classic, killers...) {
			checkMinimal(t, p, Flip)
			if got, err := sudoku.Rate(t.Context(), p); got != d || err != nil {
				t.Errorf("asked for %v, got %v, %v", d, got, err)
			}
		}
	}
}

func TestSeedAloneDecides(t *testing.T) {
	describe := func(puzzles []*sudoku.Puzzle) (all []string) {
		for _, p := range puzzles {
			all = append(all, fmt.Sprint(p.Clues(), p.Layout().Regions()))
		}
		return all
	}
	for r, n := range map[*Request]int64{{Difficulty: sudoku.Hard}: 300, {Size: 6, Jigsaw: true, Killer: true}: 6} {
		want := describe(collect(t, *r, Seed(1), Limit(n)))
		if got := describe(collect(t, *r, Seed(1), Limit(n-n/3), Threads(3))); !slices.Equal(got, want[:len(got)]) {
			t.Errorf("%+v: other threads and another limit give other puzzles", *r)
		}
		if other := describe(collect(t, *r, Seed(2), Limit(1))); slices.Contains(want, other[0]) {
			t.Errorf("%+v: two seeds give the same puzzle", *r)
		}
	}
}

func TestRequestsThatCannotBeMet(t *testing.T) {
	for want, r := range map[string]Request{
		"not 3":              {Size: 3},
		"not 25":             {Size: 25},
		"no Symmetry(9)":     {Symmetry: 9},
		"no Difficulty(4)":   {Difficulty: 4},
		"no window":          request(t, "hyper", 7),
		"no 4x4 grid obeys":  request(t, "antiking", 4),
		"found no full grid": request(t, "antiking,jigsaw", 4),
		"made no hard 4x4":   {Size: 4, Difficulty: sudoku.Hard},
	} {
		for p, err := range Puzzles(t.Context(), r, Limit(1)) {
			if p != nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
	}
}

func TestCancel(t *testing.T) {
	for _, r := range []Request{{}, {Size: 6}} {
		ctx, cancel := context.WithCancel(t.Context())
		var err error
		for _, err = range Puzzles(ctx, r, Threads(2)) {
			cancel()
		}
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: ended with %v", r, err)
		}
	}
}
