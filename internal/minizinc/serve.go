package minizinc

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/flatzinc"
)

// Flags are the standard flags of a FlatZinc solver, but for the time limit.
type Flags struct {
	All          bool   // -a: all solutions or, with an objective, each improvement
	Intermediate bool   // -i: each improvement
	Limit        int64  // -n: so many solutions of a model without an objective
	Free         bool   // -f: the search annotations are only advice
	Threads      int    // -p
	Seed         uint64 // -r
	Statistics   bool   // -s
}

// A service answers one model by the protocol.
type service struct {
	Flags
	*flatzinc.Model
	out      *bufio.Writer
	with     []csp.Setting
	stats    csp.Stats
	printed  int64
	complete bool
	best     *csp.Optimum // if there is an objective
}

// Serve solves a model, whose reading began at a given time, and prints what
// MiniZinc expects. A stop is no error: the output says what is known by then.
func Serve(ctx context.Context, w io.Writer, m *flatzinc.Model, flags Flags, begun time.Time) error {
	s := &service{Flags: flags, Model: m, out: bufio.NewWriter(w)}
	s.with = []csp.Setting{csp.Engine("lcg"), csp.Threads(s.Threads), csp.Seed(s.Seed), csp.Record(&s.stats)}
	if m.HasSearch() && !s.Free {
		s.with = append(s.with, csp.Guided())
	}
	search, read := s.optimize, time.Now()
	if m.Goal() == flatzinc.Satisfy {
		search = s.enumerate
	}
	if err := search(ctx); err != nil && (ctx.Err() == nil || !errors.Is(err, ctx.Err())) {
		return err
	}
	switch {
	case s.complete && s.printed == 0:
		fmt.Fprintln(s.out, Unsatisfiable)
	case s.complete:
		fmt.Fprintln(s.out, SearchEnd)
	case s.printed == 0:
		fmt.Fprintln(s.out, Unknown)
	}
	if s.Statistics {
		s.printStatistics(read.Sub(begun), time.Since(read))
	}
	return s.out.Flush()
}

func (s *service) print(solution []int) error {
	s.printed++
	err := s.WriteSolution(s.out, solution)
	fmt.Fprintln(s.out, SolutionEnd)
	return errors.Join(err, s.out.Flush())
}

func (s *service) enumerate(ctx context.Context) error {
	if s.Limit <= 0 && !s.All {
		s.Limit = 1
	}
	for solution, err := range csp.Solutions(ctx, s.CSP(), append(s.with, csp.Project(s.Shown()...))...) {
		if err == nil {
			err = s.print(solution)
		}
		if err != nil || s.printed == s.Limit {
			return err
		}
	}
	s.complete = true
	return nil
}

func (s *service) optimize(ctx context.Context) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	var unwritten error
	if s.All || s.Intermediate {
		s.with = append(s.with, csp.Improved(func(o csp.Optimum) {
			if unwritten = s.print(o.Solution); unwritten != nil {
				cancel()
			}
		}))
	}
	best, err := csp.Cheapest(ctx, s.CSP(), s.with...)
	if errors.Is(err, csp.ErrNoSolution) {
		s.complete = true
		return nil
	}
	if s.best, s.complete = &best, err == nil; best.Solution != nil && s.printed == 0 {
		unwritten = s.print(best.Solution)
	}
	if unwritten != nil {
		return unwritten
	}
	return err
}

func (s *service) printStatistics(reading, solving time.Duration) {
	number := func(name string, value int64) { fmt.Fprintf(s.out, "%s%s=%d\n", statistic, name, value) }
	if sign := int64(1); s.best != nil && s.best.Solution != nil {
		if s.Goal() == flatzinc.Maximize {
			sign = -1
		}
		number("objective", sign*s.best.Cost)
		number("objectiveBound", sign*s.best.Bound)
	}
	number("nSolutions", s.stats.Solutions)
	number("variables", int64(s.CSP().NumVariables()))
	number("nodes", s.stats.Nodes)
	number("failures", s.stats.Conflicts)
	number("restarts", s.stats.Restarts)
	fmt.Fprintf(s.out, "%sinitTime=%.3f\n%ssolveTime=%.3f\n%s\n", statistic, reading.Seconds(), statistic, solving.Seconds(), statisticsEnd)
}
