package lower

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/sat"
)

// gap returns the terms of the time from the end of a task to a moment. The
// task is given from its start on, which its length follows.
func gap(task []*integer, moment *integer) []term {
	return []term{{1, moment}, {-1, task[0]}, {-1, task[1]}}
}

// noOverlap keeps any two present tasks apart in one of the dimensions, each
// given as the place of its start in a task's run.
func (e *encoder) noOverlap(guard sat.Lit, tasks [][]*integer, dimensions ...int) {
	for i := 0; i < len(tasks) && e.affordsPairs(len(tasks), len(tasks)) && !e.stopped(); i++ {
		for _, other := range tasks[:i] {
			both := e.and(guard, e.is(tasks[i][network.Present], 1), e.is(other[network.Present], 1))
			if both != never {
				e.apart(both, tasks[i], other, dimensions)
			}
		}
	}
}

func (e *encoder) apart(guard sat.Lit, a, b []*integer, dimensions []int) {
	if len(dimensions) == 1 && a[network.Length].min+b[network.Length].min > 0 {
		// The two orders exclude each other, so one literal can choose between them.
		first := e.fresh(guard, 1)[0]
		e.enforce(first, gap(a[network.Start:], b[network.Start]), 0, noMax)
		e.enforce(e.and(guard, -first), gap(b[network.Start:], a[network.Start]), 0, noMax)
		return
	}
	var orders []sat.Lit
	for _, start := range dimensions {
		orders = append(orders, e.holds(gap(a[start:], b[start]), 0, noMax), e.holds(gap(b[start:], a[start]), 0, noMax))
	}
	e.require(guard, orders...)
}

// cumulative bounds the demand at every moment or, if the horizon is long, at
// the start of every task: the time and the task decomposition of Schutt and
// others, "Why cumulative decomposition is not as bad as it sounds" (2009).
func (e *encoder) cumulative(guard sat.Lit, tasks [][]*integer, capacity *integer) {
	var moments []*integer
	for _, task := range tasks {
		moments = append(moments, task[network.Start])
	}
	moments = e.everyMoment(moments)
	for i := 0; i < len(moments) && e.affordsPairs(len(moments), len(tasks)) && !e.stopped(); i++ {
		var use []term
		for _, task := range tasks {
			use = e.appendWhile(use, e.running(task, moments[i]), task[network.Demand])
		}
		e.enforce(guard, append(use, term{-1, capacity}), noMin, 0)
	}
}

// everyMoment returns the values of the starts if those are few, and otherwise the starts.
func (e *encoder) everyMoment(starts []*integer) []*integer {
	const perTask = 16 // A moment is much cheaper to compare with than a start.
	most := min(e.paired, perTask*len(starts))
	var times []int
	for _, start := range starts {
		if area(start) > most {
			return starts
		}
		times = append(times, start.values...)
		slices.Sort(times)
		if times = slices.Compact(times); len(times) > most {
			return starts
		}
	}
	moments := make([]*integer, len(times))
	for i, time := range times {
		moments[i] = constant(time)
	}
	return moments
}

func (e *encoder) running(task []*integer, moment *integer) sat.Lit {
	return e.and(e.is(task[network.Present], 1),
		e.holds(difference(moment, task[network.Start]), 0, noMax), e.holds(gap(task[network.Start:], moment), noMin, -1))
}

// appendWhile appends terms that add up to x where l holds, and otherwise to 0. x is not negative.
func (g *gates) appendWhile(terms []term, l sat.Lit, x *integer) []term {
	terms = append(terms, term{x.min, indicator(l)})
	for k, bit := range g.numeral(x).bits {
		terms = append(terms, term{1 << k, indicator(g.and(l, bit))})
	}
	return terms
}
