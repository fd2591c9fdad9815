package worker

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"

	"github.com/dustin/go-humanize"
	"golang.org/x/sync/semaphore"

	"github.com/xsolve/xsolve/internal/base/process"
	"github.com/xsolve/xsolve/internal/web/protocol"
)

const (
	// MaxRunning bounds the requests that are at work at once.
	MaxRunning = 8
	// Grace is how long a request may wait for its turn, and how long one that has
	// reached its time limit may take to say what it knows.
	Grace = 2 * time.Second

	// maxIdle workers are kept for later requests, so that those need not start one.
	maxIdle = 3
	// A worker that spent longer than reuseBelow on a request is not kept. That gives
	// its memory back, and ends any engine that a check left behind.
	reuseBelow = time.Second
)

// ErrBusy refuses a request that found no turn.
var ErrBusy = fmt.Errorf("%d requests are at work already (MaxRunning): stop one, or try again", MaxRunning)

// A Pool runs workers. It is safe for use by many goroutines.
type Pool struct {
	ctx     context.Context
	limits  protocol.Limits
	command []string
	turns   *semaphore.Weighted
	idle    chan *child
}

// NewPool returns a pool whose workers end with the context. The command must call [Serve].
func NewPool(ctx context.Context, limits protocol.Limits, command ...string) *Pool {
	return &Pool{ctx, limits, command, semaphore.NewWeighted(MaxRunning), make(chan *child, maxIdle)}
}

// Admit waits for a turn, which the caller must end.
func (p *Pool) Admit(ctx context.Context) (end func(), _ error) {
	ctx, cancel := context.WithTimeout(ctx, Grace)
	defer cancel()
	if p.turns.Acquire(ctx, 1) != nil {
		return nil, ErrBusy
	}
	return func() { p.turns.Release(1) }, nil
}

// Answer hands send the lines that answer a request, during the caller's turn.
// If it returns an error, they lack their last event. Ending the context kills the worker.
func (p *Pool) Answer(ctx context.Context, r protocol.Request, send func(line []byte) error) error {
	c, err := p.take()
	if err != nil {
		return fmt.Errorf("cannot start a worker: %w", err)
	}
	ctx, cancel := context.WithTimeout(ctx, p.limits.Time+Grace)
	defer cancel()
	started, spare := time.Now(), context.AfterFunc(ctx, c.kill)
	err = c.answer(job{r, p.limits}, send)
	if spare() && err == nil && time.Since(started) < reuseBelow {
		select {
		case p.idle <- c:
			return nil
		default:
		}
	}
	c.kill()
	<-c.ended
	switch exit, _ := errors.AsType[*exec.ExitError](c.exit); {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case exit != nil && exit.ExitCode() == exitMemory:
		return fmt.Errorf("stopped at the memory limit of %s; xsolve serve --memory raises it", humanize.IBytes(uint64(p.limits.Memory)))
	}
	return fmt.Errorf("the solver failed: %w", errors.Join(err, c.exit))
}

// A child is a worker process.
type child struct {
	jobs   io.Writer
	events *bufio.Reader
	kill   func()
	ended  chan struct{}
	exit   error // once it has ended
}

func (p *Pool) take() (*child, error) {
	for {
		select {
		case c := <-p.idle:
			select {
			case <-c.ended:
			default:
				return c, nil
			}
		default:
			return p.start()
		}
	}
}

func (p *Pool) start() (*child, error) {
	ctx, kill := context.WithCancel(p.ctx)
	cmd := exec.CommandContext(ctx, p.command[0], p.command[1:]...)
	jobs, err := cmd.StdinPipe()
	if err != nil {
		kill()
		return nil, err
	}
	events, output := io.Pipe()
	cmd.Stdout, cmd.Stderr = output, os.Stderr
	c := &child{jobs: jobs, events: bufio.NewReader(events), ended: make(chan struct{})}
	c.kill = func() {
		kill()
		_ = events.Close() // Run would wait for its output to be read. Closing a pipe cannot fail.
	}
	go func() {
		c.exit = process.Run(cmd)
		c.kill()
		close(c.ended)
	}()
	return c, nil
}

func (c *child) answer(j job, send func(line []byte) error) error {
	if err := json.NewEncoder(c.jobs).Encode(j); err != nil {
		return err
	}
	for {
		line, err := c.events.ReadBytes('\n')
		if err != nil || len(line) == 1 {
			return err
		}
		if err := send(line); err != nil {
			return err
		}
	}
}
