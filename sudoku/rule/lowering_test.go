package rule_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/internal/sudokutest"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// A dice draws the parts of random rules for one layout.
type dice struct {
	*rand.Rand
	*sudoku.Layout
}

func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }
func (d dice) digit() int                { return d.between(1, d.Size()) }
func (d dice) coin() bool                { return d.IntN(2) == 0 }
func (d dice) cell() sudoku.Cell         { return d.Cell(d.IntN(d.NumCells())) }

// line returns a king's walk of least to most cells, which may cross itself.
func (d dice) line(least, most int) []sudoku.Cell {
	line := []sudoku.Cell{d.cell()}
	for n := d.between(least, most); len(line) < n; {
		last := line[len(line)-1]
		if next := last.Move(d.between(-1, 1), d.between(-1, 1)); next != last && d.Contains(next) {
			line = append(line, next)
		}
	}
	return line
}

// outside returns a place in the ring round the grid.
func (d dice) outside() sudoku.Cell {
	edge, along := d.IntN(2)*(d.Size()+1)-1, d.between(-1, d.Size())
	if d.coin() {
		return sudoku.Cell{Row: edge, Column: along}
	}
	return sudoku.Cell{Row: along, Column: edge}
}

func (d dice) white() sudoku.Rule {
	l := d.line(2, 2)
	return rule.Difference{A: l[0], B: l[1], Value: d.IntN(4)}
}

func (d dice) black() sudoku.Rule {
	l := d.line(2, 2)
	return rule.Ratio{A: l[0], B: l[1], Value: d.IntN(4)}
}

func (d dice) xv() sudoku.Rule {
	l := d.line(2, 2)
	return rule.XV{A: l[0], B: l[1], Sum: 5 * d.between(1, 2)}
}

func (d dice) relation() sudoku.Rule {
	r := rule.Relation{Cells: d.line(2, 4), AllPairs: d.coin()}
	differ := d.coin()
	for k := range d.Size() * d.Size() {
		if x, y := k/d.Size()+1, k%d.Size()+1; d.IntN(4) > 0 && (x != y || !differ) {
			r.Pairs = append(r.Pairs, [2]int{x, y})
		}
	}
	return r
}

// clueMakers returns a maker of random clues for each rule that is a clue.
func clueMakers() map[string]func(d dice) sudoku.Rule {
	return map[string]func(d dice) sudoku.Rule{
		"Arrow":         func(d dice) sudoku.Rule { l := d.line(2, 4); return rule.Arrow{Bulb: l[:1], Line: l[1:]} },
		"Arrow pill":    func(d dice) sudoku.Rule { l := d.line(4, 8); return rule.Arrow{Bulb: l[:2], Line: l[2:]} },
		"Between":       func(d dice) sudoku.Rule { return rule.Between{Line: d.line(2, 5)} },
		"BoxIndexer":    func(d dice) sudoku.Rule { return rule.BoxIndexer{Cell: d.cell()} },
		"Cage":          func(d dice) sudoku.Rule { return rule.Cage{Cells: d.line(1, 5), Sum: d.IntN(3 * d.Size())} },
		"Clone":         func(d dice) sudoku.Rule { return rule.Clone{Cells: d.line(2, 2), Copy: d.line(2, 2)} },
		"ColumnIndexer": func(d dice) sudoku.Rule { return rule.ColumnIndexer{Cell: d.cell()} },
		"Difference":    dice.white,
		"DoubleArrow":   func(d dice) sudoku.Rule { return rule.DoubleArrow{Line: d.line(3, 5)} },
		"Entropic":      func(d dice) sudoku.Rule { return rule.Entropic{Line: d.line(2, 5)} },
		"Even":          func(d dice) sudoku.Rule { return rule.Even{Cell: d.cell()} },
		"ExtraRegion":   func(d dice) sudoku.Rule { return rule.ExtraRegion{Cells: d.line(2, 5)} },
		"GreaterThan":   func(d dice) sudoku.Rule { return rule.GreaterThan{A: d.cell(), B: d.cell()} },
		"LittleKiller": func(d dice) sudoku.Rule {
			return rule.LittleKiller{Clue: d.outside(), Direction: rule.Direction(d.between(1, 4)), Sum: d.IntN(4 * d.Size())}
		},
		"Lockout":    func(d dice) sudoku.Rule { return rule.Lockout{Line: d.line(2, 4), Gap: d.IntN(3)} },
		"Maximum":    func(d dice) sudoku.Rule { return rule.Maximum{Cell: d.cell()} },
		"Minimum":    func(d dice) sudoku.Rule { return rule.Minimum{Cell: d.cell()} },
		"Modular":    func(d dice) sudoku.Rule { return rule.Modular{Line: d.line(2, 5), Modulus: d.IntN(5)} },
		"Nabner":     func(d dice) sudoku.Rule { return rule.Nabner{Line: d.line(2, 4)} },
		"Odd":        func(d dice) sudoku.Rule { return rule.Odd{Cell: d.cell()} },
		"Palindrome": func(d dice) sudoku.Rule { return rule.Palindrome{Line: d.line(2, 5)} },
		"Quadruple": func(d dice) sudoku.Rule {
			return rule.Quadruple{Cells: d.line(4, 4), Digits: []int{d.digit(), d.digit(), d.digit()}[:d.IntN(4)]}
		},
		"Ratio":           dice.black,
		"RegionSum":       func(d dice) sudoku.Rule { return rule.RegionSum{Line: d.line(2, 6)} },
		"Relation":        dice.relation,
		"Renban":          func(d dice) sudoku.Rule { return rule.Renban{Line: d.line(2, 5)} },
		"RowIndexer":      func(d dice) sudoku.Rule { return rule.RowIndexer{Cell: d.cell()} },
		"Sandwich":        func(d dice) sudoku.Rule { return rule.Sandwich{Clue: d.outside(), Sum: d.IntN(2 * d.Size())} },
		"Skyscraper":      func(d dice) sudoku.Rule { return rule.Skyscraper{Clue: d.outside(), Count: d.digit()} },
		"SlowThermometer": func(d dice) sudoku.Rule { return rule.SlowThermometer{Line: d.line(2, 5)} },
		"Sum": func(d dice) sudoku.Rule {
			weights := []int{d.between(-3, 3), d.between(-3, 3), d.between(-3, 3)}
			return rule.Sum{Cells: d.line(3, 3), Total: d.between(-5, 15), Weights: weights[:3*d.IntN(2)]}
		},
		"Thermometer": func(d dice) sudoku.Rule { return rule.Thermometer{Line: d.line(2, 4)} },
		"Whispers":    func(d dice) sudoku.Rule { return rule.Whispers{Line: d.line(2, 4), Gap: d.IntN(4)} },
		"XSum":        func(d dice) sudoku.Rule { return rule.XSum{Clue: d.outside(), Sum: d.IntN(4 * d.Size())} },
		"XV":          dice.xv,
		"Zipper":      func(d dice) sudoku.Rule { return rule.Zipper{Line: d.line(3, 6)} },
	}
}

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

