package crosscheck

import (
	"time"

	"github.com/xsolve/xsolve/internal/testkit/randcover"
	"github.com/xsolve/xsolve/solve"
)

// The defaults.
const (
	DefaultLimit   = 1000
	DefaultTimeout = 10 * time.Second
)

// A Setting adjusts a check.
type Setting func(*settings)

type settings struct {
	limit    int64
	timeout  time.Duration
	search   []solve.Setting
	seed     uint64
	shape    Shape
	threads  int
	progress func(checked int)
	strict   bool                       // a survey ends at an inconclusive problem too
	verify   func(solution []int) error // unless nil, a further test of each solution
}

func newSettings(with []Setting) settings {
	s := settings{limit: DefaultLimit, timeout: DefaultTimeout, shape: randcover.Mixed(), threads: 1}
	for _, set := range with {
		set(&s)
	}
	return s
}

// Limit sets how many solutions each solver lists, at least 1.
func Limit(n int64) Setting { return func(s *settings) { s.limit = max(n, 1) } }

// Timeout sets how long each solver may take on one problem.
func Timeout(d time.Duration) Setting { return func(s *settings) { s.timeout = d } }

// Search passes settings on to xsolve's own engines.
func Search(with ...solve.Setting) Setting {
	return func(s *settings) { s.search = append(s.search, with...) }
}

// A Shape says what random problems may be like. Its fields are the most
// primary Items and the most Options, and whether there may be Colors,
// Multiplicities, Costs, NegativeCosts among those, Restrictions (required and
// forbidden options) and Structure (symmetry and independent parts). A problem
// has each feature that is allowed about half the time.
type Shape = randcover.Shape

// Problems sets the shape of random problems. By default they have up to 6
// primary items and 16 options, and any feature.
func Problems(shape Shape) Setting { return func(s *settings) { s.shape = shape } }

// Seed selects the random problems.
func Seed(seed uint64) Setting { return func(s *settings) { s.seed = seed } }

// Threads checks up to n random problems at once, so the solvers must be safe
// for that. The default is 1. What is found does not depend on it.
func Threads(n int) Setting { return func(s *settings) { s.threads = max(n, 1) } }

// Progress has report called, one call at a time, with the number of random
// problems checked so far.
func Progress(report func(checked int)) Setting { return func(s *settings) { s.progress = report } }
