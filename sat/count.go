package sat

import (
	"context"
	"errors"
	"math/big"
)

// fewModels is how many models Count lists before it turns to counting by components.
const fewModels = 32

// Count returns the number of [Solutions]. With an error, it returns a number
// that there are at least.
//
// The engine "cdcl" splits the formula into independent parts and remembers
// their counts, so it can count far more models than could be listed. The other
// engines find the models one by one.
func Count(ctx context.Context, f *Formula, settings ...Setting) (*big.Int, error) {
	s := newSettings(settings)
	defer s.report()
	e, err := s.enumerate(ctx, f)
	if err != nil {
		return new(big.Int), err
	}
	defer e.engine.close()
	count, err := e.count(ctx)
	if count.Lsh(count, uint(len(e.free))); s.reached(count) {
		return big.NewInt(s.limit), nil
	}
	return count, err
}

// reached reports whether a count is enough for the limit.
func (s *settings) reached(count *big.Int) bool {
	return s.limit > 0 && (!count.IsInt64() || count.Int64() >= s.limit)
}

// count counts the enumerator's models, or enough of them for the limit.
func (e *enumerator) count(ctx context.Context) (*big.Int, error) {
	s := e.settings
	for listed := int64(0); ; listed++ {
		count := big.NewInt(listed)
		if s.limit > 0 && listed > (s.limit-1)>>len(e.free) {
			return count, nil
		}
		if listed == fewModels && s.engine == engineCDCL {
			total, err := e.countByComponents(ctx)
			if total.Cmp(count) < 0 {
				total = count
			}
			if !errors.Is(err, errTooDeep) {
				return total, err
			}
		}
		if _, err := e.next(ctx); err != nil {
			return count, unlessExhausted(err)
		}
	}
}
