package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/vbauerster/mpb/v8"
	"github.com/vbauerster/mpb/v8/decor"

	"github.com/xsolve/xsolve/solve"
)

// progressDelay is how long the terminal must be silent before a bar appears.
const progressDelay = time.Second

// A progress draws one bar on standard error, and takes it away before anything
// else is written to the terminal. A nil progress draws nothing.
type progress struct {
	mu         sync.Mutex
	quietSince time.Time
	problems   int64
	display    *mpb.Progress // nil while no bar is shown
	bar        *mpb.Bar
	spinning   bool      // the bar is one for an unknown fraction
	lastNews   time.Time // of the work itself, not of spin

	captionMu sync.Mutex // apart from mu, since drawing takes it
	caption   string
}

// show sets the bar to a fraction, which is negative if unknown, and a caption.
func (p *progress) show(done float64, caption string) {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.lastNews = time.Now()
	p.draw(done, caption)
}

// spin shows the time that has passed, whenever the work has no news of its own,
// until the function that it returns is called.
func (p *progress) spin() (stop func()) {
	if p == nil {
		return func() {}
	}
	started, ticker, stopped := time.Now(), time.NewTicker(progressDelay/4), make(chan struct{})
	var wg sync.WaitGroup
	wg.Go(func() {
		for {
			select {
			case <-stopped:
				return
			case <-ticker.C:
				p.mu.Lock()
				if time.Since(started) >= progressDelay && time.Since(p.lastNews) >= 2*progressDelay {
					p.draw(-1, "working, "+time.Since(started).Truncate(time.Second).String())
				}
				p.mu.Unlock()
			}
		}
	})
	return func() {
		close(stopped)
		wg.Wait()
		ticker.Stop()
		p.mu.Lock()
		defer p.mu.Unlock()
		p.erase()
	}
}

// draw is show, with mu held.
func (p *progress) draw(done float64, caption string) {
	p.captionMu.Lock()
	p.caption = caption
	p.captionMu.Unlock()

	const steps = 1000
	if p.spinning != (done < 0) {
		p.spinning = done < 0
		p.erase()
	}
	if p.display == nil && time.Since(p.quietSince) >= progressDelay {
		var style mpb.BarFillerBuilder = mpb.BarStyle()
		if done < 0 {
			style = mpb.SpinnerStyle().PositionLeft()
		}
		p.display = mpb.New(mpb.WithOutput(os.Stderr), mpb.WithWidth(24))
		p.bar = p.display.New(steps+1, style, mpb.AppendDecorators(decor.Any(p.currentCaption)))
	}
	if p.display != nil {
		p.bar.SetCurrent(int64(min(max(done, 0), 1) * steps))
	}
}

func (p *progress) currentCaption(decor.Statistics) string {
	p.captionMu.Lock()
	defer p.captionMu.Unlock()
	return p.caption
}

// showSearch shows how far one search has come.
func (p *progress) showSearch(status solve.Status) {
	caption := humanize.BigComma(status.Solutions) + " solutions, " + humanize.Comma(status.Nodes) + " nodes"
	if status.Done >= 0 {
		caption = fmt.Sprintf("%.1f%%  %s", 100*status.Done, caption)
	}
	if status.Remaining > 0 {
		caption += ", about " + roughTime(status.Remaining.Seconds()) + " left"
	}
	p.show(status.Done, caption)
}

// countProblems shows that n more problems of a batch are answered.
func (p *progress) countProblems(n int) {
	if p != nil {
		p.problems += int64(n)
		p.show(-1, humanize.Comma(p.problems)+" puzzles")
	}
}

// clear takes the bar away. It comes back after another silence.
func (p *progress) clear() {
	if p == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.quietSince = time.Now()
	p.erase()
}

func (p *progress) erase() {
	if p.display != nil {
		p.bar.Abort(true)
		p.display.Wait()
		p.display = nil
	}
}

// above returns w as a writer that clears the bar first, if w is the terminal.
func (p *progress) above(w io.Writer, terminal bool) io.Writer {
	if p == nil || !terminal {
		return w
	}
	return clearing{p, w}
}

type clearing struct {
	*progress
	w io.Writer
}

func (c clearing) Write(b []byte) (int, error) {
	c.clear()
	return c.w.Write(b)
}
