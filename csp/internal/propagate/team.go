package propagate

// Searching with several goroutines. A task is a set of domains. When a worker
// is idle, a busy one gives it the second branch of its oldest decision, which
// is the largest piece of work that it has, and takes that decision off its stack.

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/search"
)

// Settings are those of one search.
type Settings struct {
	Threads int
	Seed    uint64
}

// maxThreads is far above any machine's cores, and keeps a slip harmless.
const maxThreads = 1 << 10

type team struct {
	tasks      chan network.Domains // closed when all are done
	solutions  chan []int
	unfinished atomic.Int64 // tasks given out
	idle       atomic.Int64 // workers for whom no task is waiting
}

// Run searches the job's domains.
func (p *Program) Run(job *search.Job, s Settings) {
	w := p.hire(job, s.Seed)
	consistent := w.load(job.Domains)
	if consistent {
		job.RaiseFloor(&w.Store)
	}
	switch {
	case !consistent:
	case s.Threads > 1:
		p.runTeam(job, s, slices.Clone(w.Domains))
	default:
		w.search()
	}
	w.dismiss()
}

func (p *Program) runTeam(job *search.Job, s Settings, root network.Domains) {
	threads := min(s.Threads, maxThreads)
	t := &team{tasks: make(chan network.Domains, threads), solutions: make(chan []int, threads)}
	t.idle.Store(int64(threads - 1))
	t.give(root)
	var running sync.WaitGroup
	for range threads {
		running.Go(func() { p.work(job, s.Seed, t) })
	}
	go func() {
		running.Wait()
		close(t.solutions)
	}()
	// Should Found panic, the workers still end.
	defer func() {
		job.Stop(nil)
		for range t.solutions { //nolint:revive // draining is the point
		}
	}()
	for values := range t.solutions {
		job.Deliver(values)
	}
}

func (t *team) give(task network.Domains) {
	t.unfinished.Add(1)
	t.tasks <- task
}

func (p *Program) work(job *search.Job, seed uint64, t *team) {
	var w *worker
	for task := range t.tasks {
		if w == nil {
			w = p.hire(job, seed)
			w.team = t
		}
		if w.load(task) {
			w.search()
		}
		t.idle.Add(1)
		if t.unfinished.Add(-1) == 0 {
			close(t.tasks)
		}
	}
	if w != nil {
		w.dismiss()
	}
}

// share gives work away if a worker is idle.
func (w *worker) share() {
	idle := w.team.idle.Load()
	if idle == 0 || len(w.stack) == 0 || !w.team.idle.CompareAndSwap(idle, idle-1) {
		return
	}
	d := w.stack[0]
	w.stack = slices.Delete(w.stack, 0, 1)
	task := slices.Clone(w.Domains)
	filter.Rewind(task, w.Trail[d.mark:])
	task.Of(&w.Vars[d.x]).Delete(int(d.bit))
	w.team.give(task)
}
