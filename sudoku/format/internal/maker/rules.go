package maker

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/meta"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// The types of constraint that the code names.
const (
	givens         = 0
	regions        = 1
	nonConsecutive = 15
	differences    = 200
	ratios         = 201
	sums           = 202
	script         = 1000
	drawnLines     = 2000
	drawnCages     = 2001
	drawnSymbols   = 2002
	rowsAndColumns = 2003
	fog            = 4000
	fogTriggers    = 4001
)

// types has the name of each type of constraint, and how to read it if it is a rule.
var types = map[int]struct {
	name string
	read func(*reader, *constraint)
}{
	regions:        {"regions", (*reader).otherRegions},
	10:             {"negative diagonal", byShape(rule.Diagonal{})},
	11:             {"positive diagonal", byShape(rule.Diagonal{Rising: true})},
	12:             {"anti-king", byShape(rule.AntiKing{})},
	13:             {"anti-knight", byShape(rule.AntiKnight{})},
	14:             {"disjoint groups", byShape(rule.DisjointGroups{})},
	nonConsecutive: {"non-consecutive", func(*reader, *constraint) {}}, // among the negative rules
	16:             {"global entropy", (*reader).classSquares},
	100:            {"even", byShape(rule.Even{})},
	101:            {"odd", byShape(rule.Odd{})},
	102:            {"maximum", extreme(rule.Maximum{})},
	103:            {"minimum", extreme(rule.Minimum{})},
	differences:    {"difference dots", (*reader).dots},
	ratios:         {"ratio dots", (*reader).dots},
	sums:           {"XV", (*reader).dots},
	300:            {"thermometers", (*reader).thermometers},
	301:            {"killer cages", (*reader).cages},
	302:            {"clones", (*reader).clones},
	303:            {"quadruples", byShape(rule.Quadruple{})},
	304:            {"look-and-say cages", (*reader).lookAndSay},
	305:            {"different values", byShape(rule.ExtraRegion{})},
	306:            {"counting circles", byShape(rule.CountingCircles{})},
	400:            {"renban lines", (*reader).renban},
	401:            {"whisper lines", (*reader).whispers},
	402:            {"palindromes", lines(rule.Palindrome{}, 2)},
	403:            {"between lines", lines(rule.Between{}, 3)},
	404:            {"region sum lines", (*reader).regionSums},
	405:            {"sequence lines", lines(rule.Sequence{}, 3)},
	406:            {"entropic lines", (*reader).classLines},
	407:            {"lockout lines", lines(rule.Lockout{}, 2)},
	408:            {"arrows", (*reader).arrows},
	409:            {"double arrows", lines(rule.DoubleArrow{}, 3)},
	500:            {"little killers", byShape(rule.LittleKiller{Direction: rule.UpLeft})},
	501:            {"sandwich sums", byShape(rule.Sandwich{})},
	502:            {"X-sums", byShape(rule.XSum{})},
	503:            {"skyscrapers", byShape(rule.Skyscraper{})},
	504:            {"numbered rooms", byShape(rule.NumberedRoom{})},
	600:            {"row indexers", byShape(rule.RowIndexer{})},
	601:            {"column indexers", byShape(rule.ColumnIndexer{})},
	drawnLines:     {name: "cosmetic lines"},
	drawnCages:     {name: "cosmetic cages"},
	drawnSymbols:   {name: "cosmetic symbols"},
	rowsAndColumns: {"rows and columns", func(*reader, *constraint) {}}, // in the layout
}

func (r *reader) add(rules ...sudoku.Rule) { r.rules = append(r.rules, rules...) }

// byShape reads the clues of the kind that an example has.
func byShape(example sudoku.Rule) func(*reader, *constraint) {
	return func(r *reader, c *constraint) {
		k, _ := spec.Of(example)
		cells := r.cells(c.Cells)
		switch k.Shape {
		case spec.Law:
			r.add(example)
		case spec.Mark:
			for i := range cells {
				r.add(k.Make(spec.Clue{Cells: cells[i:]}))
			}
		case spec.Group:
			if len(cells) > 0 {
				r.add(k.Make(spec.Clue{Cells: cells}))
			}
		default:
			for _, one := range c.Clues {
				r.clue(k, one)
			}
		}
	}
}

// clue reads a clue on a corner or outside the grid. Without a value it says nothing.
func (r *reader) clue(k *spec.Kind, c clue) {
	if k.Shape == spec.Corner && len(c.Digits) > 0 {
		r.add(k.Make(spec.Clue{Cells: r.corner(c), List: c.Digits}))
	}
	if k.Shape == spec.Corner || !r.has(c.Value) && (c.Value == nil || k.Name != "sandwich") {
		return
	}
	at, direction := r.outside(c)
	if k.Shape == spec.Outside && c.Diagonal != 0 {
		r.failf("xsolve reads this clue along a row or column, but that at %v points along a diagonal", at)
	}
	r.add(k.Make(spec.Clue{Cells: []sudoku.Cell{at}, Number: *c.Value, Direction: direction}))
}

