package lower

// Logic gates, by Tseitin's transformation. A gate's output is defined in both
// directions, so it adds no models. Two literals that no formula has stand for
// the constants, and are folded away here.

import (
	"math"

	"github.com/xsolve/xsolve/sat"
)

const (
	always sat.Lit = math.MaxInt32
	never          = -always
)

func literalOf(truth bool) sat.Lit {
	if truth {
		return always
	}
	return never
}

type gates struct {
	b      *sat.Builder
	buffer []sat.Lit
}

// open returns the literals that are not constant, and whether none is always
// true. The slice is valid until the next call.
func (g *gates) open(literals []sat.Lit, sign sat.Lit) ([]sat.Lit, bool) {
	g.buffer = g.buffer[:0]
	for _, l := range literals {
		switch l *= sign; l {
		case always:
			return nil, false
		case never:
		default:
			g.buffer = append(g.buffer, l)
		}
	}
	return g.buffer, true
}

// require adds the clause that one of the literals holds if the guard does.
func (g *gates) require(guard sat.Lit, literals ...sat.Lit) {
	clause, open := g.open(literals, 1)
	if !open || guard == never {
		return
	}
	if guard != always {
		clause = append(clause, -guard)
	}
	g.b.Add(clause...)
}

// equate makes a and b equivalent if the guard holds.
func (g *gates) equate(guard, a, b sat.Lit) {
	g.require(guard, -a, b)
	g.require(guard, a, -b)
}

func (g *gates) or(literals ...sat.Lit) sat.Lit  { return g.disjunction(literals, 1) }
func (g *gates) and(literals ...sat.Lit) sat.Lit { return -g.disjunction(literals, -1) }

func (g *gates) disjunction(literals []sat.Lit, sign sat.Lit) sat.Lit {
	inputs, open := g.open(literals, sign)
	if len(inputs) == 0 {
		return literalOf(!open)
	}
	return g.b.Or(inputs...)
}

// fresh returns n new variables, all false unless the guard holds. Where it
// does, the caller must determine them.
func (g *gates) fresh(guard sat.Lit, n int) []sat.Lit {
	variables := make([]sat.Lit, n)
	for i := range variables {
		variables[i] = g.b.NewVar()
		g.require(-guard, -variables[i])
	}
	return variables
}

// atMostOne allows no two of the literals to hold, if the guard does.
func (g *gates) atMostOne(guard sat.Lit, literals []sat.Lit) {
	var claims []sat.Lit
	room := 1
	for _, l := range literals {
		switch claim := g.and(guard, l); claim {
		case always:
			room--
		case never:
		default:
			claims = append(claims, claim)
		}
	}
	g.b.Between(0, room, claims...)
}
