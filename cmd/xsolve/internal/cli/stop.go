package cli

// What makes a time limit or a signal a hard stop. Searches heed their context,
// but reading a large problem and preparing its search take long steps that do
// not, and a read may be blocked for good. Such work is left behind, on its own
// goroutine, to end with the process.

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/xsolve/xsolve/internal/app/input"
)

// grace is how long stopped work may take to say what it knows.
const grace = time.Second

// await returns what work does, or the context's error if that comes first.
func await[T any](ctx context.Context, work func() (T, error)) (T, error) {
	var value, nothing T
	done := make(chan error, 1)
	go func() {
		var err error
		value, err = work()
		done <- err
	}()
	select {
	case err := <-done:
		return value, err
	case <-ctx.Done():
		return nothing, ctx.Err()
	}
}

// awaitWithin is await under a time limit. With a limit of 0, it just does the work.
func awaitWithin[T any](ctx context.Context, limit time.Duration, work func(context.Context) (T, error)) (T, error) {
	if limit == 0 {
		return work(ctx)
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return await(ctx, func() (T, error) { return work(ctx) })
}

// within limits a context to a time, unless that is 0.
func within(ctx context.Context, limit time.Duration) (context.Context, context.CancelFunc) {
	if limit == 0 {
		return ctx, func() {}
	}
	return context.WithTimeout(ctx, limit)
}

// readAndAnswer takes the one problem of an input, all under one time limit.
func (s *session) readAndAnswer(ctx context.Context, r *report, src *source, inBatch bool, h handler) (readable bool) {
	limited, cancel := s.timeLimited(ctx, src.spent)
	defer cancel()
	run := func(p *input.Problem, r *report) {
		j := &job{Problem: p, session: s, inBatch: inBatch, threads: s.threads}
		j.run(limited, r, h)
	}
	var g gate
	var read atomic.Bool // and so the source can give its next problem
	unread, done := src.Unread(), make(chan struct{})
	own := report{out: gated{&g, r.out, true}, log: gated{&g, r.log, false}}
	go func() {
		defer close(done)
		p, _ := src.next(ctx)
		read.Store(!src.abandoned)
		run(p, &own)
	}()
	if !src.typed {
		defer s.progress.spin()()
	}

	select {
	case <-done:
	case <-limited.Done():
		select {
		case <-done:
		case <-time.After(grace):
			if g.shut() {
				unread.Err = limited.Err()
				run(unread, r)
				return read.Load()
			}
			<-done
		}
	}
	r.absorb(own)
	return read.Load()
}

// A gate keeps work that is left behind from writing.
type gate struct {
	mu               sync.Mutex
	closed, answered bool
}

// shut closes the gate and reports true, unless an answer has begun to pass.
func (g *gate) shut() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.closed = !g.answered
	return g.closed
}

// A gated writes through a gate.
type gated struct {
	*gate
	w       io.Writer
	answers bool // not messages
}

func (g gated) Write(p []byte) (int, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.closed {
		return 0, io.ErrClosedPipe
	}
	g.answered = g.answered || g.answers
	return g.w.Write(p)
}
