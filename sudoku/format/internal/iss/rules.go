package iss

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// ruleTypes reads each type of constraint that is not part of the layout.
var ruleTypes = map[string]func(*reader){
	"":               (*reader).givens,
	"Given":          (*reader).givens,
	"SearchPriority": func(r *reader) { r.rest() }, // a hint to ISS's own search

	"AntiKnight":      always(rule.AntiKnight{}),
	"AntiKing":        always(rule.AntiKing{}),
	"AntiConsecutive": always(rule.NonConsecutive{}),
	"StrictKropki":    always(rule.NonConsecutive{ExceptDots: true}, rule.NegativeRatio{}),
	"StrictXV":        always(rule.NegativeXV{}),
	"Windoku":         always(rule.Hyper{}),
	"DisjointSets":    (*reader).disjointSets,
	"Diagonal":        (*reader).diagonal,

	"AllDifferent":   func(r *reader) { r.add(rule.ExtraRegion{Cells: r.cells()}) },
	"Cage":           func(r *reader) { r.add(rule.Cage{Sum: r.number(), Cells: r.cells()}) },
	"Sum":            (*reader).sum,
	"EqualSum":       (*reader).equalSum,
	"SameValues":     (*reader).sameValues,
	"Quad":           (*reader).quad,
	"ContainAtLeast": (*reader).contain,
	"ContainExact":   (*reader).contain,
	"Indexing":       (*reader).indexing,

	"Thermo":        func(r *reader) { r.add(rule.Thermometer{Line: r.cells()}) },
	"Renban":        func(r *reader) { r.add(rule.Renban{Line: r.cells()}) },
	"Palindrome":    func(r *reader) { r.add(rule.Palindrome{Line: r.cells()}) },
	"Between":       func(r *reader) { r.add(rule.Between{Line: r.cells()}) },
	"Zipper":        func(r *reader) { r.add(rule.Zipper{Line: r.cells()}) },
	"DoubleArrow":   func(r *reader) { r.add(rule.DoubleArrow{Line: r.cells()}) },
	"Entropic":      func(r *reader) { r.add(rule.Entropic{Line: r.cells()}) },
	"Lockout":       func(r *reader) { r.add(rule.Lockout{Gap: r.positive(), Line: r.cells()}) },
	"Modular":       func(r *reader) { r.add(rule.Modular{Modulus: r.positive(), Line: r.cells()}) },
	"Arrow":         func(r *reader) { r.arrow(1) },
	"PillArrow":     func(r *reader) { r.arrow(r.positive()) },
	"Whisper":       (*reader).whisper,
	"RegionSumLine": (*reader).regionSum,

	"WhiteDot":    neighbors(func(a, b sudoku.Cell) sudoku.Rule { return rule.Difference{A: a, B: b} }),
	"BlackDot":    neighbors(func(a, b sudoku.Cell) sudoku.Rule { return rule.Ratio{A: a, B: b} }),
	"X":           neighbors(func(a, b sudoku.Cell) sudoku.Rule { return rule.XV{A: a, B: b, Sum: rule.X} }),
	"V":           neighbors(func(a, b sudoku.Cell) sudoku.Rule { return rule.XV{A: a, B: b, Sum: rule.V} }),
	"GreaterThan": neighbors(func(a, b sudoku.Cell) sudoku.Rule { return rule.GreaterThan{A: a, B: b} }),
	"Pair":        (*reader).relation,
	"PairX":       (*reader).relation,
	"Binary":      (*reader).relation,
	"BinaryX":     (*reader).relation,

	"LittleKiller": (*reader).littleKiller,
	"Sandwich":     func(r *reader) { r.add(rule.Sandwich{Sum: r.number(), Clue: r.ends()[0]}) },
	"XSum":         bothEnds(func(clue sudoku.Cell, n int) sudoku.Rule { return rule.XSum{Clue: clue, Sum: n} }),
	"Skyscraper":   bothEnds(func(clue sudoku.Cell, n int) sudoku.Rule { return rule.Skyscraper{Clue: clue, Count: n} }),
}

