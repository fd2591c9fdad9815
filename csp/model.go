package csp

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Model is a set of variables and constraints, with an objective that may be
// empty. It is immutable, and safe to share between goroutines.
type Model struct {
	*shape
	domains network.Domains
}

// NumVariables returns the number of variables, helpers included.
func (m *Model) NumVariables() int { return len(m.net.Variables) }

// Name returns the name of x.
func (m *Model) Name(x Var) string { return m.net.Variables[x].Name }

// IsHelper reports whether x is a helper variable.
func (m *Model) IsHelper(x Var) bool { return m.net.Variables[x].Helper }

// Domain returns the values that x may take, in ascending order.
func (m *Model) Domain(x Var) []int {
	v := &m.net.Variables[x]
	values := make([]int, 0, m.domains.Of(v).Len())
	for bit := range m.domains.Of(v).All {
		values = append(values, v.Value(bit))
	}
	return values
}

// Narrow returns the model with only those values of each variable that keep
// accepts. The two share all that is compiled from the constraints, so the
// cheap way to solve many puzzles of one shape is to narrow one model.
func (m *Model) Narrow(keep func(x Var, value int) bool) *Model {
	domains := slices.Clone(m.domains)
	for x := range m.net.Variables {
		v := &m.net.Variables[x]
		domain := domains.Of(v)
		for bit := range domain.All {
			if !keep(Var(x), v.Value(bit)) {
				domain.Delete(bit)
			}
		}
	}
	return &Model{shape: m.shape, domains: domains}
}

// Verify checks that values, one for each variable, are a solution, and
// otherwise says what they break. It evaluates the constraints as they were
// stated, and shares no code with the engines or the lowerings.
func (m *Model) Verify(values []int) error {
	if len(values) != m.NumVariables() {
		return fmt.Errorf("csp: %d values for %d variables", len(values), m.NumVariables())
	}
	for x, value := range values {
		if v := &m.net.Variables[x]; !m.domains.Holds(v, value) {
			return fmt.Errorf("csp: %d is not in the domain of %s", value, v.Name)
		}
	}
	var tuple []int
	for _, c := range m.net.Constraints {
		tuple = tuple[:0]
		for _, x := range c.Scope() {
			tuple = append(tuple, values[x])
		}
		if !c.Holds(tuple) {
			return m.broken(c, tuple)
		}
	}
	return nil
}

func (m *Model) broken(c network.Constraint, tuple []int) error {
	parts := make([]string, len(tuple))
	for i, x := range c.Scope() {
		parts[i] = fmt.Sprintf("%s=%d", m.Name(Var(x)), tuple[i])
	}
	return fmt.Errorf("csp: the %s on (%s) does not hold", c.Kind(), strings.Join(parts, ", "))
}

// Cost returns the value of the objective at a solution.
func (m *Model) Cost(values []int) int64 { return int64(m.net.Objective.At(values)) }
