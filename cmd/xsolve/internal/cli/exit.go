package cli

import (
	"errors"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/solve"
)

// An exitCode is the command's verdict. A batch ends with the highest of its own.
type exitCode int

const (
	exitAnswered exitCode = iota
	exitNone              // no solution, or verify rejects
	exitBadInput          // or bad usage
	exitStopped           // by a time limit, a signal or a stall
	exitWrong             // engines disagree, or an answer failed verification
)

// A codedError is an error that carries its exit code.
type codedError struct {
	error
	code exitCode
}

func (e codedError) Unwrap() error { return e.error }

// codeOf returns the exit code that an error calls for.
func codeOf(err error) exitCode {
	if coded, ok := errors.AsType[codedError](err); ok {
		return coded.code
	}
	switch {
	case errors.Is(err, solve.ErrWrongAnswer):
		return exitWrong
	case errors.Is(err, app.ErrSeveral):
		return exitNone
	case app.GaveUp(err):
		return exitStopped
	}
	return exitBadInput
}
