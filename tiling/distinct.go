package tiling

// Solutions up to symmetry.
//
// Listing keeps one solution of each class. Counting uses Burnside's lemma:
// the number of classes is the mean, over the symmetries, of the number of
// solutions that each leaves unchanged. Those are the solutions of a smaller
// exact-cover problem, whose options are whole orbits of placements. The lemma
// needs symmetries that turn every solution into a solution; if one does so
// only at times, counting falls back on listing.

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
)

// An Engine lists and counts the solutions of exact-cover problems.
type Engine interface {
	exactcover.Solver
	exactcover.Counter
}

// rememberedOptions bounds the memory of Distinct: it is the number of options
// in all the solutions that it remembers.
const rememberedOptions = 1 << 20

// Distinct yields one solution from each class of those that a turn or a
// reflection of the board carries onto each other. If the search is stopped,
// the last pair holds the error.
func (p *Puzzle) Distinct(ctx context.Context, solver exactcover.Solver) iter.Seq2[exactcover.Solution, error] {
	return p.distinct(ctx, solver, rememberedOptions)
}

// distinct yields the first member that it meets of each class, while it has
// room to remember them. From then on a class waits for its least member.
func (p *Puzzle) distinct(ctx context.Context, solver exactcover.Solver, room int) iter.Seq2[exactcover.Solution, error] {
	return func(yield func(exactcover.Solution, error) bool) {
		symmetries, err := p.symmetries(ctx)
		if err != nil {
			yield(nil, err)
			return
		}
		seen, room := map[string]bool{}, room
		for s, err := range solver.Solutions(ctx, p.cover) {
			if err != nil {
				yield(nil, err)
				return
			}
			least := p.leastImage(s, symmetries[1:])
			if room <= 0 && !slices.Equal(least, s) {
				continue
			}
			key := fmt.Sprint(least)
			if seen[key] {
				continue
			}
			if room > 0 {
				seen[key], room = true, room-len(s)
			}
			if !yield(s, nil) {
				return
			}
		}
	}
}

// leastImage returns the first solution, in lexicographic order, of the class of s.
func (p *Puzzle) leastImage(s exactcover.Solution, symmetries []symmetry) exactcover.Solution {
	least, image := s, make(exactcover.Solution, len(s))
	for _, g := range symmetries {
		for i, k := range s {
			image[i] = int(g[k])
		}
		slices.Sort(image)
		if slices.Compare(image, least) < 0 && image[0] != none && p.cover.Verify(image) == nil {
			least = slices.Clone(image)
		}
	}
	return least
}

// CountDistinct returns the number of solutions that [Puzzle.Distinct] yields,
// mostly without listing them. If it is stopped, it returns a lower bound with
// the error. The engine must count without a limit.
func (p *Puzzle) CountDistinct(ctx context.Context, engine Engine) (*big.Int, error) {
	symmetries, err := p.symmetries(ctx)
	if err != nil {
		return new(big.Int), err
	}
	group := slices.DeleteFunc(symmetries[1:], p.neverApplies)
	if slices.ContainsFunc(group, func(g symmetry) bool { return !p.alwaysApplies(g) }) {
		return countIf(p.Distinct(ctx, engine), func(exactcover.Solution) bool { return true })
	}
	sum := new(big.Int)
	add := func(n *big.Int, stop error) {
		if err = stop; n != nil {
			sum.Add(sum, n)
		}
	}
	add(engine.Count(ctx, p.cover))
	for _, g := range group {
		if err == nil && sum.Sign() > 0 {
			add(p.countFixed(ctx, engine, g))
		}
	}
	// Rounding up matters only for the bound: a whole sum is a multiple.
	order := int64(len(group) + 1)
	return sum.Div(sum.Add(sum, big.NewInt(order-1)), big.NewInt(order)), err
}

func countIf(solutions iter.Seq2[exactcover.Solution, error], wanted func(exactcover.Solution) bool) (*big.Int, error) {
	var n int64
	for s, err := range solutions {
		if err != nil {
			return big.NewInt(n), err
		}
		if wanted(s) {
			n++
		}
	}
	return big.NewInt(n), nil
}