func always(rules ...sudoku.Rule) func(*reader) {
	return func(r *reader) { r.add(rules...) }
}

// neighbors puts a mark between every two of the cells that share an edge, earlier one first.
func neighbors(mark func(a, b sudoku.Cell) sudoku.Rule) func(*reader) {
	return func(r *reader) {
		cells, before := r.cells(), len(r.added)
		for i, a := range cells {
			if slices.Contains(cells[:i], a) {
				continue
			}
			for _, b := range []sudoku.Cell{a.Move(-1, 0), a.Move(0, -1), a.Move(0, 1), a.Move(1, 0)} {
				if slices.Contains(cells[i+1:], b) {
					r.add(mark(a, b))
				}
			}
		}
		if len(r.added) == before {
			r.failf("no two of the cells share an edge")
		}
	}
}

// bothEnds reads a row or column and a clue, or nothing, for each of its ends.
func bothEnds(clue func(at sudoku.Cell, n int) sudoku.Rule) func(*reader) {
	return func(r *reader) {
		ends := r.ends()
		if len(r.current.args) > len(ends) {
			r.failf("a line has two ends, but there are %d clues", len(r.current.args))
			return
		}
		for i, arg := range r.rest() {
			if arg != "" {
				r.add(clue(ends[i], r.toNumber(arg)))
			}
		}
	}
}

// ends reads R3 or C1, and returns the places outside the grid before and after that line.
func (r *reader) ends() [2]sudoku.Cell {
	name := r.next()
	if lower := strings.ToLower(name); len(lower) >= 2 {
		i := position(lower[1:])
		if len(lower) > 2 { // some strings count lines in decimal
			i = r.toNumber(lower[1:]) - 1
		}
		switch {
		case i < 0 || i >= r.size:
		case lower[0] == 'r':
			return [2]sudoku.Cell{{Row: i, Column: -1}, {Row: i, Column: r.size}}
		case lower[0] == 'c':
			return [2]sudoku.Cell{{Row: -1, Column: i}, {Row: r.size, Column: i}}
		}
	}
	r.failf("%s is not a row or column such as R3 or C1", text.Quote(name))
	return [2]sudoku.Cell{}
}

// positive reads a number for which a rule would take 0 as its default.
func (r *reader) positive() int {
	n := r.number()
	if n < 1 {
		r.failf("the number must be at least 1, not %d", n)
	}
	return n
}

func (r *reader) givens() {
	for _, arg := range r.rest() {
		if arg == "" {
			continue
		}
		fields := strings.Split(arg, "_")
		c, digits := r.toCell(fields[0]), r.toNumbers(fields[1:])
		switch {
		case len(digits) == 0 || slices.Min(digits) < 1 || slices.Max(digits) > r.size:
			r.failf("%s does not give a cell digits from 1 to %d", text.Quote(arg), r.size)
		case len(digits) == 1:
			r.builder.Given(c, digits[0])
		default:
			r.builder.Allow(c, digits...)
		}
	}
}

func (r *reader) diagonal() {
	slope := r.number()
	if slope != 1 && slope != -1 {
		r.failf("the direction is 1 or -1, not %d", slope)
	}
	r.add(rule.Diagonal{Rising: slope == 1})
}

// disjointSets speaks of the usual boxes even where those are switched off.
func (r *reader) disjointSets() {
	if !r.noBoxes {
		r.add(rule.DisjointGroups{})
		return
	}
	usual, err := sudoku.Standard(r.size)
	if err != nil {
		r.failf("%w", err)
		return
	}
	if height, _ := usual.Box(); height == 1 {
		r.failf("a %dx%[1]d grid has no boxes", r.size)
	}
	boxes := usual.Regions()
	for k := range r.size {
		var set []sudoku.Cell
		for _, box := range boxes {
			set = append(set, box[k])
		}
		r.add(rule.ExtraRegion{Cells: set})
	}
}

