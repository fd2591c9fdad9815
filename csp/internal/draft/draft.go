// Package draft flattens what an author states into a constraint network.
//
// An expression that is not linear, and a condition that is needed as a literal,
// get a helper variable and a constraint that defines it. Three invariants hold:
//
//   - A definition is total: whatever values its arguments have, it leaves the
//     helper exactly one. So helpers change no count.
//   - A definition belongs to no rule and depends on no guard. So it can be
//     shared, and dropping a rule's constraints drops all that the rule says.
//   - Only declared domains, never constraints, serve to simplify.
//
// After an error a draft goes on with arbitrary values, and is never built.
package draft

import (
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Draft is a network under construction. The zero value is empty.
type Draft struct {
	Variables   []network.Variable
	constraints []network.Constraint
	notes       Notes
	cost        sum
	Err         error // the first

	ruleNumbers map[string]int32
	operands    map[*expr.Node]operand
	literals    map[*expr.Node]network.Literal
	helpers     map[string]int // by a key that spells the definition
}

// Notes are what a model has beside its network.
type Notes struct {
	// Rules holds the names of the rules, whose numbers start at 1.
	Rules []string
	// Origins gives the rule of each constraint, or 0.
	Origins     []int32
	Preferences []Preference
	Guidance    network.Guidance
}

// A Preference is a soft rule. The objective includes its weight where Broken is true.
type Preference struct {
	Rule   int32
	Weight int
	Broken network.Literal
}

// Name returns the name of a rule, or "" for 0.
func (n *Notes) Name(rule int32) string {
	if rule == 0 {
		return ""
	}
	return n.Rules[rule-1]
}

// Build returns the network so far, which later changes to d leave alone.
func (d *Draft) Build() (*network.Network, Notes) {
	objective := d.cost.linear()
	notes := d.notes
	notes.Origins = slices.Clone(notes.Origins)
	return network.New(slices.Clone(d.Variables), slices.Clone(d.constraints), objective), notes
}

// A Scope adds to a draft on behalf of a rule, and under guards: literals that
// must all be true for its constraints to apply.
type Scope struct {
	*Draft
	rule   int32
	guards []network.Literal

	collected *[]network.Constraint // unless nil, it takes the constraints in place of the draft
}

// Named returns s with the rule of that name, which is new or not.
func (s Scope) Named(name string) Scope {
	if s.rule = s.ruleNumbers[name]; s.rule == 0 && name != "" {
		s.notes.Rules = append(s.notes.Rules, name)
		s.rule = int32(len(s.notes.Rules))
		remember(&s.ruleNumbers, name, s.rule)
	}
	return s
}

// If returns s with a further guard.
func (s Scope) If(condition expr.Expr) Scope {
	if guard := s.literal(condition); guard != always {
		s.guards = append(slices.Clip(s.guards), guard)
	}
	return s
}

// Fail keeps an error, unless it is not the first.
func (s Scope) Fail(format string, args ...any) {
	switch {
	case s.Err != nil:
	case s.rule == 0:
		s.Err = fmt.Errorf("csp: "+format, args...)
	default:
		s.Err = fmt.Errorf("csp: rule %q: %w", s.notes.Name(s.rule), fmt.Errorf(format, args...))
	}
}

// Overflow fails because something could be too large.
func (s Scope) Overflow(what string) {
	s.Fail("%s could exceed %d in magnitude (MaxMagnitude): %w", what, network.MaxSum, network.ErrTooLarge)
}

// Declare adds a variable.
func (d *Draft) Declare(name string, domain network.Domain) int {
	d.Variables = push(d.Variables, network.Variable{Name: name, Domain: domain})
	return len(d.Variables) - 1
}

// Declared reports whether x is a variable, and fails if not.
func (s Scope) Declared(x int) bool {
	ok := x >= 0 && x < len(s.Variables)
	if !ok {
		s.Fail("variable %d is not declared", x)
	}
	return ok
}

// Bounded reports whether x is a variable that arithmetic can take, and fails if not.
func (s Scope) Bounded(x int) bool {
	if !s.Declared(x) {
		return false
	}
	ok := s.Variables[x].Magnitude() <= uint(network.MaxSum)
	if !ok {
		s.Overflow(fmt.Sprintf("variable %q", s.Variables[x].Name))
	}
	return ok
}

// bounds returns the least and the greatest value of x. A variable without
// values leaves no solution whatever else is said, and passes for 0.
func (d *Draft) bounds(x int) (low, high int) {
	if v := &d.Variables[x]; v.Min <= v.Max {
		return v.Min, v.Max
	}
	return 0, 0
}

// Post adds a constraint of the scope's rule, under its guards.
func (s Scope) Post(c network.Constraint) {
	switch guard := s.all(s.guards); guard {
	case never:
	case always:
		s.state(c)
	default:
		s.state(&network.Conditional{If: guard, Then: c})
	}
}

func (d *Draft) add(c network.Constraint, rule int32) {
	d.constraints, d.notes.Origins = push(d.constraints, c), push(d.notes.Origins, rule)
}

// helper returns the variable whose definition is spelled by a kind and some
// lists of numbers. If it is new, it has the given bounds, and define, unless
// nil, makes its constraint.
func (d *Draft) helper(kind string, low, high int, define func(x int) network.Constraint, spelling ...[]int) int {
	key := append(make([]byte, 0, 64), kind...)
	for _, list := range spelling {
		key = binary.AppendVarint(append(key, 0), int64(len(list)))
		for _, n := range list {
			key = binary.AppendVarint(key, int64(n))
		}
	}
	if x, ok := d.helpers[string(key)]; ok {
		return x
	}
	x := d.Declare(kind, network.Domain{Min: low, Max: high})
	d.Variables[x].Helper = true
	remember(&d.helpers, string(key), x)
	if define != nil {
		d.add(define(x), 0)
	}
	return x
}

// constant returns a variable with one value.
func (d *Draft) constant(value int) int { return d.helper("constant", value, value, nil, []int{value}) }

// push is append, but doubles a full list. Append's smaller steps would copy a long one five times over.
func push[T any](list []T, x T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list))
	}
	return append(list, x)
}

func remember[K comparable, V any](m *map[K]V, key K, value V) {
	if *m == nil {
		*m = map[K]V{}
	}
	(*m)[key] = value
}
