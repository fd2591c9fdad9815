package diagram

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// Of builds the diagram of a constraint over the declared values, in at most
// limit steps. A step tries one value in one state, or one tuple of a
// predicate. A table is no larger as a diagram, and has no limit.
func Of(net *network.Network, c network.Constraint, limit int) (*Diagram, error) {
	switch c := c.(type) {
	case *network.Conditional:
		if then, ok := machineOf(net, c.Then, false); ok {
			return Unroll(net, c.Scope(), branching(c.If, then, clauseMachine(nil, true)), limit)
		}
	case *network.Reified:
		if holds, ok := machineOf(net, c.Of, false); ok {
			fails, _ := machineOf(net, c.Of, true)
			return Unroll(net, c.Scope(), branching(c.Truth, holds, fails), limit)
		}
	case *network.Element:
		return Unroll(net, c.Vars, elementMachine(c), limit)
	case *network.Table:
		return ofTable(net, c), nil
	}
	if m, ok := machineOf(net, c, false); ok {
		return Unroll(net, c.Scope(), m, limit)
	}
	return tabulate(net, c, limit)
}

// Unrolls reports whether Of builds the diagram of c without listing its tuples, from
// variables with values in 0..63. Many such variables can still make a small diagram.
func Unrolls(net *network.Network, c network.Constraint) bool {
	if slices.ContainsFunc(c.Scope(), func(x int) bool { return !net.Variables[x].Small }) {
		return false
	}
	switch whole := c.(type) {
	case *network.Conditional:
		c = whole.Then
	case *network.Reified:
		c = whole.Of
	}
	_, ok := machineOf(net, c, false)
	return ok
}

// machineOf returns a machine for c or, if it is a sum or a clause, for its opposite.
func machineOf(net *network.Network, c network.Constraint, opposite bool) (Machine[int], bool) {
	switch c := c.(type) {
	case *network.Automaton:
		return Machine[int]{c.Start, c.Next, c.Accept}, true
	case *network.Linear:
		sum := *c
		sum.Negated = sum.Negated != opposite
		return sumMachine(net, &sum), true
	case *network.Clause:
		return clauseMachine(c.Negated, opposite), true
	case *network.Extremum:
		return extremumMachine(c), true
	}
	return Machine[int]{}, false
}

// clauseMachine is in state 1 once a literal has held. It ignores any further variables.
func clauseMachine(negated []bool, opposite bool) Machine[int] {
	return Machine[int]{
		Next: func(i, state, value int) (int, bool) {
			if i < len(negated) && (value == 1) != negated[i] {
				state = 1
			}
			return state, true
		},
		Accept: func(state int) bool { return (state == 1) != opposite },
	}
}

// extremumMachine has the least value so far, or the greatest, as its state.
func extremumMachine(c *network.Extremum) Machine[int] {
	return Machine[int]{
		Next: func(i, extreme, value int) (int, bool) {
			if i == len(c.Vars)-1 {
				return 0, value == extreme
			}
			if i == 0 || value > extreme == c.Greatest {
				return value, true
			}
			return extreme, true
		},
		Accept: func(int) bool { return true },
	}
}

type branchState struct {
	machine *Machine[int]
	state   int
}

// branching reads the variable of a literal, and then runs the machine for its truth.
func branching(l network.Literal, ifTrue, ifFalse Machine[int]) Machine[branchState] {
	return Machine[branchState]{
		Next: func(position int, s branchState, value int) (_ branchState, ok bool) {
			switch {
			case position > 0:
				s.state, ok = s.machine.Next(position-1, s.state, value)
				return s, ok
			case l.TrueAt(value):
				return branchState{&ifTrue, ifTrue.Start}, true
			}
			return branchState{&ifFalse, ifFalse.Start}, true
		},
		Accept: func(s branchState) bool { return s.machine.Accept(s.state) },
	}
}

// A Machine is a deterministic automaton with states of type S.
type Machine[S comparable] struct {
	Start  S
	Next   func(position int, state S, value int) (S, bool)
	Accept func(state S) bool
}

// Unroll builds the diagram of the values of vars that m accepts.
func Unroll[S comparable](net *network.Network, vars []int, m Machine[S], limit int) (*Diagram, error) {
	draft := make([][]Edge, len(vars))
	states := []S{m.Start}
	nodes := map[S]int32{}
	for position, x := range vars {
		v := &net.Variables[x]
		if len(states) > limit/max(1, len(v.Values)) {
			return nil, network.ErrTooLarge
		}
		limit -= len(states) * len(v.Values)
		var reached []S
		clear(nodes)
		for from, state := range states {
			for rank, value := range v.Values {
				next, ok := m.Next(position, state, value)
				if !ok {
					continue
				}
				to, seen := nodes[next]
				if !seen {
					to = int32(len(reached))
					nodes[next], reached = to, append(reached, next)
				}
				draft[position] = append(draft[position], Edge{int32(from), to, int32(v.Bit(rank))})
			}
		}
		states = reached
	}
	accepted := make([]bool, len(states))
	for i, state := range states {
		accepted[i] = m.Accept(state)
	}
	return reduce(vars, draft, accepted), nil
}

// sumMachine tracks the partial sum for as long as the outcome is in doubt.
func sumMachine(net *network.Network, c *network.Linear) Machine[int] {
	const settled = network.Unbounded // the constraint holds whatever follows
	// least[i] and most[i] bound the sum of the terms from i on.
	least, most := make([]int, len(c.Vars)+1), make([]int, len(c.Vars)+1)
	for i := len(c.Vars) - 1; i >= 0; i-- {
		if values := net.Variables[c.Vars[i]].Values; len(values) > 0 {
			a, b := c.Coeffs[i]*values[0], c.Coeffs[i]*values[len(values)-1]
			least[i], most[i] = least[i+1]+min(a, b), most[i+1]+max(a, b)
		}
	}
	return Machine[int]{
		Next: func(i, sum, value int) (int, bool) {
			if sum == settled {
				return settled, true
			}
			sum += c.Coeffs[i] * value
			low, high := sum+least[i+1], sum+most[i+1]
			switch {
			case high < c.Min || low > c.Max:
				return settled, c.Negated
			case c.Min <= low && high <= c.Max:
				return settled, !c.Negated
			}
			return sum, true
		},
		Accept: func(sum int) bool { return sum == settled || c.Holds(nil) },
	}
}

// An elementState remembers the place that the index names until that place
// is reached, and from then on the value found there.
type elementState struct{ place, value int }

func elementMachine(c *network.Element) Machine[elementState] {
	return Machine[elementState]{
		Next: func(position int, s elementState, value int) (elementState, bool) {
			switch position {
			case 0:
				place, ok := c.Position(value)
				return elementState{place: place}, ok
			case s.place:
				return elementState{value: value}, true
			case len(c.Vars) - 1:
				return elementState{}, value == s.value
			}
			return s, true
		},
		Accept: func(elementState) bool { return true },
	}
}
