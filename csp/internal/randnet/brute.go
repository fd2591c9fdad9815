package randnet

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// Values lists the values of variable x in ascending order.
func (n *Network) Values(x int) []int {
	d := n.Domains[x]
	if d.Values != nil {
		return d.Values
	}
	values := make([]int, max(0, d.Max-d.Min+1))
	for i := range values {
		values[i] = d.Min + i
	}
	return values
}

// Solutions lists the solutions in lexicographic order. It tries every
// assignment, and asks each constraint as soon as its variables have values.
func (n *Network) Solutions() [][]int {
	type test struct {
		network.Constraint
		scope []int
	}
	due := make([][]test, len(n.Domains)+1) // by the number of variables assigned
	candidates := make([][]int, len(n.Domains))
	for x := range candidates {
		candidates[x] = n.Values(x)
	}
	for _, c := range n.Constraints {
		scope, assigned := c.Scope(), 0
		for _, x := range scope {
			assigned = max(assigned, x+1)
		}
		due[assigned] = append(due[assigned], test{c, scope})
		if len(scope) == 1 {
			tuple := []int{0}
			candidates[scope[0]] = slices.DeleteFunc(slices.Clone(candidates[scope[0]]), func(value int) bool {
				tuple[0] = value
				return !c.Holds(tuple)
			})
		}
	}
	var solutions [][]int
	var values, tuple []int
	var extend func()
	extend = func() {
		x := len(values)
		for _, t := range due[x] {
			tuple = tuple[:0]
			for _, y := range t.scope {
				tuple = append(tuple, values[y])
			}
			if !t.Holds(tuple) {
				return
			}
		}
		if x == len(candidates) {
			solutions = append(solutions, append([]int{}, values...))
			return
		}
		for _, value := range candidates[x] {
			values = append(values[:x], value)
			extend()
		}
	}
	extend()
	return solutions
}

// String shows the network for a failing test, a variable or a constraint a line.
func (n *Network) String() string {
	var s strings.Builder
	for x, d := range n.Domains {
		if d.Values != nil {
			fmt.Fprintf(&s, "%d in %v\n", x, d.Values)
		} else {
			fmt.Fprintf(&s, "%d in %d..%d\n", x, d.Min, d.Max)
		}
	}
	for _, c := range n.Constraints {
		fmt.Fprintln(&s, n.Describe(c))
	}
	fmt.Fprintf(&s, "minimize %v times %v", n.Objective.Coeffs, n.Objective.Vars)
	return s.String()
}

// Describe shows a constraint on the network's variables. One that is a function is shown by its tuples.
func (n *Network) Describe(c network.Constraint) string {
	switch c := c.(type) {
	case *network.Conditional:
		return fmt.Sprintf("if %+v then %s", c.If, n.Describe(c.Then))
	case *network.Reified:
		return fmt.Sprintf("%+v exactly if %s", c.Truth, n.Describe(c.Of))
	}
	if network.IsFunction(c) {
		return fmt.Sprintf("%s on %v that allows %v", c.Kind(), c.Scope(), n.tuples(c, nil))
	}
	return c.Kind() + " " + strings.TrimPrefix(fmt.Sprintf("%+v", c), "&")
}

// tuples lists what c allows after some first values, as far as a reader would look.
func (n *Network) tuples(c network.Constraint, prefix []int) (allowed [][]int) {
	const most = 100
	if len(prefix) == len(c.Scope()) {
		if c.Holds(prefix) {
			allowed = append(allowed, slices.Clone(prefix))
		}
		return allowed
	}
	values := n.Values(c.Scope()[len(prefix)])
	for i := 0; i < min(len(values), most) && len(allowed) < most; i++ {
		allowed = append(allowed, n.tuples(c, append(prefix, values[i]))...)
	}
	return allowed
}
