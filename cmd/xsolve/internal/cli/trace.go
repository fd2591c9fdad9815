package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/render/trace"
)

func traceVerb() verb {
	return verb{
		name: "trace", operands: "[INPUT] -o FILE", common: withInput | withEngine | withTimeout | withOutput,
		summary: "replay a search in a web page, or draw its tree",
		about: `FILE ends in .html for a page that needs no network, or in .dot or .svg for the search tree.
The engine is csp, ac3, lee or dlx; by default csp for a Sudoku and dlx for the rest.
The run is that of "solve --limit 1", but takes no notice of costs.`,
		examples: []example{
			{"xsolve trace -o replay.html examples/sudoku/classic.yaml", "AC-3, then backtracking"},
			{"xsolve trace -o replay.html examples/tiling/pentominoes-8x8.yaml", "Algorithm X lays pentominoes"},
			{"xsolve trace --all -o tree.dot examples/queens8.dlx", "the whole tree, for Graphviz"},
			{"xsolve trace --step 20 -o tree.svg examples/queens8.dlx", "the tree after 20 steps"},
		},
		setUp: func(flags *pflag.FlagSet) action {
			v := traceFlags{flags: flags}
			flags.Var(parsed(&v.to, oneOf("html", "dot", "svg")), "to", "the `format`: html, dot or svg (default: by the file's name, or html)")
			flags.VarP(parsed(&v.limit, parsePositive[int]), "limit", "n", "go on to solution number `n` (default 1)")
			flags.BoolVarP(&v.all, "all", "a", false, "go on to the end of the search")
			flags.IntVar(&v.step, "step", 0, "end at step `n`")
			flags.Var(parsed(&v.maxSteps, parsePositive[int]), "max-steps", fmt.Sprintf("cut the run after `n` steps (default %d)", trace.DefaultSteps))
			return v.run
		},
	}
}

type traceFlags struct {
	flags                 *pflag.FlagSet
	to                    string
	limit, step, maxSteps int
	all                   bool
}

var traceWriters = map[string]func(*trace.Trace, io.Writer) error{
	"html": (*trace.Trace).WriteHTML, "htm": (*trace.Trace).WriteHTML,
	"dot": (*trace.Trace).WriteDOT, "gv": (*trace.Trace).WriteDOT,
	"svg": (*trace.Trace).WriteSVG,
}

func (v *traceFlags) run(ctx context.Context, s *session, operands []string) error {
	switch format := cmp.Or(v.to, s.outputExtension()); {
	case v.all && v.limit > 0:
		return errors.New("give --all or --limit, not both")
	case v.step < 0:
		return errors.New("--step counts from 0")
	case max(v.maxSteps, v.step) > trace.MaxSteps:
		return text.TooMany("steps", "MaxSteps", trace.MaxSteps)
	case format == "" && s.terminal:
		return errors.New("trace needs -o FILE.html, FILE.dot or FILE.svg")
	case format != "" && traceWriters[format] == nil:
		return fmt.Errorf("%s should end in .html, .dot or .svg, or --to should name the format", s.output)
	default:
		v.to = cmp.Or(format, "html")
	}
	return s.document(ctx, "trace", operands, v.answer)
}

func (v *traceFlags) answer(ctx context.Context, j *job) error {
	request := app.TraceRequest{Request: j.request(), Settings: trace.Settings{Limit: cmp.Or(v.limit, 1), MaxSteps: cmp.Or(v.maxSteps, v.step)}}
	if v.all {
		request.Settings.Limit = 0
	}
	if v.flags.Changed("step") {
		request.Step = &v.step
	}
	r, err := app.Trace(ctx, request)
	if err := j.show(r, err, nil); err != nil {
		return err
	}
	if _, err := os.Stat(j.Input); err == nil { // It was not pasted or piped.
		r.Trace.Title = cmp.Or(r.Trace.Title, filepath.Base(j.Input))
	}
	j.answered = true
	return traceWriters[v.to](r.Trace, j.out)
}
