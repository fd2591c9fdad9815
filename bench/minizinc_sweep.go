package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/minizinc"
)

// The verdicts on an instance. Those from crashed on are faults.
const (
	skipped = iota // MiniZinc cannot flatten it within the limit, or it has floats
	undecided
	solvedUnchecked
	solvedChecked
	provedNone
	crashed
	rejected
	contradicted
)

var verdictNames = []string{
	"skipped", "no answer in time", "solved; the check gave no answer", "solved; MiniZinc accepts the solution", "proved to have no solution",
	"CRASHED", "REJECTED by MiniZinc", "CONTRADICTS Chuffed",
}

type sweepBench struct {
	minizincBench
	root, except         string
	each                 int
	limit, flattenWithin time.Duration
}

func sweepSuite(flags *pflag.FlagSet) func(*bench) error {
	var s sweepBench
	s.declare(flags)
	flags.StringVar(&s.root, "benchmarks", "", "a `folder` with a folder of models and data for each family")
	flags.StringVar(&s.except, "except", "", "leave out the instances of this `manifest`")
	flags.IntVar(&s.each, "each", 5, "run the `n` smallest instances of each family")
	flags.DurationVar(&s.limit, "limit", time.Second, "cut each solver after this long")
	flags.DurationVar(&s.flattenWithin, "flatten-within", 2*time.Second, "skip what takes longer to flatten; a family's first instance gets five times this")
	return func(b *bench) error {
		if err := s.prepare(b); err != nil {
			return err
		}
		return s.run()
	}
}

func (s *sweepBench) run() error {
	families, err := s.families()
	if err != nil {
		return err
	}
	counts := make([]int, len(verdictNames))
	var missed []string
	for _, family := range slices.Sorted(maps.Keys(families)) {
		ran, skips := 0, 0
		for _, p := range families[family] {
			if ran == s.each || skips == s.each+2 {
				break
			}
			verdict, err := s.recorded(p, ran+skips == 0)
			if err != nil {
				return err
			}
			if counts[verdict]++; verdict == skipped {
				skips++
			} else {
				ran++
			}
		}
		if ran == 0 {
			missed = append(missed, family)
		}
	}
	s.header("Verdict", "Instances")
	ran := -counts[skipped]
	for verdict, count := range counts {
		s.row(verdictNames[verdict], fmt.Sprint(count))
		ran += count
	}
	fmt.Fprintf(s.out, "\nRan %d instances of %d families. Families left out: %v\n", ran, len(families)-len(missed), missed)
	if slices.Max(counts[crashed:]) > 0 {
		return errors.New("there are faults; with --keep, their files stay in that folder")
	}
	return nil
}

// families lists the instances of each family, the smallest first.
func (s *sweepBench) families() (map[string][]instance, error) {
	known := map[string]bool{}
	if s.except != "" {
		rows, err := readManifest(s.except)
		if err != nil {
			return nil, err
		}
		for _, row := range rows {
			known[instanceOf(s.except, row).name()] = true
		}
	}
	folders, err := os.ReadDir(s.root)
	families := map[string][]instance{}
	for _, folder := range folders {
		if family := folder.Name(); folder.IsDir() && family[0] != '.' && (s.in == "" || s.in == family) && err == nil {
			families[family], err = instancesIn(s.root, family)
			families[family] = slices.DeleteFunc(families[family], func(p instance) bool {
				seen := known[p.name()] // Two folders of a family may hold the same name.
				known[p.name()] = true
				return seen
			})
		}
	}
	return families, err
}

func (p instance) name() string {
	name := p.family
	for _, file := range p.files {
		name += "-" + stem(file)
	}
	return name
}

// instancesIn pairs each model of a family with each of its data files.
func instancesIn(root, family string) (list []instance, err error) {
	files, sizes := map[string][]string{}, map[string]int64{}
	err = filepath.Walk(filepath.Join(root, family), func(path string, info fs.FileInfo, err error) error {
		if err == nil {
			files[filepath.Ext(path)], sizes[path] = append(files[filepath.Ext(path)], path), info.Size()
		}
		return err
	})
	for _, model := range files[".mzn"] {
		if len(files[".dzn"]) == 0 {
			list = append(list, instance{family, []string{model}})
		}
		for _, data := range files[".dzn"] {
			list = append(list, instance{family, []string{model, data}})
		}
	}
	size := func(p instance) int64 { return sizes[p.files[len(p.files)-1]] }
	slices.SortStableFunc(list, func(a, b instance) int { return cmp.Compare(size(a), size(b)) })
	return list, err
}

