package csp

import "github.com/xsolve/xsolve/csp/internal/network"

// A shape is what a model shares with those narrowed from it.
type shape struct {
	net *network.Network
}

func newShape(net *network.Network) *shape { return &shape{net: net} }
