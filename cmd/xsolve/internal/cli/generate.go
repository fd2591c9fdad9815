package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/generate"
)

func generateVerb() verb {
	return verb{
		name: "generate", common: withSearch | withJSON | withOutput,
		summary: "make Sudoku with exactly one solution",
		about: `No clue of a puzzle can be spared; under a symmetry, no clue together with its images.
Puzzles with boxes and givens alone are printed one a line, and others as YAML.
The same --seed gives the same puzzles; without it, each run has its own.`,
		examples: []example{
			{"xsolve generate --count 5", "five classic puzzles"},
			{"xsolve generate --difficulty medium --symmetry rotate180 --seed 7", "one for a newspaper"},
			{"xsolve generate --variant killer --size 6", "a small killer"},
			{"xsolve generate --variant jigsaw,x --to fpuzzles", "a link to play"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			v := generateFlags{count: 1, given: flags}
			flags.VarP(parsed(&v.count, parsePositive[int64]), "count", "n", "make `n` puzzles (default 1)")
			flags.Var(parsed(&v.size, parsePositive[int]), "size", fmt.Sprintf("use `n` digits, %d to %d (default 9)", sudoku.MinSize, generate.MaxSize))
			flags.StringSliceVar(&v.variants, "variant", nil, "the `rules`: x, hyper, jigsaw, killer and more, or several")
			flags.Var(parsed(&v.symmetry, generate.ParseSymmetry), "symmetry", "the clues' `pattern`: none, rotate180, rotate90, mirror, flip, diagonal or full")
			flags.Var(parsed(&v.difficulty, sudoku.ParseDifficulty), "difficulty", "the `level`: easy (singles), medium (locked candidates and subsets) or hard (search)")
			flags.Var(parsed(&v.to, oneOf("line", "yaml", "fpuzzles")), "to", "the `format` to write: line, yaml or fpuzzles")
			return v.run
		},
	}
}

type generateFlags struct {
	given      *pflag.FlagSet
	count      int64
	size       int
	variants   []string
	symmetry   generate.Symmetry
	difficulty sudoku.Difficulty
	to         string
}

// A puzzleRecord is the JSON object for a generated puzzle.
type puzzleRecord struct {
	Index      int64  `json:"index"`
	Status     status `json:"status"`
	Seed       uint64 `json:"seed,string"`
	Puzzle     string `json:"puzzle"`
	Givens     []int  `json:"givens"`
	Solution   []int  `json:"solution"`
	Difficulty string `json:"difficulty"`
}

func (v *generateFlags) run(ctx context.Context, s *session, operands []string) error {
	if len(operands) > 0 {
		return fmt.Errorf("generate takes no input, but got %s; --count says how many puzzles to make", text.Quote(operands[0]))
	}
	request, err := generate.Variant(strings.Join(v.variants, ","))
	if err != nil {
		return err
	}
	request.Size, request.Symmetry, request.Difficulty = v.size, v.symmetry, v.difficulty
	if v.to == "" {
		v.to = "line"
		if request.Jigsaw || request.Killer || len(request.Rules) > 0 {
			v.to = "yaml"
		}
	}
	if !v.given.Changed("seed") {
		s.seed = uint64(rand.Uint32()) // short enough to type again
	}
	started, made := time.Now(), int64(0)
	for p, err := range v.puzzles(ctx, s, request) {
		if err == nil {
			err = v.print(ctx, s, p, made+1)
		}
		if err != nil {
			return v.ended(s, made, err)
		}
		made, s.answered = made+1, true
		s.progress.countProblems(1)
	}
	if s.stats {
		s.progress.clear()
		fmt.Fprintf(s.log, "xsolve: seed %d, %s, %.6f s\n", s.seed, text.Plural(made, "puzzle"), seconds(time.Since(started)))
	}
	return nil
}

// puzzles applies --timeout to the wait for each puzzle.
func (v *generateFlags) puzzles(ctx context.Context, s *session, request generate.Request) iter.Seq2[*sudoku.Puzzle, error] {
	return func(yield func(*sudoku.Puzzle, error) bool) {
		ctx, cancel := context.WithCancelCause(ctx)
		defer cancel(nil)
		startClock := func() (stop func() bool) {
			if s.timeout == 0 {
				return func() bool { return false }
			}
			return time.AfterFunc(s.timeout, func() { cancel(context.DeadlineExceeded) }).Stop
		}
		stopClock := startClock()
		defer func() { stopClock() }()
		for p, err := range generate.Puzzles(ctx, request, generate.Seed(s.seed), generate.Threads(s.threads), generate.Limit(v.count)) {
			stopClock()
			if err != nil && errors.Is(context.Cause(ctx), context.DeadlineExceeded) {
				err = context.DeadlineExceeded
			}
			if !yield(p, err) {
				return
			}
			stopClock = startClock()
		}
	}
}

// ended reports a run that was cut short. The puzzles made before a stop are kept.
func (v *generateFlags) ended(s *session, made int64, err error) error {
	if !errors.Is(err, generate.ErrGaveUp) && !solve.Stopped(err) {
		return err
	}
	if made == 0 {
		return codedError{errors.New(explain(err)), exitStopped}
	}
	s.raise(exitStopped)
	fmt.Fprintf(s.log, "xsolve: %s; made %d of %s\n", explain(err), made, text.Plural(v.count, "puzzle"))
	return nil
}

func (v *generateFlags) print(ctx context.Context, s *session, p *sudoku.Puzzle, index int64) (err error) {
	if s.json {
		var r puzzleRecord
		if r, err = v.record(ctx, p); err != nil {
			return err
		}
		r.Index, r.Seed = index, s.seed
		err = writeJSON(s.out, r)
	} else {
		err = format.Write(s.out, p, format.Format(v.to))
	}
	return err
}

func (v *generateFlags) record(ctx context.Context, p *sudoku.Puzzle) (puzzleRecord, error) {
	var written strings.Builder
	errWrite := format.Write(&written, p, format.Format(v.to))
	solution, errSolve := solve.First(ctx, solve.Sudoku(p))
	difficulty, errRate := sudoku.Rate(ctx, p)
	return puzzleRecord{
		Status: statusSolved, Puzzle: strings.TrimSuffix(written.String(), "\n"),
		Givens: p.Givens(), Solution: solution, Difficulty: difficulty.String(),
	}, cmp.Or(errWrite, errSolve, errRate)
}

// rate finds the difficulty that solve --stats shows. Its time is not the engine's, and is left out.
func (j *job) rate(ctx context.Context) {
	started := time.Now()
	if d, err := sudoku.Rate(ctx, j.Sudoku); err == nil {
		j.difficulty = d.String()
	}
	j.started = j.started.Add(time.Since(started))
}
