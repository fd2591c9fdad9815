package cli

// Turning the command's arguments into readers. No other code opens an input.

import (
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

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/input"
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
