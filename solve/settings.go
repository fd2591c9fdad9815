package solve

import (
	"math/big"
	"time"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
)

// A Setting adjusts a search. An engine ignores those that it has no use for.
type Setting func(*settings)

type settings struct {
	engine   string
	threads  int
	memory   int64
	seed     uint64
	limit    int64
	budget   int64 // in the engine's own unit; 0 is none
	encoding sat.Encoding
	workers  *sat.Workers
	progress func(Status)
	improved func(Optimum)
	stats    *Stats // never nil

	heuristic func(best Optimum, work int64) exactcover.Solution // see dlx.Heuristic

	noSymmetry, noMemo bool
}

func newSettings(with []Setting) settings {
	s := settings{engine: "auto", threads: 1}
	for _, set := range with {
		set(&s)
	}
	if s.stats == nil {
		s.stats = new(Stats)
	}
	*s.stats = Stats{}
	return s
}

// Engine names the engine: one of [Engines], or "sat:NAME" for the outside
// SAT solver NAME. The default, "auto", is the fastest way known.
func Engine(name string) Setting { return func(s *settings) { s.engine = name } }

// Threads lets a search use up to n threads. The default is 1.
func Threads(n int) Setting { return func(s *settings) { s.threads = max(n, 1) } }

// Memory bounds the bytes in the tables that a search keeps besides the problem.
func Memory(bytes int64) Setting { return func(s *settings) { s.memory = bytes } }

// Seed selects the random choices of a call that makes any.
func Seed(seed uint64) Setting { return func(s *settings) { s.seed = seed } }

// Limit ends a search at its nth solution. Zero, the default, is no limit.
func Limit(n int64) Setting { return func(s *settings) { s.limit = max(n, 0) } }

// Symmetry says whether a count may use the problem's symmetries. By default it may.
func Symmetry(use bool) Setting { return func(s *settings) { s.noSymmetry = !use } }

// Memo says whether an exact-cover search may remember subproblems. By default it may.
func Memo(use bool) Setting { return func(s *settings) { s.noMemo = !use } }

// Encoding chooses how the SAT engines encode counts.
func Encoding(e sat.Encoding) Setting { return func(s *settings) { s.encoding = e } }

// Using makes the engine "sat" run in worker processes.
func Using(w *sat.Workers) Setting { return func(s *settings) { s.workers = w } }

// Progress has report called now and then during a search, one call at a time.
func Progress(report func(Status)) Setting { return func(s *settings) { s.progress = report } }

// Improved has [Cheapest] call report, one call at a time, with each solution that is
// cheaper than all before it, verified, and with the bound at that time. The
// engines that serve to check the others report only their last.
func Improved(report func(Optimum)) Setting { return func(s *settings) { s.improved = report } }

// Record has stats filled in when the search ends, even if it was stopped.
func Record(stats *Stats) Setting { return func(s *settings) { s.stats = stats } }

// Status tells how far a search has come.
type Status struct {
	Done      float64       // the estimated fraction; negative if unknown
	Remaining time.Duration // estimated; 0 if unknown
	Solutions *big.Int
	Nodes     int64
}

// Stats tells what a search did.
type Stats struct {
	Engine string // the engine that answered
	Nodes  int64  // the branches it took; for SAT, its conflicts
	Plan   string // what "auto" chose, in words

	// Steps counts what a replay shows, under "dlx", "csp", "ac3" and "lee".
	Steps int64

	// Under "csp" and "ac3": the time in AC-3 and in backtracking, and whether
	// AC-3 left nothing to search.
	AC3Time, SearchTime time.Duration
	AC3Sufficed         bool

	// Under "lee": the passes over the blocks, the visits to a block, and
	// whether the first pass solved the puzzle.
	Passes, Visits    int
	FirstPassSufficed bool
}
