package sudoku

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sudoku/internal/direct"
	"github.com/xsolve/xsolve/sudoku/internal/lanes"
)

// ErrBudget reports that a search stopped at its Budget, unfinished. It is the
// same value as csp.ErrBudget.
var ErrBudget = csp.ErrBudget

const (
	engineLanes     = "lanes"
	enginePropagate = "propagate"
	engineDirect    = "direct"
)

// Solutions yields each solution of p once, in a slice that is safe to keep. If the
// search stops early, the last pair holds the reason. Leaving the loop ends the search.
func Solutions(ctx context.Context, p *Puzzle, with ...Setting) iter.Seq2[[]int, error] {
	return func(yield func([]int, error) bool) {
		s := newSearch(p, with)
		defer s.report()
		listening := true
		err := s.each(ctx, func(digits []int) bool {
			listening = yield(slices.Clone(digits), nil)
			return listening
		})
		if err != nil && listening {
			yield(nil, err)
		}
	}
}

// Count returns the number of solutions of p. If the search stops early, it
// returns the number found so far with the reason.
func Count(ctx context.Context, p *Puzzle, with ...Setting) (*big.Int, error) {
	s := newSearch(p, with)
	defer s.report()
	switch {
	case s.engine == enginePropagate:
		return s.countModel(ctx)
	case s.engine == engineLanes && p.IsClassic():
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

func newSearch(p *Puzzle, with []Setting) *search {
	s := &search{settings: newSettings(with), puzzle: p}
	if s.engine == "" || s.engine == "auto" {
		s.engine = enginePropagate
		if p.IsClassic() {
			s.engine = engineLanes
		}
	}
	return s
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
	case engineLanes:
		return s.eachInLanes(ctx, limited)
	case enginePropagate:
		return s.eachOfModel(ctx, limited)
	case engineDirect:
		return s.eachDirectly(ctx, limited)
	}
	return fmt.Errorf("sudoku: unknown engine %q: the engines are %q, %q and %q", s.engine, engineLanes, enginePropagate, engineDirect)
}

func (s *search) eachInLanes(ctx context.Context, visit func([]int) bool) error {
	if !s.puzzle.IsClassic() {
		return fmt.Errorf("sudoku: the engine %q takes only classic 9x9 puzzles", engineLanes)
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
	err = run(m, csp.Threads(s.threads), csp.Limit(s.limit), csp.Budget(s.budget), csp.Record(&stats))
	s.nodes = stats.Nodes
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
