package search

// A job with threads or timed callbacks leaves the calling goroutine free to make
// those callbacks. Solutions and snapshots reach it by channels, and at most one
// snapshot is in progress at a time.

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
func (p *pool) supervise() {
	job := p.job
	p.shown, p.snapshots = make(chan []int32, shownBuffer), make(chan *tally, 1)
	var threads sync.WaitGroup
	for thread := range p.workers {
		threads.Go(func() { p.work(thread) })
	}
	go func() {
		threads.Wait()
		close(p.shown)
	}()
	defer p.shutDown()

	progress, save := ticks(&p.progress, job.Progress != nil, ProgressEvery), ticks(&p.save, job.Save != nil, job.SaveEvery)
	inSnapshot, saveDue := false, false
	for {
		select {
		case options, ok := <-p.shown:
			if !ok {
				return
			}
			p.deliver(options)
			continue
		case t := <-p.snapshots:
			p.publish(t)
			if inSnapshot = false; !saveDue {
				continue
			}
		case <-progress:
		case <-save:
			saveDue = true
		}
		if !inSnapshot {
			p.startSnapshot(saveDue)
			inSnapshot, saveDue = true, false
		}
	}
}

// ticks returns a ticker's channel if it is wanted, and else one that blocks.
func ticks(ticker *<-chan time.Time, wanted bool, every time.Duration) <-chan time.Time {
	if !wanted {
		return nil
	}
	if *ticker == nil {
		*ticker = time.Tick(max(every, time.Millisecond))
	}
	return *ticker
}

// publish hands a snapshot to the job's callbacks.
func (p *pool) publish(t *tally) {
	result := p.resultOf(t)
	if p.job.Progress != nil {
		p.job.Progress(result)
	}
	if t.wantsCubes {
		if err := p.job.Save(result); err != nil {
			p.abort(err)
		}
	}
}

// shutDown leaves no thread running, even if a callback has panicked.
func (p *pool) shutDown() {
	p.Lock()
	p.stop(errSatisfied)
	p.Unlock()
	for range p.shown {
		continue // which frees the threads that wait to send
	}
}
