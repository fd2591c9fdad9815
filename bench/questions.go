package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/sudoku/format"
)

func questionsSuite(flags *pflag.FlagSet) func(*bench) error {
	variants := flags.String("variants", "", "a `manifest` of Sudoku with the columns file, flags, required, size, count and solution")
	covers := flags.String("covers", "", "a `manifest` as for the suite cover, to hold estimate to")
	return func(b *bench) error {
		err := b.madeProblems()
		if err == nil && *variants != "" {
			err = b.wrongDigits(*variants)
		}
		if err == nil && *covers != "" {
			err = b.estimates(*covers)
		}
		return err
	}
}

// rosterText lets any of the staff take any shift, up to a number each, and no
// two in a day. With costs, each option has a random one.
func rosterText(shifts, needed, staff, most int, costs bool) []byte {
	var items, days, options bytes.Buffer
	rng := rand.New(rand.NewPCG(1, 0))
	for shift := range shifts {
		fmt.Fprintf(&items, "%d|s%d ", needed, shift)
		for person := range staff {
			if shift == 0 {
				fmt.Fprintf(&items, "0:%d|p%d ", most, person)
			}
			if shift%2 == 0 {
				fmt.Fprintf(&days, " p%dd%d", person, shift/2)
			}
			if fmt.Fprintf(&options, "s%d p%d p%dd%d", shift, person, person, shift/2); costs {
				fmt.Fprintf(&options, " |%d", 1+rng.IntN(100))
			}
			options.WriteByte('\n')
		}
	}
	return fmt.Appendf(nil, "%s|%s\n%s", &items, &days, &options)
}

// dominoText is a square board under dominoes, less two opposite corners if mutilated.
func dominoText(side int, mutilated bool) []byte {
	first, end := 0, side*side
	if mutilated {
		first, end = 1, end-1
	}
	var items, options bytes.Buffer
	for at := first; at < end; at++ {
		fmt.Fprintf(&items, "c%d ", at)
		if (at+1)%side > 0 && at+1 < end {
			fmt.Fprintf(&options, "c%d c%d\n", at, at+1)
		}
		if at+side < end {
			fmt.Fprintf(&options, "c%d c%d\n", at, at+side)
		}
	}
	return fmt.Appendf(nil, "%s\n%s", &items, &options)
}

// madeProblems times the questions whose problems need no data.
func (b *bench) madeProblems() error {
	b.header("Question", "Seconds", "MB")
	for _, q := range []struct {
		title, args string
		input       []byte
		want        string
	}{
		{"`count`: dominoes on 14x14", "count", dominoText(14, false), `"count":"112202208776036178000000"`},
		{"`solve`: 40 people, 28 shifts of 5, with costs", "solve", rosterText(28, 5, 40, 4, true), `"optimal":true`},
		{"`why`: 14 shifts, staff for 12", "why", rosterText(14, 1, 4, 3, false), `"need":14,"room":12`},
		{"`why`: 140 shifts, staff for 120", "why", rosterText(140, 1, 40, 3, false), `"need":140,"room":120`},
		{"`why`: dominoes on 8x8 less two opposite corners", "why", dominoText(8, true), `"need":32,"room":30`},
		{"`candidates`: an empty 9x9 grid", "candidates", bytes.Repeat([]byte("."), 81), `[1,2,3,4,5,6,7,8,9]]`},
		{"`sample`: 1,000 tilings of 12x12 by dominoes", "sample --limit 1000", dominoText(12, false), `"count":"1000"`},
		{"`sample`: a classic Sudoku with 1,193,381 solutions", "sample",
			[]byte("6..3....4...1..5.3........9.....5.2...........7.64.....2.5..4.85........3.4......"), `"count":"1"`},
		{"`sample`: a diagonal Sudoku with 1,850,898 solutions", "sample --variant x",
			[]byte("..3.2..6...8.......9.....5....8.....8.......5.....4..........9.....8..3.........."), `"count":"1"`},
	} {
		path, err := b.write("question.txt", q.input)
		if err != nil {
			return err
		}
		t, err := b.measure(b.own(append(strings.Fields(q.args), "--json", "--threads", "1", path)...))
		if err != nil {
			return err
		}
		if !strings.Contains(t.stdout, q.want) {
			return fmt.Errorf("%s: want %s in %.300s", q.title, q.want, t.stdout)
		}
		b.row(q.title, figure(t.seconds), fmt.Sprintf("%.0f", t.megabytes))
	}
	return nil
}

