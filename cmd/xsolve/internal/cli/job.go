package cli

import (
	"context"
	"fmt"
	"iter"
	"os"
	"time"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
)

// A job is a verb at work on one problem.
type job struct {
	*input.Problem
	*report
	session    *session
	inBatch    bool // other problems share the output
	threads    int
	started    time.Time
	searched   solve.Stats
	partial    []int          // the digits that a stalled engine found
	difficulty string         // of a Sudoku with one solution, under --stats
	warnings   []text.Warning // not yet printed in JSON
}

// A handler is what a verb does with each problem.
type handler struct {
	// answer prints the answer, also one of "none" or "unknown". The job
	// reports an error that it returns, and the batch goes on.
	answer func(context.Context, *job) error
	// unbounded tells that an answer may be of any length.
	unbounded bool
	// silent tells that the output is a document, where "error" must not stand.
	silent bool
	// unknown, unless nil, is the answer for a problem that is stopped before its search.
	unknown func(*job, error) error
	// bulk, unless nil, answers runs of classic Sudoku faster.
	bulk *bulk
}

// each answers every problem of the operands.
func (s *session) each(ctx context.Context, operands []string, h handler) error {
	return s.runTasks(ctx, s.tasks(input.Operands(operands), h))
}

func (s *session) tasks(operands []string, h handler) iter.Seq[task] {
	return func(yield func(task) bool) {
		for _, operand := range operands {
			s.promptFor(operand)
			source := input.Open(operand, s.reading)
			more := s.tasksOf(source, h, len(operands) > 1, yield)
			if source.Close(); !more {
				return
			}
		}
	}
}

// tasksOf yields the tasks of one input, and reports whether more are wanted.
// The first Sudoku may be the only one, so it gets every thread. The rest get one
// each; but the 9x9 kernel takes more only for a large count.
func (s *session) tasksOf(source *input.Source, h handler, amongOthers bool, yield func(task) bool) bool {
	if source.Unread().Kind != input.Sudoku {
		// One problem, of any size. It is read in its turn, so memory holds no other.
		goOn := make(chan bool, 1)
		return yield(task{alone: true, run: func(ctx context.Context, r *report) {
			s.attend(ctx, r, source, amongOthers, h)
			goOn <- true
		}}) && <-goOn
	}
	for {
		if t, ok := h.bulk.nextTask(source, h); ok {
			if !yield(t) {
				return false
			}
			continue
		}
		p, ok := source.Next()
		if !ok {
			return true
		}
		j := &job{Problem: p, session: s, inBatch: true, threads: 1}
		alone := p.Index == 1 || h.unbounded
		if alone || h.bulk != nil && p.Err == nil && p.Sudoku.IsClassic() {
			j.threads = s.threads
		}
		if !yield(task{alone: alone, run: func(ctx context.Context, r *report) { j.run(ctx, r, h) }}) {
			return false
		}
	}
}

// promptFor says so if reading an operand will wait on a terminal.
func (s *session) promptFor(operand string) {
	if operand == input.Stdin && isTerminal(os.Stdin) {
		fmt.Fprintf(s.log, "Paste a puzzle or a link. An empty line ends a grid, and %s the input.\n", endOfInputKey())
	}
}

// one reads the single problem of an operand, for a verb that takes no batch.
func (s *session) one(ctx context.Context, operand string) (*job, error) {
	s.promptFor(operand)
	if s.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, time.Now().Add(s.timeout).Add(grace))
		defer cancel()
	}
	p, err := await(ctx, func() (*input.Problem, error) { return input.One(operand, s.reading) })
	if err != nil {
		return nil, err
	}
	j := &job{Problem: p, session: s, threads: s.threads}
	j.begin(&s.report)
	return j, nil
}

func (j *job) begin(r *report) {
	j.report, j.started = r, time.Now()
	j.problems++
	for _, w := range j.Warnings() {
		j.warn(w)
	}
}

func (j *job) run(ctx context.Context, r *report, h handler) {
	if j.begin(r); j.Index == 1 {
		defer j.session.progress.spin()()
	}
	j.perform(ctx, h)
}

// perform answers a problem that has begun, or reports why it cannot.
func (j *job) perform(ctx context.Context, h handler) {
	err := j.Err
	if err == nil {
		ctx, cancel := j.session.timeLimited(ctx)
		defer cancel()
		err = h.answer(ctx, j)
	} else if solve.Stopped(err) && h.unknown != nil {
		err = h.unknown(j, err)
	}
	if err == nil {
		j.answered = true
		j.printStats()
	} else if !isClosedPipe(err) {
		j.fail(err, h.silent)
	}
}

// timeLimited applies --timeout.
func (s *session) timeLimited(ctx context.Context) (context.Context, context.CancelFunc) {
	if s.timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, s.timeout)
}

// searchSettings returns the flags that any engine heeds.
func (s *session) searchSettings(threads int) []solve.Setting {
	return []solve.Setting{
		solve.Threads(threads), solve.Memory(s.memory), solve.Seed(s.seed), solve.Encoding(s.encoding), solve.Using(s.workers),
	}
}

// settings returns the flags as settings for package solve, and then the others.
func (j *job) settings(others ...solve.Setting) []solve.Setting {
	s := j.session
	with := append(s.searchSettings(j.threads), solve.Engine(s.engine), solve.Record(&j.searched))
	if s.progress != nil && j.Index == 1 {
		with = append(with, solve.Progress(s.progress.showSearch))
	}
	return append(with, others...)
}

// say writes a message about the problem to standard error.
func (j *job) say(format string, args ...any) {
	fmt.Fprintf(j.log, "xsolve: %s: %s\n", j.Place(), fmt.Sprintf(format, args...))
}

// note is say for what --quiet silences, and what JSON tells in its own way.
func (j *job) note(format string, args ...any) {
	if !j.session.quiet && !j.session.json {
		j.say(format, args...)
	}
}

func (j *job) warn(w text.Warning) {
	j.warnings = append(j.warnings, w)
	if !j.session.quiet {
		fmt.Fprintf(j.log, "xsolve: %s: warning: %s\n", j.PlaceOf(w), w.Message)
	}
}

// fail reports a problem that has no answer.
func (j *job) fail(err error, silent bool) {
	j.raise(codeOf(err))
	j.say("%s", explain(err))
	status := statusError
	if codeOf(err) == exitStopped {
		status = statusUnknown
	}
	if j.session.json {
		r := j.record(status)
		r.Error = explain(err)
		printJSON(j.out, r)
	} else if !silent && (j.inBatch || status == statusUnknown) {
		fmt.Fprintln(j.out, status)
	}
}

// stopped reports a search that ended early, with what is known so far.
func (j *job) stopped(err error, known string) {
	j.raise(exitStopped)
	if known != "" {
		known = "; " + known
	}
	if !j.session.quiet {
		j.say("%s%s", explain(err), known)
	}
}
