package solve

import (
	"context"
	"errors"
	"fmt"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/limit"
	"github.com/xsolve/xsolve/sat"
)

var (
	// ErrNoSolution tells that a whole search found no solution. It is the
	// same value as exactcover.ErrNoSolution.
	ErrNoSolution = exactcover.ErrNoSolution

	// ErrWrongAnswer is wrapped by the error for an answer that failed
	// verification, which means that an engine is at fault. It is the same
	// value as sat.ErrWrongAnswer.
	ErrWrongAnswer = sat.ErrWrongAnswer
)

func wrongAnswer(cause error) error {
	if errors.Is(cause, ErrWrongAnswer) {
		return cause
	}
	return fmt.Errorf("%w: %w", ErrWrongAnswer, cause)
}

// A Stall is the error of an engine that never guesses, "ac3" or "lee", when it
// can deduce no more. The problem may have any number of solutions.
type Stall struct {
	Engine string
	// Digits holds, for a Sudoku, the digit that each cell has in every
	// solution, or 0 where that is not known.
	Digits []int
}

func (s *Stall) Error() string { return fmt.Sprintf("engine %s stalled: it does not guess", s.Engine) }

// Stopped reports whether err means that a search ended without an answer, but
// through no fault: by its context, a budget or a [*Stall].
func Stopped(err error) bool {
	_, stalled := errors.AsType[*Stall](err)
	return stalled || overBudget(err) || errors.Is(err, sat.ErrGaveUp) ||
		errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded)
}

func overBudget(err error) bool { return errors.Is(err, limit.ErrBudget) }
