package main

import (
	"cmp"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/minizinc"
)

// A run counts as at least leastSeconds, and one that is cut as twice the limit.
const leastSeconds = 0.05

//go:embed minizinc.py
var cpsatFlatZinc []byte

type speedBench struct {
	minizincBench
	manifest, part, python string
	solvers                []flatSolver // ours, then the peers
	limit                  time.Duration
	byCPU                  bool
}

// A speedRow holds the seconds that count for each solver.
type speedRow struct {
	heldOut bool
	seconds []float64
}

func minizincSuite(flags *pflag.FlagSet) func(*bench) error {
	var s speedBench
	s.declare(flags)
	flags.StringVar(&s.manifest, "manifest", "", "a `table` with the columns model, data, goal and answer")
	flags.StringVar(&s.part, "part", "all", "the `families` to run: all, tuned or held-out")
	flags.StringVar(&s.python, "python", "", "the `path` of a Python that has ortools, to run CP-SAT too")
	flags.DurationVar(&s.limit, "limit", 30*time.Second, "cut each run after this long")
	flags.BoolVar(&s.byCPU, "cpu", false, "compare CPU time, not the clock's, as on a busy machine")
	return func(b *bench) error {
		if !slices.Contains([]string{"all", "tuned", "held-out"}, s.part) {
			return errors.New("--part takes all, tuned or held-out")
		}
		if err := s.prepare(b); err != nil {
			return err
		}
		if s.solvers = []flatSolver{s.ours, s.chuffed}; s.python != "" {
			driver, err := b.write("minizinc.py", cpsatFlatZinc)
			if err != nil {
				return err
			}
			s.solvers = append(s.solvers, flatSolver{"CP-SAT", s.ours.library, s.ours.config, []string{s.python, driver}})
		}
		return s.run()
	}
}

func instanceOf(manifest string, row map[string]string) instance {
	p := instance{family: filepath.Dir(row["model"])}
	for _, file := range []string{row["model"], row["data"]} {
		if file != "-" {
			p.files = append(p.files, filepath.Join(filepath.Dir(manifest), file))
		}
	}
	return p
}

// heldOut lists the families that no tuning may use: every third, in alphabetical order.
// The problems of "everyday" have speed targets of their own, so the next family takes its place.
// The rows against subtours were written with "mario" in view, so it counts as tuned.
func heldOut(rows []map[string]string) (held []string) {
	var families []string
	for _, row := range rows {
		families = append(families, filepath.Dir(row["model"]))
	}
	slices.SortFunc(families, func(a, b string) int { return cmp.Compare(strings.ToLower(a), strings.ToLower(b)) })
	families = slices.Compact(families)
	for i := 2; i < len(families); i += 3 {
		family := families[i]
		if family == "everyday" && i+1 < len(families) {
			family = families[i+1]
		}
		held = append(held, family)
	}
	return slices.DeleteFunc(held, func(family string) bool { return family == "mario" })
}

func (s *speedBench) run() error {
	rows, err := readManifest(s.manifest)
	if err != nil {
		return err
	}
	var table []speedRow
	var faults []error
	held := heldOut(rows)
	var columns []string
	for _, solver := range s.solvers {
		columns = append(columns, solver.name)
	}
	columns = append(columns, "Chuffed ÷ xsolve")
	s.header(append([]string{"Instance (* held out)", "Answer"}, columns...)...)
	for _, row := range rows {
		p := instanceOf(s.manifest, row)
		r := speedRow{heldOut: slices.Contains(held, p.family)}
		if s.in != "" && s.in != p.family || s.part != "all" && r.heldOut != (s.part == "held-out") {
			continue
		}
		name := p.family + "-" + stem(p.files[len(p.files)-1])
		cells := []string{name, row["answer"]}
		if r.heldOut {
			cells[0] += " *"
		}
		for _, solver := range s.solvers {
			seconds, cell, err := s.time(solver, p, name, row)
			if err != nil {
				seconds, cell, faults = 2*s.limit.Seconds(), "failed", append(faults, fmt.Errorf("%s, %s: %w", name, solver.name, err))
			}
			r.seconds, cells = append(r.seconds, seconds), append(cells, cell)
		}
		s.row(append(cells, times(r.seconds[1]/r.seconds[0]))...)
		table = append(table, r)
	}
	s.header(append([]string{"Geometric mean", "Instances"}, columns...)...)
	s.means("All", table, func(speedRow) bool { return true })
	s.means("Tuned families", table, func(r speedRow) bool { return !r.heldOut })
	s.means("Held-out families", table, func(r speedRow) bool { return r.heldOut })
	return errors.Join(faults...)
}

// time returns the seconds that count for a solver, and its cell in the table.
func (s *speedBench) time(solver flatSolver, p instance, name string, row map[string]string) (float64, string, error) {
	path, err := s.flattened(solver, p, name)
	if err != nil {
		return 0, "", err
	}
	limited := *s.bench
	limited.timeout = 2 * s.limit // Python reads slowly.
	t, err := limited.measure(command{args: solver.solving(path, s.limit)})
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		return 0, "", err
	}
	said := minizinc.ReadTranscript(t.stdout)
	found := findingOf(said)
	if own, ok := said.Numbers["microseconds"]; ok {
		t.seconds = float64(own) / 1e6
	} else if s.byCPU {
		t.seconds = t.cpuSeconds
	}
	if row["goal"] == "satisfy" && found.solved {
		found = finding{solved: true, complete: true}
	}
	switch {
	case !found.complete || t.seconds > s.limit.Seconds():
		return 2 * s.limit.Seconds(), "cut (" + found.String() + ")", nil
	case found.String() != row["answer"]:
		return 0, "", fmt.Errorf("the answer is %s, not %s", row["answer"], found)
	}
	return max(t.seconds, leastSeconds), figure(t.seconds), nil
}

// flattened returns the path of the instance's FlatZinc for a solver, which it makes unless it has been kept.
func (s *speedBench) flattened(solver flatSolver, p instance, name string) (string, error) {
	path := filepath.Join(s.keep, solver.library, name+".fzn")
	if _, err := os.Stat(path); err == nil {
		return path, nil
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
		return "", err
	}
	draft := filepath.Join(filepath.Dir(path), "draft")
	if err := s.flatten(solver, p, draft, s.timeout); err != nil {
		return "", err
	}
	return path, errors.Join(os.Rename(draft+".fzn", path), os.Remove(draft+".ozn"))
}

func (s *speedBench) means(title string, table []speedRow, wanted func(speedRow) bool) {
	table = slices.DeleteFunc(slices.Clone(table), func(r speedRow) bool { return !wanted(r) })
	if len(table) == 0 {
		return
	}
	cells, means := []string{title, fmt.Sprint(len(table))}, make([]float64, len(s.solvers))
	for k := range means {
		var column []float64
		for _, r := range table {
			column = append(column, r.seconds[k])
		}
		means[k] = geometricMean(column)
		cells = append(cells, figure(means[k]))
	}
	s.row(append(cells, times(means[1]/means[0]))...)
}
