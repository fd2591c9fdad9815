package format_test

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func drawLayout(t *rapid.T) *sudoku.Layout {
	jigsaw := must(sudoku.Jigsaw(4, []int{0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}))
	partial := must(sudoku.Jigsaw(4, append([]int{-1, 0, 0, -1, -1, 0, 0}, slices.Repeat([]int{-1}, 9)...)))
	return rapid.OneOf(
		rapid.Map(rapid.SampledFrom([]int{4, 6, 9}), func(size int) *sudoku.Layout { return must(sudoku.Standard(size)) }),
		rapid.Map(rapid.IntRange(4, 36), func(size int) *sudoku.Layout { return must(sudoku.Standard(size)) }),
		rapid.SampledFrom([]*sudoku.Layout{
			jigsaw, partial, sudoku.Samurai(), must(sudoku.Latin(6)), must(sudoku.Boxed(3, 2)), must(sudoku.Boxed(4, 3)),
			must(sudoku.Overlapping(must(sudoku.Standard(4)), sudoku.Cell{Column: 2}, sudoku.Cell{Row: 2})),
			must(sudoku.Overlapping(jigsaw, sudoku.Cell{Row: 1}, sudoku.Cell{Row: 6, Column: 4})),
		}),
	).Draw(t, "layout")
}

// everyRule returns one rule of each type, at random places.
func everyRule(t *rapid.T, l *sudoku.Layout) []sudoku.Rule {
	line := rapid.SliceOfNDistinct(rapid.SampledFrom(l.Cells()), 4, 5, rapid.ID).Draw(t, "line")
	a, b, n := line[0], line[1], rapid.IntRange(0, 3).Draw(t, "number")
	clue, flag := sudoku.Cell{Row: -1, Column: a.Column}, rapid.Bool().Draw(t, "flag")
	return []sudoku.Rule{
		rule.Diagonal{Rising: flag}, rule.Hyper{}, rule.DisjointGroups{}, rule.AntiKnight{}, rule.AntiKing{},
		rule.NonConsecutive{ExceptDots: flag}, rule.NegativeDifference{}, rule.NegativeRatio{}, rule.NegativeXV{},
		rule.Cage{Cells: line, Sum: 5 * n}, rule.ExtraRegion{Cells: line}, rule.Clone{Cells: line[:2], Copy: line[2:4]},
		rule.Sum{Cells: line, Total: 9}, rule.Sum{Cells: line[:2], Total: -n, Weights: []int{-2, n}},
		rule.Arrow{Bulb: line[:1+n/2], Line: line[2:]}, rule.Quadruple{Cells: line, Digits: []int{1, n + 1}},
		rule.Difference{A: a, B: b, Value: n}, rule.Ratio{A: a, B: b, Value: n}, rule.GreaterThan{A: a, B: b},
		rule.XV{A: a, B: b, Sum: rule.X}, rule.XV{A: a, B: b, Sum: rule.V},
		rule.Odd{Cell: a}, rule.Even{Cell: a}, rule.Minimum{Cell: a}, rule.Maximum{Cell: a},
		rule.RowIndexer{Cell: a}, rule.ColumnIndexer{Cell: a}, rule.BoxIndexer{Cell: a},
		rule.Thermometer{Line: line}, rule.SlowThermometer{Line: line}, rule.Palindrome{Line: line}, rule.Between{Line: line},
		rule.Renban{Line: line}, rule.RegionSum{Line: line}, rule.Entropic{Line: line}, rule.Nabner{Line: line},
		rule.DoubleArrow{Line: line}, rule.Zipper{Line: line},
		rule.Whispers{Line: line, Gap: n}, rule.Lockout{Line: line, Gap: n}, rule.Modular{Line: line, Modulus: n},
		rule.Sandwich{Clue: clue, Sum: n}, rule.XSum{Clue: clue, Sum: n + 1}, rule.Skyscraper{Clue: clue, Count: n + 1},
		rule.LittleKiller{Clue: clue, Direction: rule.DownRight, Sum: n + 1},
		rule.Relation{Name: strings.Repeat("a: #", n), Cells: line, Pairs: [][2]int{{1, 2}, {n + 1, 4}}, AllPairs: flag},
	}
}

func drawPuzzle(t *rapid.T, mostRules int) *sudoku.Puzzle {
	l := drawLayout(t)
	b, cell, digit := sudoku.NewBuilder(l), rapid.SampledFrom(l.Cells()), rapid.IntRange(1, l.Size())
	for _, c := range rapid.SliceOfDistinct(cell, rapid.ID).Draw(t, "givens") {
		b.Given(c, digit.Draw(t, "given"))
	}
	for _, c := range rapid.SliceOfN(cell, 0, 2).Draw(t, "marked") {
		b.Allow(c, rapid.SliceOfN(digit, 0, 3).Draw(t, "marks")...)
	}
	b.Title(rapid.String().Draw(t, "title"))
	if symbols := rapid.SampledFrom([]string{"", "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ", "XWORDabcefghijklmnpqstuvyz1234567890"}).Draw(t, "alphabet"); symbols != "" {
		b.Alphabet(symbols[:l.Size()])
	}
	p := must(b.Build())
	for _, r := range rapid.SliceOfN(rapid.SampledFrom(everyRule(t, l)), 0, mostRules).Draw(t, "rules") {
		if q, err := p.With(r); err == nil {
			p = q
		}
	}
	return p
}

