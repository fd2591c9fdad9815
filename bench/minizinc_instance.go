package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/minizinc"
)

// An instance is a MiniZinc model with its data, if it has any.
type instance struct {
	family string
	files  []string
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// A flatSolver is a FlatZinc solver with the configuration that names its library.
type flatSolver struct {
	name, library, config string
	args                  []string
}

// A minizincBench holds what both MiniZinc suites need.
type minizincBench struct {
	*bench
	ours, chuffed         flatSolver
	chuffedRoot, keep, in string
}

func (m *minizincBench) declare(flags *pflag.FlagSet) {
	flags.StringVar(&m.chuffedRoot, "chuffed", "", "the `folder` into which Chuffed is installed, with bin and share in it")
	flags.StringVar(&m.keep, "keep", "", "a `folder` for files that a later run can use; empty it when the library changes")
	flags.StringVar(&m.in, "family", "", "run only the family of this `name`")
}

func (m *minizincBench) prepare(b *bench) error {
	if m.chuffedRoot == "" {
		return errors.New("give --chuffed")
	}
	if m.bench = b; m.keep == "" {
		m.keep = b.scratch
	}
	m.ours = flatSolver{"xsolve", "ours", filepath.Join(b.scratch, "xsolve.msc"), []string{b.xsolve, "flatzinc"}}
	m.chuffed = flatSolver{
		"Chuffed", "chuffed", filepath.Join(m.chuffedRoot, "share", "minizinc", "solvers", "chuffed.msc"),
		[]string{filepath.Join(m.chuffedRoot, "bin", "fzn-chuffed")},
	}
	_, err := b.once(b.own("minizinc", b.scratch))
	return errors.Join(err, os.MkdirAll(m.keep, 0o750))
}

// slowdown is how many times longer than its CPU time a run may take on a busy machine.
const slowdown = 10

// within runs a command for a bounded time. Where the system can see to it, that is CPU time, and memory is bounded too.
func (m *minizincBench) within(limit time.Duration, args ...string) (timing, error) {
	if _, err := exec.LookPath("prlimit"); err == nil {
		args = append([]string{"prlimit", "--core=0", "--data=3000000000", fmt.Sprintf("--cpu=%.0f", math.Ceil(limit.Seconds()))}, args...)
		limit *= slowdown
	}
	limited := *m.bench
	limited.timeout = limit
	return limited.once(command{args: args})
}

// flatten writes base.fzn for a solver, and base.ozn, which turns its solutions into data.
func (m *minizincBench) flatten(s flatSolver, p instance, base string, limit time.Duration) error {
	args := []string{"minizinc", "-c", "--solver", s.config, "--output-mode", "dzn", "--fzn", base + ".fzn", "--ozn", base + ".ozn"}
	_, err := m.within(limit, append(args, p.files...)...)
	return err
}

// solving returns the arguments for a free search on one thread.
func (s flatSolver) solving(path string, limit time.Duration) []string {
	return append(s.args[:len(s.args):len(s.args)], "-f", "-s", "-t", strconv.FormatInt(limit.Milliseconds(), 10), path)
}

// A finding is what a solver claims of an instance.
type finding struct {
	solved, complete bool
	cost, bound      *int64 // nil where there is none
}

func findingOf(t minizinc.Transcript) finding {
	f := finding{solved: len(t.Solutions) > 0, complete: t.Complete}
	if cost, ok := t.Numbers["objective"]; ok && f.solved {
		f.cost = &cost
	}
	if bound, ok := t.Numbers["objectiveBound"]; ok {
		f.bound = &bound
	}
	if f.complete {
		f.bound = f.cost
	}
	return f
}

func (f finding) String() string {
	switch {
	case !f.solved && f.complete:
		return "none"
	case !f.solved:
		return "unknown"
	case f.cost == nil:
		return "solved"
	case f.complete:
		return fmt.Sprint(*f.cost)
	}
	return fmt.Sprintf("%d, not proved", *f.cost)
}

// refutes reports whether the solution of f is one that, by the claims of other, cannot exist.
func (f finding) refutes(other finding, maximize bool) bool {
	if f.cost != nil && other.bound != nil {
		return *f.cost != *other.bound && *f.cost > *other.bound == maximize
	}
	return f.solved && other.complete && !other.solved
}