// bases returns empty grids of size 4, and larger grids that lack all copies of three digits.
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
	return all
}

// admitted returns the grids of a base that the direct check admits.
func (b base) admitted(p *sudoku.Puzzle) [][]int {
	return slices.DeleteFunc(slices.Clone(b.grids), func(grid []int) bool { return p.Verify(grid) != nil })
}

func TestCluesLowerToWhatTheyCheck(t *testing.T) {
	all := bases(t, rand.New(rand.NewPCG(1, 1)))
	for name, maker := range clueMakers() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			telling := 0
			for k, b := range all {
				d := dice{rand.New(rand.NewPCG(2, uint64(k))), b.puzzle.Layout()}
				telling += tryClues(t, b, func() sudoku.Rule { return maker(d) })
			}
			if telling < 3 {
				t.Errorf("only %d clues admitted some grids and not others", telling)
			}
		})
	}
}

// tryClues holds the engines to the first few random clues, whatever they admit,
// and to a few that tell the grids apart. It returns how many did that.
func tryClues(t *testing.T, b base, next func() sudoku.Rule) (telling int) {
	t.Helper()
	for try := 0; try < 200 && telling < 2; try++ {
		r := next()
		p, err := b.puzzle.With(r)
		if err != nil {
			continue
		}
		want := b.admitted(p)
		if 0 < len(want) && len(want) < len(b.grids) {
			telling++
		} else if try >= 2 {
			continue
		}
		sudokutest.CheckEngines(t, fmt.Sprintf("%s with %#v", b.name, r), p, want)
	}
	return telling
}

// A law for the whole board leaves few grids, so each is tried near a grid that obeys it.
func TestLawsLowerToWhatTheyCheck(t *testing.T) {
	laws := []sudoku.Rule{
		rule.Diagonal{}, rule.Diagonal{Rising: true}, rule.Hyper{}, rule.DisjointGroups{}, rule.AntiKnight{}, rule.AntiKing{},
		rule.NonConsecutive{}, rule.NonConsecutive{ExceptDots: true}, rule.NegativeDifference{}, rule.NegativeRatio{}, rule.NegativeXV{},
	}
	for k, law := range laws {
		t.Run(law.String(), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(3, uint64(k)))
			telling := 0
			for name, l := range sudokutest.Layouts(t, "4", "latin 5", "6", "6", "6", "twins") {
				d := dice{random, l}
				p, err := sudoku.New(l, nil, law, d.white(), d.black(), d.xv())
				if err != nil {
					continue
				}
				p = p.Without(1, 2, 3) // the marks now only exempt their cells
				near := sudokutest.Fill(t, random, l)
				if found := sudokutest.All(t, sudoku.Solutions(t.Context(), p, sudoku.Engine("direct"), sudoku.Limit(1))); found != nil {
					near = found[0]
				}
				givens := sudokutest.LessDigits(random, near, 4)
				b := newBase(t, name, sudokutest.New(t, l, givens))
				p = sudokutest.Give(t, p, givens)
				want := b.admitted(p)
				if 0 < len(want) && len(want) < len(b.grids) {
					telling++
				}
				sudokutest.CheckEngines(t, name, p, want)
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
	makers := clueMakers()
	names := slices.Sorted(maps.Keys(makers))
	for _, b := range bases(t, random) {
		for range 8 {
			d, p := dice{random, b.puzzle.Layout()}, b.puzzle
			kept := b.grids[random.IntN(len(b.grids))]
			for clues := d.between(2, 6); len(p.Rules()) < clues; {
				if more, err := p.With(makers[names[random.IntN(len(names))]](d)); err == nil && more.Verify(kept) == nil {
					p = more
				}
			}
			sudokutest.CheckEngines(t, fmt.Sprintf("%s with %#v", b.name, p.Rules()), p, b.admitted(p))
		}
	}
}
