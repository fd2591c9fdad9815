package iss

import (
	"cmp"
	"iter"
	"net/url"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// irregular reads the types that are not simply one kind of rule, written by its shape.
var irregular = map[string]func(*reader){
	"":                 (*reader).givens,
	"Given":            (*reader).givens,
	"SearchPriority":   func(r *reader) { r.rest() }, // a hint to ISS's own search
	"DisjointSets":     (*reader).disjointSets,
	"Windoku":          (*reader).windoku,
	"EqualSum":         (*reader).equalSum,
	"SameValues":       (*reader).sameValues,
	"ContainAtLeast":   (*reader).containAtLeast,
	"ContainExact":     (*reader).containExact,
	"PillArrow":        (*reader).pill,
	"Pair":             (*reader).relation,
	"PairX":            (*reader).relation,
	"Binary":           (*reader).relation,
	"BinaryX":          (*reader).relation,
	"Regex":            (*reader).regex,
	"NFA":              (*reader).nfa,
	"SumLine":          (*reader).sumLine,
	"LookAndSay":       (*reader).lookAndSay,
	"FullRank":         (*reader).fullRank,
	"RegionSameValues": (*reader).regionSameValues,
	"Doppelganger":     (*reader).doppelganger,
	"Or":               (*reader).or,
	"And":              (*reader).and,
	"Replicate":        (*reader).replicate,
}

func (r *reader) givens() {
	for _, arg := range r.rest() {
		if arg == "" {
			continue
		}
		fields := strings.Split(arg, "_")
		c, digits := r.toCell(fields[0]), r.toNumbers(fields[1:])
		switch {
		case len(digits) == 0 || slices.Min(digits) < r.shape.Lowest || slices.Max(digits) > r.shape.Highest:
			r.failf("%s does not give a cell digits from %d to %d", text.Quote(arg), r.shape.Lowest, r.shape.Highest)
		default:
			r.allow(c, digits)
		}
	}
}

func (r *reader) allow(c sudoku.Cell, digits []int) {
	switch {
	case r.conditional:
		r.add(rule.OneOf{Cell: c, Digits: digits})
	case len(digits) == 1:
		r.builder.Given(c, digits[0])
	default:
		r.builder.Allow(c, digits...)
	}
}

// disjointSets speaks of the usual boxes even where those are switched off.
func (r *reader) disjointSets() {
	if !r.noBoxes {
		r.add(rule.DisjointGroups{})
		return
	}
	usual, err := sudoku.Custom(r.boxed())
	if err != nil || len(usual.Regions()) == 0 {
		r.failf("a %dx%d grid has no boxes", r.shape.Rows, r.shape.Columns)
		return
	}
	boxes := usual.Regions()
	for k := range boxes[0] {
		var set []sudoku.Cell
		for _, box := range boxes {
			set = append(set, box[k])
		}
		r.add(rule.ExtraRegion{Cells: set})
	}
}

// windoku has windows with a cell for each digit, whatever the boxes, unless a region's size is given.
func (r *reader) windoku() {
	s := r.shape
	s.BoxHeight, s.BoxWidth = cell.UsualBox(s.Rows, s.Columns, cmp.Or(r.regionSize, r.numDigits()))
	usual, err := sudoku.Custom(s)
	if err != nil || s.BoxHeight == 0 {
		r.failf("no windows fit a %dx%d grid", s.Rows, s.Columns)
		return
	}
	windows := rule.Hyper{}.Groups(usual)
	if slices.EqualFunc(windows, rule.Hyper{}.Groups(r.layout), slices.Equal) {
		r.add(rule.Hyper{})
		return
	}
	for _, window := range windows {
		r.add(rule.ExtraRegion{Cells: window})
	}
}

// equalSum reads groups of cells that "-" parts.
func (r *reader) equalSum() {
	var previous []sudoku.Cell
	for group := range strings.SplitSeq(strings.Join(r.rest(), "~"), "~-~") {
		r.current.args = strings.Split(group, "~")
		cells := r.cells()
		if previous != nil {
			weights := slices.Concat(slices.Repeat([]int{1}, len(previous)), slices.Repeat([]int{-1}, len(cells)))
			r.add(rule.Sum{Cells: slices.Concat(previous, cells), Weights: weights})
		}
		previous = cells
	}
}

// sameValues reads a number of sets, and then their cells.
func (r *reader) sameValues() {
	switch sets, cells := r.positive(), r.cells(); {
	case sets < 2 || len(cells) == 0 || len(cells)%sets != 0:
		r.failf("%d cells do not make two or more sets of one size", len(cells))
	case sets == len(cells):
		r.add(rule.Clone{Cells: cells[:sets-1], Copy: cells[1:]})
	default:
		r.sameDigits(slices.Collect(slices.Chunk(cells, len(cells)/sets)))
	}
}

func (r *reader) sameDigits(sets [][]sudoku.Cell) {
	for _, set := range sets[1:] {
		r.add(rule.SameDigits{Cells: sets[0], Copy: set})
	}
}

func (r *reader) containAtLeast() {
	q := rule.Quadruple{Digits: r.toNumbers(strings.Split(r.next(), "_")), Cells: r.cells()}
	r.refuseRepeats(q.Cells)
	r.add(q)
}

// containExact lists each digit as often as it must occur.
func (r *reader) containExact() {
	var counts []int
	for _, digit := range slices.Sorted(slices.Values(r.toNumbers(strings.Split(r.next(), "_")))) {
		if len(counts) == 0 || counts[len(counts)-1] != digit {
			counts = append(counts, 0, digit)
		}
		counts[len(counts)-2]++
	}
	r.exactly(counts)
}

// lookAndSay reads a count and a digit, and so on, as one character each.
func (r *reader) lookAndSay() { r.exactly(r.toNumbers(strings.Split(r.next(), ""))) }

func (r *reader) exactly(counts []int) {
	cells := r.cells()
	r.refuseRepeats(cells)
	r.add(rule.LookAndSay{Cells: cells, Counts: counts})
}

// sumLine reads a sum and a line, which a last argument may close.
func (r *reader) sumLine() {
	sum, args := r.positive(), r.rest()
	last := len(args) - 1
	if last < 1 || args[last] != "LOOP" {
		r.add(rule.SumLine{Line: r.toCells(args), Sum: sum})
		return
	}
	loop := r.toCells(args[:last])
	if len(loop) > 1 && loop[0] == loop[last-1] {
		loop = append(loop, loop[0]) // ISS counts both, and a SumLoop drops one
	}
	r.add(rule.SumLoop{Line: loop, Sum: sum})
}

func (r *reader) fullRank() {
	k, _ := spec.Of(rule.FullRank{Ties: r.ties == "any"})
	r.outside(k)
}

// readTies takes, as ISS does, the last setting that is given.
func (r *reader) readTies() {
	if r.ties = r.next(); !slices.Contains([]string{"none", "only-unclued", "any"}, r.ties) {
		r.failf("the argument is none, only-unclued or any, not %s", text.Quote(r.ties))
	}
}

// pill reads an arrow whose bulb has several cells. Only the first may hold more than 9.
func (r *reader) pill() {
	bulb, line := r.arrow(r.positive())
	for i := 1; i < len(bulb) && r.shape.Highest > 9; i++ {
		r.allow(bulb[i], []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}[r.shape.Lowest:])
	}
	r.add(rule.Arrow{Bulb: bulb, Line: line})
}

