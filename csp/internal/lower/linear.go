package lower

// Linear constraints, each in the strongest encoding that stays small: a
// literal for one variable, the direct or the order encoding for two, a decision
// diagram while the partial sums are few, and otherwise adders.

import (
	"math/big"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/sat"
)

type term struct {
	coeff int
	x     *integer
}

func difference(x, y *integer) []term { return []term{{1, x}, {-1, y}} }

// ends returns the least and the greatest value of the term.
func (t term) ends() (least, most int) {
	a, b := t.coeff*t.x.min, t.coeff*t.x.max
	return min(a, b), max(a, b)
}

// A linear says that the sum of its terms lies from low to high.
type linear struct {
	terms       []term
	low, high   int
	least, most int // of the sum; set by simplified
}

// fits reports whether no partial sum can exceed network.MaxSum in magnitude.
func (c linear) fits() bool {
	room := network.MaxSum
	for _, t := range c.terms {
		if t.x.min < -network.MaxSum || t.x.max > network.MaxSum {
			return false
		}
		largest := max(-t.x.min, t.x.max, 1)
		if max(t.coeff, -t.coeff) > room/largest {
			return false
		}
		room -= max(t.coeff, -t.coeff) * largest
	}
	return true
}

// simplified returns c, which fits, without its constant terms and with bounds
// no looser than those of the sum.
func (c linear) simplified() linear {
	var s linear
	fixed := 0
	for _, t := range c.terms {
		if least, most := t.ends(); least == most {
			fixed += least
		} else {
			s.terms, s.least, s.most = append(s.terms, t), s.least+least, s.most+most
		}
	}
	s.low = min(max(c.low, s.least+fixed), s.most+fixed+1) - fixed
	s.high = max(min(c.high, s.most+fixed), s.least+fixed-1) - fixed
	return s
}

// enforce requires low ≤ sum ≤ high if the guard holds.
func (e *encoder) enforce(guard sat.Lit, terms []term, low, high int) {
	e.relate(guard, never, terms, low, high)
}

// relate requires low ≤ sum ≤ high if yes holds, and the opposite if no does.
func (e *encoder) relate(yes, no sat.Lit, terms []term, low, high int) {
	if yes == never && no == never {
		return
	}
	if c, truth := e.evaluate(linear{terms: terms, low: low, high: high}); truth == 0 {
		e.tie(yes, no, c)
	} else {
		e.require(yes, truth)
		e.require(no, -truth)
	}
}

// holds returns the literal "low ≤ sum ≤ high".
func (e *encoder) holds(terms []term, low, high int) sat.Lit {
	c, truth := e.evaluate(linear{terms: terms, low: low, high: high})
	if truth == 0 {
		truth = e.b.NewVar()
		e.tie(truth, -truth, c)
	}
	return truth
}

// evaluate returns a literal that is equivalent to c. If clauses state c better
// than gates would, it returns 0 instead, and c as tie takes it.
func (e *encoder) evaluate(c linear) (linear, sat.Lit) {
	if c.fits() {
		switch c = c.simplified(); {
		case c.low > c.high:
			return c, never
		case c.low == c.least && c.high == c.most:
			return c, always
		case len(c.terms) == 1 && c.low == c.high:
			return c, e.termIs(c.terms[0], c.low)
		case len(c.terms) == 1:
			return c, e.and(e.termAtMost(c.terms[0], c.high), -e.termAtMost(c.terms[0], c.low-1))
		case c.isPair() || e.affordsDiagram(c):
			return c, 0
		}
		if c.low == c.least && c.low < c.high {
			c.low = noMin
		} else if c.high == c.most && c.low < c.high {
			c.high = noMax
		}
	}
	var sum weightedSum
	for _, t := range c.terms {
		sum.addMultiple(big.NewInt(int64(t.coeff)), e.numeral(t.x))
	}
	return c, e.inRange(e.total(&sum), c.low, c.high)
}

func (c linear) isPair() bool {
	return len(c.terms) == 2 && c.terms[0].x.isListed() && c.terms[1].x.isListed()
}