// sum reads a total, or "total_=_weight_weight", and cells.
func (r *reader) sum() {
	total, weights, weighted := strings.Cut(r.next(), "_=_")
	s := rule.Sum{Total: r.toNumber(total), Cells: r.cells()}
	if weighted {
		s.Weights = r.toNumbers(strings.Split(weights, "_"))
	}
	r.add(s)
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

func (r *reader) quad() {
	c := r.toCell(r.next())
	r.add(rule.Quadruple{Cells: []sudoku.Cell{c, c.Move(0, 1), c.Move(1, 0), c.Move(1, 1)}, Digits: r.toNumbers(r.rest())})
}

func (r *reader) contain() {
	q := rule.Quadruple{Digits: r.toNumbers(strings.Split(r.next(), "_")), Cells: r.cells()}
	if r.current.kind == "ContainExact" && len(q.Digits) != len(q.Cells) {
		r.failf("xsolve reads this rule only with a digit for each cell")
	}
	r.add(q)
}

func (r *reader) indexing() {
	axis := strings.ToUpper(r.next())
	for _, c := range r.cells() {
		switch axis {
		case "C":
			r.add(rule.ColumnIndexer{Cell: c})
		case "R":
			r.add(rule.RowIndexer{Cell: c})
		default:
			r.failf("the first argument is R or C, not %s", text.Quote(axis))
		}
	}
}

// arrow reads a bulb, whose digits go in reading order, and then its line.
func (r *reader) arrow(bulbSize int) {
	cells := r.cells()
	if r.err != nil || len(cells) <= bulbSize {
		r.failf("there is no line after the bulb")
		return
	}
	bulb := slices.SortedFunc(slices.Values(cells[:bulbSize]), func(a, b sudoku.Cell) int {
		return cmp.Or(a.Row-b.Row, a.Column-b.Column)
	})
	r.add(rule.Arrow{Bulb: bulb, Line: cells[bulbSize:]})
}

func (r *reader) whisper() {
	gap := 5
	if args := r.current.args; len(args) > 0 && !strings.ContainsAny(args[0], "Rr") {
		gap = r.positive()
	}
	r.add(rule.Whispers{Gap: gap, Line: r.cells()})
}

func (r *reader) regionSum() {
	if r.jigsaw != nil && !r.noBoxes {
		r.failf("the grid has both boxes and jigsaw pieces, and either could be the regions")
	}
	r.add(rule.RegionSum{Line: r.cells()})
}

// littleKiller reads a sum and the diagonal's first cell. The diagonals run
// clockwise: down to the right from the left edge, down to the left from the top.
func (r *reader) littleKiller() {
	sum, c, last := r.number(), r.toCell(r.next()), r.size-1
	switch {
	case c.Column == 0:
		r.add(rule.LittleKiller{Clue: c.Move(-1, -1), Direction: rule.DownRight, Sum: sum})
	case c.Row == 0:
		r.add(rule.LittleKiller{Clue: c.Move(-1, 1), Direction: rule.DownLeft, Sum: sum})
	case c.Column == last && c.Row < last:
		r.add(rule.LittleKiller{Clue: c.Move(1, 1), Direction: rule.UpLeft, Sum: sum})
	case c.Row == last && c.Column < last:
		r.add(rule.LittleKiller{Clue: c.Move(1, -1), Direction: rule.UpRight, Sum: sum})
	default:
		r.failf("no diagonal starts at %v", c)
	}
}

// relation reads a truth table and groups of cells. A name or an empty argument starts a group.
func (r *reader) relation() {
	group := rule.Relation{Pairs: r.truthTable(), AllPairs: strings.HasSuffix(r.current.kind, "X")}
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
	if strings.HasPrefix(r.current.kind, "Binary") {
		alphabet = letters + "_-"
	}
	key := r.next()
	if strings.Trim(key, alphabet) != "" || len(key) > (r.size*r.size+5)/6 {
		r.failf("%s is not a table for %d digits", text.Quote(key), r.size)
		return nil
	}
	for bit := range min(6*len(key), r.size*r.size) {
		if strings.IndexByte(alphabet, key[bit/6])>>(bit%6)&1 != 0 {
			pairs = append(pairs, [2]int{bit/r.size + 1, bit%r.size + 1})
		}
	}
	return pairs
}
