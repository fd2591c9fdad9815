package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/atomicfile"
	"github.com/xsolve/xsolve/solve"
)

func scaleSuite(*pflag.FlagSet) func(*bench) error {
	return func(b *bench) error {
		if err := b.smallSolves(); err != nil {
			return err
		}
		return b.growth()
	}
}

// writeStrip writes a strip of cells to be covered by pieces one to four long. No
// choice is a dead end, so solving it measures everything but search.
func writeStrip(w io.Writer, entries int) error {
	cells := entries / (1 + 2 + 3 + 4)
	text := bufio.NewWriter(w)
	for cell := range cells {
		fmt.Fprintf(text, "c%d ", cell)
	}
	for cell := range cells {
		for length := 1; length <= 4 && cell+length <= cells; length++ {
			text.WriteByte('\n')
			for at := cell; at < cell+length; at++ {
				fmt.Fprintf(text, "c%d ", at)
			}
		}
	}
	return text.Flush()
}

func (b *bench) growth() error {
	jobs := []struct{ title, args string }{
		{"Read", "solve --require 1,2 --engine dlx"}, // Two options that clash: there is nothing to search.
		{"`solve`", "solve"}, {"`solve --engine dlx`", "solve --engine dlx"},
		{"`export --to dlx`", "export --to dlx"}, {"`export --to cnf`", "export --to cnf"}, {"`export --to lp`", "export --to lp"},
	}
	b.header("Seconds (MB), by entries", "100,000", "1 million", "10 million")
	var paths []string
	for _, entries := range []int{1e5, 1e6, 1e7} {
		// It is never held here: a child's peak memory starts from this process's.
		path := filepath.Join(b.scratch, fmt.Sprint("strip", entries, ".dlx"))
		if err := atomicfile.Write(path, func(w io.Writer) error { return writeStrip(w, entries) }); err != nil {
			return err
		}
		paths = append(paths, path)
	}
	for _, job := range jobs {
		cells := []string{job.title}
		for _, path := range paths {
			c := b.own(append(strings.Fields(job.args), path)...)
			if c.discard = true; job.title == "Read" {
				c.codes = []int{1}
			}
			t, err := b.measure(c)
			if err != nil {
				return err
			}
			cells = append(cells, fmt.Sprintf("%s (%.0f)", figure(t.seconds), t.megabytes))
		}
		b.row(cells...)
	}
	return nil
}

// smallSolves solves one small problem a million times through the library.
func (b *bench) smallSolves() error {
	var text bytes.Buffer
	if err := writeStrip(&text, 100); err != nil {
		return err
	}
	p, err := exactcover.Read(&text)
	if err != nil {
		return err
	}
	b.header("Small solves through the library", "Seconds", "Live heap, MB", "Goroutines")
	started := time.Now()
	for n, next := 1, 10_000; n <= 1_000_000; n++ {
		if _, err := solve.First(context.Background(), solve.Cover(p)); err != nil {
			return err
		}
		if n == next {
			var memory runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&memory)
			b.row(fmt.Sprint(n), figure(time.Since(started).Seconds()), figure(float64(memory.HeapAlloc)/(1<<20)), fmt.Sprint(runtime.NumGoroutine()))
			next *= 10
		}
	}
	return nil
}
