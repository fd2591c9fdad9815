package filter

import "github.com/xsolve/xsolve/csp/internal/network"

// Supports is one direction of a tabulated binary constraint: for each bit of
// X, the set of values of Y that go with it.
type Supports struct {
	X, Y  int
	words int
	rows  []uint64
}

// Binary tabulates c in both directions, if it is on two different variables
// and small enough.
func Binary(net *network.Network, c network.Constraint) (forth, back *Supports, ok bool) {
	vars := c.Scope()
	if len(vars) != 2 || vars[0] == vars[1] {
		return nil, nil, false
	}
	x, y := &net.Variables[vars[0]], &net.Variables[vars[1]]
	if len(x.Values) == 0 || len(y.Values) == 0 || len(x.Values) > DiagramSteps/len(y.Values) {
		return nil, nil, false
	}
	forth, back = newSupports(net, vars[0], vars[1]), newSupports(net, vars[1], vars[0])
	pair := make([]int, 2)
	for i, a := range x.Values {
		for j, b := range y.Values {
			if pair[0], pair[1] = a, b; c.Holds(pair) {
				forth.Row(x.Bit(i)).Add(y.Bit(j))
				back.Row(y.Bit(j)).Add(x.Bit(i))
			}
		}
	}
	return forth, back, true
}

func newSupports(net *network.Network, x, y int) *Supports {
	v, words := &net.Variables[x], net.Variables[y].End-net.Variables[y].First
	return &Supports{X: x, Y: y, words: words, rows: make([]uint64, words*(v.Bit(len(v.Values)-1)+1))}
}

// Row returns the values of Y that go with a bit of X.
func (t *Supports) Row(bit int) network.Set { return t.rows[bit*t.words:][:t.words] }

// Filter removes the values of X that go with no value left to Y.
func (t *Supports) Filter(s *Store) bool {
	ok, partners := true, s.Domain(t.Y)
	for bit := range s.Domain(t.X).All {
		if !t.Row(bit).Meets(partners) {
			ok = s.Remove(t.X, bit)
		}
	}
	return ok
}

// Differ is one direction of X ≠ Y.
type Differ struct{ X, Y int }

// Filter takes the value of Y from X. With two left, Y could differ from anything.
func (d Differ) Filter(s *Store) bool { return s.Size(d.Y) > 1 || s.RemoveValue(d.X, s.Min(d.Y)) }
