package app

import (
	"context"

	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/render/trace"
)

// A TraceRequest asks for the steps of a search, which takes no notice of costs.
type TraceRequest struct {
	Request
	Settings trace.Settings
	Step     *int // unless nil, the step to end at
}

// A Replay holds a recorded search.
type Replay struct {
	Record
	Trace *trace.Trace `json:"-"`
}

// Trace records a search. If it is stopped, the trace has the steps so far.
func Trace(ctx context.Context, r TraceRequest) (Replay, error) {
	c, drawer, err := beginAs[kind.Drawer](r.Request, "trace")
	var t *trace.Trace
	if engine := r.Engine; err == nil {
		if engine == "auto" {
			engine = ""
		}
		t, err = drawer.Trace(ctx, engine, r.Settings)
	}
	if t == nil {
		return Replay{Record: c.failure(err)}, err
	}
	stop, asked := err, r.Step != nil && (*r.Step <= t.Steps() || !t.Unfinished())
	if asked {
		if t, err = t.UpTo(*r.Step); err != nil {
			return Replay{Record: c.failure(err)}, err
		}
	}
	if c.solvable.HasCosts() {
		c.warn(text.Warningf("costs-left-out", "the trace follows the plain search, which takes no notice of costs"))
	}
	var result Record
	switch steps := text.Plural(t.Steps(), "step"); {
	case stop != nil:
		result = c.record(kind.Unknown)
		result.Stopped = tellStop(stop, "the trace has the first "+steps)
	case t.Unfinished() && !asked:
		c.warn(text.Warningf("cut", "the trace is cut after %s; --max-steps allows more", steps))
		result = c.record(kind.Unknown)
	default:
		result = c.record(kind.Solved)
		result.Note = t.Summary()
	}
	return Replay{result, t}, nil
}
