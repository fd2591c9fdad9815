package main

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/pflag"
)

func textbookSuite(flags *pflag.FlagSet) func(*bench) error {
	list := flags.String("puzzles", "", "a `file` of 9x9 puzzles, one a line, each with one solution")
	qqwing := flags.String("qqwing", "qqwing", "the `path` of qqwing")
	return func(b *bench) error {
		own, err := b.measure(b.own("solve", "--engine", "csp", "--threads", "1", *list))
		if err != nil {
			return err
		}
		peer, err := b.measure(command{args: []string{*qqwing, "--solve", "--one-line"}, stdin: *list})
		if err != nil {
			return err
		}
		if own.stdout != peer.stdout {
			return errors.New("xsolve and qqwing print different solutions")
		}
		b.header("Milliseconds, one thread", "qqwing", "xsolve --engine csp", "Ratio")
		b.row(fmt.Sprint(strings.Count(own.stdout, "\n"), " puzzles"),
			figure(1000*peer.seconds), figure(1000*own.seconds), times(peer.seconds/own.seconds))
		return nil
	}
}
