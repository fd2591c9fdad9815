package cli

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/sudoku/generate"
)

func generateVerb() verb {
	return verb{
		name: "generate", common: withSearch | withTimeout | withJSON | withOutput,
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

func (v *generateFlags) run(ctx context.Context, s *session, operands []string) error {
	if len(operands) > 0 {
		return fmt.Errorf("generate takes no input, but got %s; --count says how many puzzles to make", text.Quote(operands[0]))
	}
	request, err := generate.Variant(strings.Join(v.variants, ","))
	if err != nil {
		return err
	}
	request.Size, request.Symmetry, request.Difficulty = v.size, v.symmetry, v.difficulty
	if !v.given.Changed("seed") {
		s.seed = uint64(rand.Uint32()) // short enough to type again
	}
	started := time.Now()
	made, err := app.Generate(ctx, app.GenerateRequest{
		Request: request, Count: v.count, Seed: s.seed, Threads: s.threads, Timeout: s.timeout, Format: format.Format(v.to),
		Solved: s.json, Each: s.printPuzzle,
	})
	if err != nil {
		return v.ended(s, made, err)
	}
	if s.stats {
		s.progress.clear()
		fmt.Fprintf(s.log, "xsolve: seed %d, %s, %.6f s\n", s.seed, text.Plural(made, "puzzle"), app.Seconds(time.Since(started)))
	}
	return nil
}

// ended reports a run that was cut short. The puzzles made before a stop are kept.
func (v *generateFlags) ended(s *session, made int64, err error) error {
	if made == 0 || !app.GaveUp(err) {
		return err
	}
	s.raise(exitStopped)
	fmt.Fprintf(s.log, "xsolve: %s; made %d of %s\n", app.Explain(err), made, text.Plural(v.count, "puzzle"))
	return nil
}

func (s *session) printPuzzle(p app.Puzzle) (err error) {
	if s.json {
		err = app.WriteJSON(s.out, p)
	} else {
		_, err = fmt.Fprintln(s.out, p.Text)
	}
	s.answered = true
	s.progress.countProblems(1)
	return err
}
