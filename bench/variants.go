package main

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
)

//go:embed iss.mjs
var issDriver []byte

//go:embed wasm.mjs
var siteDriver []byte

// issFloor is the time, in seconds, below which the Interactive Sudoku Solver
// answers at once. Such puzzles stay out of the table.
const issFloor = 0.1

type variantsBench struct {
	*bench
	manifest, checkout, node, match string
	site, siteDriver                string
	driver                          string
	from                            float64
}

func variantsSuite(flags *pflag.FlagSet) func(*bench) error {
	var v variantsBench
	flags.StringVar(&v.manifest, "manifest", "", "a tab-separated `table` with the columns file, format, count and iss_ms")
	flags.StringVar(&v.checkout, "iss", "", "the `path` of a checkout of the Interactive Sudoku Solver")
	flags.StringVar(&v.site, "site", "", "time the WebAssembly in this `folder` of a static site, and not the command")
	flags.StringVar(&v.node, "node", "node", "the `path` of Node.js")
	flags.StringVar(&v.match, "match", "", "only the files that match this `regexp`")
	flags.Float64Var(&v.from, "from", 60, "try the puzzles whose iss_ms is at least this")
	return func(b *bench) error {
		v.bench = b
		return v.run()
	}
}

func (v *variantsBench) run() error {
	rows, err := readManifest(v.manifest)
	if err != nil {
		return err
	}
	match, err := regexp.Compile(v.match)
	if err != nil {
		return err
	}
	if v.driver, err = v.write("iss.mjs", issDriver); err != nil {
		return err
	}
	own := "xsolve, whole process"
	if v.site != "" {
		own = "xsolve as WebAssembly"
		if v.siteDriver, err = v.write("wasm.mjs", siteDriver); err != nil {
			return err
		}
	}
	v.header("Milliseconds to look for two solutions", "ISS, search alone", own, "Ratio", "MB")
	var ratios []float64
	for _, row := range rows {
		listed, err := strconv.ParseFloat(row["iss_ms"], 64)
		if err != nil || listed < v.from || !match.MatchString(row["file"]) {
			continue
		}
		ratio, err := v.compare(row)
		if err != nil {
			return fmt.Errorf("%s: %w", row["file"], err)
		}
		if ratio > 0 {
			ratios = append(ratios, ratio)
		}
	}
	if len(ratios) > 0 {
		v.row(fmt.Sprintf("Geometric mean of %d", len(ratios)), "", "", times(geometricMean(ratios)), "")
		v.row("Least", "", "", times(slices.Min(ratios)), "")
	}
	return nil
}

// compare prints a puzzle's row and returns its ratio, or 0 if it has none.
func (v *variantsBench) compare(row map[string]string) (float64, error) {
	path := filepath.Join(filepath.Dir(v.manifest), row["file"])
	count, err := strconv.Atoi(strings.TrimSuffix(row["count"], "+"))
	if err != nil {
		return 0, err
	}
	count = min(count, 2)
	p, err := readPuzzle(path)
	if err != nil {
		fmt.Fprintf(os.Stderr, "bench: %s is left out: %v\n", row["file"], err)
		return 0, nil
	}
	peerPath := path
	if strings.HasPrefix(row["format"], "fpuzzles") {
		if peerPath, err = v.translate(p); err != nil {
			fmt.Fprintf(os.Stderr, "bench: %s is left out: %v\n", row["file"], err)
			return 0, nil
		}
	}
	peer, err := v.timeScript(v.driver, v.checkout, peerPath, count)
	if err != nil || peer.seconds < issFloor {
		return 0, err
	}
	own, err := v.timeOwn(path, count)
	if err != nil {
		return 0, err
	}
	name := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	v.row(name, figure(1000*peer.seconds), figure(1000*own.seconds), times(peer.seconds/own.seconds), figure(own.megabytes))
	return peer.seconds / own.seconds, nil
}

func (v *variantsBench) timeOwn(path string, count int) (timing, error) {
	if v.site != "" {
		return v.timeScript(v.siteDriver, v.site, path, count)
	}
	t, err := v.measure(v.own("count", "--limit", "2", "--threads", "1", path))
	if want := []string{"0\n", "1\n", "2+\n"}[count]; err == nil && t.stdout != want {
		err = fmt.Errorf("xsolve counts %q, not %q", t.stdout, want)
	}
	return t, err
}

func readPuzzle(path string) (*sudoku.Puzzle, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return format.Read(strings.NewReader(string(content)))
}

// translate saves a puzzle in the solver's own notation.
func (v *variantsBench) translate(p *sudoku.Puzzle) (string, error) {
	var link strings.Builder
	if err := format.Write(&link, p, format.ISS); err != nil {
		return "", err
	}
	_, query, _ := strings.Cut(strings.TrimSpace(link.String()), "?q=")
	notation, err := url.QueryUnescape(query)
	if err != nil {
		return "", err
	}
	return v.write("translated", []byte(notation))
}

// timeScript runs a solver under Node.js, and returns the seconds that it reports for its search.
func (v *variantsBench) timeScript(driver, solver, path string, count int) (timing, error) {
	t, err := v.measure(command{args: []string{v.node, driver, solver, path}})
	if err != nil {
		return t, err
	}
	var answer struct {
		Count   int
		Seconds float64
	}
	if err := json.Unmarshal([]byte(t.stdout), &answer); err != nil {
		return t, err
	}
	if answer.Count != count {
		return t, fmt.Errorf("%s counts %d, not %d", solver, answer.Count, count)
	}
	t.seconds = answer.Seconds
	return t, nil
}
