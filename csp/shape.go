package csp

import (
	"sync/atomic"

	"github.com/xsolve/xsolve/csp/internal/lower"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/propagate"
	"github.com/xsolve/xsolve/csp/internal/textbook"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/sat"
)

// A shape is what a model shares with those narrowed from it: the network, and
// the forms that it is compiled to when they are first needed.
type shape struct {
	net     *network.Network
	pairs   *lower.Pairs
	graph   compiled[textbook.Graph]
	program compiled[propagate.Program]
	cover   compiled[exactcover.Problem]
	cnf     compiled[sat.Formula]
}

// compiled caches a form of the network. Callers that find it missing each
// build their own, so that none waits for a context other than its own.
type compiled[T any] struct{ form atomic.Pointer[T] }

func (c *compiled[T]) get(build func() (*T, error)) (*T, error) {
	if c.form.Load() == nil {
		form, err := build()
		if err != nil {
			return nil, err
		}
		c.form.CompareAndSwap(nil, form)
	}
	return c.form.Load(), nil
}
