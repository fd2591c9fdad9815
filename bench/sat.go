package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
)

type satBench struct {
	*bench
	sizes, growth, puzzles, peer string
	first                        int
}

func satSuite(flags *pflag.FlagSet) func(*bench) error {
	var s satBench
	flags.StringVar(&s.sizes, "sizes", "", "a `problem` to export under each encoding")
	flags.StringVar(&s.growth, "growth", "", "an exact-cover `problem` to export at 1 to 10 times its size")
	flags.StringVar(&s.puzzles, "puzzles", "", "a `file` of solvable Sudoku, one a line, to export and solve")
	flags.IntVar(&s.first, "first", 0, "take only the first `n` puzzles")
	flags.StringVar(&s.peer, "peer", "cadical", "the SAT `solver` to compare with")
	return func(b *bench) error {
		s.bench = b
		var errs []error
		for _, part := range []struct {
			path string
			run  func() error
		}{{s.sizes, s.runSizes}, {s.growth, s.runGrowth}, {s.puzzles, s.runPuzzles}} {
			if part.path != "" {
				errs = append(errs, part.run())
			}
		}
		if errs == nil {
			return errors.New("give at least one of --sizes, --growth and --puzzles")
		}
		return errors.Join(errs...)
	}
}

func (s *satBench) runSizes() error {
	header := regexp.MustCompile(`(?m)^p cnf (\d+) (\d+)$`)
	s.header("Encoding of "+filepath.Base(s.sizes), "Variables", "Clauses")
	for e := sat.Auto; e <= sat.Adder; e++ {
		t, err := s.once(s.own("export", "--to", "cnf", "--encoding", e.String(), s.sizes))
		if err != nil {
			return err
		}
		counts := header.FindStringSubmatch(t.stdout)
		if counts == nil {
			return fmt.Errorf("the export of %s has no header", s.sizes)
		}
		s.row(e.String(), counts[1], counts[2])
	}
	return nil
}

func (s *satBench) runGrowth() error {
	content, err := os.ReadFile(s.growth)
	if err != nil {
		return err
	}
	p, err := exactcover.Read(bytes.NewReader(content))
	if err != nil {
		return err
	}
	s.header("Export of "+filepath.Base(s.growth), "Entries", "CPU seconds", "ns an entry", "MB")
	for _, factor := range []int{1, 2, 5, 10} {
		path, err := s.repeated(p, factor)
		if err != nil {
			return err
		}
		export := s.own("export", "--to", "cnf", path)
		export.discard = true
		t, err := s.measure(export)
		if err != nil {
			return err
		}
		entries := factor * p.NumEntries()
		s.row(fmt.Sprintf("Options × %d", factor), fmt.Sprint(entries), figure(t.cpuSeconds),
			figure(1e9*t.cpuSeconds/float64(entries)), figure(t.megabytes))
	}
	return nil
}

// repeated writes a problem with each option so many times. Its items stay the
// same, so their groups grow, which is what would make an encoding quadratic.
func (s *satBench) repeated(p *exactcover.Problem, factor int) (string, error) {
	var once bytes.Buffer
	if _, err := p.Write(&once); err != nil {
		return "", err
	}
	var grown bytes.Buffer
	copies := 1 // of the line of items
	for line := range bytes.Lines(once.Bytes()) {
		if line[0] != '|' {
			grown.Write(bytes.Repeat(line, copies))
			copies = factor
		}
	}
	return s.write("grown.dlx", grown.Bytes())
}

// A satSolver is a command that takes a CNF file, and its total time.
type satSolver struct {
	title   string
	args    []string
	seconds float64
}

func (s *satBench) runPuzzles() error {
	content, err := os.ReadFile(s.puzzles)
	if err != nil {
		return err
	}
	puzzles := strings.Fields(string(content))
	if s.first > 0 {
		puzzles = puzzles[:min(s.first, len(puzzles))]
	}
	solvers := []*satSolver{{title: s.peer, args: []string{s.peer}}}
	for _, engine := range []string{"sat", "cdcl"} {
		solvers = append(solvers, &satSolver{title: "`--engine " + engine + "`", args: []string{s.xsolve, "solve", "--engine", engine}})
	}
	for _, puzzle := range puzzles {
		if err := s.runPuzzle(puzzle, solvers); err != nil {
			return err
		}
	}
	s.header(fmt.Sprintf("%d exports of %s", len(puzzles), filepath.Base(s.puzzles)), "Seconds", "Against "+s.peer)
	for _, solver := range solvers {
		s.row(solver.title, figure(solver.seconds), times(solver.seconds/solvers[0].seconds))
	}
	return nil
}

// runPuzzle times each solver on a puzzle's export, and decodes its answer.
func (s *satBench) runPuzzle(puzzle string, solvers []*satSolver) error {
	const satisfiable = 10 // the exit code of the SAT competition
	formula := filepath.Join(s.scratch, "puzzle.cnf")
	if _, err := s.once(s.own("export", "--to", "cnf", "-o", formula, puzzle)); err != nil {
		return err
	}
	for _, solver := range solvers {
		t, err := s.once(command{args: append(solver.args, formula), codes: []int{satisfiable}})
		if err != nil {
			return err
		}
		solver.seconds += t.seconds
		answer, err := s.write("answer.txt", []byte(t.stdout))
		if err != nil {
			return err
		}
		if _, err := s.once(s.own("decode", puzzle, answer)); err != nil {
			return err
		}
	}
	return nil
}
