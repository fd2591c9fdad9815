package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// A bench holds what every suite needs.
type bench struct {
	xsolve    string
	scratch   string // a folder that is removed at the end
	timeout   time.Duration
	repeatFor time.Duration
	out       io.Writer
}

// A command is a program to time.
type command struct {
	args    []string
	env     []string // added to ours
	stdin   string   // a file's path, or ""
	discard bool     // its output is too large to keep
	codes   []int    // exit codes that are no failure, besides 0
}

// A timing is the outcome of one run.
type timing struct {
	seconds        float64 // by the wall clock
	cpuSeconds     float64
	megabytes      float64 // peak resident memory
	stdout, stderr string
}

// own returns the command that runs xsolve with the given arguments.
func (b *bench) own(args ...string) command {
	return command{args: append([]string{b.xsolve}, args...)}
}

// write saves a file in the scratch folder and returns its path.
func (b *bench) write(name string, content []byte) (string, error) {
	path := filepath.Join(b.scratch, name)
	return path, os.WriteFile(path, content, 0o600)
}

// measure runs c, repeating a short run, and returns the fastest.
func (b *bench) measure(c command) (timing, error) {
	const mostRuns = 5
	var best timing
	for run, start := 0, time.Now(); run == 0 || run < mostRuns && time.Since(start) < b.repeatFor; run++ {
		t, err := b.once(c)
		if err != nil {
			return t, err
		}
		if run == 0 || t.seconds < best.seconds {
			best = t
		}
	}
	return best, nil
}

// once runs c once. A run that is out of time gives context.DeadlineExceeded.
func (b *bench) once(c command) (timing, error) {
	ctx, cancel := context.WithTimeout(context.Background(), b.timeout)
	defer cancel()
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	cmd.Env, cmd.Stderr = append(os.Environ(), c.env...), &stderr
	if !c.discard {
		cmd.Stdout = &stdout
	}
	if c.stdin != "" {
		in, err := os.Open(c.stdin)
		if err != nil {
			return timing{}, err
		}
		defer in.Close() //nolint:errcheck // It is only read.
		cmd.Stdin = in
	}
	start := time.Now()
	err := cmd.Run()
	t := timing{seconds: time.Since(start).Seconds(), stdout: stdout.String(), stderr: stderr.String()}
	if state := cmd.ProcessState; state != nil {
		t.cpuSeconds, t.megabytes = (state.UserTime() + state.SystemTime()).Seconds(), peakMegabytes(state)
		if slices.Contains(c.codes, state.ExitCode()) {
			err = nil
		}
	}
	if ctx.Err() != nil {
		err = ctx.Err()
	}
	if err != nil {
		return t, fmt.Errorf("%s: %w\n%.500s", strings.Join(c.args, " "), err, t.stderr)
	}
	return t, nil
}
