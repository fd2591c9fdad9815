package csp

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// outsized says why the engine "lcg" cannot take a network, if so.
func outsized(net *network.Network) error {
	for i := range net.Variables {
		if v := &net.Variables[i]; v.Magnitude() > uint(MaxMagnitude) {
			return fmt.Errorf("variable %q exceeds %d in magnitude (MaxMagnitude): %w", v.Name, MaxMagnitude, ErrTooLarge)
		}
	}
	return nil
}

// problem states the model for the engine "lcg", without its objective.
func (r *run) problem() (*lcg.Problem, error) {
	if err := outsized(r.net); err != nil {
		return nil, r.refuse(err)
	}
	p := &lcg.Problem{Domains: r.current(), Constraints: r.net.Constraints, Objective: new(network.Linear), Guidance: r.notes.Guidance}
	if r.start != nil {
		p.Guidance.Hint = make([]network.Assignment, min(len(r.start), r.NumVariables()))
		for x := range p.Guidance.Hint {
			p.Guidance.Hint[x] = network.Assignment{Var: x, Value: r.start[x]}
		}
	}
	if r.shown != nil {
		p.Shown = make([]int, len(r.shown))
	}
	for i, x := range r.shown {
		if p.Shown[i] = int(x); x < 0 || int(x) >= r.NumVariables() {
			return nil, fmt.Errorf("csp: variable %d, given to Project, is not declared", x)
		}
	}
	slices.Sort(p.Shown)
	p.Shown = slices.Compact(p.Shown)
	return p, nil
}

func (r *run) tuning() lcg.Settings {
	settings := lcg.Settings{Threads: r.threads, Seed: r.seed, Budget: r.budget, Guided: r.guided}
	if r.progress != nil {
		settings.Progress = func(now lcg.Stats) {
			r.learned = now
			r.progress(r.stats())
		}
	}
	return settings
}

func (r *run) doLCG(ctx context.Context) error {
	p, err := r.problem()
	if err != nil {
		return err
	}
	return r.job.Do(ctx, func() {
		if r.job.Objective == nil {
			r.learned, err = lcg.Enumerate(ctx, p, r.tuning(), r.accept)
		} else {
			err = r.minimize(ctx, p)
		}
		r.job.Stop(err)
	})
}

func (r *run) minimize(ctx context.Context, p *lcg.Problem) error {
	p.Objective, p.Shown = r.job.Objective, nil
	note := func(o lcg.Outcome) { r.learned, r.job.Floor = o.Stats, max(r.job.Floor, o.Bound) }
	outcome, err := lcg.Minimize(ctx, p, r.tuning(), func(o lcg.Outcome) bool {
		note(o)
		return r.accept(o.Best)
	})
	note(outcome)
	return err
}

// accept verifies a solution, and counts or delivers it. It reports whether to go on.
func (r *run) accept(values []int) bool {
	switch err := r.Verify(values); {
	case err != nil:
		r.job.Stop(wrongAnswer(err))
	case r.job.Found != nil:
		r.job.Deliver(slices.Clone(values))
	case r.job.Solutions.Add(1) == r.job.Limit:
		r.job.Stop(nil)
	}
	return !r.job.Stopped()
}

func wrongAnswer(err error) error {
	return fmt.Errorf("csp: the engine %q gave a wrong answer, which is a bug: %w", engineLCG, err)
}

// An inquiry asks the engine "lcg" about one model under changing assumptions.
type inquiry struct {
	*run
	solver *lcg.Solver
}

// inquire starts an inquiry, on which the caller calls finish.
func inquire(ctx context.Context, m *Model, with []Setting) (*inquiry, error) {
	r := newRun(m, with)
	if r.automatic() {
		r.engine = engineLCG
	}
	if r.engine != engineLCG || r.observe != nil {
		return nil, r.refuse(errors.New(`only the engine "lcg", unobserved, answers this question`))
	}
	p, err := r.problem()
	if err != nil {
		return nil, err
	}
	p.Shown = nil
	solver, err := lcg.NewSolver(ctx, p, r.tuning())
	return &inquiry{r, solver}, err
}

// solve returns a verified solution in which the assumptions hold, or nil if there is none.
func (q *inquiry) solve(ctx context.Context, assumptions []lcg.Assumption) ([]int, error) {
	if err := stop.Poll(ctx); err != nil {
		return nil, err
	}
	if q.budget > 0 && q.learned.Conflicts >= q.budget {
		return nil, ErrBudget
	}
	values, err := q.solver.Solve(ctx, assumptions)
	if q.learned = q.solver.Stats(); values == nil || err != nil {
		return nil, err
	}
	if err := q.Verify(values); err != nil {
		return nil, wrongAnswer(err)
	}
	for _, a := range assumptions {
		if value := values[a.Var]; value < a.Min || value > a.Max {
			return nil, wrongAnswer(fmt.Errorf("%s=%d is not as assumed", q.Name(Var(a.Var)), value))
		}
	}
	q.job.Solutions.Add(1)
	return values, nil
}
