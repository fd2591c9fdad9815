package cli

import (
	"context"
	"time"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
)

// A job is a verb at work on one problem. It prints what the verb returns.
type job struct {
	*input.Problem
	*report
	session *session
	inBatch bool // other problems share the output
	threads int
	spent   time.Duration // of its time limit, on reading
	record  app.Record    // the verb's last word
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
	// bulk, unless nil, answers runs of classic Sudoku faster.
	bulk *bulk
}

// each answers every problem of the operands.
func (s *session) each(ctx context.Context, args []string, h handler) error {
	operands := operandsOf(args)
	return s.runTasks(ctx, func(yield func(task) bool) {
		for _, o := range operands {
			src := s.openSource(ctx, o, s.reading)
			more := ctx.Err() == nil && s.tasksOf(ctx, src, h, len(operands) > 1, yield)
			if src.close(); !more {
				return
			}
		}
	})
}

// tasksOf yields the tasks of one input, and reports whether more are wanted.
// The first Sudoku may be the only one, so it gets every thread. The rest get one
// each; but the 9x9 kernel takes more only for a large count.
func (s *session) tasksOf(ctx context.Context, src *source, h handler, amongOthers bool, yield func(task) bool) bool {
	if src.Unread().Kind != kind.Sudoku {
		// Problems of any size. Each is read in its turn, so memory holds no other.
		readable, n := make(chan bool, 1), src.NumProblems()
		for range n {
			if !yield(task{alone: true, run: func(ctx context.Context, r *report) {
				readable <- s.readAndAnswer(ctx, r, src, amongOthers || n > 1, h)
			}}) {
				return false
			}
			if !<-readable {
				break
			}
		}
		return true
	}
	for !src.abandoned {
		if t, ok := h.bulk.nextTask(src.Source, h); ok {
			if !yield(t) {
				return false
			}
			continue
		}
		p, ok := src.next(ctx)
		if !ok {
			break
		}
		j := &job{Problem: p, session: s, inBatch: true, threads: 1}
		if p.Index == 1 { // The wait for a later puzzle has a limit of its own.
			j.spent = src.spent
		}
		alone := p.Index == 1 || h.unbounded
		if alone || h.bulk != nil && p.Err == nil && kind.AsSudoku(p.Instance).IsClassic() {
			j.threads = s.threads
		}
		if !yield(task{alone: alone, run: func(ctx context.Context, r *report) { j.run(ctx, r, h) }}) {
			return false
		}
	}
	return true
}

// one reads the single problem of an operand, for a verb that takes no batch.
func (s *session) one(ctx context.Context, o operand) (*job, error) {
	src := s.openSource(ctx, o, s.reading)
	p, err := src.only(ctx)
	if err != nil {
		return nil, err
	}
	j := &job{Problem: p, session: s, threads: s.threads, spent: src.spent}
	j.begin(&s.report)
	return j, nil
}

// answerOne is each, for a verb that takes a single problem.
func (s *session) answerOne(ctx context.Context, o operand, answer func(context.Context, *job) error) error {
	j, err := s.one(ctx, o)
	if err == nil {
		j.perform(ctx, handler{answer: answer})
	}
	return err
}

// document runs a verb that turns one problem into one file. Its error ends the command.
func (s *session) document(ctx context.Context, verb string, args []string, write func(context.Context, *job) error) error {
	o, err := onlyOperand(verb, args)
	if err != nil {
		return err
	}
	j, err := s.one(ctx, o)
	if err != nil {
		return err
	}
	ctx, cancel := s.timeLimited(ctx, j.spent)
	defer cancel()
	if err := write(ctx, j); err != nil {
		return err
	}
	j.printStats()
	return nil
}

func (j *job) begin(r *report) {
	j.report, j.record = r, app.Record{Input: j.Input, Index: j.Index, Warnings: j.Warnings()}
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
	ctx, cancel := j.session.timeLimited(ctx, j.spent)
	defer cancel()
	if err := h.answer(ctx, j); err == nil {
		j.answered = true
		j.printStats()
	} else if !isClosedPipe(err) {
		j.fail(err, h.silent)
	}
}

// timeLimited applies --timeout to a problem that has spent some of it.
func (s *session) timeLimited(ctx context.Context, spent time.Duration) (context.Context, context.CancelFunc) {
	if s.timeout == 0 || s.timeoutPerEngine {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, s.timeout-spent)
}

// search returns the flags that say how to search.
func (s *session) search(threads int) app.Search {
	return app.Search{
		Engine: s.engine, Threads: threads, Memory: s.memory, Seed: s.seed, Encoding: s.encoding, Workers: s.workers, Stats: s.stats,
	}
}

// request returns the problem and the shared flags, as every verb takes them.
func (j *job) request() app.Request {
	r := app.Request{Problem: j.Problem, Search: j.session.search(j.threads), OmitOptions: !j.session.json, Warn: j.warn}
	if j.session.progress != nil && j.Index == 1 {
		r.Progress = j.session.progress.showSearch
	}
	return r
}
