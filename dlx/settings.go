package dlx

import (
	"fmt"
	"slices"
	"strings"
)

// A Setting adjusts how a call searches.
type Setting func(*settings)

type settings struct {
	engine  string
	threads int
	memory  int64
	seed    uint64
	limit   int64
	record  *Stats
}

// Stats tells what a search did.
type Stats struct {
	Engine string // the engine that answered
	Nodes  int64  // the branches it took
}

// Engine names the engine to use. The default is "auto"; "dlx" is Algorithm X
// on dancing links.
func Engine(name string) Setting { return func(s *settings) { s.engine = name } }

// Threads lets a search use up to n threads. The default is 1.
func Threads(n int) Setting { return func(s *settings) { s.threads = max(n, 1) } }

// Memory bounds the bytes in the tables that a search keeps besides the problem.
func Memory(bytes int64) Setting { return func(s *settings) { s.memory = bytes } }

// Seed selects the random choices of a call that makes any.
func Seed(seed uint64) Setting { return func(s *settings) { s.seed = seed } }

// Limit ends a search at its nth solution. Zero, the default, is no limit.
func Limit(n int64) Setting { return func(s *settings) { s.limit = n } }

// Record has stats filled in when the search ends, even if it was stopped.
func Record(stats *Stats) Setting { return func(s *settings) { s.record = stats } }

func newSettings(with []Setting) *settings {
	s := &settings{engine: "auto", threads: 1, memory: 512 << 20}
	for _, set := range with {
		set(s)
	}
	return s
}

func (s *settings) checkEngine(known ...string) error {
	if !slices.Contains(known, s.engine) {
		return fmt.Errorf("no engine %q for this search: choose from %s", s.engine, strings.Join(known, ", "))
	}
	return nil
}

func (s *settings) report(stats Stats) {
	if s.record != nil {
		*s.record = stats
	}
}
