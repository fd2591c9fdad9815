package iss

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// irregular reads the types that are not simply one kind of rule, written by its shape.
var irregular = map[string]func(*reader){
	"":               (*reader).givens,
	"Given":          (*reader).givens,
	"SearchPriority": func(r *reader) { r.rest() }, // a hint to ISS's own search
	"DisjointSets":   (*reader).disjointSets,
	"Windoku":        (*reader).windoku,
	"EqualSum":       (*reader).equalSum,
	"SameValues":     (*reader).sameValues,
	"ContainAtLeast": (*reader).contain,
	"ContainExact":   (*reader).contain,
	"PillArrow":      (*reader).pill,
	"Pair":           (*reader).relation,
	"PairX":          (*reader).relation,
	"Binary":         (*reader).relation,
	"BinaryX":        (*reader).relation,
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
		case len(digits) == 1:
			r.builder.Given(c, digits[0])
		default:
			r.builder.Allow(c, digits...)
		}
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

func (r *reader) sameValues() {
	sets, cells := r.positive(), r.cells()
	if sets != len(cells) || sets < 2 {
		r.failf("xsolve reads this rule only between single cells")
		return
	}
	r.add(rule.Clone{Cells: cells[:sets-1], Copy: cells[1:]})
}

func (r *reader) contain() {
	q := rule.Quadruple{Digits: r.toNumbers(strings.Split(r.next(), "_")), Cells: r.cells()}
	if r.current.name == "ContainExact" && len(q.Digits) != len(q.Cells) {
		r.failf("xsolve reads this rule only with a digit for each cell")
	}
	r.refuseRepeats(q.Cells)
	r.add(q)
}

// pill reads an arrow whose bulb has several cells. Only the first may hold more than 9.
func (r *reader) pill() {
	bulb, line := r.arrow(r.positive())
	for i := 1; i < len(bulb) && r.shape.Highest > 9; i++ {
		r.builder.Allow(bulb[i], []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}[r.shape.Lowest:]...)
	}
	r.add(rule.Arrow{Bulb: bulb, Line: line})
}

// relation reads a truth table and groups of cells. A name or an empty argument starts a group.
func (r *reader) relation() {
	group := rule.Relation{Pairs: r.truthTable(), AllPairs: strings.HasSuffix(r.current.name, "X")}
	for _, arg := range append(slices.Clip(r.rest()), "") {
		if arg != "" && arg[0] != '_' {
			group.Cells = append(group.Cells, r.toCell(arg))
			continue
		}
		if len(group.Cells) > 1 {
			r.add(group)
		}
		if group.Cells = nil; arg != "" {
			group.Name, _ = url.PathUnescape(arg[1:]) // a name that does not decode is left out
		}
	}
}

// truthTable reads one bit for each pair of digits, lowest first, six to a character.
func (r *reader) truthTable() (pairs [][2]int) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
	alphabet := letters + "-_"
	if strings.HasPrefix(r.current.name, "Binary") {
		alphabet = letters + "_-"
	}
	key, n := r.next(), r.numDigits()
	if strings.Trim(key, alphabet) != "" || len(key) > (n*n+5)/6 {
		r.failf("%s is not a table for %d digits", text.Quote(key), n)
		return nil
	}
	for bit := range min(6*len(key), n*n) {
		if strings.IndexByte(alphabet, key[bit/6])>>(bit%6)&1 != 0 {
			pairs = append(pairs, [2]int{bit/n + r.shape.Lowest, bit%n + r.shape.Lowest})
		}
	}
	return pairs
}
