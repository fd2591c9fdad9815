package propagate

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// An equation keeps the sum of plus less that of minus from min to max. The
// variables are small, and in ascending order.
type equation struct {
	plus, minus []int32
	min, max    int
}

// asEquation returns a constraint on small variables as an equation, if it is one.
func asEquation(constraint network.Constraint) (equation, bool) {
	c, ok := constraint.(*network.Linear)
	if !ok || c.Negated {
		return equation{}, false
	}
	e := equation{min: c.Min, max: c.Max}
	for i, x := range c.Vars {
		switch c.Coeffs[i] {
		case 1:
			e.plus = append(e.plus, int32(x))
		case -1:
			e.minus = append(e.minus, int32(x))
		default:
			return equation{}, false
		}
	}
	slices.Sort(e.plus)
	slices.Sort(e.minus)
	return e.normal(), true
}

// normal returns e, or its negative if that has the first variable in plus.
func (e equation) normal() equation {
	if len(e.minus) > 0 && (len(e.plus) == 0 || e.minus[0] < e.plus[0]) {
		return equation{plus: e.minus, minus: e.plus, min: -e.max, max: -e.min}
	}
	return e
}

func (e equation) key() string { return key(e.plus) + "-" + key(e.minus) }
func (e equation) len() int    { return len(e.plus) + len(e.minus) }
