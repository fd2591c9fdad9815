package cli

// A batch runs as a pipeline. One goroutine reads the inputs and cuts them into
// tasks, workers run the tasks into buffers, and the caller prints the buffers
// in input order. The queue between them is bounded, so memory stays flat.
//
//	read ──> todo ──> workers
//	  └────> queue ─────────> print, each task once it is done

import (
	"bytes"
	"context"
	"iter"
	"sync"
)

// A task answers one problem, or a run of them, into a report.
type task struct {
	run func(ctx context.Context, r *report)
	// alone makes the task wait for all before it, and write straight to the
	// output: it needs all cores, or its answer may not fit in memory.
	alone bool
}

// A slot holds a task on its way through the pipeline. Slots are reused.
type slot struct {
	task
	report
	outBuffer, logBuffer bytes.Buffer
	done                 chan struct{}
}

// runTasks runs the tasks and prints their reports in order. It returns the
// context's error, or an error in writing.
func (s *session) runTasks(ctx context.Context, tasks iter.Seq[task]) error {
	const slotsPerThread = 8
	capacity := slotsPerThread * s.threads
	free, todo, queue := make(chan *slot, capacity), make(chan *slot, capacity), make(chan *slot, capacity)
	for range capacity {
		free <- &slot{done: make(chan struct{}, 1)}
	}

	// The workers outlast an interrupt, so that the task being printed can
	// still report what it knows.
	var workers sync.WaitGroup
	defer workers.Wait()
	printing, stopPrinting := context.WithCancel(context.Background())
	defer stopPrinting()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for range s.threads {
		workers.Go(func() {
			for sl, ok := receive(printing, todo); ok; sl, ok = receive(printing, todo) {
				sl.fill(ctx)
			}
		})
	}
	// Nothing waits for the reader: it may be blocked on a terminal for good.
	go func() {
		for t := range tasks {
			sl, ok := receive(ctx, free)
			if !ok {
				return
			}
			if sl.task = t; !t.alone {
				todo <- sl
			}
			queue <- sl
		}
		close(queue)
	}()
	return s.printInOrder(ctx, queue, free)
}

// receive takes from c, unless the context ends or c is closed first.
func receive(ctx context.Context, c <-chan *slot) (sl *slot, ok bool) {
	select {
	case sl, ok = <-c:
	case <-ctx.Done():
	}
	return sl, ok
}

// fill runs the slot's task into its buffers.
func (sl *slot) fill(ctx context.Context) {
	sl.report = report{out: &sl.outBuffer, log: &sl.logBuffer}
	sl.run(ctx, &sl.report)
	sl.done <- struct{}{}
}

func (s *session) printInOrder(ctx context.Context, queue <-chan *slot, free chan<- *slot) error {
	for ctx.Err() == nil {
		if len(queue) == 0 { // Whoever feeds us may be waiting for the answer.
			if err := s.stdout.Flush(); err != nil {
				return err
			}
		}
		sl, ok := receive(ctx, queue)
		if !ok {
			break
		}
		if err := s.print(ctx, sl); err != nil {
			return err
		}
		sl.task = task{}
		free <- sl
	}
	return ctx.Err()
}

// print runs the slot's task, or waits for a worker to, and prints its report.
func (s *session) print(ctx context.Context, sl *slot) error {
	if sl.alone {
		if err := s.stdout.Flush(); err != nil {
			return err
		}
		sl.run(ctx, &s.report)
		return s.stdout.Flush()
	}
	<-sl.done
	s.absorb(sl.report)
	s.progress.countProblems(sl.problems)
	if _, err := sl.outBuffer.WriteTo(s.out); err != nil {
		return err
	}
	_, _ = sl.logBuffer.WriteTo(s.log) // There is nobody to tell if this fails.
	if sl.remainder == nil {
		return nil
	}
	sl.task = task{run: sl.remainder, alone: true}
	return s.print(ctx, sl)
}
