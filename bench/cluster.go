package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// projectedCores is the size of the cluster that the shard times are projected to.
const projectedCores = 1000

type clusterBench struct {
	*bench
	queens               []int
	shards, side, rounds int
}

func clusterSuite(flags *pflag.FlagSet) func(*bench) error {
	var c clusterBench
	flags.IntSliceVar(&c.queens, "queens", []int{16, 18}, "the `numbers` of queens; the projection is from the last")
	flags.IntVar(&c.shards, "shards", 64, "the `number` of shards")
	flags.IntVar(&c.side, "dominoes", 12, "the `side` of the board of dominoes, which show what memoisation loses")
	flags.IntVar(&c.rounds, "rounds", 2, "count with and without a checkpoint this `often`, and keep the fastest")
	return func(b *bench) error {
		c.bench = b
		return c.run()
	}
}

// A splitTiming is the cost of one count, whole and in shards, on one thread.
// Times are in seconds, of whole processes.
type splitTiming struct {
	title                              string
	single, saving, split, singleNodes float64
	shards, shardNodes                 []float64
}

func sumOf(xs []float64) (sum float64) {
	for _, x := range xs {
		sum += x
	}
	return sum
}

// imbalance returns the ratio of the largest to the mean.
func imbalance(xs []float64) float64 { return slices.Max(xs) * float64(len(xs)) / sumOf(xs) }

func (c *clusterBench) run() error {
	timings := []splitTiming{{title: fmt.Sprintf("Dominoes on %dx%[1]d", c.side)}}
	if err := c.time(&timings[0], dominoText(c.side, false)); err != nil {
		return err
	}
	for _, n := range c.queens {
		var problem bytes.Buffer
		if _, err := randcover.Queens(n).Write(&problem); err != nil {
			return err
		}
		t := splitTiming{title: fmt.Sprint(n, " queens")}
		if err := c.time(&t, problem.Bytes()); err != nil {
			return err
		}
		timings = append(timings, t)
	}
	c.header("Seconds, one thread", "Single run", "With a checkpoint", "Split", fmt.Sprint("All ", c.shards, " shards"), "Mean shard", "Slowest shard")
	for _, t := range timings {
		c.row(t.title, figure(t.single), fmt.Sprintf("%s (%+.1f%%)", figure(t.saving), 100*(t.saving/t.single-1)),
			figure(t.split), figure(sumOf(t.shards)), figure(sumOf(t.shards)/float64(c.shards)), figure(slices.Max(t.shards)))
	}
	c.header("Ratios", "All shards to single run, nodes", "The same, time", "Slowest shard to mean, nodes", "The same, time")
	for _, t := range timings {
		c.row(t.title, times(sumOf(t.shardNodes)/t.singleNodes), times(sumOf(t.shards)/t.single),
			times(imbalance(t.shardNodes)), times(imbalance(t.shards)))
	}
	c.project(timings[len(timings)-1])
	return nil
}

// project follows the method in docs/cluster.md.
func (c *clusterBench) project(t splitTiming) {
	const hour = 3600
	split, work := t.split*projectedCores/float64(c.shards), max(sumOf(t.shards)/t.single, 1)
	c.header(fmt.Sprintf("Projection from %s to %d cores", t.title, projectedCores), "Split, seconds", "Slowest shard, seconds", "Speed-up")
	for _, row := range []struct {
		title  string
		single float64
	}{{"A count of an hour", hour}, {"A count of a day", 24 * hour}, {"A count of a week", 7 * 24 * hour}} {
		slowest := row.single * work * imbalance(t.shards) / projectedCores
		c.row(row.title, figure(split), figure(slowest), times(row.single/(split+slowest)))
	}
}

// A stepper runs xsolve until the first error, and checks that all counts agree.
type stepper struct {
	*bench
	count string
	err   error
}

func (s *stepper) step(args ...string) (seconds, nodes float64) {
	var run timing
	var answer struct {
		Count string
		Nodes float64
	}
	if s.err == nil {
		run, s.err = s.once(s.own(append(args, "--json")...))
	}
	if s.err == nil {
		s.err = json.Unmarshal([]byte(run.stdout), &answer)
	}
	if s.count == "" {
		s.count = answer.Count
	}
	if answer.Count != "" && answer.Count != s.count {
		s.err = fmt.Errorf("%q: want %s, got %s", args, s.count, answer.Count)
	}
	return run.seconds, answer.Nodes
}

func (c *clusterBench) time(t *splitTiming, problem []byte) error {
	path, err := c.write(t.title+".dlx", problem)
	s, dir := stepper{bench: c.bench, err: err}, filepath.Join(c.scratch, t.title)
	t.single, t.saving = math.Inf(1), math.Inf(1)
	for round := range max(c.rounds, 1) {
		single, nodes := s.step("count", "--threads=1", path)
		saving, _ := s.step("count", "--threads=1", path, "--checkpoint", fmt.Sprint(path, round))
		t.single, t.saving, t.singleNodes = min(t.single, single), min(t.saving, saving), nodes
	}
	t.split, _ = s.step("cluster", "split", "--threads=1", path, dir, "--shards", strconv.Itoa(c.shards))
	for k := range c.shards {
		seconds, nodes := s.step("cluster", "run", "--threads=1", dir, "--shard", strconv.Itoa(k))
		t.shards, t.shardNodes = append(t.shards, seconds), append(t.shardNodes, nodes)
	}
	s.step("cluster", "merge", dir)
	return s.err
}
