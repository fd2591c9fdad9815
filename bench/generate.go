package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

func generateSuite(flags *pflag.FlagSet) func(*bench) error {
	qqwing := flags.String("qqwing", "qqwing", "the `path` of qqwing; if empty, xsolve runs alone")
	return func(b *bench) error {
		b.header("Puzzles a second, one thread", "qqwing", "xsolve", "Ratio")
		for _, g := range []generation{
			{"Classic", 30_000, nil, []string{}},
			{"Classic, symmetric", 30_000, []string{"--symmetry", "rotate180"}, []string{"--symmetry", "rotate180"}},
			{"Classic, medium", 2_000, []string{"--difficulty", "medium"}, nil},
			{"16x16", 10, []string{"--size", "16"}, nil},
			{"X", 500, []string{"--variant", "x"}, nil},
			{"Hyper", 500, []string{"--variant", "hyper"}, nil},
			{"Jigsaw", 300, []string{"--variant", "jigsaw"}, nil},
			{"Killer", 20, []string{"--variant", "killer"}, nil},
			{"Killer, easy", 4, []string{"--variant", "killer", "--difficulty", "easy"}, nil},
		} {
			if err := g.run(b, *qqwing); err != nil {
				return fmt.Errorf("%s: %w", g.title, err)
			}
		}
		return nil
	}
}

// A generation is one row of the table.
type generation struct {
	title     string
	count     int
	flags     []string
	peerFlags []string // nil if qqwing cannot make such puzzles
}

func (g generation) run(b *bench, qqwing string) error {
	const peerCount = 300
	own, err := uniquePerSecond(b, g.count, b.own(append([]string{"generate", "--seed", "1", "--threads", "1", "--count", strconv.Itoa(g.count)}, g.flags...)...))
	if err != nil {
		return err
	}
	if qqwing == "" || g.peerFlags == nil {
		b.row(g.title, "", figure(own), "")
		return nil
	}
	peer, err := uniquePerSecond(b, peerCount, command{args: append([]string{qqwing, "--generate", strconv.Itoa(peerCount), "--one-line"}, g.peerFlags...)})
	if err == nil {
		b.row(g.title, figure(peer), figure(own), times(own/peer))
	}
	return err
}

// uniquePerSecond times a command that must print count puzzles, each with one solution.
func uniquePerSecond(b *bench, count int, c command) (float64, error) {
	made, err := b.measure(c)
	if err != nil {
		return 0, err
	}
	path, err := b.write("generated", []byte(made.stdout))
	if err != nil {
		return 0, err
	}
	counted, err := b.once(b.own("count", "--limit", "2", path))
	if err == nil && counted.stdout != strings.Repeat("1\n", count) {
		err = fmt.Errorf("%s did not print %d puzzles with one solution each", c.args[0], count)
	}
	return float64(count) / made.seconds, err
}
