package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/flatzinc"
	"github.com/xsolve/xsolve/internal/minizinc"
)

func minizincVerb() verb {
	return verb{
		name: "minizinc", operands: "[DIR]",
		summary: "install xsolve as a solver for MiniZinc",
		about: "Writes a solver configuration and its library into DIR, or else into the user's MiniZinc\n" +
			"folder. Run it again after moving or updating xsolve.",
		examples: []example{{"xsolve minizinc solvers", "then: MZN_SOLVER_PATH=solvers minizinc --solver xsolve model.mzn"}},
		setUp:    func(*pflag.FlagSet) action { return runMiniZinc },
	}
}

func runMiniZinc(_ context.Context, s *session, operands []string) error {
	if len(operands) > 1 {
		return errors.New("minizinc takes one folder, or none")
	}
	self, err := os.Executable()
	if err != nil {
		return err
	}
	folder, err := minizinc.UserFolder()
	if len(operands) == 1 {
		folder = operands[0]
	} else if err != nil {
		return err
	}
	config, err := minizinc.Install(folder, version(), self, "flatzinc")
	if err == nil {
		fmt.Fprintln(s.out, "wrote", config)
	}
	return err
}

func flatzincVerb() verb {
	return verb{
		name: "flatzinc", operands: "FILE",
		summary: "solve FlatZinc with the flags and the output that MiniZinc expects",
		about: "This is what \"minizinc --solver xsolve\" runs. As the protocol wants, it exits with 0\n" +
			"also when there is no solution, and when a time limit or a signal stops it.",
		examples: []example{{"xsolve flatzinc -a -f examples/minizinc/queens.fzn", "print all solutions"}},
		setUp: func(flags *pflag.FlagSet) action {
			chosen := minizinc.Flags{Threads: 1}
			flags.BoolVarP(&chosen.All, "all-solutions", "a", false, "print all solutions or, with an objective, each improvement")
			flags.BoolVarP(&chosen.Intermediate, "intermediate", "i", false, "print each improvement of the objective")
			flags.Int64VarP(&chosen.Limit, "num-solutions", "n", 0, "without an objective, stop after `n` solutions")
			flags.BoolVarP(&chosen.Free, "free-search", "f", false, "take the search annotations only as advice")
			flags.VarP(parsed(&chosen.Threads, parseThreads), "parallel", "p", "use `n` threads (default: 1)")
			flags.VarP(parsed(&chosen.Seed, parseSeed), "random-seed", "r", "the `number` that random choices start from")
			flags.BoolVarP(&chosen.Statistics, "statistics", "s", false, "print statistics")
			limit := flags.Uint32P("time-limit", "t", 0, "stop after so many `milliseconds`")
			return func(ctx context.Context, s *session, operands []string) error {
				if len(operands) != 1 {
					return errors.New("flatzinc takes one file")
				}
				if *limit > 0 {
					var cancel context.CancelFunc
					ctx, cancel = context.WithTimeout(ctx, time.Duration(*limit)*time.Millisecond)
					defer cancel()
				}
				return s.serveFlatZinc(ctx, operands[0], chosen)
			}
		},
	}
}

// parseSeed takes a seed with or without a sign. MiniZinc hands on a negative one as a very large one.
func parseSeed(s string) (uint64, error) {
	if signed, err := strconv.ParseInt(s, 10, 64); err == nil {
		return uint64(signed), nil
	}
	return strconv.ParseUint(s, 10, 64)
}

func (s *session) serveFlatZinc(ctx context.Context, name string, flags minizinc.Flags) error {
	begun := time.Now()
	runtime.GOMAXPROCS(min(flags.Threads, runtime.GOMAXPROCS(0)))
	m, err := await(ctx, func() (*flatzinc.Model, error) {
		if name == "-" {
			return flatzinc.Read(os.Stdin)
		}
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close() //nolint:errcheck // It is only read.
		m, err := flatzinc.Read(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		return m, nil
	})
	if err != nil && errors.Is(err, ctx.Err()) {
		_, err = fmt.Fprintln(s.out, minizinc.Unknown)
		return err
	} else if err != nil {
		return err
	}
	for _, w := range m.Warnings() {
		fmt.Fprintln(s.log, "xsolve: warning:", w.Message)
	}
	return minizinc.Serve(ctx, s.out, m, flags, begun)
}
