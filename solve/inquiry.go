package solve

// Why and Candidates ask many questions that differ little. An inquiry puts
// them to one incremental SAT solver, as assumptions, so that what it learns from
// each serves the next. Some questions are far easier for the problem's own
// engine, such as a tiling's for dancing links. So once the solver has to search, it is
// one member of the portfolio, and the others get each question as a problem of its own.

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/xsolve/xsolve/internal/base/mus"
	"github.com/xsolve/xsolve/internal/base/portfolio"
	"github.com/xsolve/xsolve/internal/base/stop"
	"github.com/xsolve/xsolve/sat"
)

const (
	// questionShare divides the portfolio's first budgets, which are meant for a search that stands alone.
	// Propagation is cut less: it mostly gets there, and a turn that it overruns is all lost.
	questionShare, propagateShare = 16, 4
	// A conflict takes time in proportion to the formula. The solver's budgets are for one of so many variables.
	usualVariables = 16_000
	// The solver is asked first until it has had so many conflicts, and one more for each question.
	firstCredit = 32
)

type inquiry struct {
	settings
	ctx     context.Context
	problem *Problem
	entries []portfolio.Entry // the one that answered last comes first

	credit       int64 // the conflicts that the solver has left of those
	encode       func() (*sat.Formula, error)
	session      *sat.Session // nil until it is first asked
	sessionStats sat.Stats
	variables    int64 // of its formula
}

// A question asks for a solution, in both of the ways that engines take.
type question struct {
	// assumptions may first add clauses to the session, which then hold for all later questions.
	assumptions func() []sat.Lit
	restated    func() (*Problem, error)
	// known is the number of solutions that the restated problem has, but that are no answer.
	known int
	// effort, if positive, gives each engine one turn, at so many times its first
	// budget. If none answers, the error is mus.ErrPostpone.
	effort int64
}

// An answer says whether there is a solution. The solver adds its model or its
// core, and any other engine its solution.
type answer struct {
	solvable bool
	bySolver bool
	model    sat.Model
	core     []sat.Lit
	solution []int
}

func newInquiry(ctx context.Context, k kind, s settings, encode func() (*sat.Formula, error)) *inquiry {
	s.progress = nil // It would start again with each question.
	q := &inquiry{settings: s, ctx: ctx, problem: &Problem{k}, encode: encode, entries: []portfolio.Entry{{Engine: s.engine}}}
	if s.engine == "auto" {
		q.entries = k.portfolio().Finders
		for i, e := range q.entries {
			if q.entries[i].Budget /= questionShare; e.Engine == portfolio.Propagate {
				q.entries[i].Budget = e.Budget / propagateShare
			}
		}
		if len(q.entries) > 1 {
			q.credit = firstCredit
		}
	}
	return q
}

// promote moves an engine to the front, if it is there.
func (q *inquiry) promote(engine string) {
	if at := slices.IndexFunc(q.entries, func(e portfolio.Entry) bool { return e.Engine == engine }); at > 0 {
		q.entries = slices.Concat(q.entries[at:], q.entries[:at])
	}
}

func (q *inquiry) ask(x question) (a answer, err error) {
	if err := stop.Poll(q.ctx); err != nil {
		return a, err
	}
	if q.credit > 0 {
		before := q.sessionStats.Nodes
		a, err = q.askSolver(x, q.credit)
		if q.credit += 1 - (q.sessionStats.Nodes-before)*(1+q.variables)/usualVariables; err == nil {
			return a, nil
		}
		q.credit = 0
	}
	var restated *Problem
	turns := len(q.entries)
	winner, err := portfolio.Rounds(q.ctx, q.entries, func(e portfolio.Entry) (err error) {
		if turns--; turns < 0 && x.effort > 0 {
			return mus.ErrPostpone
		}
		e.Budget *= max(x.effort, 1)
		if e.Engine == portfolio.CDCL {
			a, err = q.askSolver(x, e.Budget)
			return err
		}
		if restated == nil {
			if restated, err = x.restated(); err != nil {
				return err
			}
		}
		found, err := q.list(q.engineFor(restated, e.Engine), restated, int64(x.known+1), e.Budget)
		if a = (answer{solvable: len(found) > x.known}); a.solvable {
			a.solution = found[x.known]
		}
		return err
	})
	if err == nil {
		q.promote(winner)
	}
	return a, err
}

// engineFor returns an engine for a problem that is derived from the inquiry's.
func (q *inquiry) engineFor(p *Problem, name string) engine {
	if q.engine != "auto" || name == "auto" {
		if e, err := p.engine(name); err == nil {
			return e
		}
		return autoEngine{} // The engine takes the original, but this lacks its costs, say.
	}
	return member(name)
}

// list returns solutions up to a limit, and adds the work to the stats.
func (q *inquiry) list(e engine, p *Problem, limit, budget int64) (found [][]int, err error) {
	s := q.settings
	s.limit, s.budget, s.stats = limit, budget, new(Stats)
	err = e.each(q.ctx, p, s, collect(&found))
	q.stats.Engine, q.stats.Nodes = s.stats.Engine, q.stats.Nodes+s.stats.Nodes
	return found, err
}

// listFirst returns solutions of the problem itself, up to a limit.
func (q *inquiry) listFirst(limit int64) ([][]int, error) {
	if err := stop.Poll(q.ctx); err != nil {
		return nil, err
	}
	return q.list(q.engineFor(q.problem, q.engine), q.problem, limit, 0)
}

func (q *inquiry) askSolver(x question, budget int64) (answer, error) {
	if q.session == nil {
		f, err := q.encode()
		if err != nil {
			if len(q.entries) > 1 { // It is not worth trying again.
				q.entries = slices.DeleteFunc(slices.Clone(q.entries), func(e portfolio.Entry) bool { return e.Engine == portfolio.CDCL })
			}
			return answer{}, err
		}
		q.variables = int64(f.NumVariables())
		q.session = sat.NewSession(f, sat.Seed(q.seed), sat.Record(&q.sessionStats))
	}
	before := q.sessionStats.Nodes
	if budget > 0 {
		budget = 1 + budget*usualVariables/(1+q.variables)
	}
	q.session.SetBudget(budget)
	m, err := q.session.Solve(q.ctx, x.assumptions()...)
	q.stats.Engine, q.stats.Nodes = portfolio.CDCL, q.stats.Nodes+q.sessionStats.Nodes-before
	if errors.Is(err, ErrNoSolution) {
		return answer{bySolver: true, core: q.session.Core()}, nil
	}
	return answer{bySolver: true, solvable: err == nil, model: m}, err
}

// upTo returns 0 to n-1.
func upTo(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

func has[T cmp.Ordered](ascending []T, x T) bool {
	_, found := slices.BinarySearch(ascending, x)
	return found
}

// without returns the members of a that the ascending b lacks.
func without(a, b []int) []int {
	return slices.DeleteFunc(slices.Clone(a), func(x int) bool { return has(b, x) })
}
