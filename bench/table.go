package main

import (
	"fmt"
	"math"
	"os"
	"strings"
)

// header starts a Markdown table whose columns after the first hold figures.
func (b *bench) header(columns ...string) {
	fmt.Fprintln(b.out)
	b.row(columns...)
	fmt.Fprintln(b.out, "|---|"+strings.Repeat("--:|", len(columns)-1))
}

func (b *bench) row(cells ...string) {
	fmt.Fprintln(b.out, "| "+strings.Join(cells, " | ")+" |")
}

// figure prints x with about three significant digits.
func figure(x float64) string {
	for decimals, from := range []float64{100, 10, 1} {
		if x >= from {
			return fmt.Sprintf("%.*f", decimals, x)
		}
	}
	return fmt.Sprintf("%.3f", x)
}

// times prints a ratio.
func times(ratio float64) string { return figure(ratio) + "×" }

func geometricMean(xs []float64) float64 {
	sum := 0.0
	for _, x := range xs {
		sum += math.Log(x)
	}
	return math.Exp(sum / float64(len(xs)))
}

// readManifest reads a tab-separated table, whose first line names its columns.
func readManifest(path string) ([]map[string]string, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	lines := strings.Split(strings.TrimRight(string(content), "\n"), "\n")
	columns := strings.Split(lines[0], "\t")
	var rows []map[string]string
	for n, line := range lines[1:] {
		cells := strings.Split(line, "\t")
		if len(cells) != len(columns) {
			return nil, fmt.Errorf("%s: line %d has %d cells, not %d", path, n+2, len(cells), len(columns))
		}
		row := map[string]string{}
		for i, column := range columns {
			row[column] = cells[i]
		}
		rows = append(rows, row)
	}
	return rows, nil
}
