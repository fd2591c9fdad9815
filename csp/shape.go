package csp

import (
	"sync"
	"sync/atomic"

	"github.com/xsolve/xsolve/csp/internal/draft"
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
	net      *network.Network
	notes    draft.Notes
	declared func() network.Domains
	listed   func() (*network.Network, error)
	key      compiled[lower.Key]
	graph    compiled[textbook.Graph]
	program  compiled[propagate.Program]
	cover    compiled[exactcover.Problem]
	cnf      compiled[sat.Formula]
	// unlistable says why the engines that go through values cannot take the network, if so.
	unlistable func() error
}

func newShape(net *network.Network, notes draft.Notes) *shape {
	return &shape{
		net: net, notes: notes,
		declared:   sync.OnceValue(net.Declared),
		listed:     sync.OnceValues(net.Listed),
		unlistable: sync.OnceValue(func() error { return unlistable(net) }),
	}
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
