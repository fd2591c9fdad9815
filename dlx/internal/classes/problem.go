package classes

// This file has the groups of a problem as it was given. Nothing is simplified
// first, since that could add symmetries that the user's problem lacks.

import (
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/perm"
	"github.com/xsolve/xsolve/dlx/internal/symmetry"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/budget"
)

// A Problem is an exact-cover problem, prepared for its automorphisms.
type Problem struct {
	p                  *exactcover.Problem
	m                  *matrix.Matrix
	required, unusable []int32
	kinds              []int32 // equal for options that agree in cost, and in being required or usable
	copies             []symmetry.Copy
}

// NewProblem prepares p.
func NewProblem(p *exactcover.Problem) *Problem {
	q := &Problem{p: p, m: matrix.Verbatim(p), kinds: make([]int32, p.NumOptions())}
	type kind struct {
		cost             int64
		required, usable bool
	}
	kinds, required := make(map[kind]int32), p.Required()
	for o := range q.kinds {
		k := kind{cost: p.Cost(o), usable: p.Usable(o)}
		if _, k.required = slices.BinarySearch(required, o); k.required {
			q.required = append(q.required, int32(o))
		}
		if !k.usable {
			q.unusable = append(q.unusable, int32(o))
		}
		q.kinds[o] = number(kinds, k)
	}
	q.copies = symmetry.Copies(q.m, q.kinds)
	return q
}

// number numbers keys from 0, in the order in which it meets them.
func number[K comparable](numbers map[K]int32, key K) int32 {
	n, known := numbers[key]
	if !known {
		n = int32(len(numbers))
		numbers[key] = n
	}
	return n
}

func (q *Problem) action(group *perm.Group) *Action {
	return newAction(q.m, q.copies, group, q.required, slices.Clone(q.unusable))
}

// Find returns the action of the automorphisms that it can find within a budget.
func (q *Problem) Find(work *budget.Budget) (*Action, symmetry.Found) {
	found := symmetry.Find(q.m, q.kinds, work)
	return q.action(perm.FromStrong(q.m.NumOptions(), found.Base, found.Options, work)), found
}

// A Permutation is an automorphism in the problem's terms. An entry keeps its color
// unless Colors gives it another.
type Permutation struct {
	Items  []int
	Colors map[exactcover.Entry]int
}

func (s Permutation) image(e exactcover.Entry) exactcover.Entry {
	if color, changes := s.Colors[e]; changes {
		e.Color = color
	}
	return exactcover.Entry{Item: s.Items[e.Item], Color: e.Color}
}

// Permutations returns what Find found in the problem's terms.
func Permutations(p *exactcover.Problem, found symmetry.Found) (all []Permutation) {
	var primary, secondary []int
	for i := range p.NumItems() {
		if p.Item(i).Primary {
			primary = append(primary, i)
		} else {
			secondary = append(secondary, i)
		}
	}
	inInput, color := slices.Concat(primary, secondary), make([]int, p.NumItems())
	for k, items := range found.Items {
		s := Permutation{Items: make([]int, len(items))}
		for i, image := range items {
			s.Items[inInput[i]] = inInput[image]
		}
		for o, image := range found.Options[k] {
			for e := range p.Entries(int(image)) {
				color[e.Item] = e.Color
			}
			for e := range p.Entries(o) {
				if now := color[s.Items[e.Item]]; now != e.Color {
					if s.Colors == nil {
						s.Colors = make(map[exactcover.Entry]int)
					}
					s.Colors[e] = now
				}
			}
		}
		all = append(all, s)
	}
	return all
}