// relation reads a truth table and groups of cells.
func (r *reader) relation() {
	pairs := r.truthTable()
	for name, cells := range r.namedGroups() {
		if line := r.toCells(cells); len(line) > 1 {
			r.add(rule.Relation{Name: name, Cells: line, Pairs: pairs, AllPairs: strings.HasSuffix(r.current.name, "X")})
		}
	}
}

// namedGroups takes the rest as groups of arguments. An empty one starts a group, and
// so does a name, which holds until the next.
func (r *reader) namedGroups() iter.Seq2[string, []string] {
	return func(yield func(string, []string) bool) {
		name, group := "", []string(nil)
		for _, arg := range append(slices.Clip(r.rest()), "") {
			if arg != "" && arg[0] != '_' {
				group = append(group, arg)
				continue
			}
			if r.err != nil || group != nil && !yield(name, group) {
				return
			}
			if group = nil; arg != "" {
				name, _ = url.PathUnescape(arg[1:]) // a name that does not decode is left out
			}
		}
	}
}

const base64Digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"

// setBits returns the places of the bits that are set, lowest first and six to a character.
func setBits(s, alphabet string) (places []int, ok bool) {
	for bit := range 6 * len(s) {
		if strings.IndexByte(alphabet, s[bit/6])>>(bit%6)&1 != 0 {
			places = append(places, bit)
		}
	}
	return places, strings.Trim(s, alphabet) == ""
}

// truthTable reads one bit for each pair of digits.
func (r *reader) truthTable() (pairs [][2]int) {
	alphabet := base64Digits
	if strings.HasPrefix(r.current.name, "Binary") {
		alphabet = strings.Replace(alphabet, "-_", "_-", 1)
	}
	key, n := r.next(), r.numDigits()
	places, ok := setBits(key, alphabet)
	if !ok || len(key) > (n*n+5)/6 {
		r.failf("%s is not a table for %d digits", text.Quote(key), n)
		return nil
	}
	for _, bit := range places {
		if bit < n*n {
			pairs = append(pairs, [2]int{bit/n + r.shape.Lowest, bit%n + r.shape.Lowest})
		}
	}
	return pairs
}
