package sat

import (
	"errors"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/limit"
)

var (
	// ErrNoSolution says that a formula has no model. It is the same value as
	// exactcover.ErrNoSolution.
	ErrNoSolution = exactcover.ErrNoSolution
	// ErrBudget says that a search used up its [Budget] without an answer. It is
	// the same value as dlx.ErrBudget and csp.ErrBudget.
	ErrBudget = limit.ErrBudget
	// ErrGaveUp says that an outside solver ended in good order, but without an answer.
	ErrGaveUp = errors.New("the solver gave no answer")
	// ErrWrongAnswer is wrapped by the error for an answer that failed verification.
	ErrWrongAnswer = errors.New("the answer failed verification")
)

// The names of the engines.
const (
	engineCDCL      = "cdcl"
	engineGophersat = "sat"
	programPrefix   = "sat:"
)

// Stats describes the work of a call.
type Stats struct {
	Engine string
	Nodes  int64 // conflicts; outside programs report none
	Models int64 // models found, which for Count may each stand for many
}

// A Setting adjusts a search.
type Setting func(*settings)

type settings struct {
	engine   string
	workers  *Workers
	seed     uint64
	budget   int64
	limit    int64
	memory   int64
	progress func(Stats)
	record   *Stats
	stats    Stats
}

func newSettings(list []Setting) *settings {
	s := &settings{engine: engineCDCL, memory: defaultMemory}
	for _, set := range list {
		set(s)
	}
	s.stats.Engine = s.engine
	return s
}

// report hands over the statistics, if they were asked for.
func (s *settings) report() {
	if s.record != nil {
		*s.record = s.stats
	}
}

// Engine chooses the solver:
//
//   - "cdcl", the default (also "auto" and ""), is this package's own.
//   - "sat" is gophersat. One process runs one such search at a time, and
//     others wait their turn; see [Workers] to run several.
//   - "sat:NAME" is the program NAME, found as by [os/exec.LookPath]: minisat,
//     or any that follows the conventions of the SAT competition.
func Engine(name string) Setting {
	if name == "" || name == "auto" {
		name = engineCDCL
	}
	return func(s *settings) { s.engine = name }
}

// Using makes the engine "sat" run in the given worker processes. Other engines ignore it.
func Using(w *Workers) Setting { return func(s *settings) { s.workers = w } }

// Seed varies the search of the engine "cdcl". Equal seeds give equal searches.
func Seed(seed uint64) Setting { return func(s *settings) { s.seed = seed } }

// Budget makes the engine "cdcl" give up, with [ErrBudget], when the search for
// any one model has met so many conflicts. Zero means no bound.
func Budget(conflicts int64) Setting { return func(s *settings) { s.budget = conflicts } }

// defaultMemory is the bound of Memory unless one is given.
const defaultMemory = 512 << 20

// Memory bounds what [Count] remembers of the parts of a formula. Zero means 512 MiB.
func Memory(bytes int64) Setting {
	if bytes <= 0 {
		bytes = defaultMemory
	}
	return func(s *settings) { s.memory = bytes }
}

// Limit ends a search after n solutions. Zero means no limit.
func Limit(n int64) Setting { return func(s *settings) { s.limit = n } }

// Progress calls report, on the caller's goroutine, each time a model is found.
func Progress(report func(Stats)) Setting { return func(s *settings) { s.progress = report } }

// Record fills in stats when the call returns, also if it was stopped.
func Record(stats *Stats) Setting { return func(s *settings) { s.record = stats } }
