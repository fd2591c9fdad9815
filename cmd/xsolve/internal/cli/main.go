// Package cli is the xsolve command.
//
// It is a face on package app: it parses flags, opens files, and prints results.
// Each verb has a file, and a line in [verbs]. Most verbs hand a function to
// [session.each], which calls it with a [job] for every problem of the input,
// on all cores, and prints the answers in input order.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"syscall"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/web/worker"
	"github.com/xsolve/xsolve/sat"
)

// A verb is one of the things that xsolve does.
type verb struct {
	name     string
	operands string // as the usage line shows them
	summary  string // one line, for the list of verbs
	about    string // what the summary leaves out
	examples []example
	common   flagGroup // the shared flags that apply
	inPlace  bool      // -o may name the input
	// setUp declares the verb's own flags, and returns its action.
	setUp func(*pflag.FlagSet) action
}

// An action runs a verb on the operands that are left after the flags. An
// error ends the command; one problem's failure is reported by its job.
type action func(ctx context.Context, s *session, operands []string) error

type example struct{ command, does string }

// verbs lists the verbs in the order that help shows them.
func verbs() []verb {
	return []verb{
		solveVerb(),
		countVerb(),
		checkVerb(),
		verifyVerb(),
		exportVerb(),
		whyVerb(),
		candidatesVerb(),
		groupVerb(),
		stepsVerb(),
		rateVerb(),
		estimateVerb(),
		sampleVerb(),
		generateVerb(),
		minimizeVerb(),
		decodeVerb(),
		proveVerb(),
		drawVerb(),
		traceVerb(),
		serveVerb(),
		clusterVerb(),
		minizincVerb(),
		flatzincVerb(),
		completionVerb(),
		helpVerb(),
	}
}

// Main runs the command on the process's arguments and returns its exit code.
func Main() int {
	// With SIGPIPE caught, a closed pipe is an error from Write, so the run
	// can still remove its child processes and temporary files.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()

	s := newSession()
	stdout := s.stdout
	defer context.AfterFunc(ctx, func() {
		stop() // A second signal kills.
		stdout.awaitBlockage(grace)
		os.Exit(int(exitStopped))
	})()
	err := s.finish(ctx, s.dispatch(ctx, os.Args[1:]))
	if err == nil {
		return int(s.code)
	}
	if said := errors.Is(err, context.Canceled) && s.problems == 1 && s.code == exitStopped; !said {
		fmt.Fprintln(s.log, "xsolve:", app.Explain(err))
	}
	return int(max(s.code, codeOf(err)))
}

func (s *session) dispatch(ctx context.Context, args []string) error {
	switch {
	case len(args) == 0 && isTerminal(os.Stdin):
		printShortHelp(s.log)
		args = []string{"solve"}
	case len(args) == 0:
		printShortHelp(s.log)
		return errors.New("no verb given")
	case args[0] == workerVerb:
		return sat.Serve(os.Stdin, os.Stdout)
	case args[0] == pageWorkerVerb:
		return worker.Serve(os.Stdin, os.Stdout)
	case slices.Contains([]string{"--version", "-V", "version"}, args[0]):
		fmt.Fprintln(s.out, "xsolve", version())
		return nil
	case slices.Contains([]string{"--help", "-h", "-help", "/?"}, args[0]):
		args[0] = "help"
	}
	v, err := findVerb(args[0])
	if err != nil {
		return err
	}
	flags, run := s.flagsOf(v)
	switch err := flags.Parse(args[1:]); {
	case errors.Is(err, pflag.ErrHelp):
		printVerbHelp(s.out, v)
		return nil
	case err != nil:
		return fmt.Errorf("%w%s\nRun \"xsolve help %s\" for the flags", err, suggestFlag(flags, err), v.name)
	}
	if err := s.guardInputs(v, flags); err != nil {
		return err
	}
	if err := s.start(flags); err != nil {
		return err
	}
	return run(ctx, s, flags.Args())
}

func findVerb(name string) (verb, error) {
	var names []string
	for _, v := range verbs() {
		if v.name == name {
			return v, nil
		}
		names = append(names, v.name)
	}
	hint := text.Suggest(name, slices.Values(names))
	if hint == "" {
		hint = `; the verb comes first, as in "xsolve solve FILE", and "xsolve help" lists them`
	}
	return verb{}, fmt.Errorf("unknown verb %s%s", text.Quote(name), hint)
}
