package rule_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
)

func isLaw(k *spec.Kind) bool  { return k.Shape == spec.Law }
func isClue(k *spec.Kind) bool { return !isLaw(k) }

// A base is a puzzle without rules, and all its solutions.
type base struct {
	name   string
	puzzle *sudoku.Puzzle
	grids  [][]int
}

func newBase(t *testing.T, name string, p *sudoku.Puzzle) base {
	t.Helper()
	return base{name, p, sudokutest.All(t, sudoku.Solutions(t.Context(), p, sudoku.Engine("direct")))}
}

// bases returns small empty grids, and larger grids that lack all copies of three digits.
func bases(t *testing.T, random *rand.Rand) []base {
	t.Helper()
	must := sudokutest.Must[*sudoku.Layout](t)
	small := must(sudoku.Standard(4))
	jigsaw := must(sudoku.Jigsaw(4, []int{0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 1, 3, 2, 3, 3, 3}))
	all := []base{
		newBase(t, "4x4", sudokutest.New(t, small, nil)),
		newBase(t, "jigsaw", sudokutest.New(t, jigsaw, nil)),
	}
	for name, l := range sudokutest.Layouts(t, "latin 5", "6", "8", "9", "12", "twins") {
		all = append(all, newBase(t, name, sudokutest.New(t, l, sudokutest.LessDigits(random, sudokutest.Fill(t, random, l), 3))))
	}
	for name, l := range sudokutest.Layouts(t, sudokutest.Irregular()...) {
		all = append(all, newBase(t, name, sudokutest.New(t, l, nil)))
	}
	return all
}

// admitted returns the grids of a base that the direct check admits.
func (b base) admitted(p *sudoku.Puzzle) [][]int {
	return slices.DeleteFunc(slices.Clone(b.grids), func(grid []int) bool { return p.Verify(grid) != nil })
}

func TestCluesLowerToWhatTheyCheck(t *testing.T) {
	all := bases(t, rand.New(rand.NewPCG(1, 1)))
	for _, k := range spec.Where(isClue) {
		t.Run(k.Name, func(t *testing.T) {
			t.Parallel()
			telling := 0
			for i, b := range all {
				d := sudokutest.Dice{Rand: rand.New(rand.NewPCG(2, uint64(i))), Layout: b.puzzle.Layout()}
				telling += tryClues(t, b, func() sudoku.Rule { return d.Rule(k) })
			}
			if telling < 3 {
				t.Errorf("only %d clues admitted some grids and not others", telling)
			}
		})
	}
}

// tryClues holds the engines to the first random clue, whatever it admits,
// and to one that tells the grids apart. It returns 1 if it finds such a clue.
func tryClues(t *testing.T, b base, next func() sudoku.Rule) (telling int) {
	t.Helper()
	for try := 0; try < 400 && telling == 0; try++ {
		r := next()
		p, err := b.puzzle.With(r)
		if err != nil {
			continue
		}
		want := b.admitted(p)
		if 0 < len(want) && len(want) < len(b.grids) {
			telling++
		} else if try > 0 {
			continue
		}
		sudokutest.CheckEngines(t, fmt.Sprintf("%s with %#v", b.name, r), p, want)
	}
	return telling
}

// A law for the whole board leaves few grids, so each is tried near a grid that obeys it.
func TestLawsLowerToWhatTheyCheck(t *testing.T) {
	for i, law := range spec.Where(isLaw) {
		t.Run(law.Name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(3, uint64(i)))
			telling := 0
			for name, l := range sudokutest.Layouts(t, "4", "latin 5", "6", "6", "6", "twins") {
				p, err := sudoku.New(l, nil, law.Rule)
				if err != nil {
					continue
				}
				for _, k := range spec.Where(func(k *spec.Kind) bool { return k.Shape == spec.Edge }) {
					if marked, err := p.With(sudokutest.Dice{Rand: random, Layout: l}.Rule(k)); err == nil {
						p = marked.Without(1) // the mark now only exempts its cells
					}
				}
				near := sudokutest.Fill(t, random, l)
				for found, err := range sudoku.Solutions(t.Context(), p, sudoku.Limit(1), sudoku.Budget(5000)) {
					if err == nil {
						near = found
					}
				}
				blanked := 4
				if law.Name == "distinct-lines" { // Its model is large, and the smallest grid shows it at work.
					blanked = max(7-l.Size(), 2)
				}
				givens := sudokutest.LessDigits(random, near, blanked)
				b := newBase(t, name, sudokutest.New(t, l, givens))
				p = sudokutest.Give(t, p, givens)
				want := b.admitted(p)
				if 0 < len(want) && len(want) < len(b.grids) {
					telling++
				}
				sudokutest.CheckEngines(t, name, p, want)
			}
			for name, l := range sudokutest.Layouts(t, sudokutest.Irregular()...) {
				if p, err := sudoku.New(l, nil, law.Rule); err == nil {
					sudokutest.CheckEngines(t, name, p, newBase(t, name, sudokutest.New(t, l, nil)).admitted(p))
				}
			}
			if telling == 0 {
				t.Error("the law never admitted some grids and not others")
			}
		})
	}
}

// The solver derives more from rules together than from each alone.
func TestMixedCluesLowerToWhatTheyCheck(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	kinds := spec.Where(isClue)
	for _, b := range bases(t, random) {
		for range 8 {
			d, p := sudokutest.Dice{Rand: random, Layout: b.puzzle.Layout()}, b.puzzle
			kept := b.grids[random.IntN(len(b.grids))]
			for clues := d.Between(2, 6); len(p.Rules()) < clues; {
				if more, err := p.With(d.Rule(kinds[random.IntN(len(kinds))])); err == nil && more.Verify(kept) == nil {
					p = more
				}
			}
			sudokutest.CheckEngines(t, fmt.Sprintf("%s with %#v", b.name, p.Rules()), p, b.admitted(p))
		}
	}
}
