package protocol

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
)

// A call is a request at work.
type call struct {
	Request
	limits Limits
	send   func(Event)
	output output
}

// An output collects a document, up to MaxOutput.
type output struct{ text strings.Builder }

func (o *output) Write(p []byte) (int, error) {
	if o.text.Len()+len(p) > MaxOutput {
		return 0, text.TooMany("bytes of output", "MaxOutput", MaxOutput)
	}
	return o.text.Write(p)
}

func (o *output) String() string { return o.text.String() }

var errMiniZinc = errors.New(`a MiniZinc model must be flattened first, and the page starts no program: ` +
	`run "minizinc --solver xsolve -c", and open the .fzn file`)

// open returns the problem that the request asks about, and the source of those after it.
func (c *call) open() (p *input.Problem, _ *input.Source) {
	name := cmp.Or(c.Name, "the text")
	source := input.Open(strings.NewReader(c.Text), name, input.Settings{})
	if strings.HasSuffix(strings.ToLower(name), ".mzn") {
		source = input.Failed(name, input.Settings{}, errMiniZinc)
	}
	for read := range max(c.Index, 1) {
		var more bool
		if p, more = source.Next(); !more {
			return &input.Problem{Input: name, Err: fmt.Errorf("the text holds only %s", text.Plural(read, "problem"))}, source
		}
	}
	return p, source
}

// request returns what the verbs of package app take.
func (c *call) request() app.Request {
	p, _ := c.open()
	return app.Request{Problem: p, Search: app.Search{
		Engine: c.Engine, Threads: c.limits.Threads, Memory: c.limits.Memory / 2, Progress: c.progress,
	}}
}

func (c *call) progress(s solve.Status) {
	p := Progress{Done: max(s.Done, 0), Remaining: s.Remaining.Seconds(), Nodes: s.Nodes}
	if s.Solutions != nil {
		p.Solutions = s.Solutions.String()
	}
	c.send(Event{Progress: &p})
}

// result returns the last event for what a verb of package app returned.
func result[R app.Result](r R, err error) (Event, error) {
	if err != nil {
		return Event{}, err
	}
	e, err := plainResult(r)
	e.Note, e.Stopped = r.Common().Note, r.Common().Stopped
	return e, err
}

func plainResult[R any](r R) (e Event, err error) {
	e.Result, err = json.Marshal(r)
	return e, err
}
