package cli

import (
	"bufio"
	"io"
	"sync"
	"sync/atomic"
	"time"
)

// flushDelay is the longest that an answer waits in the buffer.
const flushDelay = 50 * time.Millisecond

// An output buffers the answers, and passes them on by itself after a moment,
// so that none waits behind a slow search. It is safe for many goroutines. An
// error in writing stays, for every later call to return.
type output struct {
	mu     sync.Mutex
	buffer *bufio.Writer
	timed  bool         // a flush is on its way
	calls  atomic.Int64 // goes up as a call takes mu
	used   atomic.Bool  // something has been written
}

func newOutput(w io.Writer) *output { return &output{buffer: bufio.NewWriterSize(w, 64<<10)} }

func (o *output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.calls.Add(1); !o.timed && len(p) > 0 {
		o.timed = true
		o.used.Store(true)
		time.AfterFunc(flushDelay, func() { _ = o.Flush() })
	}
	return o.buffer.Write(p)
}

func (o *output) Flush() error {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.calls.Add(1)
	o.timed = false
	return o.buffer.Flush()
}

// awaitBlockage returns once a single call has waited so long for a reader.
func (o *output) awaitBlockage(patience time.Duration) {
	for stuck := int64(-1); ; time.Sleep(patience) {
		switch calls := o.calls.Load(); {
		case o.mu.TryLock():
			o.mu.Unlock()
			stuck = -1
		case calls == stuck:
			return
		default:
			stuck = calls
		}
	}
}

// afterAnswers is standard error, as a writer that lets the answers so far go
// first, so that both come in order on a terminal or in one file.
type afterAnswers struct {
	answers *output
	log     io.Writer
}

func (w afterAnswers) Write(p []byte) (int, error) {
	_ = w.answers.Flush() // The error stays.
	return w.log.Write(p)
}
