package filter

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Filter removes values that its constraint rules out, and reports whether
// the constraint can still hold. Once each of its variables has one value
// left, the report is exact. A filter may find more when it runs again on its
// own result. It is immutable, and expects that no domain is empty.
type Filter interface {
	Filter(s *Store) bool
}

// The most steps spent on the diagram of one constraint. Beyond them a weaker
// filter serves. A sum has a good one, and gives up sooner.
const (
	DiagramSteps    = 1 << 19
	sumDiagramSteps = 1 << 15
)

// For returns a filter for c. It enforces generalised arc consistency, unless
// c is too large for that or repeats a variable.
func For(net *network.Network, c network.Constraint) Filter {
	steps := DiagramSteps
	var fallback Filter = enumeration{c}
	switch c := c.(type) {
	case *network.Element:
		return element{c}
	case *network.Linear:
		if c.Negated {
			return otherSum{c}
		}
		if boundsSuffice(net, c) {
			return Bounds{c}
		}
		steps, fallback = sumDiagramSteps, Bounds{c}
	}
	d, err := diagram.Of(net, c, steps)
	if err != nil {
		return fallback
	}
	return Paths{d}
}

// Paths filters by a decision diagram: a value stays if it labels an edge on
// a path of open edges from the root to the sink.
type Paths struct{ *diagram.Diagram }

const (
	fromRoot = 1 + iota
	onPath
)

// Filter implements Filter.
func (d Paths) Filter(s *Store) bool {
	if d.Nodes == 0 {
		return false
	}
	s.reached = slices.Grow(s.reached[:0], d.Nodes)[:d.Nodes]
	reached := s.reached
	clear(reached)
	reached[0] = fromRoot
	for i, layer := range d.Layers {
		domain := s.Domain(d.Vars[i])
		for _, e := range layer {
			if reached[e.From] != 0 && domain.Has(int(e.Bit)) {
				reached[e.To] = fromRoot
			}
		}
	}
	if reached[d.Nodes-1] == 0 {
		return false
	}
	reached[d.Nodes-1] = onPath
	for i, layer := range slices.Backward(d.Layers) {
		domain, supported := s.Domain(d.Vars[i]), s.supported(d.Vars[i])
		for _, e := range layer {
			if reached[e.To] == onPath && reached[e.From] != 0 && domain.Has(int(e.Bit)) {
				reached[e.From] = onPath
				supported.Add(int(e.Bit))
			}
		}
		if !s.keepSupported(d.Vars[i]) {
			return false
		}
	}
	return true
}

// element keeps the indices whose entry can equal the result and the results
// that such an entry offers; a known index makes its entry equal the result.
type element struct{ *network.Element }

func (c element) Filter(s *Store) bool {
	index, result := c.Vars[0], c.Vars[len(c.Vars)-1]
	ok := true
	for bit := range s.Domain(index).All {
		place, inside := c.Position(s.Vars[index].Value(bit))
		if !inside || !s.supportEqual(result, c.Vars[place]) {
			ok = s.Remove(index, bit)
		}
	}
	if !s.keepSupported(result) || !ok {
		return false
	}
	if s.Size(index) > 1 {
		return true
	}
	place, inside := c.Position(s.Min(index))
	return inside && s.supportEqual(c.Vars[place], result) && s.keepSupported(c.Vars[place])
}

// supportEqual collects the values of x that y has too, and reports whether
// there are any.
func (s *Store) supportEqual(x, y int) bool {
	found := false
	for bit := range s.Domain(y).All {
		if own, ok := s.Vars[x].Find(s.Vars[y].Value(bit)); ok && s.Domain(x).Has(own) {
			s.supported(x).Add(own)
			found = true
		}
	}
	return found
}

// enumeration filters by trying every tuple that is left, once there are few
// or just one variable is open. It serves constraints too large to compile.
type enumeration struct{ network.Constraint }

const enumeratedTuples = 1 << 12

func (c enumeration) Filter(s *Store) bool {
	vars := c.Scope()
	tuples := 1
	for _, x := range vars {
		size := s.Size(x)
		if tuples > 1 && size > 1 && tuples > enumeratedTuples/size {
			return true
		}
		tuples *= size
	}
	s.tuple = slices.Grow(s.tuple[:0], len(vars))[:len(vars)]
	ok := c.extend(s, vars, 0)
	// A variable that occurs twice has one scratch set: use it only once.
	for _, x := range vars {
		if s.supported(x).Min() >= 0 {
			ok = s.keepSupported(x) && ok
		}
	}
	return ok
}

// extend reports whether the first i values of s.tuple begin an allowed tuple,
// and collects the later values of all such tuples.
func (c enumeration) extend(s *Store, vars []int, i int) bool {
	if i == len(vars) {
		return c.Holds(s.tuple)
	}
	found := false
	for bit := range s.Domain(vars[i]).All {
		s.tuple[i] = s.Vars[vars[i]].Value(bit)
		if c.extend(s, vars, i+1) {
			s.supported(vars[i]).Add(bit)
			found = true
		}
	}
	return found
}
