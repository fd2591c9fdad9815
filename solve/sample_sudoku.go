package solve

// Sampling a Sudoku by counting.
//
// Fixing the digits of a few cells splits the solutions into parts, which the puzzle's own
// engine counts. That puts the solutions in an order, part after part, so a draw is a random
// rank. Only a part that holds a drawn rank is split again, until it is short enough to list.
// The order depends on nothing but the set of solutions.

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/sudoku"
)

const (
	listedPart  = 2000      // solutions: a smaller part is listed
	largestPart = 5_000_000 // solutions: at a larger one the count is given up
	fewestParts = 32        // of one split, so that the later splits add little to the work of the first
)

var errTooMany = errors.New("too many solutions to count")

// A draw asks for the solution of some rank, and says where it goes.
type draw struct {
	rank int64
	to   *[]int
}

type sampler struct {
	ctx context.Context
	settings
	nodes int64
}

func sampleSudoku(ctx context.Context, p *sudoku.Puzzle, n int, s settings) ([][]int, error) {
	if !p.IsClassic() { // The engine for classic puzzles is faster still.
		drawn, err := sudokuKind{p}.sampleByTemplates(ctx, n, s)
		if !errors.Is(err, errNoTemplates) && !errors.Is(err, ErrOutOfReach) {
			return drawn, err
		}
	}
	m := sampler{ctx: ctx, settings: s}
	m.engine, m.progress = "auto", nil
	defer func() { s.stats.Nodes = m.nodes }()
	parts, counts, err := m.split(p)
	if err != nil {
		return nil, err
	}
	var total int64
	for _, count := range counts {
		total += count
	}
	rng, drawn := rand.New(rand.NewPCG(s.seed, 0)), make([][]int, max(n, 0))
	draws := make([]draw, len(drawn))
	for i := range draws {
		draws[i] = draw{rng.Int64N(total), &drawn[i]}
	}
	if err := m.deal(parts, counts, draws); err != nil {
		return nil, err
	}
	return drawn, nil
}

// split returns the parts of a puzzle with solutions, and their counts.
func (m *sampler) split(p *sudoku.Puzzle) (parts []*sudoku.Puzzle, counts []int64, _ error) {
	m.limit = 0
	open, err := sudokuKind{p}.candidates(m.ctx, m.settings)
	if err != nil {
		return nil, nil, err
	}
	cells := upTo(len(open.Digits))
	slices.SortStableFunc(cells, func(a, b int) int { return len(open.Digits[b]) - len(open.Digits[a]) })
	for parts = append(parts, p); len(parts) < fewestParts && len(cells) > 0; cells = cells[1:] {
		var finer []*sudoku.Puzzle
		for _, part := range parts {
			for _, digit := range open.Digits[cells[0]] {
				q, err := part.Require(p.Layout().Option(cells[0], digit))
				if err != nil {
					return nil, nil, err
				}
				finer = append(finer, q)
			}
		}
		parts = finer
	}
	m.limit = largestPart + 1
	for _, part := range parts {
		m.stats.Nodes = 0
		n, err := count(m.ctx, autoEngine{}, Sudoku(part), m.settings)
		if m.nodes += m.stats.Nodes; err != nil {
			return nil, nil, err
		} else if n.Int64() > largestPart {
			return nil, nil, errTooMany
		}
		counts = append(counts, n.Int64())
	}
	return parts, counts, nil
}

// deal hands each draw to the part that holds its rank.
func (m *sampler) deal(parts []*sudoku.Puzzle, counts []int64, draws []draw) error {
	var first int64
	for i, part := range parts {
		var own []draw
		for _, d := range draws {
			if first <= d.rank && d.rank < first+counts[i] {
				own = append(own, draw{d.rank - first, d.to})
			}
		}
		if err := m.answer(part, counts[i], own); err != nil {
			return err
		}
		first += counts[i]
	}
	return nil
}

func (m *sampler) answer(p *sudoku.Puzzle, count int64, draws []draw) error {
	if len(draws) == 0 {
		return nil
	}
	if count > listedPart {
		parts, counts, err := m.split(p)
		if err != nil {
			return err
		}
		return m.deal(parts, counts, draws)
	}
	var all [][]int
	m.limit = 0
	if err := (autoEngine{}).each(m.ctx, Sudoku(p), m.settings, collect(&all)); err != nil {
		return err
	}
	if int64(len(all)) != count {
		return wrongAnswer(errors.New("a part of the puzzle has another number of solutions than was counted"))
	}
	slices.SortFunc(all, slices.Compare)
	for _, d := range draws {
		*d.to = slices.Clone(all[d.rank])
	}
	return nil
}
