package crosscheck

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/process"
)

// Command returns an outside program as a solver. It is started without a
// shell, and gets the problem in Knuth's format, or a formula in DIMACS format: on
// standard input, or as a file whose path replaces {} in the arguments. It answers with one of
//
//   - a count on the last line of its output: 92, or 2+ for a lower bound;
//   - Knuth's "Altogether 92 solutions" or "The optimum cost is $14", on either stream;
//   - xsolve's JSON lines, whose solutions are verified;
//   - for a formula, a SAT solver's verdict and model, or a model counter's "s mc 92".
//
// Any exit code but 0 is a failure, except xsolve's own with its own answers:
// 1 with "none", and 3 with "unknown"; and a SAT solver's 10 and 20.
func Command(program string, args ...string) Solver {
	name := strings.Join(append([]string{"cmd:" + program}, args...), " ")
	return Solver{name: name, query: func(ctx context.Context, t *trial) error {
		problem, err := instanceOf(ctx, t.problem)
		if err != nil {
			return err
		}
		out, err := runOn(ctx, problem, program, args)
		if t.stopClock(); err != nil {
			return err
		}
		answer := commandAnswer{trial: t, instance: problem}
		if err = answer.read(out); out.code != 0 && !out.cut && !slices.Contains(answer.expectedCodes, out.code) {
			return fmt.Errorf("it ended with %s%s", out.state, out.complaint())
		}
		return err
	}}
}

// An output is what a program printed, and how it ended.
type output struct {
	stdout, stderr []byte
	cut            bool // it printed too much, and was stopped
	code           int
	state          string
}

func (o output) complaint() string {
	if line := cmp.Or(lastLine(o.stderr), lastLine(o.stdout)); line != "" {
		return fmt.Sprintf(": %.200q", line)
	}
	return ""
}

func lastLine(b []byte) string {
	b = bytes.TrimSpace(b)
	return string(bytes.TrimSpace(b[bytes.LastIndexByte(b, '\n')+1:]))
}

func runOn(ctx context.Context, in *instance, program string, args []string) (output, error) {
	problem := &in.text
	if args = slices.Clone(args); slices.ContainsFunc(args, func(arg string) bool { return strings.Contains(arg, "{}") }) {
		dir, err := os.MkdirTemp("", "xsolve-")
		if err != nil {
			return output{}, err
		}
		defer os.RemoveAll(dir) //nolint:errcheck // The answer matters more.
		path := filepath.Join(dir, in.file)
		if err := os.WriteFile(path, problem.Bytes(), 0o600); err != nil {
			return output{}, err
		}
		problem.Reset()
		for i, arg := range args {
			args[i] = strings.ReplaceAll(arg, "{}", path)
		}
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	stdout, stderr := &capture{stop: stop}, &capture{stop: stop}
	cmd := exec.CommandContext(running, program, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = problem, stdout, stderr, gracePeriod/2
	err := process.Run(cmd)
	if ctx.Err() != nil {
		return output{}, ctx.Err()
	} else if cmd.ProcessState == nil {
		return output{}, err
	}
	return output{stdout.kept, stderr.kept, running.Err() != nil, cmd.ProcessState.ExitCode(), cmd.ProcessState.String()}, nil
}

// A capture keeps a stream, and stops a program that prints without end.
type capture struct {
	kept []byte
	stop func()
}

func (c *capture) Write(p []byte) (int, error) {
	const most = 64 << 20
	if len(c.kept) < most {
		c.kept = append(c.kept, p...)
	} else {
		c.stop()
	}
	return len(p), nil
}
