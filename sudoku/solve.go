package sudoku

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"sync/atomic"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/internal/base/portfolio"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku/internal/direct"
	"github.com/xsolve/xsolve/sudoku/internal/lanes"
)

// ErrBudget reports that a search stopped at its Budget, unfinished. It is the
// same value as csp.ErrBudget.
var ErrBudget = csp.ErrBudget

const engineDirect = "direct"

// Solutions yields each solution of p once, in a slice that is safe to keep. If the
// search stops early, the last pair holds the reason. Leaving the loop ends the search.
func Solutions(ctx context.Context, p *Puzzle, with ...Setting) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		s := &search{settings: newSettings(with), puzzle: p}
		defer s.report()
		listening := true
		visit := func(digits []int) bool {
			listening = listening && yield(slices.Clone(digits), nil)
			return listening
		}
		var err error
		if a := s.findFew(ctx); a != nil {
			for _, digits := range a.Solutions {
				visit(digits)
			}
			err = a.Err
		} else {
			err = s.each(ctx, visit)
		}
		if err != nil && listening {
			yield(nil, err)
		}
	}
}

// Count returns the number of solutions of p. If the search stops early, it
// returns the number found so far with the reason.
func Count(ctx context.Context, p *Puzzle, with ...Setting) (*big.Int, error) {
	s := &search{settings: newSettings(with), puzzle: p}
	defer s.report()
	switch a := s.findFew(ctx); {
	case a != nil:
		return big.NewInt(int64(len(a.Solutions))), a.Err
	case s.engine == portfolio.Propagate || s.engine == portfolio.LCG:
		return s.countModel(ctx)
	case s.engine == portfolio.Lanes && p.IsClassic():
		return s.countInLanes(ctx)
	}
	err := s.each(ctx, func([]int) bool { return true })
	return big.NewInt(s.found), err
}

// A search is one call of an engine.
type search struct {
	settings
	puzzle       *Puzzle
	found, nodes int64
}

// findFew runs the portfolio, if no engine is named. Unless that answers, it
// leaves in the settings the engine that must.
func (s *search) findFew(ctx context.Context) *portfolio.Answer {
	if s.engine != "" && s.engine != "auto" {
		return nil
	}
	var nodes atomic.Int64
	choice := portfolio.ForSudoku(s.puzzle, s.puzzle.layout.size, len(s.puzzle.rules.inForce))
	a := choice.Find(ctx, portfolio.Search{Limit: s.limit, Threads: s.threads, Budget: s.budget,
		List: func(ctx context.Context, t portfolio.Turn) (found [][]int, err error) {
			turn := search{settings: settings{engine: t.Engine, threads: t.Threads, limit: t.Limit, budget: t.Budget}, puzzle: s.puzzle}
			err = turn.each(ctx, func(digits []int) bool {
				found = append(found, slices.Clone(digits))
				return true
			})
			nodes.Add(turn.nodes)
			return found, err
		}})
	if s.engine, s.nodes = choice.Lister, nodes.Load(); a != nil {
		s.engine = a.Engine
	}
	return a
}

func (s *search) report() {
	if s.record != nil {
		*s.record = Stats{Engine: s.engine, Nodes: s.nodes}
	}
}

// each calls visit with each solution up to the limit, until it returns false.
func (s *search) each(ctx context.Context, visit func(digits []int) bool) error {
	limited := func(digits []int) bool {
		s.found++
		return visit(digits) && s.found != s.limit
	}
	switch s.engine {
	case portfolio.Lanes:
		return s.eachInLanes(ctx, limited)
	case portfolio.Propagate, portfolio.LCG:
		return s.eachOfModel(ctx, limited)
	case portfolio.CDCL:
		return s.eachBySAT(ctx, limited)
	case engineDirect:
		return s.eachDirectly(ctx, limited)
	}
	return fmt.Errorf("sudoku: unknown engine %q: the engines are %q, %q, %q, %q and %q",
		s.engine, portfolio.Lanes, portfolio.Propagate, portfolio.LCG, portfolio.CDCL, engineDirect)
}

