package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

func stepsSuite(flags *pflag.FlagSet) func(*bench) error {
	manifest := flags.String("manifest", "", "a `table` with the columns file, flags and count; each folder's puzzles of count 1 make a row")
	only := flags.String("only", "", "take only the files whose names hold this `text`")
	lists := flags.StringArray("list", nil, "a `file` of puzzles, for a row of its own")
	limit := flags.String("limit", "30s", "the `time` for one puzzle")
	return func(b *bench) (err error) {
		inputs := map[string][][]string{} // by row: the operands of each run
		for _, list := range *lists {
			inputs[filepath.Base(list)] = [][]string{{list}}
		}
		var rows []map[string]string
		if *manifest != "" {
			if rows, err = readManifest(*manifest); err != nil {
				return err
			}
		}
		for _, row := range rows {
			if folder := filepath.Dir(row["file"]); row["count"] == "1" && strings.Contains(row["file"], *only) {
				operands := strings.Fields(strings.TrimSuffix(row["flags"], "-"))
				inputs[folder] = append(inputs[folder], append(operands, filepath.Join(filepath.Dir(*manifest), row["file"])))
			}
		}
		b.header("Puzzles", "Read", "Finished", "Stalled", "Out of time", "Steps", "Median", "Longest")
		for _, name := range slices.Sorted(maps.Keys(inputs)) {
			var tally stepsTally
			for _, operands := range inputs[name] {
				if err := tally.run(b, append([]string{"--json", "--threads", "1", "--timeout", *limit}, operands...)); err != nil {
					return err
				}
			}
			if n := len(tally.seconds); n > 0 {
				slices.Sort(tally.seconds)
				b.row(name, strconv.Itoa(n), strconv.Itoa(tally.finished), strconv.Itoa(tally.stalled), strconv.Itoa(n-tally.finished-tally.stalled),
					strconv.Itoa(tally.steps), figure(tally.seconds[n/2]), figure(tally.seconds[n-1]))
			}
		}
		return nil
	}
}

type stepsTally struct {
	finished, stalled, steps int
	seconds                  []float64 // by puzzle
}

// A walkthrough is what the suite reads of an answer of steps, or of solve.
type walkthrough struct {
	Status   string
	Stalled  bool
	Seconds  float64
	Solution []int
	Steps    []struct{}
	Position struct {
		Digits     []int
		Candidates [][]int
	}
}

// run explains the puzzles of one input. A wrong step would leave a position without the solution.
func (t *stepsTally) run(b *bench, args []string) error {
	var answers [2]*json.Decoder
	for k, verb := range []string{"steps", "solve"} {
		c := b.own(append([]string{verb}, args...)...)
		c.codes = []int{1, 2, 3}
		out, err := b.once(c)
		if err != nil {
			return err
		}
		answers[k] = json.NewDecoder(strings.NewReader(out.stdout))
	}
	for {
		var w, known walkthrough
		if err := errors.Join(answers[0].Decode(&w), answers[1].Decode(&known)); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if w.Status == "error" {
			continue
		}
		for i, digit := range known.Solution {
			if w.Status == "none" || w.Position.Digits != nil && w.Position.Digits[i] != digit && !slices.Contains(w.Position.Candidates[i], digit) {
				return fmt.Errorf("%v: a step is wrong about cell %d of puzzle %d", args, i+1, len(t.seconds)+1)
			}
		}
		if t.seconds, t.steps = append(t.seconds, w.Seconds), t.steps+len(w.Steps); w.Stalled {
			t.stalled++
		} else if w.Status != "unknown" {
			t.finished++
		}
	}
}
