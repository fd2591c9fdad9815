package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/pflag"
)

// knownTilings are the counts of the samples, all and distinct.
var knownTilings = []struct{ file, all, distinct string }{
	{"pentominoes-6x10.yaml", "9356", "2339"},
	{"pentominoes-3x20.yaml", "8", "2"},
	{"pentominoes-8x8.yaml", "520", "65"},
	{"soma.yaml", "11520", "240"},
	{"hexiamonds.yaml", "624", "156"},
	{"honeycomb.yaml", "147480", "12290"},
	{"dominoes-8x8.yaml", "12988816", "1629189"},
}

func tilingSuite(flags *pflag.FlagSet) func(*bench) error {
	folder := flags.String("samples", "examples/tiling", "the `folder` with the sample tilings")
	return func(b *bench) error {
		b.header("Puzzle", "Solutions", "Seconds", "Distinct", "Seconds")
		for _, known := range knownTilings {
			row := []string{known.file}
			for i, want := range []string{known.all, known.distinct} {
				t, err := b.measure(b.own("count", fmt.Sprint("--distinct=", i == 1), filepath.Join(*folder, known.file)))
				if err != nil {
					return err
				}
				if got := strings.TrimSpace(t.stdout); got != want {
					return fmt.Errorf("%s: counted %s, not %s", known.file, got, want)
				}
				row = append(row, want, figure(t.seconds))
			}
			b.row(row...)
		}
		return nil
	}
}
