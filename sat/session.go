package sat

import (
	"context"
	"fmt"
)

// A Session answers a series of questions about one formula with the engine
// "cdcl", which keeps what it learns from each for the next. It serves one
// goroutine at a time, and needs no closing.
type Session struct {
	formula  *Formula
	settings *settings
	solver   *native
	loaded   int   // the steps of loading done; see load
	err      error // the first bad literal
}

// NewSession starts a session on f. Of the settings it heeds [Seed], [Budget]
// for each call of Solve, [Progress], and [Record] with the totals so far.
func NewSession(f *Formula, settings ...Setting) *Session {
	s := newSettings(settings)
	s.engine, s.stats.Engine = engineCDCL, engineCDCL
	return &Session{formula: f, settings: s, solver: newNative(f.variables, s)}
}

// SetBudget replaces the [Budget] for the later calls of Solve.
func (s *Session) SetBudget(conflicts int64) { s.solver.budget = conflicts }

// NewVar adds a variable, for use in [Session.Add] and in assumptions. A clause
// with the negation of such a variable holds only while the variable is assumed.
func (s *Session) NewVar() Lit {
	s.solver.variables++
	return Lit(s.solver.variables)
}

// Add adds a clause for the rest of the session. If it has a literal of an
// unknown variable, Solve returns that error from then on.
func (s *Session) Add(literals ...Lit) {
	if s.err == nil {
		s.err = checkLiterals(literals, s.solver.variables)
	}
	if s.err == nil {
		s.solver.add(literals)
	}
}

// Solve returns a model in which the assumptions hold, or [ErrNoSolution].
// If it is stopped by the context or the budget, the session can go on.
func (s *Session) Solve(ctx context.Context, assumptions ...Lit) (Model, error) {
	defer s.settings.report()
	if s.err != nil {
		return nil, s.err
	}
	if err := checkLiterals(assumptions, s.solver.variables); err != nil {
		return nil, err
	}
	if err := s.load(ctx); err != nil {
		return nil, err
	}
	m, conflicts, err := s.solver.solveUnder(ctx, assumptions)
	s.settings.stats.Nodes += conflicts
	if err != nil {
		return nil, err
	}
	for _, l := range assumptions {
		if !m.True(l) {
			return nil, fmt.Errorf("%s: %w: the model breaks assumption %d", engineCDCL, ErrWrongAnswer, l)
		}
	}
	if _, err := s.settings.accept(s.formula, m[:s.formula.variables]); err != nil {
		return nil, err
	}
	return m, nil
}

// Core returns, after Solve has returned [ErrNoSolution], some of its
// assumptions that cannot all hold, though not always the fewest. If it is
// empty, the clauses have no model at all.
func (s *Session) Core() []Lit { return s.solver.Core() }

// load gives the solver the formula, going on from where it was stopped. It
// makes two passes, units first, so that the other clauses arrive simplified.
func (s *Session) load(ctx context.Context) error {
	for n := s.formula.NumClauses(); s.loaded < 2*n; s.loaded++ {
		if err := poll(ctx, s.loaded); err != nil {
			return err
		}
		clause := s.formula.Clause(s.loaded % n)
		if isUnit, firstPass := len(clause) == 1, s.loaded < n; isUnit == firstPass {
			s.solver.add(clause)
		}
	}
	return nil
}
