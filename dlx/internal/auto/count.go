package auto

// A count is the product of those of the independent parts. Only one part, the
// main one, has cubes. Any other is a factor, so a cube of the main part is also a
// cube of the whole problem, with the same weight.

import (
	"errors"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// Count returns the weighted solutions of some cubes of the input that m stands
// for. If it is stopped, the result says how far it has come.
func (s *Session) Count(m *matrix.Matrix, cubes []cube.Cube) (search.Result, error) {
	inst := newInstance(m, cubes...)
	err := s.attempt(inst)
	if errors.Is(err, search.ErrTrial) {
		inst, err = s.countInParts(inst)
	}
	result := search.Result{Count: inst.count, Cubes: globalize(inst.m, inst.cubes), Done: inst.done}
	if !s.Resumable && inst.partialCount.Cmp(inst.count) > 0 {
		result.Count = inst.partialCount
	}
	return result, err
}

// countInParts is the last two stages. It returns the instance that it ends with.
func (s *Session) countInParts(inst *instance) (*instance, error) {
	main, minors, err := s.decompose(inst)
	if err != nil {
		return inst, err
	}
	counts := make([]*big.Int, len(minors))
	for i, minor := range minors {
		if len(minor.cubes) > 0 && len(main.cubes) > 0 {
			if err := s.finish(minor); err != nil {
				return inst, err
			}
			if minor.count.Sign() == 0 {
				main.cubes = nil
			}
		}
		counts[i] = minor.count
	}
	if main.factor = product(counts); len(main.cubes) == 0 {
		return main, nil
	}
	return main, s.finish(main)
}

// product multiplies by halves, which keeps a long product from taking
// quadratic time.
func product(factors []*big.Int) *big.Int {
	switch n := len(factors); n {
	case 0:
		return big.NewInt(1)
	case 1:
		return factors[0]
	default:
		return new(big.Int).Mul(product(factors[:n/2]), product(factors[n/2:]))
	}
}

// decompose is the third stage. The count of inst is that of a main part, which
// carries on with its cubes, times those of the minor parts. Minor parts that
// are easy come back counted, and if one of them has no solution, the main part
// comes back without cubes.
func (s *Session) decompose(inst *instance) (main *instance, minors []*instance, err error) {
	inst = s.reduced(inst)
	parts := s.partsOf(inst.m)
	mainPart, confined := partOfCubes(inst, parts)
	if !confined {
		return inst, nil, s.ctx.Err()
	}
	s.picked = append(s.picked, factoring)
	hardest := len(parts) - 1
	for i, options := range parts {
		minor := newInstance(inst.m.Part(options), cube.Whole())
		minor.minor, minors = true, append(minors, minor)
		if i == mainPart || mainPart < 0 && i == hardest {
			continue // It will be the main part.
		}
		switch err := s.attempt(minor); {
		case errors.Is(err, search.ErrTrial):
			hardest = i
		case err != nil:
			return nil, nil, err
		case minor.count.Sign() == 0:
			return &instance{m: inst.m, count: inst.count, partialCount: inst.partialCount}, nil, nil
		default:
			minor.cubes = nil
		}
	}
	if mainPart < 0 {
		mainPart = hardest
	}
	main = inst.withMatrix(minors[mainPart].m)
	return main, slices.Delete(minors, mainPart, mainPart+1), nil
}

// partOfCubes returns the part that holds the options which inst's cubes name,
// or -1 if they name none. They are not confined if there is no one such part.
func partOfCubes(inst *instance, parts [][]int32) (part int, confined bool) {
	if parts == nil {
		return -1, false
	}
	partOf := make([]int, inst.m.NumOptions())
	for i, options := range parts {
		for _, o := range options {
			partOf[o] = i
		}
	}
	part = -1
	for _, c := range inst.cubes {
		for _, o := range slices.Concat(c.Chosen, c.Excluded) {
			if part >= 0 && partOf[o] != part {
				return -1, false
			}
			part = partOf[o]
		}
	}
	return part, true
}

// prepare takes m through the stages short of the last search, and returns the
// plan for the main part.
func (s *Session) prepare(m *matrix.Matrix) (*instance, plan, error) {
	main, _, err := s.decompose(newInstance(m, cube.Whole()))
	if err != nil || len(main.cubes) == 0 {
		return main, plan{}, err
	}
	return main, s.choose(main), s.ctx.Err()
}

// Split divides the input that m stands for into at least n pieces, if it can. The
// techniques then name the memo if it would save one process most of the work.
func (s *Session) Split(m *matrix.Matrix, n int) ([]search.Piece, error) {
	s.Resumable = true
	main, best, err := s.prepare(m)
	if err != nil || len(main.cubes) == 0 {
		return nil, err
	}
	remembers := s.saving > greatSaving && s.MemoHits > 0
	pieces, effort, err := search.Split(s.ctx, s.job(main, best), n, s.Seed)
	s.Charge(effort)
	if s.last, s.used = best, effort.Used; remembers {
		s.used |= search.UsedMemo
	}
	for i := range pieces {
		pieces[i].Cube = globalize(main.m, best.original(search.Result{Cubes: []cube.Cube{pieces[i].Cube}}).Cubes)[0]
	}
	return pieces, err
}
