package csp

import (
	"context"
	"sync/atomic"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/textbook"
)

// A shape is what a model shares with those narrowed from it: the network, and
// the forms that it is compiled to when they are first needed.
type shape struct {
	net   *network.Network
	graph compiled[textbook.Graph]
}

// compiled caches a form of the network. Callers that find it missing each
// build their own, so that none waits for a context other than its own.
type compiled[T any] struct{ form atomic.Pointer[T] }

func (c *compiled[T]) get(ctx context.Context, net *network.Network, build func(context.Context, *network.Network) (*T, error)) (*T, error) {
	if c.form.Load() == nil {
		form, err := build(ctx, net)
		if err != nil {
			return nil, err
		}
		c.form.CompareAndSwap(nil, form)
	}
	return c.form.Load(), nil
}
