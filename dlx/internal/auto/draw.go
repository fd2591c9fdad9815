package auto

// A uniform draw is a random rank below the count, and the solution of that
// rank. Independent parts are drawn from one by one.

import (
	"context"
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/memo"
	"github.com/xsolve/xsolve/dlx/internal/reduce"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// ErrOutOfReach ends a draw whose counts have filled the memo.
var ErrOutOfReach = errors.New("a uniform sample is out of reach: the counts that it needs do not fit in memory")

// maxListed is the most solutions, times primary items, that are simply listed
// and drawn from. That is faster when solutions are few and hard to find.
const maxListed = 1 << 20

// Draw returns n independent, uniformly random solutions of the input that m
// stands for.
func (s *Session) Draw(m *matrix.Matrix, n int) ([]exactcover.Solution, error) {
	ctx, stop := context.WithCancelCause(s.ctx)
	defer stop(nil)
	s.ctx, s.table = ctx, memo.New(s.Memory)
	s.table.OnFull = func() { stop(ErrOutOfReach) }
	drawn, err := s.drawParts(s.reduced(newInstance(m)).m, n)
	if err != nil && errors.Is(context.Cause(ctx), ErrOutOfReach) {
		err = ErrOutOfReach
	}
	return drawn, err
}

func (s *Session) drawParts(m *matrix.Matrix, n int) ([]exactcover.Solution, error) {
	if m.Infeasible() {
		return nil, exactcover.ErrNoSolution
	}
	drawn := make([]exactcover.Solution, n)
	for k := range drawn {
		drawn[k] = m.Solution(nil)
	}
	random := rand.New(rand.NewPCG(s.Seed, 3))
	parts := reduce.Parts(m)
	slices.SortStableFunc(parts, func(a, b []int32) int { return len(a) - len(b) })
	for _, options := range parts {
		pieces, err := s.drawPart(m.Part(options), n, random)
		if err != nil {
			return nil, err
		}
		random.Shuffle(n, func(a, b int) { pieces[a], pieces[b] = pieces[b], pieces[a] })
		for k, piece := range pieces {
			drawn[k] = append(drawn[k], piece...)
		}
	}
	for _, solution := range drawn {
		slices.Sort(solution)
	}
	return drawn, nil
}

// drawPart returns n random solutions of m, in order of rank.
func (s *Session) drawPart(m *matrix.Matrix, n int, random *rand.Rand) ([]exactcover.Solution, error) {
	inst := newInstance(m, cube.Whole())
	inst.minor = true
	err := s.attempt(inst)
	if errors.Is(err, search.ErrTrial) {
		err = s.finish(inst)
	}
	if err != nil {
		return nil, err
	}
	if inst.count.Sign() == 0 {
		return nil, exactcover.ErrNoSolution
	}
	ranks := make([]*big.Int, n)
	for k := range ranks {
		ranks[k] = below(inst.count, random)
	}
	slices.SortFunc(ranks, (*big.Int).Cmp)
	if inst.count.Cmp(big.NewInt(maxListed/int64(m.NumPrimary()))) <= 0 {
		return s.pickFromList(m, ranks)
	}
	drawn := make([]exactcover.Solution, n)
	job := s.job(inst, plan{root: s.engine.root, rule: s.last.rule})
	if inst.label != 0 {
		job.MemoLabel = inst.label
	}
	effort, err := search.Unrank(s.ctx, job, ruleNamed(frontier, m), ranks, func(from, to int, options []int32) {
		copy(drawn[from:to], slices.Repeat([]exactcover.Solution{m.Solution(options)}, to-from))
	})
	s.Charge(effort)
	return drawn, err
}

// pickFromList returns the solutions that have the given lexicographic ranks.
func (s *Session) pickFromList(m *matrix.Matrix, ranks []*big.Int) (drawn []exactcover.Solution, err error) {
	var all []exactcover.Solution
	if err := s.List(m, func(solution exactcover.Solution) bool { all = append(all, solution); return true }); err != nil {
		return nil, err
	}
	slices.SortFunc(all, slices.Compare)
	for _, rank := range ranks {
		drawn = append(drawn, all[rank.Int64()])
	}
	return drawn, nil
}

// below returns a uniformly random number from 0 to limit-1, by rejection.
func below(limit *big.Int, random *rand.Rand) *big.Int {
	digits := make([]byte, (limit.BitLen()+7)/8)
	for {
		for k := range digits {
			digits[k] = byte(random.Uint64())
		}
		digits[0] >>= 8*len(digits) - limit.BitLen()
		if x := new(big.Int).SetBytes(digits); x.Cmp(limit) < 0 {
			return x
		}
	}
}
