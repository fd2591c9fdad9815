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
	sub := newSubject(m, cubes...)
	err := s.attempt(sub)
	if errors.Is(err, search.ErrTrial) {
		sub, err = s.countInParts(sub)
	}
	result := search.Result{Count: sub.count, Cubes: globalize(sub.m, sub.cubes), Done: sub.done}
	if !s.Resumable && sub.glimpsed.Cmp(sub.count) > 0 {
		result.Count = sub.glimpsed
	}
	return result, err
}

// countInParts is the last two stages. It returns the subject that it ends with.
func (s *Session) countInParts(sub *subject) (*subject, error) {
	main, minors, err := s.decompose(sub)
	if err != nil {
		return sub, err
	}
	counts := make([]*big.Int, len(minors))
	for i, minor := range minors {
		if len(minor.cubes) > 0 && len(main.cubes) > 0 {
			if err := s.finish(minor); err != nil {
				return sub, err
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

// decompose is the third stage. The count of sub is that of a main part, which
// carries on with its cubes, times those of the minor parts. Minor parts that
// are easy come back counted, and if one of them has no solution, the main part
// comes back without cubes.
func (s *Session) decompose(sub *subject) (main *subject, minors []*subject, err error) {
	sub = s.reduced(sub)
	parts := s.partsOf(sub.m)
	chief, confined := partOfCubes(sub, parts)
	if !confined {
		return sub, nil, s.ctx.Err()
	}
	s.picked = append(s.picked, factoring)
	hardest := len(parts) - 1
	for i, options := range parts {
		minor := newSubject(sub.m.Part(options), cube.Whole())
		minor.minor, minors = true, append(minors, minor)
		if i == chief || chief < 0 && i == hardest {
			continue // It will be the main part.
		}
		switch err := s.attempt(minor); {
		case errors.Is(err, search.ErrTrial):
			hardest = i
		case err != nil:
			return nil, nil, err
		case minor.count.Sign() == 0:
			return &subject{m: sub.m, count: sub.count, glimpsed: sub.glimpsed}, nil, nil
		default:
			minor.cubes = nil
		}
	}
	if chief < 0 {
		chief = hardest
	}
	main = sub.heir(minors[chief].m)
	return main, slices.Delete(minors, chief, chief+1), nil
}

// partOfCubes returns the part that holds the options which sub's cubes name,
// or -1 if they name none. They are not confined if there is no one such part.
func partOfCubes(sub *subject, parts [][]int32) (part int, confined bool) {
	if parts == nil {
		return -1, false
	}
	partOf := make([]int, sub.m.NumOptions())
	for i, options := range parts {
		for _, o := range options {
			partOf[o] = i
		}
	}
	part = -1
	for _, c := range sub.cubes {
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
func (s *Session) prepare(m *matrix.Matrix) (*subject, candidate, error) {
	main, _, err := s.decompose(newSubject(m, cube.Whole()))
	if err != nil || len(main.cubes) == 0 {
		return main, candidate{}, err
	}
	return main, s.choose(main), s.ctx.Err()
}

// Split divides the input that m stands for into at least n pieces, if it can.
func (s *Session) Split(m *matrix.Matrix, n int) ([]search.Piece, error) {
	main, best, err := s.prepare(m)
	if err != nil || len(main.cubes) == 0 {
		return nil, err
	}
	pieces, effort, err := search.Split(s.ctx, s.job(main, best.plan), n, s.Seed)
	s.Charge(effort)
	s.last, s.used = best.plan, effort.Used
	for i := range pieces {
		pieces[i].Cube = globalize(main.m, []cube.Cube{pieces[i].Cube})[0]
	}
	return pieces, err
}
