package main

import (
	"bytes"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// projectedCores is the size of the cluster that the shard times are projected to.
const projectedCores = 1000

type clusterBench struct {
	*bench
	queens, shards, side, rounds int
}

func clusterSuite(flags *pflag.FlagSet) func(*bench) error {
	var c clusterBench
	flags.IntVar(&c.queens, "queens", 16, "the `number` of queens")
	flags.IntVar(&c.shards, "shards", 64, "the `number` of shards")
	flags.IntVar(&c.side, "dominoes", 16, "the `side` of the board of dominoes, which show what memoisation loses")
	flags.IntVar(&c.rounds, "rounds", 3, "run with and without a checkpoint this `often`, and keep the fastest")
	return func(b *bench) error {
		c.bench = b
		return c.run()
	}
}

// A splitTiming is the cost of one count, whole and in shards, on one thread.
type splitTiming struct {
	title                 string
	single, saving, split float64
	shards                []float64
}

func (t splitTiming) total() float64 {
	total := 0.0
	for _, seconds := range t.shards {
		total += seconds
	}
	return total
}

func (t splitTiming) mean() float64      { return t.total() / float64(len(t.shards)) }
func (t splitTiming) imbalance() float64 { return slices.Max(t.shards) / t.mean() }

func (c *clusterBench) run() error {
	queens, err := c.time(fmt.Sprint(c.queens, " queens"), queensText(c.queens))
	if err != nil {
		return err
	}
	dominoes, err := c.time(fmt.Sprintf("Dominoes on %dx%[1]d", c.side), dominoesText(c.side))
	if err != nil {
		return err
	}
	c.header("Seconds, one thread", "Single run", "With a checkpoint", "Split", fmt.Sprint("All ", c.shards, " shards"), "Total work", "Mean shard", "Slowest shard")
	for _, t := range []splitTiming{queens, dominoes} {
		c.row(t.title, figure(t.single), fmt.Sprintf("%s (%+.1f%%)", figure(t.saving), 100*(t.saving/t.single-1)),
			figure(t.split), figure(t.total()), times((t.split+t.total())/t.single),
			figure(t.mean()), figure(slices.Max(t.shards))+" ("+times(t.imbalance())+")")
	}
	c.project(queens)
	return nil
}

// project follows the method in docs/cluster.md.
func (c *clusterBench) project(t splitTiming) {
	const hour = 3600
	split, work := t.split*projectedCores/float64(len(t.shards)), max(t.total()/t.single, 1)
	c.header(fmt.Sprintf("Projection to %d cores, not a measurement", projectedCores), "Split, seconds", "Slowest shard, seconds", "Speed-up")
	for _, row := range []struct {
		title  string
		single float64
	}{{"A count of an hour", hour}, {"A count of a day", 24 * hour}, {"A count of a week", 7 * 24 * hour}} {
		slowest := row.single * work * t.imbalance() / projectedCores
		c.row(row.title, figure(split), figure(slowest), times(row.single/(split+slowest)))
	}
}

func (c *clusterBench) time(title string, problem []byte) (splitTiming, error) {
	t := splitTiming{title: title, single: math.Inf(1), saving: math.Inf(1)}
	path, err := c.write(title+".dlx", problem)
	if err != nil {
		return t, err
	}
	var count string
	counting := func(args ...string) (seconds float64) {
		if err != nil {
			return 0
		}
		var run timing
		if run, err = c.once(c.own(args...)); count == "" {
			count = run.stdout
		}
		if err == nil && (args[0] == "count" || args[1] == "merge") && run.stdout != count {
			err = fmt.Errorf("%s: want %s, got %s", strings.Join(args, " "), count, run.stdout)
		}
		return run.seconds
	}
	for round := range max(c.rounds, 1) {
		t.single = min(t.single, counting("count", "--threads=1", path))
		t.saving = min(t.saving, counting("count", "--threads=1", path, "--checkpoint", fmt.Sprint(path, round)))
	}
	dir := filepath.Join(c.scratch, title)
	t.split = counting("cluster", "split", "--threads=1", path, dir, "--shards", strconv.Itoa(c.shards))
	for k := range c.shards {
		t.shards = append(t.shards, counting("cluster", "run", "--threads=1", dir, "--shard", strconv.Itoa(k)))
	}
	counting("cluster", "merge", dir)
	fmt.Fprintf(os.Stderr, "%s: %s", title, count)
	return t, err
}

func queensText(n int) []byte {
	var w bytes.Buffer
	for i := range n {
		fmt.Fprintf(&w, "r%d c%[1]d ", i)
	}
	w.WriteString("|")
	for i := range 2*n - 1 {
		fmt.Fprintf(&w, " a%d b%[1]d", i)
	}
	for i := range n * n {
		r, c := i/n, i%n
		fmt.Fprintf(&w, "\nr%d c%d a%d b%d", r, c, r+c, n-1+r-c)
	}
	return append(w.Bytes(), '\n')
}

func dominoesText(side int) []byte {
	var items, options bytes.Buffer
	for i := range side * side {
		fmt.Fprintf(&items, "c%d ", i)
		if i%side > 0 {
			fmt.Fprintf(&options, "c%d c%d\n", i-1, i)
		}
		if i >= side {
			fmt.Fprintf(&options, "c%d c%d\n", i-side, i)
		}
	}
	return fmt.Appendf(nil, "%s\n%s", &items, &options)
}
