package cdcl

import (
	"context"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// A Status is the outcome of a search.
type Status int

// The outcomes. Unknown means that the context or the budget ended first.
const (
	Unknown Status = iota
	Satisfiable
	Unsatisfiable
)

// pollMask spaces the looks at the context, in steps of the search.
const pollMask = 15

// Solve looks for a model in which the assumptions hold. If the budget is
// positive, it gives up after that many conflicts. What it learns is kept.
func (s *Solver[L]) Solve(ctx context.Context, assumptions []L, budget int64) Status {
	s.core = s.core[:0]
	defer s.backtrack(0)
	return s.search(ctx, s.convert(assumptions), budget)
}

// search puts all assumptions on decision level 1. So no backjump undoes them,
// and however many a learned clause holds, they add only 1 to its glue.
func (e *engine) search(ctx context.Context, assumptions []Lit, budget int64) Status {
	start, assumedLevels, assumed := e.Conflicts, min(len(assumptions), 1), 0
	for step := 0; !e.refuted; step++ {
		switch conflict := e.propagate(); {
		case conflict != nil && e.level() == 1 && assumedLevels == 1:
			e.findDecisions(conflict...)
			return Unsatisfiable
		case conflict != nil:
			e.handle(conflict)
		case budget > 0 && e.Conflicts-start >= budget, step&pollMask == 0 && stop.Poll(ctx) != nil:
			return Unknown
		case e.ReductionDue():
			e.Reduce()
		case e.RestartDue():
			e.Restart(assumedLevels)
		case int(e.level()) < assumedLevels:
			e.starts, assumed = append(e.starts, len(e.trail)), 0
		case assumed < len(assumptions):
			if l := assumptions[assumed]; e.values[l] == no {
				e.explain(l)
				return Unsatisfiable
			} else if e.values[l] == unset {
				e.assign(l, decided)
			}
			assumed++
		case len(e.trail) == len(e.origins):
			e.keepModel()
			return Satisfiable
		default:
			e.decide(e.Choose())
		}
	}
	return Unsatisfiable
}

func (e *engine) handle(conflict []Lit) {
	e.Conflicts++
	if e.level() == 0 {
		e.refute()
		return
	}
	if sound := e.starts[e.level()-1]; e.schedule.stable && sound > e.schedule.targetSize {
		e.schedule.targetSize = sound
		for _, l := range e.trail[:sound] {
			e.target[l.Variable()] = e.values[l&^1]
		}
	}
	e.schedule.note(e.Conflicts, e.learn(conflict))
	e.order.decay(e.schedule.decay())
}

// assume opens a level for an assumption, or explains why it is false.
func (e *engine) assume(l Lit) bool {
	switch e.values[l] {
	case no:
		e.explain(l)
		return false
	case yes:
		e.starts = append(e.starts, len(e.trail))
	default:
		e.decide(l)
	}
	return true
}

// ReductionDue reports whether it is time to forget clauses.
func (e *engine) ReductionDue() bool { return e.Conflicts >= e.schedule.nextReduction }

// Reduce undoes every decision, and forgets the less promising learned clauses.
// What holds without decisions must have been propagated.
func (e *engine) Reduce() {
	e.backtrack(0)
	e.reduce()
	e.schedule.reduced(e.Conflicts)
}

// RestartDue reports whether it is time to restart.
func (e *engine) RestartDue() bool {
	return e.Conflicts >= e.schedule.nextMode || e.schedule.restartDue(e.Conflicts)
}

// Restart backtracks. Unless the mode changes, it keeps so many levels, and the decisions that
// would be taken again (van der Tak, Ramos and Heule, "Reusing the Assignment Trail").
func (e *engine) Restart(keep int) {
	if e.Conflicts >= e.schedule.nextMode {
		e.backtrack(0)
		e.schedule.changeMode(e.Conflicts)
		return
	}
	e.schedule.restarted(e.Conflicts)
	v := e.mostActive()
	if v < 0 {
		return
	}
	level, next := int32(keep), e.order.activity[v]
	for level < e.level() && e.order.activity[e.trail[e.starts[level]].Variable()] > next {
		level++
	}
	e.backtrack(level)
}

// mostActive returns the most active of the unassigned variables, or -1.
func (e *engine) mostActive() int {
	for ; len(e.order.heap) > 0; e.order.pop() {
		if v := int(e.order.heap[0]); e.values[2*v] == unset {
			return v
		}
	}
	return -1
}

// Choose returns the next decision, or NoLit if none is left. A variable without a past is tried true:
// where variables stand for choices, that is the value that propagates.
func (e *engine) Choose() Lit {
	v := e.mostActive()
	if v < 0 {
		return NoLit
	}
	phase := e.saved[v]
	if e.schedule.stable && e.target[v] != unset {
		phase = e.target[v]
	}
	if phase == no {
		return Lit(2*v + 1)
	}
	return Lit(2 * v)
}

func (e *engine) keepModel() {
	e.model = e.model[:0]
	for v := range e.origins {
		e.model = append(e.model, e.values[2*v] == yes)
	}
}
