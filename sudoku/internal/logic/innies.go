package logic

import (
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
				if c := s.clueOf(e, houses); !known[c.name] {
					known[c.name] = true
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

// clueOf returns an equation as a clue, whose name spells it out.
func (b *Board) clueOf(e equation, houses []int) *clue {
	cells, sign := slices.Sorted(maps.Keys(e.coeffs)), 1
	if slices.Max(slices.Collect(maps.Values(e.coeffs))) < 0 {
		sign = -1
	}
	slices.SortStableFunc(cells, func(x, y int) int { return sign * (e.coeffs[y] - e.coeffs[x]) })
	sum := &csp.Constraint{Min: sign * e.total, Max: sign * e.total}
	var name strings.Builder
	for i, cell := range cells {
		coeff := sign * e.coeffs[cell]
		if sum.Coeffs = append(sum.Coeffs, coeff); coeff < 0 {
			name.WriteString(" - ")
		} else if i > 0 {
			name.WriteString(" + ")
		}
		if coeff = max(coeff, -coeff); coeff > 1 {
			fmt.Fprint(&name, coeff, "*")
		}
		name.WriteString(b.names[cell])
	}
	fmt.Fprint(&name, " = ", sum.Min)
	region := b.groupList(houses)
	if len(houses) > 3 {
		region = b.groups[houses[0]].Name + " to " + b.groups[houses[len(houses)-1]].Name
	}
	return &clue{rule: "the sums in " + region + " show", name: name.String(), cells: cells, constraint: sum, derived: true}
}
