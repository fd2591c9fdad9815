// Package worker answers requests in child processes. Only a process can be
// stopped at once whatever it is doing, be held to a size, and fail without
// taking the server along.
//
// A worker reads one job a line. It writes the job's events, one a line, and then an empty line.
package worker

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/xsolve/xsolve/internal/web/protocol"
)

type job struct {
	Request protocol.Request
	Limits  protocol.Limits
}

const (
	// exitMemory is the exit code of a worker that has outgrown its limit.
	exitMemory = 5
	// memoryCheck is how often it looks.
	memoryCheck = 20 * time.Millisecond
)

// Serve is the whole life of a worker process: it answers jobs until its input ends.
func Serve(in io.Reader, out io.Writer) error {
	for jobs := json.NewDecoder(in); ; {
		var j job
		if err := jobs.Decode(&j); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		ctx, cancel := context.WithCancel(context.Background())
		go holdMemory(ctx, j.Limits.Memory)
		protocol.Answer(ctx, j.Request, j.Limits, func(e protocol.Event) {
			if _, err := out.Write(e.Line()); err != nil {
				cancel()
			}
		})
		cancel()
		if _, err := fmt.Fprintln(out); err != nil {
			return err
		}
	}
}

// holdMemory ends the process if its heap passes a limit before the context ends.
func holdMemory(ctx context.Context, limit int64) {
	debug.SetMemoryLimit(limit / 4 * 3) // Garbage is collected before it counts.
	heap := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	for tick := time.Tick(memoryCheck); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
			if metrics.Read(heap); heap[0].Value.Uint64() > uint64(limit) {
				os.Exit(exitMemory)
			}
		}
	}
}