// neverApplies reports whether a piece that every solution uses has no image.
func (p *Puzzle) neverApplies(g symmetry) bool {
	follows := make([]bool, len(p.pieces))
	for k, image := range g {
		follows[p.placements[k].piece] = follows[p.placements[k].piece] || image != none
	}
	for i, piece := range p.pieces {
		if piece.Min > 0 && !follows[i] {
			return true
		}
	}
	return false
}

// alwaysApplies reports whether the image of every solution is sure to be one.
func (p *Puzzle) alwaysApplies(g symmetry) bool {
	for k, image := range g {
		if !p.cover.Usable(k) {
			continue
		}
		if image == none {
			return false
		}
		from, to := p.pieces[p.placements[k].piece], p.pieces[p.placements[image].piece]
		if from.Min != to.Min || p.mostCopies(from) != p.mostCopies(to) {
			return false
		}
	}
	return len(p.cover.Required()) == 0
}

// countFixed counts the solutions that g leaves unchanged.
func (p *Puzzle) countFixed(ctx context.Context, engine Engine, g symmetry) (*big.Int, error) {
	orbits := p.orbits(g)
	fixed, exact, err := p.orbitProblem(orbits)
	if err != nil {
		return nil, err
	}
	if exact {
		return engine.Count(ctx, fixed)
	}
	return countIf(engine.Solutions(ctx, fixed), func(s exactcover.Solution) bool {
		var placements exactcover.Solution
		for _, k := range s {
			placements = append(placements, orbits[k].options...)
		}
		return p.cover.Verify(placements) == nil
	})
}

// An orbit is a placement with its images under the powers of a symmetry.
type orbit struct {
	options []int
	items   []int // what they hold, ascending, with repeats
}

// orbits returns the orbits of g that cover no item too often.
func (p *Puzzle) orbits(g symmetry) []orbit {
	var orbits []orbit
	seen := make([]bool, len(g))
	for start := range g {
		var o orbit
		for k := start; g[k] != none && !seen[k]; k = int(g[k]) {
			seen[k], o.options = true, append(o.options, k)
			for e := range p.cover.Entries(k) {
				o.items = append(o.items, e.Item)
			}
		}
		slices.Sort(o.items)
		fits := len(o.options) > 0
		for item, times := range runs(o.items) {
			fits = fits && times <= p.cover.Item(item).Max
		}
		if fits {
			orbits = append(orbits, o)
		}
	}
	return orbits
}

// runs yields each value of a sorted list with the number of times it occurs.
func runs(sorted []int) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for len(sorted) > 0 {
			n, _ := slices.BinarySearch(sorted, sorted[0]+1)
			if !yield(sorted[0], n) {
				return
			}
			sorted = sorted[n:]
		}
	}
}

// orbitProblem returns the problem whose option k is orbit k. An orbit may hold
// several copies of a piece, but an option holds an item once, so bounds are
// divided. Where the orbits of a piece differ in size that is not exact, and
// the problem has more solutions than are wanted.
func (p *Puzzle) orbitProblem(orbits []orbit) (problem *exactcover.Problem, exact bool, err error) {
	fewest, most := make([]int, p.cover.NumItems()), make([]int, p.cover.NumItems())
	for _, o := range orbits {
		for item, times := range runs(o.items) {
			if most[item] == 0 || times < fewest[item] {
				fewest[item] = times
			}
			most[item] = max(most[item], times)
		}
	}
	var b exactcover.Builder
	exact = true
	for i := range p.cover.NumItems() {
		item, few, many := p.cover.Item(i), max(fewest[i], 1), max(most[i], 1)
		least, greatest := (item.Min+many-1)/many, item.Max/few
		if !item.Primary {
			b.Secondary(item.Name)
			continue
		}
		b.Bounded(item.Name, least, max(least, greatest))
		exact = exact && few == many && least <= greatest
	}
	for _, o := range orbits {
		var entries []exactcover.Entry
		for item := range runs(o.items) {
			entries = append(entries, exactcover.Entry{Item: item})
		}
		b.Add(exactcover.Option{Entries: entries})
	}
	problem, err = b.Build()
	return problem, exact, err
}
