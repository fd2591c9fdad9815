package cli

// The fast path of solve and count. A run of classic 9x9 lines becomes one task,
// which hands them all to a sudoku.Batch. The usual answer, a verified unique
// solution or a count, goes straight into a buffer as a line. Anything else
// becomes an ordinary job, so that its words, JSON and exit code are those of the
// general path.

import (
	"context"
	"sync"
	"time"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/sudoku"
)

const (
	// runLength is the most puzzles in one task.
	runLength = 1024
	// A count stops at countQuota within a task, so as not to hold back the
	// answers before it. It is then made anew, alone and on all cores.
	countQuota = 1 << 17
	// countRunLength replaces runLength where counts may reach the quota.
	countRunLength = 256
)

// A bulk answers runs of puzzles for one verb.
type bulk struct {
	session *session
	solving bool
	limit   int64 // of the search; 0 is none
	first   bool  // one solution is wanted, with no word of others

	runs, buffers sync.Pool
	spare         *input.Run // the reader's, for its next try
}

// bulkBuffers are what a task works with.
type bulkBuffers struct {
	batch   *sudoku.Batch
	answers []sudoku.Answer
	lines   []byte // not yet written
}

// newBulk completes b, or returns nil if the flags rule out the fast path.
func (s *session) newBulk(b *bulk) *bulk {
	if s.engine != "auto" && s.engine != app.BatchEngine || s.stats {
		return nil
	}
	b.session, b.spare = s, new(input.Run)
	b.runs.New = func() any { return new(input.Run) }
	b.buffers.New = func() any {
		return &bulkBuffers{batch: sudoku.NewBatch(sudoku.Limit(b.searchLimit())), answers: make([]sudoku.Answer, runLength)}
	}
	return b
}

// bulkSolve returns the fast path of solve, if it applies. It serves --limit 1 with a
// search for two, since only that gives the solution that the general path does.
func (s *session) bulkSolve(r app.SolveRequest) *bulk {
	if r.All || r.Distinct || r.Limit > 1 || r.Limit == 1 && s.json {
		return nil
	}
	return s.newBulk(&bulk{solving: true, limit: 2, first: r.Limit == 1})
}

// bulkCount returns the fast path of count, if it applies.
func (s *session) bulkCount(r app.CountRequest) *bulk {
	if r.Distinct {
		return nil
	}
	return s.newBulk(&bulk{limit: r.Limit})
}

// searchLimit returns the count at which a task's search ends.
func (b *bulk) searchLimit() int64 {
	if b.limit == 0 {
		return countQuota
	}
	return min(b.limit, countQuota)
}

// nextTask returns a task for the source's next problems, if they are a run.
func (b *bulk) nextTask(source *input.Source, h handler) (task, bool) {
	if b == nil {
		return task{}, false
	}
	run, most := b.spare, runLength
	if b.searchLimit() != b.limit {
		most = countRunLength
	}
	if !source.NextRun(run, most) {
		return task{}, false
	}
	b.spare = b.runs.Get().(*input.Run)
	return task{run: func(ctx context.Context, r *report) {
		t := &bulkTask{bulk: b, bulkBuffers: b.buffers.Get().(*bulkBuffers), run: run, general: h}
		t.search(ctx)
		if t.printDone(ctx, r) {
			t.release()
		} else {
			r.remainder = t.finish
		}
	}}, true
}

// A bulkTask is one run on its way.
type bulkTask struct {
	*bulk
	*bulkBuffers
	run     *input.Run
	general handler
	printed int
	share   time.Duration // each puzzle's part of the time that the search took

	opening, closing []byte // of each JSON record
}

// search fills in the answers. Whatever stops it shows in them.
func (t *bulkTask) search(ctx context.Context) {
	ctx, cancel := within(ctx, t.session.timeout)
	defer cancel()
	answers, start := t.answers[:t.run.Len()], time.Now()
	switch marked := len(t.run.Marks) > 0; {
	case t.solving && marked:
		_ = t.batch.SolveMarks(ctx, t.run.Marks, answers)
	case t.solving:
		_ = t.batch.Solve(ctx, t.run.Givens, answers)
	case marked:
		_ = t.batch.CountMarks(ctx, t.run.Marks, answers)
	default:
		_ = t.batch.Count(ctx, t.run.Givens, answers)
	}
	t.share = time.Since(start) / time.Duration(len(answers))
}

// printDone prints answers up to the first that needs more search, and reports
// whether it has printed all.
func (t *bulkTask) printDone(ctx context.Context, r *report) bool {
	defer t.writeLines(r)
	for ; t.printed < t.run.Len(); t.printed++ {
		a := &t.answers[t.printed]
		switch {
		case a.Stopped || a.Count == countQuota && t.limit != countQuota:
			return false
		case t.appendAnswer(a):
			r.problems++
			r.answered = true
		default:
			t.writeLines(r)
			if t.first {
				a.Count = min(a.Count, 1)
			}
			t.job().run(ctx, r, handler{answer: func(_ context.Context, j *job) error {
				return j.showSolved(app.SolvedInBatch(j.request(), *a, t.share))
			}})
		}
	}
	return true
}

func (t *bulkTask) writeLines(r *report) {
	_, _ = r.out.Write(t.lines) // An error stays in the output's buffer.
	t.lines = t.lines[:0]
}

// finish runs alone, and answers the rest of the run: by the general path where
// the search was cut short, with each problem's own time limit and every thread.
func (t *bulkTask) finish(ctx context.Context, r *report) {
	defer t.release()
	for !t.printDone(ctx, r) && t.session.stdout.Flush() == nil {
		t.job().run(ctx, r, t.general)
		if t.printed++; ctx.Err() != nil {
			return
		}
	}
}

// job returns the next puzzle as an ordinary job.
func (t *bulkTask) job() *job {
	return &job{Problem: t.run.Problem(t.printed), session: t.session, inBatch: true, threads: t.session.threads}
}

func (t *bulkTask) release() {
	t.runs.Put(t.run)
	t.buffers.Put(t.bulkBuffers)
}
