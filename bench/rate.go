package main

import (
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

func rateSuite(flags *pflag.FlagSet) func(*bench) error {
	puzzles := flags.String("puzzles", "", "a `file` of classic Sudoku, each at the start of a line")
	ratings := flags.String("ratings", "", "a `file` of Sudoku Explainer's ratings, line for line")
	first := flags.Int("first", 1, "the first `line` to take")
	count := flags.Int("count", math.MaxInt32, "take at most so many `lines`")
	skfr := flags.String("skfr", "", "the `path` of skfr; if empty, xsolve runs alone")
	return func(b *bench) error {
		grids, err := firstWords(*puzzles, *first, *count)
		want, err2 := firstWords(*ratings, *first, *count)
		path, err3 := b.write("list.txt", []byte(strings.Join(grids, "\n")+"\n"))
		if err := errors.Join(err, err2, err3); err != nil {
			return err
		}
		b.header(fmt.Sprint(len(grids), " puzzles"), "Equal", "Within 0.3", "A CPU second")
		own := b.own("rate", "--threads", "1", path)
		own.codes = []int{3}
		t, err := b.measure(own)
		if err != nil {
			return err
		}
		if err := b.ratingRow("xsolve", strings.Fields(t.stdout), want, t); err != nil || *skfr == "" {
			return err
		}
		stem := strings.TrimSuffix(path, ".txt")
		if t, err = b.measure(command{args: []string{*skfr, "--input=" + stem}}); err != nil {
			return err
		}
		rated, err := os.ReadFile(stem + "_rat.txt")
		if err != nil {
			return err
		}
		var got []string
		for _, m := range regexp.MustCompile(`ED=([\d.]+)`).FindAllStringSubmatch(string(rated), -1) {
			got = append(got, m[1])
		}
		return b.ratingRow("skfr", got, want, t)
	}
}

// firstWords returns the first word of some lines of a file.
func firstWords(path string, first, count int) (words []string, _ error) {
	content, err := os.ReadFile(path)
	for n, line := range strings.Split(string(content), "\n") {
		if fields := strings.Fields(line); n+1 >= first && len(words) < count && len(fields) > 0 {
			words = append(words, fields[0])
		}
	}
	return words, err
}

func (b *bench) ratingRow(name string, got, want []string, t timing) error {
	if len(got) != len(want) {
		return fmt.Errorf("%s gives %d ratings, not %d", name, len(got), len(want))
	}
	var equal, near float64
	for i := range got {
		x, err := strconv.ParseFloat(strings.TrimSuffix(got[i], "+"), 64)
		y, err2 := strconv.ParseFloat(want[i], 64)
		if err := errors.Join(err, err2); err != nil {
			return err
		}
		if tenths := math.Round(10 * math.Abs(x-y)); tenths == 0 {
			equal++
		} else if tenths <= 3 {
			near++
		}
	}
	n := float64(len(got))
	b.row(name, figure(100*equal/n)+"%", figure(100*(equal+near)/n)+"%", figure(n/t.cpuSeconds))
	return nil
}