func (s *search) eachInLanes(ctx context.Context, visit func([]int) bool) error {
	if !s.puzzle.IsClassic() {
		return fmt.Errorf("sudoku: the engine %q takes only classic 9x9 puzzles", portfolio.Lanes)
	}
	marks := s.puzzle.marks81()
	digits := make([]int, len(marks))
	for solution, err := range lanes.Solutions(ctx, &marks, &s.nodes) {
		for i, d := range solution {
			digits[i] = int(d)
		}
		if err != nil || !visit(digits) {
			return err
		}
	}
	return nil
}

func (s *search) countInLanes(ctx context.Context) (*big.Int, error) {
	answers := make([]Answer, 1)
	err := NewBatch(Limit(max(s.limit, 0)), Threads(s.threads)).CountMarks(ctx, []Marks81{s.puzzle.marks81()}, answers)
	s.nodes = answers[0].Nodes
	return big.NewInt(answers[0].Count), err
}

// withModel calls run with the puzzle's model and the settings for solving it.
func (s *search) withModel(run func(*csp.Model, ...csp.Setting) error) error {
	m, err := s.puzzle.Model()
	if err != nil {
		return err
	}
	var stats csp.Stats
	err = run(m, csp.Engine(s.engine), csp.Threads(s.threads), csp.Limit(s.limit), csp.Budget(s.budget), csp.Record(&stats))
	s.nodes += stats.Nodes
	return err
}

func (s *search) eachOfModel(ctx context.Context, visit func([]int) bool) error {
	return s.withModel(func(m *csp.Model, with ...csp.Setting) error {
		for values, err := range csp.Solutions(ctx, m, with...) {
			if err != nil || !visit(values[:len(s.puzzle.givens)]) {
				return err
			}
		}
		return nil
	})
}

func (s *search) countModel(ctx context.Context) (*big.Int, error) {
	count := new(big.Int)
	err := s.withModel(func(m *csp.Model, with ...csp.Setting) (err error) {
		count, err = csp.Count(ctx, m, with...)
		return err
	})
	return count, err
}

func (s *search) eachBySAT(ctx context.Context, visit func([]int) bool) error {
	f, err := s.puzzle.formula(ctx)
	if err != nil {
		return err
	}
	var stats sat.Stats
	defer func() { s.nodes += stats.Nodes }()
	size, digits := s.puzzle.layout.size, make([]int, len(s.puzzle.givens))
	for m, err := range sat.Solutions(ctx, f, sat.Budget(s.budget), sat.Record(&stats)) {
		if err != nil {
			return err
		}
		for i := range digits {
			digits[i] = s.puzzle.layout.Lowest() + slices.IndexFunc(m[i*size:][:size], func(l sat.Lit) bool { return l > 0 })
		}
		if !visit(digits) {
			break
		}
	}
	return nil
}

// formula goes by way of exact cover where it can: that encoding leaves out the digits that the givens rule out.
func (p *Puzzle) formula(ctx context.Context) (*sat.Formula, error) {
	m, err := p.Model()
	if err != nil {
		return nil, err
	}
	if len(p.rules.inForce) > 0 {
		lowered, err := csp.ToCNF(ctx, m, sat.Auto)
		if err != nil {
			return nil, err
		}
		return lowered.Formula, nil
	}
	cover, err := csp.ToCover(ctx, m)
	if err != nil {
		return nil, err
	}
	encoded, err := sat.EncodeContext(ctx, cover.Problem)
	if err != nil {
		return nil, err
	}
	return encoded.Formula, nil
}

func (s *search) eachDirectly(ctx context.Context, visit func([]int) bool) error {
	budget := s.budget
	if budget <= 0 {
		budget = math.MaxInt64
	}
	var err error
	if s.nodes, err = direct.Search(ctx, s.puzzle.arrays(), budget, visit); errors.Is(err, direct.ErrBudget) {
		return ErrBudget
	}
	return err
}

// arrays returns the puzzle's direct checks in the form that the engines take.
func (p *Puzzle) arrays() direct.Puzzle {
	arrays := direct.Puzzle{Allowed: p.allCandidates()}
	for _, h := range p.layout.houses {
		arrays.Groups = append(arrays.Groups, h.cells)
	}
	for c := range p.conditions() {
		cells := p.layout.indices(c.Cells)
		if c.Distinct {
			arrays.Groups = append(arrays.Groups, cells)
		}
		if c.Holds != nil {
			arrays.Tests = append(arrays.Tests, direct.Test{Cells: cells, Holds: c.Holds})
		}
	}
	return arrays
}
