package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"syscall"
	"time"

	"github.com/spf13/pflag"
	"golang.org/x/term"

	"github.com/xsolve/xsolve/internal/base/atomicfile"
	"github.com/xsolve/xsolve/sat"
)

// A session is one run of the command: its flags, its output and its verdict.
type session struct {
	commonFlags
	report                    // what the user sees
	stdout   *output          // under report.out
	file     *atomicfile.File // under stdout, with -o
	terminal bool             // the answers go to a terminal
	progress *progress        // nil if none is shown
	workers  *sat.Workers

	// timeoutPerEngine tells that --timeout limits reading and each engine, but not a whole answer.
	timeoutPerEngine bool
	inPlace          bool // -o is an input
	traced           bool // MiniZinc is to keep the origin of every constraint
}

// A report takes answers and messages, and keeps the verdict on them.
type report struct {
	out, log io.Writer
	code     exitCode
	problems int  // how many it tells of
	answered bool // some problem got an answer other than "error"
	// remainder is the rest of a worker's task, which must run alone.
	remainder func(context.Context, *report)
}

func (r *report) raise(code exitCode) { r.code = max(r.code, code) }

// absorb adds the verdict of another report, whose words are already out.
func (r *report) absorb(other report) {
	r.raise(other.code)
	r.problems += other.problems
	r.answered = r.answered || other.answered
}

func newSession() *session {
	s := &session{stdout: newOutput(os.Stdout), terminal: isTerminal(os.Stdout)}
	s.out, s.log = s.stdout, os.Stderr
	return s
}

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// colored reports whether the answers may use color.
func (s *session) colored() bool {
	return s.terminal && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
}

// start acts on the common flags.
func (s *session) start(flags *pflag.FlagSet) (err error) {
	if flags.Changed("threads") && s.threads < runtime.GOMAXPROCS(0) {
		runtime.GOMAXPROCS(s.threads) // Reading and collecting garbage count too.
	}
	if err := s.reading.Check(); err != nil {
		return err
	}
	if err := checkEngine(s.engine); err != nil {
		return err
	}
	if s.output != "" && s.output != "-" && !isStdout(s.output) {
		if s.file, err = atomicfile.Create(s.output); err != nil {
			return err
		}
		s.stdout, s.terminal = newOutput(s.file), false
	}
	if !s.quiet && isTerminal(os.Stderr) && os.Getenv("TERM") != "dumb" {
		s.progress = &progress{quietSince: time.Now()}
	}
	s.out = s.progress.above(s.stdout, s.terminal)
	s.log = s.progress.above(afterAnswers{s.stdout, os.Stderr}, true)
	s.workers = newWorkers()
	return nil
}

// isStdout reports whether a path, such as /dev/stdout, leads to the standard
// output, whose file must not be replaced.
func isStdout(path string) bool {
	named, err := os.Stat(path)
	stdout, otherErr := os.Stdout.Stat()
	return err == nil && otherErr == nil && os.SameFile(named, stdout)
}

// partialSuffix names the file beside that of -o which takes the answers of a stopped run.
const partialSuffix = ".partial"

// finish completes the output after an action that returned err.
func (s *session) finish(ctx context.Context, err error) error {
	s.progress.clear()
	if s.workers != nil {
		s.workers.Close()
	}
	if flushErr := s.stdout.Flush(); flushErr != nil {
		err = flushErr
	}
	if isClosedPipe(err) {
		return nil
	}
	if s.file == nil {
		return err
	}
	// A problem that failed has no export, so its input must not be replaced.
	switch unfinished := ctx.Err() != nil || s.inPlace && s.code != exitAnswered; {
	case err == nil && !unfinished && (s.answered || s.code == exitAnswered || s.code != exitBadInput && s.stdout.used.Load()):
		return s.file.Commit()
	case s.answered && unfinished:
		name, commitErr := s.file.CommitBeside(partialSuffix)
		if commitErr == nil && name != "" {
			fmt.Fprintf(s.log, "xsolve: %s is unchanged; the answers so far are in %s\n", s.output, name)
		}
		return errors.Join(err, commitErr)
	}
	s.file.Discard()
	return cmp.Or(err, ctx.Err())
}

func isClosedPipe(err error) bool {
	const windowsPipeClosed, windowsPipeClosing = syscall.Errno(109), syscall.Errno(232)
	return errors.Is(err, syscall.EPIPE) ||
		runtime.GOOS == "windows" && (errors.Is(err, windowsPipeClosed) || errors.Is(err, windowsPipeClosing))
}
