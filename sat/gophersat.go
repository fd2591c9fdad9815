package sat

// Every call to gophersat (v1.4.0) is in this file, because only a narrow path
// through it is sound: declare all variables, append clauses that repeat none,
// solve, and read the model only after "satisfiable". Its enumeration,
// assumptions, parsers and optimisation are not used.

import (
	"context"
	"fmt"

	"github.com/crillab/gophersat/solver"
	"golang.org/x/sync/semaphore"
)

// gophersatTurn is held by whoever is searching. All of gophersat's solvers
// learn their clauses in one package-level buffer, so two at once corrupt each other.
var gophersatTurn = semaphore.NewWeighted(1)

// A gophersat is the engine "sat" within this process. It is given every
// literal negated: it tries false first, and where variables stand for choices
// it is true that propagates.
type gophersat struct {
	solver *solver.Solver
	err    error // what it has panicked with
}

func newGophersat(variables int) *gophersat {
	g := &gophersat{solver: solver.New(solver.ParseSliceNb(nil, variables))}
	g.solver.CertChan = make(chan string)
	close(g.solver.CertChan) // see trip
	return g
}

// catch, when deferred, turns a panic into g.err.
func (g *gophersat) catch() {
	if r := recover(); r != nil {
		g.err = fmt.Errorf("gophersat failed: %v", r)
	}
}

func (g *gophersat) add(clause []Lit) {
	defer g.catch()
	literals := make([]solver.Lit, len(clause))
	for i, l := range clause {
		literals[i] = solver.IntToLit(int32(-l))
	}
	g.solver.AppendClause(solver.NewClause(literals))
}

func (g *gophersat) solve(ctx context.Context) (Model, int64, error) {
	if g.err != nil {
		return nil, 0, g.err
	}
	if err := gophersatTurn.Acquire(ctx, 1); err != nil {
		return nil, 0, err
	}
	defer gophersatTurn.Release(1)
	defer context.AfterFunc(ctx, g.trip)()

	before := g.solver.Stats.NbConflicts
	m := g.search()
	for resumed := before; ctx.Err() == nil && g.resume(resumed); m = g.search() {
		resumed = g.solver.Stats.NbConflicts
	}
	conflicts := int64(g.solver.Stats.NbConflicts - before)
	switch {
	case ctx.Err() != nil:
		return nil, conflicts, ctx.Err()
	case g.err != nil:
		return nil, conflicts, g.err
	case m == nil:
		return nil, conflicts, ErrNoSolution
	}
	return m, conflicts, nil
}

// search returns a model, or nil if there is none or gophersat has panicked.
func (g *gophersat) search() Model {
	defer g.catch()
	if g.solver.Solve() != solver.Sat {
		return nil
	}
	values := g.solver.Model()
	m := allFalse(len(values))
	for i, value := range values {
		if !value {
			m[i] = -m[i]
		}
	}
	return m
}

// resume gets past one of gophersat's panics, and reports whether it did: every
// so many conflicts it sorts its learned clauses, and fails if all were units. The
// solver is unharmed, and appending a tautology takes back its decisions.
func (g *gophersat) resume(lastResumed int) bool {
	if stats := g.solver.Stats; g.err == nil || stats.NbLearned > 0 || stats.NbConflicts == lastResumed {
		return false
	}
	g.err = nil
	g.add([]Lit{1, -1})
	return g.err == nil
}

// trip ends a running search at its next conflict. Gophersat has no way to be
// stopped, but at each conflict it reads the flag Certified, and if that is set
// sends on CertChan. That channel is closed, so the send panics, and the search
// unwinds on the caller's goroutine, leaving nothing behind.
//
// Gophersat reads the flag without synchronising, so this is by design a data
// race, and is kept from the race detector. It is the kind to which Go's memory
// model gives a meaning: a read of one byte sees the old value or the new. The
// other ways are worse. Closing an open channel is a race too, and costs the
// formatting of every learned clause; ceasing to receive leaks the solver, and
// lets it write the shared buffer once more after its turn.
//
//go:norace
func (g *gophersat) trip() { g.solver.Certified = true }

func (g *gophersat) close() {}
