package lower

// Constraints in CNF by their tuples. A binary one is its support clauses (Gent,
// "Arc consistency in SAT", 2002), or its conflicts where those are fewer.
//
// In a diagram an edge is true when its source node and its pair are, and a
// node when an edge into it is, so both are functions of the pairs. A true
// node needs a true edge out of it, and a true pair an edge with its value.
// Unit propagation then removes every value that lies on no path (Abío and
// others, "On CNF encodings of decision diagrams", 2016).

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/sat"
)

func (e *encoder) extension(guard sat.Lit, c network.Constraint) {
	vars := c.Scope()
	if at := slices.IndexFunc(vars, func(x int) bool { return !e.hasPairs(x) }); at >= 0 {
		e.err = fmt.Errorf("csp: the %s on %s would be asked about more than %d values (MaxDomain): %w",
			c.Kind(), e.net.Variables[vars[at]].Name, network.MaxDomain, network.ErrTooLarge)
		return
	}
	if e.supports(guard, c) {
		return
	}
	if d, err := e.diagramOf(c, &e.edges); err != nil {
		e.err = err
	} else {
		e.paths(guard, d, e.net, e.integersOf(vars))
	}
}

// supports states c, whose variables have pairs, if it is binary and small.
func (e *encoder) supports(guard sat.Lit, c network.Constraint) bool {
	forth, back, ok := filter.Binary(e.net, c)
	if !ok {
		return false
	}
	for _, direction := range []*filter.Supports{forth, back} {
		for rank, own := range e.integer(direction.X).direct {
			switch allowed, clashing := e.partners(direction, rank); len(clashing) {
			case 0:
			case 1:
				e.require(guard, -own, -Lit(clashing[0]))
			default:
				clause := make([]sat.Lit, len(allowed), len(allowed)+1)
				for i, pair := range allowed {
					clause[i] = Lit(pair)
				}
				e.require(guard, append(clause, -own)...)
			}
		}
	}
	return true
}

// paths states a diagram over the variables of net, whose layers read xs.
func (e *encoder) paths(guard sat.Lit, d *diagram.Diagram, net *network.Network, xs []*integer) {
	if d.Nodes == 0 {
		e.require(guard)
		return
	}
	into := make([][]sat.Lit, d.Nodes)
	for i, layer := range d.Layers {
		x, v := xs[i], &net.Variables[d.Vars[i]]
		byRank := make([][]sat.Lit, len(x.values))
		alone := layer[0].From == layer[len(layer)-1].From // every path has this node
		for fan := range diagram.Fans(layer) {
			node := always
			if !alone {
				node = e.or(into[fan[0].From]...)
			}
			out := make([]sat.Lit, len(fan), len(fan)+1)
			for j, edge := range fan {
				rank, _ := v.Rank(v.Value(int(edge.Bit)))
				out[j] = e.and(node, x.direct[rank])
				into[edge.To] = append(into[edge.To], out[j])
				byRank[rank] = append(byRank[rank], out[j])
			}
			if !alone {
				e.require(guard, append(out, -node)...)
			}
		}
		for rank, edges := range byRank {
			if !alone || len(edges) == 0 {
				e.require(guard, append(edges, -x.direct[rank])...)
			}
		}
	}
}

func allListed(xs []*integer) bool {
	return !slices.ContainsFunc(xs, func(x *integer) bool { return !x.isListed() })
}

// table requires one of the rows, if a variable has no pairs for a diagram.
func (e *encoder) table(guard sat.Lit, c *network.Table, xs []*integer) {
	if allListed(xs) {
		e.extension(guard, c)
		return
	}
	var rows []sat.Lit
	cells := make([]sat.Lit, len(xs))
	for r := 0; r < len(c.Tuples) && !e.stopped(); r++ {
		for i, x := range xs {
			cells[i] = e.is(x, c.Tuples[r][i])
		}
		rows = append(rows, e.and(cells...))
	}
	e.require(guard, rows...)
}

// element takes the diagram if that is small, and otherwise equates the result
// with the entry at each index.
func (e *encoder) element(guard sat.Lit, c *network.Element, xs []*integer) {
	index, array, result := xs[0], xs[1:len(xs)-1], xs[len(xs)-1]
	values, fixed := 0, true
	for _, x := range array {
		values, fixed = values+len(x.values), fixed && x.min == x.max
	}
	// The states of a layer are the places still to come and the values met so far.
	if edges := (len(array) + len(result.values)) * (values + len(result.values)); allListed(xs) && !fixed &&
		edges <= 8*e.tabulated && e.sumEdges+edges <= MaxEdges {
		if d, err := diagram.Of(e.net, c, MaxTuples); err == nil {
			e.sumEdges += d.Edges()
			e.paths(guard, d, e.net, xs)
			return
		}
	}
	sources := map[int][]sat.Lit{} // by value of a fixed entry
	for i, chosen := range e.choices(guard, index, c.First, len(array)) {
		if e.stopped() {
			return
		}
		e.enforce(e.and(guard, chosen), difference(array[i], result), 0, 0)
		sources[array[i].min] = append(sources[array[i].min], chosen)
	}
	for rank := 0; fixed && rank < len(result.values); rank++ {
		e.require(guard, append(sources[result.values[rank]], -result.direct[rank])...)
	}
}
