package csp

import (
	"slices"
	"time"
)

// A Setting adjusts a search.
type Setting func(*settings)

type settings struct {
	engine   string
	threads  int
	memory   int64
	seed     uint64
	limit    int64
	budget   int64
	progress func(Stats)
	observe  func(Step)
	record   *Stats
	shown    []Var // nil without Project
	guided   bool
	start    []int
	improved func(Optimum)
}

const (
	enginePropagate = "propagate"
	engineLCG       = "lcg"
	engineTextbook  = "csp"
	engineAC3       = "ac3"
)

// Engine selects the engine: "lcg", which learns clauses; "propagate", which is
// fastest on puzzles with small domains; or "csp", the textbook's AC-3 and
// backtracking. "" and "auto" mean the default, in which the first two take
// turns; with a [Budget] it is "propagate", unless that cannot take the model.
//
// An engine that cannot take a model or a setting returns an error that wraps
// errors.ErrUnsupported.
func Engine(name string) Setting { return func(s *settings) { s.engine = name } }

// Threads lets the engines "lcg" and "propagate" use n goroutines; the default
// is 1. With more, the order of the solutions varies from run to run.
func Threads(n int) Setting { return func(s *settings) { s.threads = n } }

// Memory bounds the bytes that the engine "propagate" spends on copies of its
// state, which speed up backtracking. The rest of a search takes memory in proportion to the model.
func Memory(bytes int64) Setting { return func(s *settings) { s.memory = bytes } }

// Seed makes the engines "lcg" and "propagate" search in a random order that
// depends on seed alone. With 0, the default, the order is not random.
func Seed(seed uint64) Setting { return func(s *settings) { s.seed = seed } }

// Limit ends Solutions and Count at n solutions, if n is positive.
func Limit(n int64) Setting { return func(s *settings) { s.limit = n } }

// Budget stops a search with ErrBudget rather than let it visit more than so
// many nodes, if that is positive; for the engine "lcg" it counts conflicts.
// Each further thread may overrun it by a few hundred.
func Budget(nodes int64) Setting { return func(s *settings) { s.budget = nodes } }

// Progress calls report about ten times a second with the nodes and solutions
// so far. The calls come one at a time, from the goroutines that search.
func Progress(report func(Stats)) Setting { return func(s *settings) { s.progress = report } }

// Project makes Solutions and Count tell solutions apart by these variables
// alone, and Candidates answer for these alone. Solutions then yields one whole
// solution for each way to give them values. It needs the engine "lcg".
func Project(vars ...Var) Setting {
	shown := append([]Var{}, vars...)
	return func(s *settings) { s.shown = shown }
}

// Guided makes the engine "lcg" keep to the order that [Builder.Branch] gave,
// which is otherwise only advice.
func Guided() Setting { return func(s *settings) { s.guided = true } }

// StartFrom advises the engine "lcg" to try first these values of the first
// variables, such as an earlier solution. It takes the place of the model's
// hints, and like them makes that engine the default.
func StartFrom(values []int) Setting {
	start := slices.Clone(values)
	return func(s *settings) { s.start = start }
}

// Improved makes Cheapest call report, on the goroutine that called it, with
// each solution that is cheaper than all before and with the bound at that time.
func Improved(report func(Optimum)) Setting { return func(s *settings) { s.improved = report } }

// Record fills in stats when the search ends, however it ends.
func Record(stats *Stats) Setting { return func(s *settings) { s.record = stats } }

// Stats describes the work of a search.
type Stats struct {
	Engine string
	// Nodes counts the values tried; for the engine "lcg", the decisions.
	Nodes int64
	// Solutions counts those found; for Cheapest, the improvements.
	Solutions int64
	// Conflicts and Restarts are counted by the engine "lcg".
	Conflicts, Restarts int64

	// The other fields are set by the engine "csp" and by AC3.

	// Steps counts revisions, assignments and backtracks: the calls that an
	// observer gets, or would get.
	Steps int64
	// AC3Time is the time spent in AC-3, and SearchTime that in backtracking.
	AC3Time, SearchTime time.Duration
	// AC3Sufficed reports that AC-3 left nothing to search: each variable had
	// one value, or there is no solution.
	AC3Sufficed bool
}
