package sat

// Simplification before search: units are propagated, satisfied clauses and
// false or repeated literals dropped, and the variables still in use numbered
// afresh. The models stay the same, one for one. Gophersat depends on this: it
// is quadratic on chains of units, and pays for every variable at every conflict.

import (
	"context"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// pollMask spaces the looks at the context in loops over clauses.
const pollMask = 1<<10 - 1

// poll returns the context's error, but only looks at it now and then.
func poll(ctx context.Context, step int) error {
	if step&pollMask != 0 {
		return nil
	}
	return stop.Poll(ctx)
}

// A reduction is what is left to search of a formula.
type reduction struct {
	rest      *Formula
	originals []Lit // variable v of rest is originals[v-1]
	base      Model // the forced values, and false for all others
	shown     []Lit // the variables of rest that tell solutions apart
	free      []Lit // the original variables that do, and may take either value
}

// expand turns a model of the rest into one of the original formula.
func (r *reduction) expand(m Model) Model {
	whole := slices.Clone(r.base)
	for i, v := range r.originals {
		if m[i] > 0 {
			whole.set(v)
		}
	}
	return whole
}

// A partial assignment has, at index v, v or -v, or 0 if variable v is open.
type partial []Lit

// simplify returns the reduction of f.
func simplify(ctx context.Context, f *Formula) (*reduction, error) {
	forced, err := propagateUnits(ctx, f)
	if err != nil {
		return nil, err
	}
	r := &reduction{rest: &Formula{}}
	numbers := make([]Lit, f.variables+1)
	var open []Lit
	for i := range f.ends {
		if err := poll(ctx, i); err != nil {
			return nil, err
		}
		var live bool
		if open, live = forced.remainder(open[:0], f.Clause(i)); live {
			r.rest.add(open)
			for _, l := range open {
				numbers[l.Var()] = 1
			}
		}
	}
	r.classify(f, forced, numbers)
	for i, l := range r.rest.literals {
		r.rest.literals[i] = numbers[l.Var()]
		if l < 0 {
			r.rest.literals[i] *= -1
		}
	}
	r.rest.variables = len(r.originals)
	return r, nil
}

// unchanged returns the reduction that leaves all of f to be searched.
func unchanged(f *Formula) *reduction {
	r := &reduction{rest: f}
	r.classify(f, make(partial, f.variables+1), slices.Repeat([]Lit{1}, f.variables+1))
	return r
}

// classify sorts the variables into forced, kept and free. On entry numbers is
// nonzero for those to keep; on return it holds their new numbers.
func (r *reduction) classify(f *Formula, forced partial, numbers []Lit) {
	r.base = allFalse(f.variables)
	shown := f.shown
	for v := Lit(1); int(v) <= f.variables; v++ {
		isShown := f.shown == nil
		if len(shown) > 0 && shown[0] == v {
			isShown, shown = true, shown[1:]
		}
		switch {
		case forced[v] != 0:
			r.base.set(forced[v])
		case numbers[v] != 0:
			r.originals = append(r.originals, v)
			numbers[v] = Lit(len(r.originals))
			if isShown {
				r.shown = append(r.shown, numbers[v])
			}
		case isShown:
			r.free = append(r.free, v)
		}
	}
}

// remainder appends the clause's open literals, each once, to an empty buffer.
// It reports false if the clause holds whatever their values.
func (p partial) remainder(open, clause []Lit) ([]Lit, bool) {
	for _, l := range clause {
		switch p[l.Var()] {
		case l:
			return open, false
		case 0:
			open = append(open, l)
		}
	}
	slices.SortFunc(open, func(a, b Lit) int { return int(a.Var() - b.Var()) })
	open = slices.Compact(open)
	for i := 1; i < len(open); i++ {
		if open[i] == -open[i-1] {
			return open, false
		}
	}
	return open, true
}

// propagateUnits returns the values that unit clauses force, in linear time. It
// passes over contradictions: they leave a clause that has no true or open literal.
func propagateUnits(ctx context.Context, f *Formula) (partial, error) {
	uses, err := newOccurrences(ctx, f)
	if err != nil {
		return nil, err
	}
	forced := make(partial, f.variables+1)
	var queue []Lit
	force := func(clause []Lit) { // all its literals but one are false
		if i := slices.IndexFunc(clause, func(l Lit) bool { return forced[l.Var()] == 0 }); i >= 0 {
			forced[clause[i].Var()] = clause[i]
			queue = append(queue, clause[i])
		}
	}
	left := make([]int32, len(f.ends)) // by clause: the literals not yet seen to be false
	for i := range left {
		if left[i] = int32(len(f.Clause(i))); left[i] == 1 {
			force(f.Clause(i))
		}
	}
	for step := 0; len(queue) > 0; step++ {
		if err := poll(ctx, step); err != nil {
			return nil, err
		}
		l := queue[0]
		queue = queue[1:]
		for _, i := range uses.of(-l) {
			if left[i]--; left[i] == 1 {
				force(f.Clause(int(i)))
			}
		}
	}
	return forced, nil
}

// An occurrences lists, for each literal, the clauses that have it.
type occurrences struct {
	starts  []int32 // by slot, with one more for the end
	clauses []int32
}

func slot(l Lit) int { return 2*int(l.Var()) + int(uint32(l)>>31) }

func newOccurrences(ctx context.Context, f *Formula) (occurrences, error) {
	o := occurrences{make([]int32, 2*f.variables+3), make([]int32, len(f.literals))}
	for _, l := range f.literals {
		o.starts[slot(l)]++
	}
	for s := 1; s < len(o.starts); s++ {
		o.starts[s] += o.starts[s-1]
	}
	for i := range f.ends {
		if err := poll(ctx, i); err != nil {
			return o, err
		}
		for _, l := range f.Clause(i) {
			o.starts[slot(l)]--
			o.clauses[o.starts[slot(l)]] = int32(i)
		}
	}
	return o, nil
}

func (o occurrences) of(l Lit) []int32 { return o.clauses[o.starts[slot(l)]:o.starts[slot(l)+1]] }

// ofEither lists the clauses that have a variable, with either sign.
func (o occurrences) ofEither(v Lit) []int32 {
	return o.clauses[o.starts[slot(v)]:o.starts[slot(-v)+1]]
}
