// Package limit holds the errors for work that reaches a limit. Each public
// package that can return one exports this same value, so that a test for it
// holds whichever engine ran.
package limit

import "errors"

var (
	// ErrBudget ends a search that has done all the work that it was allowed.
	ErrBudget = errors.New("the search has used up its budget")
	// ErrTooLarge is wrapped by the error for a model or a formula past a named limit.
	ErrTooLarge = errors.New("too large")
)