func (g *gates) termIs(t term, value int) sat.Lit {
	if value%t.coeff != 0 {
		return never
	}
	return g.is(t.x, value/t.coeff)
}

func (g *gates) termAtMost(t term, bound int) sat.Lit {
	size := max(t.coeff, -t.coeff)
	floor := bound / size
	if bound%size < 0 {
		floor--
	}
	if t.coeff < 0 {
		return g.atLeast(t.x, -floor)
	}
	return g.atMost(t.x, floor)
}

// tie is relate, for what evaluate passes on.
func (e *encoder) tie(yes, no sat.Lit, c linear) {
	if !c.isPair() {
		e.sumDiagram(yes, c, false)
		e.sumDiagram(no, c, true)
		return
	}
	s, t := c.terms[0], c.terms[1]
	if c.low == c.high {
		for rank, value := range s.x.values {
			partner := e.termIs(t, c.low-s.coeff*value)
			e.require(yes, -s.x.direct[rank], partner)
			e.require(no, -s.x.direct[rank], -partner)
		}
		for rank, value := range t.x.values {
			e.require(yes, -t.x.direct[rank], e.termIs(s, c.low-t.coeff*value))
		}
		return
	}
	if c.low > c.least && c.high < c.most && no != never {
		above, below := e.holds(c.terms, c.low, noMax), e.holds(c.terms, noMin, c.high)
		e.require(yes, above)
		e.require(yes, below)
		e.require(no, -above, -below)
		return
	}
	minusS, minusT := term{-s.coeff, s.x}, term{-t.coeff, t.x}
	if c.high < c.most {
		e.pairAtMost(yes, s, t, c.high)
		e.pairAtMost(no, minusS, minusT, -c.high-1)
	}
	if c.low > c.least {
		e.pairAtMost(yes, minusS, minusT, -c.low)
		e.pairAtMost(no, s, t, c.low-1)
	}
}

// pairAtMost requires s + t ≤ bound if the guard holds.
func (e *encoder) pairAtMost(guard sat.Lit, s, t term, bound int) {
	if guard == never {
		return
	}
	if len(s.x.values) > len(t.x.values) {
		s, t = t, s
	}
	for _, value := range s.x.values {
		e.require(guard, e.termAtMost(s, s.coeff*value-1), e.termAtMost(t, bound-s.coeff*value))
	}
}

// affordsDiagram bounds the edges of the diagram of c, and charges for them if
// they are few for its terms and the model has not had too many.
func (e *encoder) affordsDiagram(c linear) bool {
	// A partial sum this far from the least, or the greatest, has settled the outcome.
	rising, falling := c.high-c.least, c.most-c.low
	if c.high == c.most {
		rising = c.low - c.least
	}
	if c.low == c.least {
		falling = c.most - c.high
	}
	allowed := min(e.tabulated*len(c.terms), MaxTuples, MaxEdges-e.sumEdges)
	states, edges, spread := 1, 0, 0
	for _, t := range c.terms {
		if area(t.x) > (allowed-edges)/states {
			return false
		}
		least, most := t.ends()
		edges, spread = edges+states*area(t.x), spread+most-least
		states = min(states*area(t.x), min(spread, rising, falling)+2)
	}
	e.sumEdges += edges
	return true
}

func (e *encoder) sumDiagram(guard sat.Lit, c linear, negated bool) {
	if guard == never {
		return
	}
	sum := &network.Linear{Min: c.low, Max: c.high, Negated: negated}
	xs, variables := make([]*integer, len(c.terms)), make([]network.Variable, len(c.terms))
	for i, t := range c.terms {
		xs[i], sum.Vars, sum.Coeffs = t.x, append(sum.Vars, i), append(sum.Coeffs, t.coeff)
		variables[i].Domain = network.Domain{Min: t.x.min, Max: t.x.max, Values: t.x.values}
	}
	net := network.New(variables, nil, nil)
	d, err := diagram.Of(net, sum, MaxTuples)
	if err != nil {
		panic("lower: a diagram has more edges than affordsDiagram allowed")
	}
	e.paths(guard, d, net, xs)
}
