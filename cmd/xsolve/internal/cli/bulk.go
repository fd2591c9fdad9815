package cli

// The fast path of solve and count. A run of classic 9x9 lines becomes one task,
// which hands them all to a sudoku.Batch. The usual answer, a verified unique
// solution or a count, goes straight into a buffer as a line. Anything else
// becomes an ordinary job, so that its words, JSON and exit code are those of the
// general path.

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
)

const (
	lanesEngine = "lanes"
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
	limit   int64 // of the verb; 0 is none
	// print answers a job whose search is done, if appendAnswer does not.
	print func(*job, *sudoku.Answer) error

	runs, desks sync.Pool
	spare       *input.Run // the reader's, for its next try
}

// A desk is what a task works with.
type desk struct {
	batch   *sudoku.Batch
	answers []sudoku.Answer
	lines   []byte // not yet written
}

// newBulk returns nil unless the flags allow the fast path.
func (s *session) newBulk(solving bool, limit int64, answer func(*job, *sudoku.Answer) error) *bulk {
	if s.engine != "auto" && s.engine != lanesEngine || s.stats {
		return nil
	}
	b := &bulk{session: s, solving: solving, limit: limit, print: answer, spare: new(input.Run)}
	b.runs.New = func() any { return new(input.Run) }
	b.desks.New = func() any {
		return &desk{batch: sudoku.NewBatch(sudoku.Limit(b.searchLimit())), answers: make([]sudoku.Answer, runLength)}
	}
	return b
}

// bulk returns the fast path of solve, if it applies. It serves --limit 1 with a
// search for two, since only that gives the solution that the general path does.
func (v *solveFlags) bulk(s *session) *bulk {
	if v.all || v.distinct || v.limit > 1 || v.limit == 1 && s.json {
		return nil
	}
	return s.newBulk(true, 2, func(j *job, a *sudoku.Answer) error {
		if a.Count == 0 {
			return j.printUnsolved(nil)
		}
		solution := make([]int, len(a.Solution))
		for i, digit := range &a.Solution {
			solution[i] = int(digit)
		}
		if err := j.Sudoku.Verify(solution); err != nil {
			return fmt.Errorf("%w: %w", solve.ErrWrongAnswer, err)
		}
		return v.printSudoku(j, solution, new(a.Count == 1 || v.limit == 1))
	})
}

// bulk returns the fast path of count, if it applies.
func (v *countFlags) bulk(s *session) *bulk {
	if v.distinct {
		return nil
	}
	return s.newBulk(false, v.limit, nil) // A count needs no more than its line.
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
		t := &bulkTask{bulk: b, desk: b.desks.Get().(*desk), run: run, general: h}
		t.search(ctx)
		if t.printDone(ctx, r) {
			t.release()
		} else {
			r.sequel = t.finish
		}
	}}, true
}

// A bulkTask is one run on its way.
type bulkTask struct {
	*bulk
	*desk
	run     *input.Run
	general handler
	printed int
	share   time.Duration // each puzzle's part of the time that the search took

	opening, closing []byte // of each JSON record
}

// search fills in the answers. Whatever stops it shows in them.
func (t *bulkTask) search(ctx context.Context) {
	ctx, cancel := t.session.timeLimited(ctx)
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
			j := t.job()
			j.searched = solve.Stats{Engine: lanesEngine, Nodes: a.Nodes}
			j.run(ctx, r, handler{answer: func(_ context.Context, j *job) error {
				j.started = j.started.Add(-t.share)
				return t.print(j, a)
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
	t.desks.Put(t.desk)
}
