package cli

// Turning the command's arguments into readers. No other code opens an input.

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/solve"
)

// An operand is one input: a file, standard input or pasted text.
type operand struct {
	name string
	data []string // the files that go with a MiniZinc model
}

// operandsOf returns the inputs that arguments stand for: standard input if
// there are none, and on Windows, whose shells leave that to programs, the
// files that match each wildcard.
func operandsOf(args []string) (operands []operand) {
	if len(args) == 0 {
		args = []string{input.Stdin}
	}
	for _, name := range expandWildcards(args) {
		operands = append(operands, operand{name: name})
	}
	return withData(operands)
}

func expandWildcards(args []string) (names []string) {
	if runtime.GOOS != "windows" {
		return args
	}
	for _, arg := range args {
		if matches, _ := filepath.Glob(arg); len(matches) > 0 && strings.ContainsAny(arg, "*?") {
			names = append(names, matches...)
		} else {
			names = append(names, arg)
		}
	}
	return names
}

// onlyOperand is operandsOf for a verb that takes one input.
func onlyOperand(verb string, args []string) (operand, error) {
	operands := operandsOf(args)
	if len(operands) > 1 {
		return operand{}, errors.New(verb + " takes one input")
	}
	return operands[0], nil
}

// operandAndFile splits the arguments of a verb that takes an input and then
// another file. It reports false unless there are both, and not both are "-".
func operandAndFile(args []string) (_ operand, file string, ok bool) {
	if len(args) < 2 {
		return operand{}, "", false
	}
	operands, file := operandsOf(args[:len(args)-1]), args[len(args)-1]
	return operands[0], file, len(operands) == 1 && (!operands[0].isStdin() || file != input.Stdin)
}

func (o operand) isStdin() bool { return o.name == input.Stdin }

// isTyped reports whether reading the operand waits for a person.
func (o operand) isTyped() bool { return o.isStdin() && isTerminal(os.Stdin) }

// open returns the operand's text, and its name as an input. It may block.
func (o operand) open() (io.ReadCloser, string, error) {
	if o.isStdin() {
		return io.NopCloser(os.Stdin), o.name, nil
	}
	file, err := os.Open(o.name)
	if err != nil && !errors.Is(err, fs.ErrPermission) && input.LooksPasted(o.name) {
		return io.NopCloser(strings.NewReader(o.name)), input.Pasted, nil
	}
	return file, o.name, err
}

// A source gives the problems of an operand, and gives up on a read that outlasts the time limit.
type source struct {
	*input.Source
	typed     bool
	patience  time.Duration // for each read; 0 is no limit
	spent     time.Duration // on the first problem, until the second is read
	abandoned bool          // a read was left behind
	file      io.Closer     // nil if opening failed
}

// openSource opens an operand and tells its format. Any error is in the first problem.
func (s *session) openSource(ctx context.Context, o operand, settings input.Settings) *source {
	src, started := &source{typed: o.isTyped()}, time.Now()
	if s.promptFor(o); s.timeout > 0 && !src.typed {
		src.patience = max(s.timeout, grace) // However short the limit, a small file is read.
	}
	ctx, cancel := within(ctx, src.patience)
	defer cancel()
	settings.Data = o.data
	opened, err := s.openText(ctx, o, settings)
	if src.Source, src.file = opened.Source, opened.file; err != nil {
		src.Source = input.Failed(o.name, settings, err)
	}
	if !src.typed {
		src.spent = time.Since(started)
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
	if src.patience == 0 {
		return src.Next()
	} else if src.abandoned {
		return nil, false
	}
	unread, started := src.Unread(), time.Now()
	if unread.Index > 1 {
		src.spent = 0
	} else {
		defer func() { src.spent += time.Since(started) }()
	}
	p, err := awaitWithin(ctx, max(src.patience-src.spent, grace), func(context.Context) (*input.Problem, error) {
		p, _ := src.Next()
		return p, nil
	})
	if err != nil {
		p, unread.Err, src.abandoned = unread, err, true
	}
	return p, p != nil
}

func (src *source) close() {
	if src.file != nil {
		_ = src.file.Close() // It was only read.
	}
}

// readOnly reads the single problem of an operand, and returns the time that counts towards its limit.
func (s *session) readOnly(ctx context.Context, o operand, settings input.Settings) (*input.Problem, time.Duration, error) {
	src, started := s.openSource(ctx, o, settings), time.Now()
	defer src.close()
	if src.patience > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, src.patience-src.spent)
		defer cancel()
	}
	p, err := await(ctx, src.Only)
	switch {
	case solve.Stopped(err):
		return nil, 0, cmp.Or(ctx.Err(), context.DeadlineExceeded)
	case src.typed:
		return p, 0, err
	}
	return p, src.spent + time.Since(started), err
}

// openDocument opens a file or standard input, as a reader that fails once the
// context ends, even if it is blocked for good.
func (s *session) openDocument(ctx context.Context, name string) (app.Document, error) {
	file := os.Stdin
	if name != input.Stdin {
		var err error
		if file, err = await(ctx, func() (*os.File, error) { return os.Open(name) }); err != nil {
			return app.Document{}, err
		}
	} else if name = "standard input"; isTerminal(file) {
		fmt.Fprintf(s.log, "Reading standard input; %s ends it.\n", endOfInputKey())
	}
	r, w := io.Pipe()
	context.AfterFunc(ctx, func() { w.CloseWithError(ctx.Err()) })
	go func() {
		_, err := io.Copy(w, file)
		w.CloseWithError(cmp.Or(err, file.Close()))
	}()
	return app.Document{Name: name, Reader: r}, nil
}
