package sat

import (
	"context"
	"fmt"
	"strings"

	"github.com/xsolve/xsolve/internal/cdcl"
)

// An engine finds a model of the clauses that it has been given so far.
type engine interface {
	// add takes a clause over the variables that the engine was opened with.
	// Unless the engine is a program, no variable occurs in it twice.
	add(clause []Lit)
	// solve returns a model or ErrNoSolution, and the conflicts it met. After
	// any error, only close may be called.
	solve(ctx context.Context) (m Model, conflicts int64, err error)
	close()
}

// open starts the chosen engine, without clauses.
func (s *settings) open(variables int) (engine, error) {
	name, isProgram := strings.CutPrefix(s.engine, programPrefix)
	switch {
	case isProgram:
		return newProgram(name, variables)
	case s.engine == engineGophersat && s.workers != nil:
		return s.workers.acquire(variables)
	case s.engine == engineGophersat:
		return newGophersat(variables), nil
	case s.engine == engineCDCL:
		return newNative(variables, s), nil
	}
	return nil, fmt.Errorf("unknown engine %q: choose %s, %s or %sNAME",
		s.engine, engineCDCL, engineGophersat, programPrefix)
}

// load gives an engine the clauses of a formula.
func load(ctx context.Context, e engine, f *Formula) error {
	for i := range f.ends {
		if err := poll(ctx, i); err != nil {
			return err
		}
		e.add(f.Clause(i))
	}
	return nil
}

// A native is the engine "cdcl".
type native struct {
	*cdcl.Solver[Lit]
	variables int
	budget    int64
}

func newNative(variables int, s *settings) *native {
	return &native{cdcl.New[Lit](s.seed), variables, s.budget}
}

func (n *native) add(clause []Lit) { n.Add(clause) }
func (n *native) close()           {}

func (n *native) solve(ctx context.Context) (Model, int64, error) { return n.solveUnder(ctx, nil) }

func (n *native) solveUnder(ctx context.Context, assumptions []Lit) (Model, int64, error) {
	before := n.Conflicts
	status := n.Solve(ctx, assumptions, n.budget)
	conflicts := n.Conflicts - before
	switch {
	case status == cdcl.Unsatisfiable:
		return nil, conflicts, ErrNoSolution
	case status == cdcl.Unknown && ctx.Err() != nil:
		return nil, conflicts, ctx.Err()
	case status == cdcl.Unknown:
		return nil, conflicts, ErrBudget
	}
	m := allFalse(n.variables)
	for i, l := range m {
		if n.Value(-l) {
			m[i] = -l
		}
	}
	return m, conflicts, nil
}
