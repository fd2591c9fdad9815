package maker

import (
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// This file holds the lines that branch, and those that run through classes of digits.

// components returns the cells of some lines in connected sets, each in the order of
// the lines. Two cells in a row on a line are connected if they pass a test.
func components(lines [][]sudoku.Cell, joins func(a, b sudoku.Cell) bool) (sets [][]sudoku.Cell) {
	parent := make(map[sudoku.Cell]sudoku.Cell)
	root := func(c sudoku.Cell) sudoku.Cell {
		for next, ok := parent[c]; ok; next, ok = parent[c] {
			c = next
		}
		return c
	}
	for _, line := range lines {
		for i := 1; i < len(line); i++ {
			if a, b := root(line[i-1]), root(line[i]); a != b && joins(line[i-1], line[i]) {
				parent[b] = a
			}
		}
	}
	place, seen := make(map[sudoku.Cell]int), make(map[sudoku.Cell]bool)
	for _, c := range slices.Concat(lines...) {
		if seen[c] {
			continue
		}
		i, known := place[root(c)]
		if seen[c] = true; !known {
			i, sets = len(sets), append(sets, nil)
			place[root(c)] = i
		}
		sets[i] = append(sets[i], c)
	}
	return sets
}

func always(_, _ sudoku.Cell) bool { return true }

// strokes returns a constraint's lines of two cells or more.
func (r *reader) strokes(c *constraint) (lines [][]sudoku.Cell) {
	for _, line := range c.Lines {
		if cells := r.cells(line); len(cells) > 1 {
			lines = append(lines, cells)
		}
	}
	return lines
}

// renban takes lines that meet for one.
func (r *reader) renban(c *constraint) {
	for _, cells := range components(r.strokes(c), always) {
		r.add(rule.Renban{Line: cells})
	}
}

// regionSums takes lines that meet for one, and cuts it where it changes regions.
func (r *reader) regionSums(c *constraint) {
	all := r.strokes(c)
	sameRegion := func(a, b sudoku.Cell) bool { return r.layout.Region(a) == r.layout.Region(b) }
	for _, whole := range components(all, always) {
		lines := slices.DeleteFunc(slices.Clone(all), func(line []sudoku.Cell) bool { return !slices.Contains(whole, line[0]) })
		pieces := components(lines, sameRegion)
		visits := len(pieces)
		if c.SingleRegionTotals {
			byRegion := slices.SortedStableFunc(slices.Values(whole), func(a, b sudoku.Cell) int { return r.layout.Region(a) - r.layout.Region(b) })
			pieces = components([][]sudoku.Cell{byRegion}, sameRegion)
		}
		if _, loops := cell.Repeated(lines[0]); len(lines) == 1 && !loops && len(pieces) == visits {
			r.add(rule.RegionSum{Line: whole})
			continue
		}
		for i := 1; i < len(pieces); i++ {
			weights := slices.Concat(slices.Repeat([]int{1}, len(pieces[i-1])), slices.Repeat([]int{-1}, len(pieces[i])))
			r.add(rule.Sum{Cells: slices.Concat(pieces[i-1], pieces[i]), Weights: weights})
		}
	}
}

// classes reads sets of digits, in ascending order. No digit may be in two.
func (r *reader) classes(c *constraint) (classes [][]int) {
	var seen uint64
	for _, set := range groups[uint64](r, c) {
		if set &= 1<<(r.layout.Highest()+1) - 1<<r.layout.Lowest(); set == 0 || set&seen != 0 {
			r.failf("each group needs digits of its own")
			return nil
		}
		var digits []int
		for seen |= set; set != 0; set &= set - 1 {
			digits = append(digits, bits.TrailingZeros64(set))
		}
		classes = append(classes, digits)
	}
	slices.SortFunc(classes, slices.Compare)
	return classes
}

// areClasses reports whether some classes are all those that a function sorts the digits into.
func (r *reader) areClasses(classes [][]int, of func(digit int) int) bool {
	return len(slices.Concat(classes...)) == r.layout.Size() &&
		r.pairs(func(x, y int) bool { return (of(x) == of(y)) != (classOf(classes, x) == classOf(classes, y)) }) == nil
}

func (r *reader) areThirds(classes [][]int) bool {
	size := r.layout.Size()
	return size%3 == 0 && r.areClasses(classes, func(d int) int { return (d - r.layout.Lowest()) * 3 / size })
}

func classOf(classes [][]int, digit int) int {
	return slices.IndexFunc(classes, func(class []int) bool { return slices.Contains(class, digit) })
}

// classLines reads lines on which any k cells in a row hold a digit of each of k classes.
func (r *reader) classLines(c *constraint) {
	classes := r.classes(c)
	k := len(classes)
	for _, line := range r.strokes(c) {
		switch {
		case k == 0:
		case r.areThirds(classes):
			r.add(rule.Entropic{Line: line})
		case k > 1 && r.areClasses(classes, func(d int) int { return d % k }):
			r.add(rule.Modular{Line: line, Modulus: k})
		default:
			full := len(line) >= k // and so it has no room for a digit that is in no class
			pairs := r.pairs(func(x, y int) bool {
				if a, b := classOf(classes, x), classOf(classes, y); min(a, b) >= 0 {
					return a != b || k == 1
				}
				return !full
			})
			for window := min(max(k, 2), len(line)); len(line) >= window; line = line[1:] {
				r.add(rule.Relation{Name: "groups " + spell(classes), Cells: line[:window], Pairs: pairs, AllPairs: true})
			}
		}
	}
}

// classSquares puts a digit of each class in every 2x2 square.
func (r *reader) classSquares(c *constraint) {
	switch classes := r.classes(c); {
	case len(classes) > 4:
		r.failf("a 2x2 square has no room for %d groups", len(classes))
	case r.areThirds(classes):
		r.add(rule.GlobalEntropy{})
	case len(classes) == 3 && r.areClasses(classes, func(d int) int { return d % 3 }):
		r.add(rule.GlobalMod{})
	default:
		for _, at := range r.layout.Cells() {
			for i := 0; i < len(classes) && r.layout.Contains(at.Move(1, 1)); i++ {
				square := []sudoku.Cell{at, at.Move(0, 1), at.Move(1, 1), at.Move(1, 0)}
				r.add(rule.Regex{Line: square, Pattern: ".*[" + spell(classes[i:i+1]) + "].*"})
			}
		}
	}
}

// spell writes classes as in "123/456/789".
func spell(classes [][]int) string {
	words := make([]string, len(classes))
	for i, class := range classes {
		for _, digit := range class {
			words[i] += strings.ToUpper(strconv.FormatInt(int64(digit), 36))
		}
	}
	return strings.Join(words, "/")
}
