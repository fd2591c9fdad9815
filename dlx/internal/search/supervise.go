package search

// A job with threads or timed callbacks leaves the calling goroutine free to make
// those callbacks. Solutions and surveys reach it by channels, and at most one
// survey is in progress at a time.

import (
	"sync"
	"time"
)

// ProgressEvery is the time between reports of progress.
const ProgressEvery = 100 * time.Millisecond

const (
	shownBuffer = 256
	maxThreads  = 1024
)

// supervise runs the job on goroutines of its own, and makes its callbacks.
func (c *crew) supervise() {
	job := c.job
	c.shown, c.surveyed = make(chan []int32, shownBuffer), make(chan *tally, 1)
	var threads sync.WaitGroup
	for range min(max(job.Threads, 1), maxThreads) {
		threads.Go(c.work)
	}
	go func() {
		threads.Wait()
		close(c.shown)
	}()
	defer c.dismiss()

	progress, save := ticks(job.Progress != nil, ProgressEvery), ticks(job.Save != nil, job.SaveEvery)
	surveying, saveDue := false, false
	for {
		select {
		case options, ok := <-c.shown:
			if !ok {
				return
			}
			c.deliver(options)
			continue
		case t := <-c.surveyed:
			c.publish(t)
			if surveying = false; !saveDue {
				continue
			}
		case <-progress:
		case <-save:
			saveDue = true
		}
		if !surveying {
			c.startSurvey(saveDue)
			surveying, saveDue = true, false
		}
	}
}

// ticks returns a ticker's channel if it is wanted, and else one that blocks.
func ticks(wanted bool, every time.Duration) <-chan time.Time {
	if !wanted {
		return nil
	}
	return time.Tick(max(every, time.Millisecond))
}

// publish hands a survey to the job's callbacks.
func (c *crew) publish(t *tally) {
	result := c.resultOf(t)
	if c.job.Progress != nil {
		c.job.Progress(result)
	}
	if t.wantsCubes {
		if err := c.job.Save(result); err != nil {
			c.abort(err)
		}
	}
}

// dismiss leaves no thread running, even if a callback has panicked.
func (c *crew) dismiss() {
	c.Lock()
	c.stop(errSatisfied)
	c.Unlock()
	for range c.shown {
		continue // which frees the threads that wait to send
	}
}
