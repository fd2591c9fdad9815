package main

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"
)

func reportSuite(flags *pflag.FlagSet) func(*bench) error {
	puzzles := flags.String("puzzles", "", "a `file` of Sudoku, such as the 400 of ColumbiaX")
	return func(b *bench) error {
		if *puzzles == "" {
			return errors.New("give --puzzles")
		}
		// Any verdict but agreement is an exit code, and so an error here.
		t, err := b.measure(b.own("check", "--report", filepath.Join(b.scratch, "report.html"), *puzzles))
		if err != nil {
			return err
		}
		lines := strings.Split(strings.TrimSpace(t.stdout), "\n")
		b.header("Report on every engine", "Seconds", "CPU seconds")
		b.row(lines[len(lines)-1], figure(t.seconds), figure(t.cpuSeconds))
		return nil
	}
}
