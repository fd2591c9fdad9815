package logic

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/csp"
)

// Every house has the same sum. Take the sum of a few houses, and subtract the sums
// that clues give within them: what is left is an equation for the innies, the
// cells that those clues do not cover. Subtract also the clues that stick out, and
// it is one for the outies. Each short equation becomes a clue of its own.

const (
	maxTerms  = 14 // of an equation that is kept
	maxInnies = 7  // the unfilled cells of one that is used
	maxBoxes  = 16 // of a board whose boxes are taken in twos and threes
)

func (s *Solver) innieRating(unfilled int) int { return 28 + 3*max(unfilled-1, 0) }

// inniesAndOuties strikes each candidate that is in no solution of such an equation.
func (s *Solver) inniesAndOuties() {
	if !s.summed {
		s.summed = true
		s.addInniesAndOuties()
	}
	s.filterClues(func(c *clue, unfilled int) int {
		if !c.derived || unfilled > maxInnies {
			return 0
		}
		return s.innieRating(unfilled)
	})
}

// An equation gives the total of some cells, each times its coefficient.
type equation struct {
	coeffs map[int]int
	total  int
}

func (s *Solver) addInniesAndOuties() {
	var sums []*csp.Constraint
	for _, c := range s.clues {
		if k := c.constraint; k != nil && k.Coeffs != nil && k.Min == k.Max {
			sums = append(sums, k)
		}
	}
	if sums == nil {
		return
	}
	houseTotal, known := 0, map[string]bool{}
	for d := range members(s.digits) {
		houseTotal += d
	}
	for _, houses := range s.regions() {
		e := equation{map[int]int{}, houseTotal * len(houses)}
		for _, h := range houses {
			for _, cell := range s.groups[h].Cells {
				e.coeffs[cell]++
			}
		}
		for _, worthwhile := range []func(cancelled, added, length int) bool{
			func(cancelled, _, length int) bool { return cancelled == length },
			func(cancelled, added, _ int) bool { return cancelled > added },
			func(cancelled, added, length int) bool { return cancelled > 0 && cancelled+added == length },
		} {
			if e.reduce(sums, worthwhile) && len(e.coeffs) > 0 && len(e.coeffs) <= maxTerms {
				c := s.clueOf(e, houses)
				if key := fmt.Sprint(c.cells, c.constraint.Coeffs); !known[key] {
					known[key] = true
					s.addClue(c)
				}
			}
		}
	}
}

// regions lists the sets of houses whose sums are taken: each house, each run of
// rows or of columns, and each two or three boxes.
func (b *Board) regions() (regions [][]int) {
	var boxes []int
	for h, house := range b.groups[:b.houses] {
		if regions = append(regions, []int{h}); house.Kind == Box {
			boxes = append(boxes, h)
		}
	}
	for length := 2; length <= b.size; length++ {
		for _, g := range b.grids {
			for first := 0; first+length <= b.size; first++ {
				regions = append(regions, g.rows[first:first+length], g.columns[first:first+length])
			}
		}
	}
	for i := 0; i < len(boxes) && len(boxes) <= maxBoxes; i++ {
		for j := range i {
			regions = append(regions, []int{boxes[j], boxes[i]})
			for k := range j {
				regions = append(regions, []int{boxes[k], boxes[j], boxes[i]})
			}
		}
	}
	return regions
}

// reduce adds or subtracts each sum for which that is worthwhile, going by how many
// of the region's terms it cancels and how many it adds. It reports whether there was any.
func (e *equation) reduce(sums []*csp.Constraint, worthwhile func(cancelled, added, length int) bool) (changed bool) {
	for _, sum := range sums {
		for _, sign := range []int{-1, 1} {
			cancelled, added := 0, 0
			for i, cell := range sum.Vars {
				switch coeff := e.coeffs[int(cell)]; {
				case coeff == 0:
					added++
				case coeff > 0 && coeff+sign*sum.Coeffs[i] == 0:
					cancelled++
				}
			}
			if !worthwhile(cancelled, added, len(sum.Vars)) {
				continue
			}
			for i, cell := range sum.Vars {
				if e.coeffs[int(cell)] += sign * sum.Coeffs[i]; e.coeffs[int(cell)] == 0 {
					delete(e.coeffs, int(cell))
				}
			}
			e.total, changed = e.total+sign*sum.Min, true
			break
		}
	}
	return changed
}

// clueOf returns an equation as a clue, with its positive terms first.
func (b *Board) clueOf(e equation, houses []int) *clue {
	cells, sign := slices.Sorted(maps.Keys(e.coeffs)), 1
	if slices.Max(slices.Collect(maps.Values(e.coeffs))) < 0 {
		sign = -1
	}
	slices.SortStableFunc(cells, func(x, y int) int { return sign * (e.coeffs[y] - e.coeffs[x]) })
	sum := &csp.Constraint{Coeffs: mapped(cells, func(cell int) int { return sign * e.coeffs[cell] }), Min: sign * e.total, Max: sign * e.total}
	region := b.groupList(houses)
	if len(houses) > 3 {
		region = b.groups[houses[0]].Name + " to " + b.groups[houses[len(houses)-1]].Name
	}
	return &clue{name: region, cells: cells, constraint: sum, derived: true}
}

// derivation says where an equation comes from, and spells it out for the cells that are unfilled but for a trial.
func (s *Solver) derivation(c *clue) string {
	at := &s.position
	if s.trial.open {
		at = &s.trial.before
	}
	var terms strings.Builder
	total, sign := c.constraint.Min, 1
	for i, cell := range c.cells {
		coeff := c.constraint.Coeffs[i]
		switch {
		case at.filled[cell]:
			total -= coeff * lowest(at.candidates[cell])
			continue
		case terms.Len() == 0:
			sign = cmp.Compare(coeff, 0)
		case sign*coeff < 0:
			terms.WriteString(" - ")
		default:
			terms.WriteString(" + ")
		}
		if coeff = max(coeff, -coeff); coeff > 1 {
			fmt.Fprint(&terms, coeff, "*")
		}
		terms.WriteString(s.names[cell])
	}
	return fmt.Sprintf("the sums in %s show that %s = %d", c.name, &terms, sign*total)
}

// preamble opens a sentence about a clue by saying where it comes from, if that is not plain.
func (s *Solver) preamble(c *clue) string {
	if c.derived {
		return s.derivation(c) + ", and "
	}
	return ""
}
