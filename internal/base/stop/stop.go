// Package stop is the one poll through which a long computation learns that it must end.
package stop

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"
)

// cooperative is set where Go never preempts a goroutine, so that a busy loop starves every timer and every other goroutine.
const cooperative = runtime.GOARCH == "wasm"

// timeSlice is how long a goroutine that polls may keep the others waiting.
const timeSlice = 2 * time.Millisecond

// sliceEnd is when the running goroutine should next give way.
var sliceEnd atomic.Pointer[time.Time]

// Poll returns ctx.Err(). Every loop that may run for long calls it, at least every few milliseconds.
//
// Under WebAssembly it first gives way to the scheduler, once per time slice. Only then does a deadline
// expire, a context.AfterFunc run, or another engine of a portfolio get its turn. That costs a reading of the
// clock, so an innermost loop should poll once in some hundreds of steps.
func Poll(ctx context.Context) error {
	if cooperative {
		giveWay()
	}
	return ctx.Err()
}

func giveWay() {
	now := time.Now()
	if end := sliceEnd.Load(); end == nil || now.After(*end) {
		sliceEnd.Store(new(now.Add(timeSlice)))
		runtime.Gosched()
	}
}
