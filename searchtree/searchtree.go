// Package searchtree records the backtracking tree of a constraint model, and
// writes it for Graphviz, as a picture, or as a page that replays the search.
//
// The search is that of engine "csp": AC-3, then backtracking with minimum
// remaining values and forward checking. Its steps are those of [csp.Observe].
package searchtree

import (
	"context"
	"io"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/internal/render/trace"
)

// A Setting changes what [Of] records.
type Setting func(*settings)

type settings struct {
	trace.Settings
	title string
	spell func(x csp.Var, value int) string
}

// Limit ends the tree at solution number n. Without it the tree is whole.
func Limit(n int) Setting { return func(s *settings) { s.Limit = n } }

// MaxSteps cuts the tree after n steps, in place of 100,000. The most is 2,000,000.
func MaxSteps(n int) Setting { return func(s *settings) { s.MaxSteps = n } }

// Title gives the pictures a heading.
func Title(title string) Setting { return func(s *settings) { s.title = title } }

// ValueNames has values written as name says, not as numbers.
func ValueNames(name func(x csp.Var, value int) string) Setting {
	return func(s *settings) { s.spell = name }
}

// A Tree is the record of a search. It is immutable.
type Tree struct{ trace *trace.Trace }

// A Node is an assignment that the search tried, or the root.
type Node struct {
	Parent   int    // its position in [Tree.Nodes]; -1 for the root
	Label    string // the variable's name and value: "x=3"
	Step     int    // that made it, from 1; 0 for the root
	Solution bool   // the path from the root to here solves the model
}

// Of searches m, without regard to its objective. If ctx ends first, it returns
// the tree so far with the context's error.
func Of(ctx context.Context, m *csp.Model, with ...Setting) (*Tree, error) {
	var s settings
	for _, set := range with {
		set(&s)
	}
	t, err := trace.Model(ctx, m, s.spell, s.Settings)
	if t == nil {
		return nil, err
	}
	t.Title = s.title
	return &Tree{t}, err
}

// Nodes returns the root, then the other nodes in the order they were tried.
func (t *Tree) Nodes() []Node {
	nodes := make([]Node, len(t.trace.Nodes))
	for i, n := range t.trace.Nodes {
		nodes[i] = Node{Parent: n.Parent, Label: n.Label, Step: n.Step, Solution: n.SolvedAt >= 0}
	}
	return nodes
}

// Steps returns the number of steps: revisions, assignments and backtracks.
func (t *Tree) Steps() int { return t.trace.Steps() }

// Cut reports whether the tree ends before the search did, at [MaxSteps], at
// [Tree.UpTo] or with its context.
func (t *Tree) Cut() bool { return t.trace.Unfinished() }

// UpTo returns the tree as it stood after a step, from 0 to [Tree.Steps].
func (t *Tree) UpTo(step int) (*Tree, error) {
	part, err := t.trace.UpTo(step)
	if err != nil {
		return nil, err
	}
	return &Tree{part}, nil
}

// WriteDOT writes the tree for Graphviz.
func (t *Tree) WriteDOT(w io.Writer) error { return t.trace.WriteDOT(w) }

// WriteSVG writes a picture of the tree.
func (t *Tree) WriteSVG(w io.Writer) error { return t.trace.WriteSVG(w) }

// WriteHTML writes a self-contained page that replays the search, with each
// variable's remaining values beside the growing tree.
func (t *Tree) WriteHTML(w io.Writer) error { return t.trace.WriteHTML(w) }
