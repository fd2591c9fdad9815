package constraint

// Tables, automata and predicates, as clauses over their decision diagrams. A literal for each
// node and each bundle of parallel edges lets unit propagation remove every value without support.

import (
	"cmp"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Past these, a function of the user's is only asked about whole assignments.
const maxListedValues, maxAutomatonSteps, maxPredicateTuples = 1 << 12, 1 << 24, 1 << 18

func (m *Model) table(c *network.Table) {
	columns := make([][]int, len(c.Vars))
	for i, x := range m.Ints(c.Vars) {
		for _, tuple := range c.Tuples {
			if m.Min(x) <= tuple[i] && tuple[i] <= m.Max(x) {
				columns[i] = append(columns[i], tuple[i])
			}
		}
		slices.Sort(columns[i])
		columns[i] = slices.Compact(columns[i])
		m.within(x, intervals(columns[i]))
		columns[i] = slices.DeleteFunc(columns[i], func(v int) bool { return m.IsFalse(m.Equal(x, v)) })
		if m.unconditional() {
			m.MarkEncoded(x)
		}
	}
	m.diagram(c.Vars, columns, &network.Table{Vars: positions(c.Vars), Tuples: c.Tuples}, 0)
}

func positions(vars []int) network.Vars {
	places := make(network.Vars, len(vars))
	for i := range places {
		places[i] = i
	}
	return places
}

// tabulate posts a constraint that is given as a function.
func (m *Model) tabulate(c network.Constraint) {
	vars := c.Scope()
	xs := m.Ints(vars)
	if !slices.ContainsFunc(xs, func(x Int) bool { return !m.Within(x, maxListedValues) }) {
		columns := make([][]int, len(xs))
		for i, x := range xs {
			for _, v := range m.Values(x) {
				columns[i] = append(columns[i], v.Value)
			}
		}
		var placed network.Constraint = &network.Predicate{Vars: positions(vars), Allows: c.Holds}
		limit := maxPredicateTuples
		if a, ok := c.(*network.Automaton); ok {
			placed, limit = &network.Automaton{Vars: positions(vars), Start: a.Start, Next: a.Next, Accept: a.Accept}, maxAutomatonSteps
		}
		if m.diagram(vars, columns, placed, limit) {
			return
		}
	}
	m.Watch(m.Add(&check{holds: c.Holds, xs: xs, values: make([]int, len(xs))}, m.guard, integer.Costly), xs...)
}

// A bundle is the edges of a layer from one node to another.
type bundle struct {
	from, to int32
	values   []int // places in the layer's column
}

// diagram posts a constraint on the positions of vars, whose values are the columns, unless that exceeds the limit.
func (m *Model) diagram(vars []int, columns [][]int, c network.Constraint, limit int) bool {
	if len(vars) == 0 || slices.ContainsFunc(columns, func(column []int) bool { return len(column) == 0 }) {
		if len(vars) > 0 || !c.Holds(nil) {
			m.clause()
		}
		return true
	}
	variables := make([]network.Variable, len(vars))
	for i, column := range columns {
		variables[i].Domain = network.Domain{Min: column[0], Max: column[len(column)-1], Values: column}
	}
	net := network.New(variables, nil, nil)
	d, err := diagram.Of(net, c, limit)
	if err != nil {
		return false
	}
	if d.Nodes == 0 {
		m.clause()
		return true
	}
	nodes := slices.Repeat([]Lit{undefinedLit}, d.Nodes)
	nodes[0], nodes[d.Nodes-1] = m.guard, m.guard
	for i, edges := range d.Layers {
		values := make([]Lit, len(columns[i]))
		for k, v := range columns[i] {
			values[k] = m.Equal(m.Int(vars[i]), v)
		}
		m.layer(bundles(edges, &net.Variables[i]), values, nodes)
	}
	return true
}

// bundles groups edges, in the order of the nodes that they leave.
func bundles(edges []diagram.Edge, v *network.Variable) []bundle {
	slices.SortStableFunc(edges, func(a, b diagram.Edge) int { return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.To, b.To)) })
	var all []bundle
	for i, e := range edges {
		if i == 0 || e.From != edges[i-1].From || e.To != edges[i-1].To {
			all = append(all, bundle{from: e.From, to: e.To})
		}
		place, _ := slices.BinarySearch(v.Values, v.Value(int(e.Bit)))
		all[len(all)-1].values = append(all[len(all)-1].values, place)
	}
	return all
}

// layer ties the bundles of a layer to their nodes and values, and makes the literals of the nodes that they enter.
// Each literal is true exactly if the path of the solution goes that way.
func (m *Model) layer(all []bundle, values, nodes []Lit) {
	firstFrom, firstTo := all[0].from, slices.MinFunc(all, func(a, b bundle) int { return cmp.Compare(a.to, b.to) }).to
	leaving, entering := make([][]Lit, firstTo-firstFrom), make([][]Lit, len(all))
	carrying := make([][]Lit, len(values))
	for i, b := range all {
		var taken Lit
		switch alone := (i == 0 || all[i-1].from != b.from) && (i == len(all)-1 || all[i+1].from != b.from); {
		case alone:
			taken = nodes[b.from]
		case len(b.values) == 1 && m.IsTrue(nodes[b.from]):
			taken = values[b.values[0]]
		default:
			taken = m.NewLit()
			m.Clause(taken.Not(), nodes[b.from])
		}
		read := []Lit{taken.Not()}
		for _, v := range b.values {
			read, carrying[v] = append(read, values[v]), append(carrying[v], taken)
			m.Clause(taken, nodes[b.from].Not(), values[v].Not())
		}
		m.Clause(read...)
		leaving[b.from-firstFrom], entering[b.to-firstTo] = append(leaving[b.from-firstFrom], taken), append(entering[b.to-firstTo], taken)
	}
	for k, taken := range leaving {
		m.Clause(append(taken, nodes[int(firstFrom)+k].Not())...)
	}
	for v, taken := range carrying {
		m.support(append(taken, values[v].Not())...)
	}
	for k, taken := range entering {
		if len(taken) == 0 {
			break
		}
		switch node := &nodes[int(firstTo)+k]; {
		case *node != undefinedLit:
		case len(taken) == 1:
			*node = taken[0]
		default:
			*node = m.NewLit()
			for _, l := range taken {
				m.Clause(l.Not(), *node)
			}
			m.Clause(append(taken, node.Not())...)
		}
	}
}

// A check asks a function about its variables once all are fixed, or about the least value of the last that is not.
type check struct {
	holds   func(values []int) bool
	xs      []Int
	values  []int
	because []Fact
}

func (p *check) Propagate(s *integer.Store) bool {
	open := -1
	p.because = p.because[:0]
	for i, x := range p.xs {
		if p.values[i] = s.Min(x); s.Fixed(x) {
			p.because = append(p.because, x.AtLeast(p.values[i]), x.AtMost(p.values[i]))
		} else if open >= 0 {
			return true
		} else {
			open = i
		}
	}
	s.Steps += int64(4 * len(p.xs))
	switch {
	case p.holds(p.values):
		return true
	case open < 0:
		return s.Fail(p.because...)
	}
	x := p.xs[open]
	return s.Deduce(x.AtLeast(s.Min(x)+1), append(p.because, x.AtLeast(s.Min(x)))...)
}
