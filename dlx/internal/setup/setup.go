// Package setup lets a search stop promptly during the steps that prepare it.
//
// Those steps take linear time and never look at a context, but on a very large
// problem they last longer than a stop may take.
package setup

import "context"

// large is the number of entries from which a step may be noticeably long.
const large = 1 << 19

// Do returns the result of a step on a problem with so many entries. If ctx ends
// during a long step, Do returns its error at once, and leaves the step to finish
// unheeded. So a step must change nothing but what it returns.
func Do[T any](ctx context.Context, entries int, step func() T) (result T, err error) {
	if entries < large || ctx.Done() == nil {
		return step(), nil
	}
	if err := ctx.Err(); err != nil {
		return result, err
	}
	done := make(chan T, 1)
	go func() { done <- step() }()
	select {
	case result = <-done:
		return result, nil
	case <-ctx.Done():
		return result, ctx.Err()
	}
}
