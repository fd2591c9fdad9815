package maker

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// SudokuMaker lets a setter choose which differences, ratios and sums are banned
// between unmarked neighbors, and whether a dot of one color lifts the ban of the
// other. So this file works out the bans edge by edge. Where they are those of one
// of xsolve's laws they become that law, and otherwise a relation on each edge.

// A mark is a dot, X or V.
type mark struct {
	of    *constraint
	value int
}

// A law is a rule that bans some values, on every edge or on those without certain marks.
type law struct {
	rule   sudoku.Rule
	banned []int
	spares []int // the types of those marks
}

func (r *reader) negatives() {
	dots := []int{differences, ratios}
	r.ban(differences, "difference", func(x, y, n int) bool { return x-y == n || y-x == n },
		law{rule.NonConsecutive{}, []int{1}, nil},
		law{rule.NonConsecutive{ExceptDots: true}, []int{1}, dots},
		law{rule.NegativeDifference{}, r.valuesInUse(differences, 1), dots})
	r.ban(ratios, "ratio", func(x, y, n int) bool { return x*n == y || y*n == x },
		law{rule.NegativeRatio{}, r.valuesInUse(ratios, 2), dots})
	r.ban(sums, "sum", func(x, y, n int) bool { return x+y == n },
		law{rule.NegativeXV{}, []int{rule.V, rule.X}, []int{sums}})
}

// valuesInUse returns the values of the marks of a type, or else the usual one.
func (r *reader) valuesInUse(t, usual int) (values []int) {
	for _, marks := range r.marks {
		for _, m := range marks {
			if m.of.Type == t {
				values = append(values, m.value)
			}
		}
	}
	if values == nil {
		return []int{usual}
	}
	return toSet(values)
}

func toSet(values []int) []int { return slices.Compact(slices.Sorted(slices.Values(values))) }

// ban adds the bans of one type of mark. Has tells whether two digits have a value.
func (r *reader) ban(t int, what string, has func(x, y, n int) bool, laws ...law) {
	sources := r.ofType(t)
	if t == differences && len(r.ofType(nonConsecutive)) > 0 {
		sources = append(sources, &constraint{Negative: []int{1}})
	}
	var relations []sudoku.Rule
	for _, a := range r.layout.Cells() {
		for _, e := range []edge{{a, a.Move(0, 1)}, {a, a.Move(1, 0)}} {
			if !r.layout.Contains(e[1]) {
				continue
			}
			banned := r.bannedOn(e, t, sources)
			laws = slices.DeleteFunc(laws, func(l law) bool {
				if slices.ContainsFunc(r.marks[e], func(m mark) bool { return slices.Contains(l.spares, m.of.Type) }) {
					return len(banned) > 0
				}
				return !slices.Equal(banned, l.banned)
			})
			for _, n := range banned {
				pairs := r.pairs(func(x, y int) bool { return !has(x, y, n) })
				if len(pairs) < r.layout.Size()*r.layout.Size() && len(relations) <= sudoku.MaxRules {
					relations = append(relations, rule.Relation{Name: fmt.Sprintf("no %s of %d", what, n), Cells: e[:], Pairs: pairs})
				}
			}
		}
	}
	if relations != nil && len(laws) > 0 {
		r.add(laws[0].rule)
	} else {
		r.add(relations...)
	}
}

// bannedOn returns the values of one type that are banned on an edge.
func (r *reader) bannedOn(e edge, t int, sources []*constraint) (banned []int) {
	for _, source := range sources {
		if !slices.ContainsFunc(r.marks[e], func(m mark) bool { return r.lifts(m, t, source) }) {
			banned = append(banned, source.Negative...)
		}
	}
	return toSet(banned)
}

// lifts reports whether a mark frees its edge from all the bans of a constraint of type t.
func (r *reader) lifts(m mark, t int, source *constraint) bool {
	switch {
	case m.of == source:
		return true
	case m.of.Type == differences && t == differences:
		return m.value == 1 && slices.Contains(source.Negative, 1)
	case m.of.Type == differences && t == ratios:
		return m.of.OverrideNegativeRatios
	case m.of.Type == ratios && t == differences && m.of.OverrideNegativeDifferences:
		for low := 1; low*m.value <= r.layout.Highest(); low++ { // only a ban that the ratio could run into
			if slices.Contains(source.Negative, low*m.value-low) {
				return true
			}
		}
	}
	return false
}

// pairs lists the pairs of digits that pass a test.
func (r *reader) pairs(allows func(x, y int) bool) (pairs [][2]int) {
	for x := r.layout.Lowest(); x <= r.layout.Highest(); x++ {
		for y := r.layout.Lowest(); y <= r.layout.Highest(); y++ {
			if allows(x, y) {
				pairs = append(pairs, [2]int{x, y})
			}
		}
	}
	return pairs
}