// wrongDigits adds a wrong digit to each sound 9x9 puzzle, and times why.
func (b *bench) wrongDigits(manifest string) error {
	const allowed = "3s"
	rows, err := readManifest(manifest)
	if err != nil {
		return err
	}
	var seconds []float64
	stopped, rng := 0, rand.New(rand.NewPCG(1, 0))
	for _, row := range rows {
		solution := strings.Split(row["solution"], ",")
		if row["required"] != "yes" || row["count"] != "1" || len(solution) != 81 {
			continue
		}
		path := filepath.Join(filepath.Dir(manifest), row["file"])
		wrong, err := wrongDigit(rng, path, solution)
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		c := b.own(append(strings.Fields(strings.TrimSuffix(row["flags"], "-")), path, "--json", "--threads", "1", "--timeout", allowed, "--require", wrong)...)
		c.args, c.codes = slices.Insert(c.args, 1, "why"), []int{3}
		t, err := b.once(c)
		switch {
		case err != nil:
			return err
		case !strings.Contains(t.stdout, `"complete":true`):
			stopped++
		case !strings.Contains(t.stdout, `"status":"none"`) || !strings.Contains(t.stdout, wrong):
			return fmt.Errorf("%s with %s: %s", path, wrong, t.stdout)
		}
		seconds = append(seconds, t.seconds)
	}
	slices.Sort(seconds)
	b.header("`why`, after a wrong digit", "Median", "Third quartile", "Not minimal after "+allowed)
	b.row(fmt.Sprint(len(seconds), " puzzles"), figure(seconds[len(seconds)/2]), figure(seconds[len(seconds)*3/4]), strconv.Itoa(stopped))
	return nil
}

// wrongDigit returns a clue for a blank cell that goes against the solution, if
// possible one that clashes with no other at sight.
func wrongDigit(rng *rand.Rand, path string, solution []string) (clue string, err error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", err
	}
	p, err := format.Read(bytes.NewReader(content))
	if err != nil {
		return "", err
	}
	for _, k := range rng.Perm(81 * 9) {
		if cell, digit := k/9, k%9+1; p.Given(cell) == 0 && strconv.Itoa(digit) != solution[cell] {
			clue = fmt.Sprintf("%v=%d", p.Layout().Cell(cell), digit)
			if q, err := p.Require(k); err != nil || q.Clash() == nil {
				return clue, err
			}
		}
	}
	return clue, nil
}

// estimates compares estimate's time with count's, where that is over two
// seconds. A count that is quicker gets a second chance, without symmetry.
func (b *bench) estimates(manifest string) error {
	rows, err := readManifest(manifest)
	if err != nil {
		return err
	}
	b.header("Seconds", "`count`", "`estimate`", "Its range", "Ratio")
	for _, row := range rows {
		if row["set"] == "quick" || row["answer"][0] == '$' {
			continue
		}
		path, name := filepath.Join(filepath.Dir(manifest), row["file"]), strings.TrimSuffix(row["file"], ".dlx")
		long, err := b.estimate(name, path)
		if err == nil && !long {
			_, err = b.estimate(name+", `--no-symmetry`", path, "--no-symmetry")
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// estimate prints a row if the count is long enough to have one.
func (b *bench) estimate(title string, args ...string) (long bool, err error) {
	args = append(args, "--json", "--threads", "1")
	forecast, err := b.once(b.own(append([]string{"estimate"}, args...)...))
	if err != nil {
		return false, err
	}
	var said struct {
		Complete bool
		Estimate struct {
			Seconds struct{ Low, Value, High float64 }
		}
	}
	if err := json.Unmarshal([]byte(forecast.stdout), &said); err != nil || said.Complete {
		return false, err
	}
	count, err := b.once(b.own(append([]string{"count"}, args...)...))
	if err != nil || count.seconds <= 2 {
		return false, err
	}
	s := said.Estimate.Seconds
	b.row(title, figure(count.seconds), figure(s.Value), figure(s.Low)+" to "+figure(s.High), times(s.Value/count.seconds))
	return true, nil
}
