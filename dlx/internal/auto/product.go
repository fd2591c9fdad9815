package auto

// The solutions of independent parts are listed like the readings of an odometer.
// A part's solutions are kept while they are few, and otherwise found again for
// each turn of the parts after it.

import (
	"cmp"
	"errors"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// maxRemembered is about the most options, over all the solutions of a factor,
// that are kept in memory.
const maxRemembered = 1 << 20

// A factor is a part whose solutions are being combined with those of others.
type factor struct {
	m              *matrix.Matrix
	first, current exactcover.Solution
	all            []exactcover.Solution // nil if they are too many to keep
}

// An odometer goes through every choice of one solution from each factor.
type odometer struct {
	*Session
	fixed   []int
	factors []*factor
	turning []*factor // those found so far to have several solutions
	yield   func(exactcover.Solution) bool
	err     error
}

// listProduct lists the solutions of m part by part. It begins with one solution
// of each, so that no part is searched twice before the first answer.
func (s *Session) listProduct(m *matrix.Matrix, parts [][]int32, yield func(exactcover.Solution) bool) error {
	o := &odometer{Session: s, fixed: m.Fixed, yield: yield}
	for _, options := range parts {
		f := &factor{m: m.Part(options)}
		found := false
		o.search(f, func(solution exactcover.Solution) bool {
			f.first, f.current, found = solution, solution, true
			return false
		})
		if !found {
			return o.err
		}
		o.factors = append(o.factors, f)
	}
	more := o.turn(nil)
	for i := 0; more && i < len(o.factors); i++ {
		more = o.admit(o.factors[i])
	}
	return o.err
}

// search lists the solutions of a factor, and reports whether it got to the end.
func (o *odometer) search(f *factor, yield func(exactcover.Solution) bool) bool {
	more := true
	inst := newListing(f.m, func(solution exactcover.Solution) bool {
		more = yield(solution)
		return more
	})
	inst.minor = true
	err := o.attempt(inst)
	if errors.Is(err, search.ErrTrial) {
		err = o.finish(inst)
	}
	o.err = cmp.Or(o.err, err)
	return more && err == nil
}

// admit combines the other solutions of f with all those of the factors before it.
func (o *odometer) admit(f *factor) (more bool) {
	all, size, several := []exactcover.Solution{f.first}, 0, false
	more = o.search(f, func(solution exactcover.Solution) bool {
		if slices.Equal(solution, f.first) {
			return true
		}
		if size += len(solution) + 8; size > maxRemembered {
			all = nil
		} else {
			all = append(all, solution)
		}
		f.current, several = solution, true
		return o.turn(o.turning)
	})
	if f.all = all; several {
		o.turning = append(o.turning, f)
	}
	return more
}

// show yields the combination of the current solutions.
func (o *odometer) show() (more bool) {
	if o.err = cmp.Or(o.err, stop.Poll(o.ctx)); o.err == nil && o.spent() {
		o.err = search.ErrBudget
	}
	solution := slices.Clone(o.fixed)
	for _, f := range o.factors {
		solution = append(solution, f.current...)
	}
	slices.Sort(solution)
	o.Work += search.WorkToShow * int64(len(solution)+len(o.factors))
	return o.err == nil && o.yield(solution)
}

// turn yields every combination for some factors, with the others as they are.
func (o *odometer) turn(factors []*factor) (more bool) {
	if len(factors) == 0 {
		return o.show()
	}
	f := factors[len(factors)-1]
	next := func(solution exactcover.Solution) bool {
		f.current = solution
		return o.turn(factors[:len(factors)-1])
	}
	if f.all == nil {
		return o.search(f, next)
	}
	for _, solution := range f.all {
		if !next(solution) {
			return false
		}
	}
	return true
}