// lines reads the lines of the kind that an example has. One that is too short says nothing.
func lines(example sudoku.Rule, least int) func(*reader, *constraint) {
	return func(r *reader, c *constraint) {
		k, parts := spec.Of(example)
		for _, line := range c.Lines {
			if parts.Cells = r.cells(line); len(line) >= least {
				r.add(k.Make(parts))
			}
		}
	}
}

// otherRegions reads the sets of regions that are not the layout's.
func (r *reader) otherRegions(c *constraint) {
	if all := r.ofType(regions); c == all[len(all)-1] {
		return
	}
	for _, region := range cell.Groups(c.Regions, r.Width) {
		r.add(rule.ExtraRegion{Cells: region})
	}
}

// extreme reads maxima or minima. Neighbors spare each other only within one constraint.
func extreme(example sudoku.Rule) func(*reader, *constraint) {
	return func(r *reader, c *constraint) {
		if len(r.ofType(c.Type)) == 1 {
			byShape(example)(r, c)
			return
		}
		cells := r.cells(c.Cells)
		for _, a := range cells {
			for _, b := range []sudoku.Cell{a.Move(-1, 0), a.Move(0, -1), a.Move(0, 1), a.Move(1, 0)} {
				switch {
				case !r.layout.Contains(b) || slices.Contains(cells, b):
				case example == rule.Maximum{}:
					r.add(rule.GreaterThan{A: a, B: b})
				default:
					r.add(rule.GreaterThan{A: b, B: a})
				}
			}
		}
	}
}

func (r *reader) dots(c *constraint) {
	c.Negative = slices.DeleteFunc(toSet(c.Negative), func(n int) bool { return n < 0 || n > 2*sudoku.MaxSize })
	usual := map[int]int{differences: 1, ratios: 2}[c.Type]
	for _, one := range c.Clues {
		e, value := r.edge(one), *cmp.Or(one.Value, &usual)
		r.marks[e] = append(r.marks[e], mark{c, value})
		written := value
		if value == usual {
			written = 0
		}
		switch {
		case c.Type == sums && value != rule.X && value != rule.V: // it only lifts the ban
		case c.Type == sums:
			r.add(rule.XV{A: e[0], B: e[1], Sum: value})
		case value < 1:
			r.failf("the dot between %v and %v has the value %d", e[0], e[1], value)
		case c.Type == differences:
			r.add(rule.Difference{A: e[0], B: e[1], Value: written})
		default:
			r.add(rule.Ratio{A: e[0], B: e[1], Value: written})
		}
	}
}

func (r *reader) thermometers(c *constraint) {
	var example sudoku.Rule = rule.Thermometer{}
	if c.Slow {
		example = rule.SlowThermometer{}
	}
	lines(example, 2)(r, &constraint{Lines: c.Thermometers})
}

func (r *reader) whispers(c *constraint) {
	switch {
	case c.MinDifference == nil:
		r.failf(`it has no "minDifference"`)
	case *c.MinDifference > 0:
		lines(rule.Whispers{Gap: *c.MinDifference}, 2)(r, c)
	}
}

func (r *reader) cages(c *constraint) {
	for _, cage := range c.Cages {
		sum, err := strconv.ParseInt(cmp.Or(string(cage.Value), "0"), 10, 32)
		if err != nil {
			r.failf("%s is not a whole number", text.Quote(cage.Value))
		}
		if len(cage.Cells) > 0 {
			r.add(rule.Cage{Cells: r.cells(cage.Cells), Sum: int(sum)})
		}
	}
}

// lookAndSay reads a count and a digit, and so on. A cage without a value says nothing.
func (r *reader) lookAndSay(c *constraint) {
	for _, cage := range c.Cages {
		var counts []int
		for _, symbol := range cage.Value {
			if counts = append(counts, int(symbol-'0')); symbol < '0' || symbol > '9' || len(cage.Value)%2 != 0 {
				r.failf("%s is not pairs of a count and a digit", text.Quote(cage.Value))
			}
		}
		if counts != nil {
			r.add(rule.LookAndSay{Cells: r.cells(cage.Cells), Counts: counts})
		}
	}
}

// groups reads a constraint's groups, whose form depends on its type.
func groups[T any](r *reader, c *constraint) (all []T) {
	if meta.Unmarshal(c.Groups, &all) != nil {
		r.failf(`its "groups" cannot be read`)
	}
	return all
}

// clones reads groups of cells that hold one digit.
func (r *reader) clones(c *constraint) {
	for _, group := range groups[[]int](r, c) {
		if cells := r.cells(group); len(cells) > 1 {
			r.add(rule.Clone{Cells: cells[:len(cells)-1], Copy: cells[1:]})
		}
	}
}

// arrows reads each bulb in reading order, however it was drawn. Its lines start in it.
func (r *reader) arrows(c *constraint) {
	for _, a := range c.BulbsWithArrows {
		bulb := r.cells(slices.Sorted(slices.Values(a.BulbCells)))
		for _, line := range a.Arrows {
			if cells := r.cells(line); len(cells) > 1 {
				r.add(rule.Arrow{Bulb: bulb, Line: cells[1:]})
			}
		}
	}
}
