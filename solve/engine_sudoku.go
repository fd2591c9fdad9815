package solve

import (
	"context"
	"math/big"

	"github.com/xsolve/xsolve/sudoku"
)

// A puzzleEngine is an engine of package sudoku, by name.
type puzzleEngine string

// settings translates s. Calling record then fills in its stats.
func (e puzzleEngine) settings(s settings) (with []sudoku.Setting, record func()) {
	var stats sudoku.Stats
	with = []sudoku.Setting{sudoku.Engine(string(e)), sudoku.Threads(s.threads), sudoku.Limit(s.limit), sudoku.Record(&stats)}
	if e == "direct" {
		// It is there to check the others, and could take years.
		const digitsTried = 20_000_000
		with = append(with, sudoku.Budget(digitsTried))
	}
	return with, func() { s.stats.Engine, s.stats.Nodes = string(e), stats.Nodes }
}

func (e puzzleEngine) each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error {
	with, record := e.settings(s)
	defer record()
	k := p.kind.(sudokuKind)
	return relay(sudoku.Solutions(ctx, k.p, with...), k.decode, visit)
}

func (e puzzleEngine) count(ctx context.Context, p *Problem, s settings) (*big.Int, error) {
	with, record := e.settings(s)
	defer record()
	return sudoku.Count(ctx, p.kind.(sudokuKind).p, with...)
}

// leeEngine is Lee's method.
type leeEngine struct{}

func (leeEngine) each(_ context.Context, p *Problem, s settings, visit func([]int) bool) error {
	result := sudoku.Lee(p.kind.(sudokuKind).p, nil)
	*s.stats = Stats{
		Engine: "lee", Steps: int64(result.Steps),
		Passes: result.Passes, Visits: result.Visits, FirstPassSufficed: result.FirstPassSufficed,
	}
	switch {
	case result.Impossible:
		return nil
	case !result.Solved:
		return &Stall{Engine: "lee", Digits: result.Digits}
	}
	solution, err := checked(p.kind, result.Digits)
	if err == nil {
		visit(solution)
	}
	return err
}
