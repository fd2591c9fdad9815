package network

import "slices"

// An Inverse has as its variables two arrays f and g of one length, whose
// entries are numbered from FirstF and FirstG. f[i] = j exactly if g[j] = i, and
// every value is an index of the other array.
type Inverse struct {
	Vars
	FirstF, FirstG int
}

// Kind implements Constraint.
func (*Inverse) Kind() string { return "inverse constraint" }

// Holds implements Constraint.
func (c *Inverse) Holds(values []int) bool {
	f, g := values[:len(values)/2], values[len(values)/2:]
	for i, j := range f {
		if j -= c.FirstG; j < 0 || j >= len(g) || g[j] != i+c.FirstF {
			return false
		}
	}
	return true
}

// A Circuit has a variable for each node, numbered from First, that names its
// successor. One cycle passes through all the nodes; a lone node is its own
// successor. If Partial, a node that is its own successor is left out, and the
// others, if there are any, form one cycle.
type Circuit struct {
	Vars
	First   int
	Partial bool
}

// Kind implements Constraint.
func (*Circuit) Kind() string { return "circuit" }

// Holds implements Constraint.
func (c *Circuit) Holds(next []int) bool {
	start, members := 0, 0
	for node, successor := range next {
		if successor < c.First || successor-c.First >= len(next) {
			return false
		}
		if !c.Partial || successor-c.First != node {
			start, members = node, members+1
		}
	}
	node := start
	for steps := 1; steps <= members; steps++ {
		if node = next[node] - c.First; (node == start) != (steps == members) {
			return false
		}
	}
	return true
}

// A Packing has as its variables the bin of each item, then the load of each
// bin. Bins are numbered from First. Every item lies in one of them, and a
// load is the total size of the bin's items. No size is negative, and their
// sum is at most MaxSum.
type Packing struct {
	Vars
	Sizes []int
	First int
}

// Kind implements Constraint.
func (*Packing) Kind() string { return "bin packing" }

// Holds implements Constraint.
func (c *Packing) Holds(values []int) bool {
	bins, loads := values[:len(c.Sizes)], values[len(c.Sizes):]
	totals := make([]int, len(loads))
	for item, bin := range bins {
		if bin -= c.First; bin < 0 || bin >= len(loads) {
			return false
		}
		totals[bin] += c.Sizes[item]
	}
	return slices.Equal(totals, loads)
}

// A Lex has as its variables two arrays of one length. The first comes before
// the second in lexicographic order or, unless Strict, equals it.
type Lex struct {
	Vars
	Strict bool
}

// Kind implements Constraint.
func (*Lex) Kind() string { return "lexicographic order" }

// Holds implements Constraint.
func (c *Lex) Holds(values []int) bool {
	order := slices.Compare(values[:len(values)/2], values[len(values)/2:])
	return order < 0 || order == 0 && !c.Strict
}
