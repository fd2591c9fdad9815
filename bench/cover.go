package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/pflag"
)

// peerFloor is the time, in seconds, below which a peer's run says more about
// starting a process than about searching. Such files stay out of the mean.
const peerFloor = 0.2

type coverBench struct {
	*bench
	manifest, peers, set, match string
	against, extra              []string
	shuffle                     bool
}

func coverSuite(flags *pflag.FlagSet) func(*bench) error {
	var c coverBench
	flags.StringVar(&c.manifest, "manifest", "", "a tab-separated `table` with the columns file, set, answer (a count, or $ and a cost) and fastest_peer")
	flags.StringVar(&c.peers, "peers", "", "a `folder` with Knuth's programs; without it xsolve runs alone")
	flags.StringVar(&c.set, "set", "benchmark", "the rows to run")
	flags.StringVar(&c.match, "match", "", "only the files that match this `regexp`")
	flags.StringSliceVar(&c.against, "against", nil, "run these `peers` and take the fastest, instead of the manifest's")
	flags.StringArrayVar(&c.extra, "also", nil, "one more column, as `'TITLE=[GODEBUG=...] [PROGRAM] FLAGS'`")
	flags.BoolVar(&c.shuffle, "shuffle", false, "one more column, with the options shuffled and the items renamed")
	return func(b *bench) error {
		c.bench = b
		return c.run()
	}
}

// A coverColumn is one way of running xsolve.
type coverColumn struct {
	title, program string
	env, flags     []string
	shuffled       bool
	speedups       []float64
}

func (c *coverBench) columns() []*coverColumn {
	columns := []*coverColumn{{title: "xsolve", program: c.xsolve}}
	for _, spec := range c.extra {
		title, words, _ := strings.Cut(spec, "=")
		column := &coverColumn{title: title, program: c.xsolve, flags: strings.Fields(words)}
		if strings.HasPrefix(words, "GODEBUG=") {
			column.env, column.flags = column.flags[:1], column.flags[1:]
		}
		if len(column.flags) > 0 && column.flags[0][0] != '-' {
			column.program, column.flags = column.flags[0], column.flags[1:]
		}
		columns = append(columns, column)
	}
	if c.shuffle {
		columns = append(columns, &coverColumn{title: "Shuffled", program: c.xsolve, shuffled: true})
	}
	return columns
}

func (c *coverBench) run() error {
	rows, err := readManifest(c.manifest)
	if err != nil {
		return err
	}
	match, err := regexp.Compile(c.match)
	if err != nil {
		return err
	}
	columns, titles := c.columns(), []string{"File"}
	if c.peers != "" {
		titles = append(titles, "Peer")
	}
	for _, column := range columns {
		titles = append(titles, column.title)
	}
	c.header(append(titles, "MB")...)
	for _, row := range rows {
		if row["set"] == c.set && match.MatchString(row["file"]) {
			if err := c.runFile(row, columns); err != nil {
				return err
			}
		}
	}
	if len(columns[0].speedups) > 0 {
		means := []string{fmt.Sprintf("Geometric mean, peer over %v s", peerFloor), ""}
		for _, column := range columns {
			means = append(means, "**"+times(geometricMean(column.speedups))+"**")
		}
		c.row(append(means, "")...)
	}
	return nil
}

func (c *coverBench) runFile(row map[string]string, columns []*coverColumn) error {
	path := filepath.Join(filepath.Dir(c.manifest), row["file"])
	cells := []string{strings.TrimSuffix(row["file"], ".dlx")}
	var peerSeconds, megabytes float64
	if c.peers != "" {
		description, fastest, err := c.runPeers(path, row)
		if err != nil {
			return err
		}
		cells, peerSeconds = append(cells, description), fastest
	}
	for _, column := range columns {
		t, err := c.runOwn(column, path, row["answer"])
		if err != nil {
			return err
		}
		cell := figure(t.seconds)
		if peerSeconds > peerFloor {
			column.speedups = append(column.speedups, peerSeconds/t.seconds)
			cell += " (" + times(peerSeconds/t.seconds) + ")"
		}
		cells, megabytes = append(cells, cell), max(megabytes, t.megabytes)
	}
	c.row(append(cells, fmt.Sprintf("%.0f", megabytes))...)
	return nil
}

func (c *coverBench) runPeers(path string, row map[string]string) (description string, fastest float64, err error) {
	names := c.against
	if names == nil {
		names = []string{row["fastest_peer"]}
	}
	want := regexp.MustCompile(`(Altogether |optimum cost is )` + regexp.QuoteMeta(row["answer"]) + `\b`)
	var results []string
	for _, name := range names {
		t, err := c.measure(command{args: []string{filepath.Join(c.peers, name)}, stdin: path})
		if err != nil {
			return "", 0, err
		}
		if !want.MatchString(t.stderr + t.stdout) {
			return "", 0, fmt.Errorf("%s on %s did not answer %s:\n%s", name, path, row["answer"], t.stderr)
		}
		if results = append(results, name+" "+figure(t.seconds)); fastest == 0 || t.seconds < fastest {
			fastest = t.seconds
		}
	}
	return strings.Join(results, ", "), fastest, nil
}

func (c *coverBench) runOwn(column *coverColumn, path, want string) (t timing, err error) {
	if column.shuffled {
		if path, err = c.shuffled(path); err != nil {
			return t, err
		}
	}
	verb := "count"
	if strings.HasPrefix(want, "$") {
		verb = "solve"
	}
	args := append([]string{column.program, verb, "--json", "--threads", "1", path}, column.flags...)
	if t, err = c.measure(command{args: args, env: column.env}); err != nil {
		return t, err
	}
	var answer struct {
		Count string
		Cost  int64
	}
	if err := json.Unmarshal([]byte(t.stdout), &answer); err != nil {
		return t, err
	}
	if got := fmt.Sprint("$", answer.Cost); verb == "solve" && got != want || verb == "count" && answer.Count != want {
		return t, fmt.Errorf("%s on %s: want %s, got %s", column.title, path, want, t.stdout)
	}
	return t, nil
}
