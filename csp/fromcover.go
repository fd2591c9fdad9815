package csp

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/exactcover"
)

// FromCover states an exact-cover problem as a model with the same solutions
// and costs. Variable k is 1 if option k is chosen and otherwise 0; [Chosen]
// turns a solution back into options. Further variables follow, among them one
// for each item that is covered exactly once, which tells by what. Search
// branches on those, as Algorithm X does.
func FromCover(p *exactcover.Problem) (*Model, error) {
	var b Builder
	required := p.Required()
	holders := make([]map[int][]Var, p.NumItems()) // by item and color
	var objective []Term
	for k := range p.NumOptions() {
		low, high := 0, 0
		if _, found := slices.BinarySearch(required, k); found {
			low = 1
		}
		if p.Usable(k) {
			high = 1
		}
		x := b.Range("option "+strconv.Itoa(k+1), low, high)
		if high == 0 {
			continue
		}
		if int64(int(p.Cost(k))) != p.Cost(k) {
			return nil, fmt.Errorf("csp: the cost of option %d does not fit an int", k+1)
		}
		objective = append(objective, Term{int(p.Cost(k)), x})
		for e := range p.Entries(k) {
			if holders[e.Item] == nil {
				holders[e.Item] = map[int][]Var{}
			}
			holders[e.Item][e.Color] = append(holders[e.Item][e.Color], x)
		}
	}
	b.Minimize(objective...)
	one := b.Helper(b.Var("1", 1))
	for i, byColor := range holders {
		if item := p.Item(i); item.Primary {
			b.coverPrimary(item, byColor[0], one)
		} else {
			b.coverSecondary(item, byColor)
		}
	}
	return b.Build()
}

func (b *Builder) coverPrimary(item exactcover.Item, options []Var, one Var) {
	if item.Min == item.Max {
		b.Sum(options, Equal, item.Min)
	} else {
		b.Sum(options, AtLeast, item.Min)
		b.Sum(options, AtMost, item.Max)
	}
	if item.Min == 1 && item.Max == 1 && len(options) <= MaxDomain {
		b.Element(options, 0, b.Range(item.Name, 0, len(options)-1), one)
		for _, x := range options {
			b.Helper(x)
		}
	}
}

// coverSecondary allows one use of the item: an option without a color, or any
// number of one color.
func (b *Builder) coverSecondary(item exactcover.Item, byColor map[int][]Var) {
	uses := byColor[0]
	for _, color := range slices.Sorted(maps.Keys(byColor)) {
		if color == 0 {
			continue
		}
		used := b.Helper(b.Range(item.Name+":"+strconv.Itoa(color), 0, 1))
		terms := []Term{{-1, used}}
		for _, x := range byColor[color] {
			terms = append(terms, Term{1, x})
		}
		b.Linear(terms, AtLeast, 0)
		terms[0].Coeff = -len(byColor[color])
		b.Linear(terms, AtMost, 0)
		uses = append(uses, used)
	}
	b.Sum(uses, AtMost, 1)
}

// Chosen returns the options of p that a solution of FromCover(p) chooses.
func Chosen(p *exactcover.Problem, values []int) exactcover.Solution {
	chosen := exactcover.Solution{}
	for k, value := range values[:p.NumOptions()] {
		if value == 1 {
			chosen = append(chosen, k)
		}
	}
	return chosen
}
