package trace

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/xsolve/xsolve/csp"
)

// A modelRun is a run of engine "csp" or "ac3".
type modelRun struct {
	model  *csp.Model
	engine string
	verify func(values []int) error
	spell  func(x csp.Var, value int) string // nil for numbers
}

func (r modelRun) record(ctx context.Context, settings Settings) (*Trace, error) {
	if r.spell == nil {
		r.spell = func(_ csp.Var, value int) string { return strconv.Itoa(value) }
	}
	t := newTrace(r.engine, "Before AC-3: nothing has been ruled out yet.", settings)
	for x := range csp.Var(r.model.NumVariables()) {
		t.scene.variables = append(t.scene.variables, variable{Name: r.model.Name(x), Domain: r.model.Domain(x)})
	}
	t.scene.spell = r.spell
	running, cut := context.WithCancel(ctx)
	defer cut()
	observe := csp.Observe(func(s csp.Step) {
		if t.admit() {
			r.add(t, s)
		} else {
			cut()
		}
	})
	if r.engine == "ac3" {
		return t.finish(ctx, r.reduce(running, t, observe))
	}
	for values, err := range csp.Solutions(running, r.model, observe) {
		if err == nil {
			err = wrongAnswer(r.verify(values))
		}
		if err != nil || t.Outcome == Cut || !t.solved(t.current()) {
			return t.finish(ctx, err)
		}
	}
	return t, nil
}

// reduce runs AC-3 alone.
func (r modelRun) reduce(ctx context.Context, t *Trace, observe csp.Setting) error {
	reduced, err := csp.AC3(ctx, r.model, observe)
	if errors.Is(err, csp.ErrNoSolution) || t.Outcome == Cut {
		return nil
	} else if err != nil {
		return err
	}
	var values []int
	for x := range csp.Var(reduced.NumVariables()) {
		if values = append(values, reduced.Domain(x)...); len(values) > int(x)+1 {
			t.Outcome = Stalled
			return nil
		}
	}
	t.solved(0)
	return wrongAnswer(r.verify(values))
}

func (r modelRun) add(t *Trace, s csp.Step) {
	e := event{Subject: int(s.Var), Values: []int{s.Value}}
	choice := r.model.Name(s.Var) + "=" + r.spell(s.Var, s.Value)
	switch s.Kind {
	case csp.Assign:
		e.Kind, e.Text = assign, fmt.Sprintf("Try %s.", choice)
		t.branch(e, choice, t.current(), t.Steps())
	case csp.Backtrack:
		e.Kind, e.Text = backtrack, fmt.Sprintf("Backtrack: take back %s.", choice)
		left := t.Nodes[t.current()]
		before := t.steps[left.Step].prior
		if t.events[t.steps[before].event].Kind == backtrack { // It changed nothing; keep the chains short.
			before = t.steps[before].prior
		}
		t.add(e, left.Parent, before)
	case csp.Revise:
		t.follow(r.revision(s))
		if s.Depth == 0 {
			t.scene.afterAC3 = t.Steps()
		}
	}
}

func (r modelRun) revision(s csp.Step) event {
	const mostRelated = 64
	phase, reason := "Forward check", ""
	if s.Depth == 0 {
		phase = "AC-3"
	}
	if len(s.Cause) > 0 {
		reason = ", because of " + list(s.Cause, r.model.Name)
	}
	lost := list(s.Removed, func(value int) string { return r.spell(s.Var, value) })
	e := event{Kind: revise, Subject: int(s.Var), Values: s.Removed}
	e.Text = fmt.Sprintf("%s: %s loses %s%s.", phase, r.model.Name(s.Var), lost, reason)
	for _, x := range s.Cause[:min(len(s.Cause), mostRelated)] {
		e.Related = append(e.Related, int(x))
	}
	return e
}
