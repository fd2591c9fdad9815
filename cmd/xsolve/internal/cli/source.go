package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/xsolve/xsolve/internal/app/input"
)

// A source gives the problems of an operand, and gives up on a read that outlasts the time limit.
type source struct {
	*input.Source
	file      io.Closer     // nil if there is none to close
	typed     bool          // by a person, whose time does not count
	timeout   time.Duration // 0 is no limit
	spent     time.Duration // on reading the latest problem
	abandoned bool          // a read was left behind
}

// timed limits a step of reading to what is left of the problem's time, and counts it as
// spent once done is called. However short the limit, there is time to read a small file.
func (src *source) timed(ctx context.Context) (_ context.Context, done func()) {
	if src.timeout == 0 || src.typed {
		return ctx, func() {}
	}
	started := time.Now()
	ctx, cancel := context.WithTimeout(ctx, max(src.timeout-src.spent, grace))
	return ctx, func() {
		src.spent += time.Since(started)
		cancel()
	}
}

// openSource opens an operand and tells its format. Any error is in the first problem.
func (s *session) openSource(ctx context.Context, o operand, settings input.Settings) *source {
	s.promptFor(o)
	src := &source{typed: o.isTyped(), timeout: s.timeout}
	ctx, done := src.timed(ctx)
	defer done()
	settings.Data = o.data
	opened, err := s.openText(ctx, o, settings)
	if src.Source, src.file = opened.Source, opened.file; err != nil {
		src.Source = input.Failed(o.name, settings, err)
	}
	return src
}

func (s *session) openText(ctx context.Context, o operand, settings input.Settings) (source, error) {
	if err := o.checkData(settings.Format); err != nil {
		return source{}, err
	}
	if o.isMiniZinc(settings.Format) {
		flat, err := s.flatten(ctx, o)
		return source{Source: input.Open(bytes.NewReader(flat), o.name, settings)}, err
	}
	return await(ctx, func() (source, error) {
		file, name, err := o.open()
		if err != nil {
			return source{}, err
		}
		return source{Source: input.Open(file, name, settings), file: file}, nil
	})
}

// promptFor says so if reading an operand will wait on a terminal.
func (s *session) promptFor(o operand) {
	if o.isTyped() {
		fmt.Fprintf(s.log, "Paste a puzzle or a link. An empty line ends a grid, and %s the input.\n", endOfInputKey())
	}
}

// next returns the next problem, or false after the last or one that was given up on.
func (src *source) next(ctx context.Context) (*input.Problem, bool) {
	if src.timeout == 0 {
		return src.Next()
	} else if src.abandoned {
		return nil, false
	}
	unread := src.Unread()
	if unread.Index > 1 {
		src.spent = 0
	}
	ctx, done := src.timed(ctx)
	defer done()
	p, err := await(ctx, func() (*input.Problem, error) {
		p, _ := src.Next()
		return p, nil
	})
	if err != nil {
		p, unread.Err, src.abandoned = unread, err, true
	}
	return p, p != nil
}

// only reads the problem of an input that must hold just one, and closes it.
func (src *source) only(ctx context.Context) (*input.Problem, error) {
	defer src.close()
	ctx, done := src.timed(ctx)
	defer done()
	return await(ctx, src.Only)
}

func (src *source) close() {
	if src.file != nil {
		_ = src.file.Close() // It was only read.
	}
}