// recorded returns the verdict on an instance. It takes it from the .txt file of an earlier run,
// unless that found a fault. The FlatZinc and Chuffed's output are kept too, for a run with another xsolve.
func (s *sweepBench) recorded(p instance, patient bool) (int, error) {
	base := filepath.Join(s.keep, p.name())
	earlier, _ := os.ReadFile(base + ".txt")
	name, _, _ := strings.Cut(string(earlier), "\n")
	if verdict := slices.Index(verdictNames[:crashed], name); verdict >= 0 {
		return verdict, nil
	}
	verdict, detail := s.try(p, base, patient)
	if verdict >= crashed {
		fmt.Fprintf(s.out, "%s: %s: %s\n", base, verdictNames[verdict], detail)
	}
	return verdict, os.WriteFile(base+".txt", []byte(verdictNames[verdict]+"\n"+detail+"\n"), 0o600)
}

var maximizing = regexp.MustCompile(`\smaximize\s+\S+;\s*$`)

// try solves an instance, in files whose names begin with base.
func (s *sweepBench) try(p instance, base string, patient bool) (verdict int, detail string) {
	patience := s.flattenWithin
	if patient {
		patience *= 5
	}
	if _, err := os.Stat(base + ".out"); err != nil {
		if err := s.flatten(s.ours, p, base, patience); err != nil {
			return skipped, err.Error()
		}
	}
	patience *= 2
	run, err := s.within(s.limit+patience, s.ours.solving(base+".fzn", s.limit)...)
	if err != nil && strings.Contains(run.stderr, "floats are not supported") {
		return skipped, "it has floats"
	}
	flat, unread := os.ReadFile(base + ".fzn")
	if err = errors.Join(err, unread, os.WriteFile(base+".out", []byte(run.stdout), 0o600)); err != nil {
		return crashed, err.Error()
	}
	maximize := maximizing.Match(flat[max(len(flat)-1000, 0):])
	ours, theirs := findingOf(minizinc.ReadTranscript(run.stdout)), s.askChuffed(p, base+".chuffed", patience)
	detail = fmt.Sprintf("xsolve: %v; Chuffed: %v", ours, theirs)
	switch {
	case ours.solved:
		verdict = s.check(p, base, run.stdout, maximize, patience)
	case ours.complete:
		verdict = provedNone
	default:
		verdict = undecided
	}
	if verdict != rejected && (ours.refutes(theirs, maximize) || theirs.refutes(ours, maximize)) {
		verdict = contradicted
	}
	return verdict, detail
}

// askChuffed returns what Chuffed finds, which is nothing if it fails.
func (s *sweepBench) askChuffed(p instance, base string, patience time.Duration) finding {
	output, err := os.ReadFile(base + ".out")
	if err != nil && s.flatten(s.chuffed, p, base, patience) == nil {
		if run, err := s.within(s.limit+patience, s.chuffed.solving(base+".fzn", s.limit)...); err == nil {
			output = []byte(run.stdout)
		}
	}
	_ = os.WriteFile(base+".out", output, 0o600) // At worst, Chuffed runs again.
	return findingOf(minizinc.ReadTranscript(string(output)))
}

// check gives our solution to the model as data. MiniZinc then evaluates the standard
// library's forms of the constraints, and Gecode finds whatever values are left.
func (s *sweepBench) check(p instance, base, output string, maximize bool, patience time.Duration) int {
	limited := *s.bench
	limited.timeout = slowdown * patience
	shown, err := limited.once(command{args: []string{"minizinc", "--ozn-file", base + ".ozn"}, stdin: base + ".out"})
	solutions := minizinc.ReadTranscript(shown.stdout).Solutions
	if errors.Is(err, context.DeadlineExceeded) {
		return solvedUnchecked
	} else if len(solutions) == 0 {
		return rejected
	}
	ours, data := findingOf(minizinc.ReadTranscript(output)), solutions[len(solutions)-1]
	verdict := s.confirm(p, base+".dzn", data, ours, maximize, patience)
	// A model that takes a domain from the bounds of other variables changes once those are data.
	if verdict == rejected && s.confirm(p, base+".mzn", assignment.ReplaceAllString(data, "constraint $0"), ours, maximize, patience) == solvedChecked {
		return solvedChecked
	}
	return verdict
}

var assignment = regexp.MustCompile(`(?m)^\w+ =`)

// confirm has Gecode solve an instance together with a file that states our solution.
func (s *sweepBench) confirm(p instance, path, solution string, ours finding, maximize bool, patience time.Duration) int {
	if os.WriteFile(path, []byte(solution), 0o600) != nil {
		return solvedUnchecked
	}
	args := []string{"minizinc", "--solver", "gecode", "-G", "std", "--output-mode", "dzn", "--output-objective", "--time-limit", fmt.Sprint(slowdown * patience.Milliseconds())}
	run, _ := s.within(patience, slices.Concat(args, p.files, []string{path})...)
	switch again := findingOf(minizinc.ReadTranscript(run.stdout)); {
	case ours.refutes(again, maximize) || again.refutes(ours, maximize):
		return rejected
	case again.solved:
		return solvedChecked
	}
	return solvedUnchecked
}