// roundTrip returns nil if the format cannot hold the puzzle.
func roundTrip(t rapid.TB, p *sudoku.Puzzle, f format.Format) *sudoku.Puzzle {
	var out strings.Builder
	if err := format.Write(&out, p, f); errors.Is(err, format.ErrCannotHold) && out.Len() == 0 {
		return nil
	} else if err != nil {
		t.Fatal(err)
	}
	q, err := format.Read(strings.NewReader(out.String()))
	if err != nil {
		t.Fatalf("%v in\n%s", err, out.String())
	}
	return q
}

func TestYAMLHoldsEverything(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := drawPuzzle(t, 40)
		q := roundTrip(t, p, format.YAML)
		if q == nil {
			t.Fatal("refused")
		}
		if content(q) != content(p) || q.Title() != p.Title() || q.Alphabet() != p.Alphabet() {
			t.Fatalf("got %q %s\nwant %q %s", q.Title(), content(q), p.Title(), content(p))
		}
	})
}

// meaning lists the cells that must differ, each cell's candidates, and the other
// rules, in a form that does not depend on how a format spells them.
func meaning(p *sudoku.Puzzle) []string {
	l := p.Layout()
	b := sudoku.NewBuilder(l)
	for _, region := range l.Regions() {
		if region[0].Row != region[len(region)-1].Row {
			b.Add(rule.ExtraRegion{Cells: region})
		}
	}
	for i, c := range l.Cells() {
		if p.Given(i) != 0 {
			b.Allow(c, p.Given(i))
		}
		if p.Allowed(i) != nil {
			b.Allow(c, p.Allowed(i)...)
		}
	}
	for _, r := range p.Rules() {
		switch r := r.(type) {
		case rule.Hyper:
			for _, window := range r.Groups(l) {
				b.Add(rule.ExtraRegion{Cells: window})
			}
		case rule.GreaterThan:
			b.Add(rule.Thermometer{Line: []sudoku.Cell{r.B, r.A}})
		case rule.NonConsecutive:
			rules := listRules(p)
			b.Add(rule.NonConsecutive{ExceptDots: r.ExceptDots && (strings.Contains(rules, "rule.Ratio") || strings.Contains(rules, "rule.Difference"))})
		case rule.Lockout:
			b.Add(rule.Lockout{Line: r.Line, Gap: cmp.Or(r.Gap, l.Size()/2)})
		case rule.Modular:
			b.Add(rule.Modular{Line: r.Line, Modulus: cmp.Or(r.Modulus, 3)})
		default:
			b.Add(r)
		}
	}
	lines := strings.Split(content(must(b.Build())), "\n")
	return slices.Compact(slices.Sorted(slices.Values(slices.Delete(lines, 1, 2))))
}

func TestLinkAndLineLoseNothing(t *testing.T) {
	for f, mostRules := range map[format.Format]int{format.FPuzzles: 12, format.Line: 1} {
		written := 0
		rapid.Check(t, func(t *rapid.T) {
			for range 3 {
				p := drawPuzzle(t, mostRules)
				if q := roundTrip(t, p, f); q != nil {
					if written++; !slices.Equal(meaning(q), meaning(p)) {
						t.Fatalf("%s: got %s\nwant %s", f, content(q), content(p))
					}
				}
			}
		})
		if written < 10 {
			t.Errorf("only %d puzzles could be written as %s", written, f)
		}
	}
}

// ownRule is a rule from outside package rule.
type ownRule struct{ rule.Cage }

func (ownRule) String() string { return "my own" }

func TestWriteNamesWhatItWouldLose(t *testing.T) {
	cage := rule.Cage{Cells: []sudoku.Cell{{}, {Column: 1}}, Sum: 3}
	for _, c := range []struct {
		format format.Format
		rule   sudoku.Rule
	}{{format.Line, cage}, {format.FPuzzles, rule.Sum{Cells: cage.Cells, Total: 3}}, {format.YAML, ownRule{cage}}} {
		err := format.Write(new(strings.Builder), must(mustRead(t, puzzle).With(c.rule)), c.format)
		if !errors.Is(err, format.ErrCannotHold) || !strings.Contains(err.Error(), c.rule.String()) {
			t.Errorf("%s: got %v", c.format, err)
		}
	}
}
