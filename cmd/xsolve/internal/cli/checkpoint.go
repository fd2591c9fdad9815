package cli

// count --checkpoint, and what the steps of cluster share with it.

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/longcount/checkpoint"
	"github.com/xsolve/xsolve/solve"
)

const everyFlag = "checkpoint-every"

// declareEvery declares the flag for the time between saves.
func declareEvery(flags *pflag.FlagSet, every *time.Duration) {
	*every = checkpoint.Interval
	flags.Var(parsed(every, func(s string) (time.Duration, error) {
		d, err := parseDuration(s)
		if err == nil && d == 0 {
			err = errors.New("want a time above 0")
		}
		return d, err
	}), everyFlag, fmt.Sprintf("the `time` between saves (default: %v)", checkpoint.Interval))
}

// checkpointFlags are the flags of count that keep it in a file.
type checkpointFlags struct {
	all   *pflag.FlagSet
	path  string
	every time.Duration
}

func (c *checkpointFlags) declare(flags *pflag.FlagSet) {
	c.all = flags
	flags.StringVar(&c.path, "checkpoint", "", "save the count in this `file` as it goes; the same command resumes it")
	declareEvery(flags, &c.every)
}

func (c *checkpointFlags) wanted() bool {
	return c.all.Changed("checkpoint") || c.all.Changed(everyFlag)
}

// check refuses what cannot go with a checkpoint.
func (c *checkpointFlags) check(s *session, operands []operand) error {
	for _, flag := range []string{"limit", "distinct", "encoding"} {
		if c.all.Changed(flag) {
			return fmt.Errorf("--checkpoint cannot go with --%s: it counts every solution, by exact cover", flag)
		}
	}
	switch {
	case c.path == "" || c.path == "-":
		return errors.New("--checkpoint needs the name of a file")
	case len(operands) > 1:
		return errors.New("--checkpoint keeps one count, so it takes one input")
	case s.overwrites(c.path) || s.overwrites(checkpoint.Companion(c.path)):
		return fmt.Errorf("-o %s could replace a file of the checkpoint %s: choose another name", s.output, c.path)
	}
	return s.useResumableEngine("--checkpoint")
}

// useResumableEngine sees to it that the engine can save in the middle of a cube.
func (s *session) useResumableEngine(what string) error {
	if s.engine == "dlx" {
		s.engine = "sparse"
		s.remark("engine dlx cannot save as it goes; engine sparse, which branches by the same rule, takes its place")
	}
	if !slices.Contains(dlx.Engines(), s.engine) {
		return fmt.Errorf("%s cannot go with --engine %s: the exact-cover engines are %s", what, s.engine, strings.Join(dlx.Engines(), ", "))
	}
	return nil
}

// count is the verb under --checkpoint.
func (c *checkpointFlags) count(ctx context.Context, s *session, args []string, shortcuts app.Shortcuts) error {
	operands := operandsOf(args)
	if err := c.check(s, operands); err != nil {
		return err
	}
	answer := func(ctx context.Context, j *job) error { return c.answer(ctx, j, shortcuts) }
	s.reading.Hash = true
	err := s.answerOne(ctx, operands[0], answer)
	if !solve.Stopped(err) {
		return err
	}
	return answer(ctx, &job{Problem: &input.Problem{Input: operands[0].name, Index: 1, Err: err}, session: s, report: &s.report})
}

func (c *checkpointFlags) answer(ctx context.Context, j *job, shortcuts app.Shortcuts) error {
	var resumable bool
	var unsaved error
	r, err := app.Count(ctx, app.CountRequest{Request: j.request(), Counter: func(ctx context.Context, searched *solve.Stats) (*big.Int, error) {
		file, err := c.open(ctx, j)
		if err != nil {
			return new(big.Int), err
		}
		var stats dlx.Stats
		err = file.Run(ctx, j.session.resumable(c.every, dlx.Symmetry(!shortcuts.NoSymmetry), dlx.Memo(!shortcuts.NoMemo), dlx.Record(&stats)))
		*searched = solve.Stats{Engine: stats.Engine, Nodes: stats.Nodes, Plan: strings.Join(stats.Techniques, ", ")}
		if resumable = !file.Complete(); !resumable {
			unsaved, err = err, nil
		}
		return file.Count, err
	}})
	if resumable {
		r.Note = "saved in " + c.path + "; the same command resumes"
	} else if unsaved != nil && !solve.Stopped(unsaved) {
		w := text.Warningf("not-saved", "the count is complete, but not saved: %v", unsaved)
		r.Warnings = append(r.Warnings, w)
		j.warn(w)
	}
	return j.showCount(r, err)
}

func (c *checkpointFlags) open(ctx context.Context, j *job) (*checkpoint.File, error) {
	in, err := j.lowerable("--checkpoint")
	if err != nil {
		return nil, err
	}
	file, err := checkpoint.Open(ctx, c.path, in)
	if err == nil && file.Elapsed > 0 && !file.Complete() {
		j.note("resuming from %s, with %v solutions found and %s left", c.path, file.Count, text.Plural(len(file.Cubes), "cube"))
	}
	return file, err
}

// lowerable returns the problem, read with its hash, as checkpoints take it.
func (j *job) lowerable(what string) (checkpoint.Input, error) {
	if j.Kind.Clausal {
		return checkpoint.Input{}, fmt.Errorf("%s counts by exact cover, so it cannot take %s", what, j.Kind)
	}
	return checkpoint.Input{Hash: j.Hash, Lower: func(ctx context.Context) (*exactcover.Problem, error) {
		form, err := j.Instance.Solvable().AsCover(ctx)
		return form.Problem, err
	}}, nil
}

// coverSettings returns the flags as settings for package dlx.
func (s *session) coverSettings() []dlx.Setting {
	with := []dlx.Setting{dlx.Engine(s.engine), dlx.Threads(s.threads), dlx.Seed(s.seed)}
	if s.memory > 0 {
		with = append(with, dlx.Memory(s.memory))
	}
	return with
}

// resumable returns the search that the flags ask for, with a progress bar.
func (s *session) resumable(every time.Duration, others ...dlx.Setting) checkpoint.Search {
	with := append(s.coverSettings(), others...)
	if s.progress != nil {
		with = append(with, dlx.Progress(func(now dlx.Status) {
			s.progress.showSearch(solve.Status{Done: now.Done, Solutions: now.Solutions, Nodes: now.Nodes})
		}))
	}
	return checkpoint.Search{Every: every, With: with}
}
