package main

import (
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/testkit/designs"
)

// A family is a problem with its published counts.
type family struct {
	name, text        string
	classes, labelled string // the second is "" if it is not to be counted
}

func families() []family {
	return []family{
		{"Steiner triple systems, 15 points", designs.Blocks(2, 15, 3, 1, 1), "80", "60281712691200"},
		{"One-factorisations of K10", designs.OneFactorisations(10), "396", "1225566720"},
		{"Latin squares of order 7, main classes", designs.LatinSquares(7), "147", "61479419904000"},
		{"2-(10,3,2) designs, blocks may repeat", designs.Blocks(2, 10, 3, 2, 2), "960", ""},
		{"Cubic graphs, 16 vertices", designs.Blocks(1, 16, 2, 3, 1), "4207", "50262958713792825"},
		{"Partitions of a set of 14", designs.SetPartitions(14), "135", "190899322"},
		{"15 queens", designs.Queens(15), "285053", "2279184"},
	}
}

func classesSuite(flags *pflag.FlagSet) func(*bench) error {
	only := flags.String("only", "", "run only the problems whose names hold this `text`")
	threads := flags.String("threads", "1", "use `n` threads")
	return func(b *bench) error {
		b.header("Problem", "Classes", "Seconds", "MB", "Labelled", "Seconds")
		for _, f := range families() {
			if !strings.Contains(f.name, *only) {
				continue
			}
			path, err := b.write("family.dlx", []byte(f.text))
			if err != nil {
				return err
			}
			count := func(distinct bool, want string) (timing, error) {
				t, err := b.measure(b.own("count", "--threads", *threads, fmt.Sprint("--distinct=", distinct), path))
				if got := strings.TrimSpace(t.stdout); err == nil && got != want {
					err = fmt.Errorf("%s: counted %s, not %s", f.name, got, want)
				}
				return t, err
			}
			t, err := count(true, f.classes)
			row := []string{f.name, f.classes, figure(t.seconds), figure(t.megabytes), f.labelled, ""}
			if err == nil && f.labelled != "" {
				t, err = count(false, f.labelled)
				row[len(row)-1] = figure(t.seconds)
			}
			if err != nil {
				return err
			}
			b.row(row...)
		}
		return nil
	}
}
