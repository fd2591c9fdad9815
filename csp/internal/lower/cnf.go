package lower

// To CNF. Pair k is variable k+1, and each variable of the network has exactly
// one pair. A binary constraint is its support clauses (Gent, "Arc consistency
// in SAT", 2002), or its conflicts where those are fewer.
//
// In a diagram an edge is true when its source node and its pair are, and a
// node when an edge into it is, so both are functions of the pairs. A true
// node needs a true edge out of it, and a true pair an edge with its value.
// Unit propagation then removes every value that lies on no path (Abío and
// others, "On CNF encodings of decision diagrams", 2016).

import (
	"context"
	"fmt"
	"strconv"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/sat"
)

type cnf struct {
	*Pairs
	b *sat.Builder
}

// CNF lowers the network, with its declared domains, to a formula that shows
// every pair. Nothing proves that a helper follows from the other variables, so
// leaving its pairs out could merge solutions.
func (p *Pairs) CNF(ctx context.Context, encoding sat.Encoding) (*sat.Formula, error) {
	t := &cnf{Pairs: p, b: sat.NewBuilder(p.Total, encoding)}
	all := make([]sat.Lit, p.Total)
	for k := range all {
		all[k] = Lit(k)
	}
	t.b.Show(all...)
	t.b.Comment(fmt.Sprintf("Variables up to %d each stand for one value; the others follow from those.", p.Total))
	for _, x := range p.order {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		for rank := range p.net.Variables[x].Values {
			t.b.Comment("var " + strconv.Itoa(int(Lit(p.first[x]+rank))) + " = " + p.label(x, rank))
		}
		t.b.ExactlyOne(all[p.first[x]:][:len(p.net.Variables[x].Values)]...)
	}
	if err := p.walk(ctx, t); err != nil {
		return nil, err
	}
	return t.b.Build()
}

// Lit returns the literal of pair k.
func Lit(k int) sat.Lit { return sat.Lit(k + 1) }

func lits(pairs []int) []sat.Lit {
	literals := make([]sat.Lit, len(pairs), len(pairs)+1)
	for i, k := range pairs {
		literals[i] = Lit(k)
	}
	return literals
}

func (t *cnf) distinct(_, _ int, pairs []int, needed bool) {
	if needed {
		t.b.ExactlyOne(lits(pairs)...)
	} else {
		t.b.AtMostOne(lits(pairs)...)
	}
}

func (t *cnf) binary(_ int, forth, back *filter.Supports) bool {
	for _, direction := range []*filter.Supports{forth, back} {
		for rank := range t.net.Variables[direction.X].Values {
			own := Lit(t.first[direction.X] + rank)
			switch allowed, clashing := t.partners(direction, rank); len(clashing) {
			case 0:
			case 1:
				t.b.Add(-own, -Lit(clashing[0]))
			default:
				t.b.Add(append(lits(allowed), -own)...)
			}
		}
	}
	return true
}

func (t *cnf) paths(_ int, d *diagram.Diagram) {
	if d.Nodes == 0 {
		t.b.Add()
		return
	}
	into := make([][]sat.Lit, d.Nodes)
	for i, layer := range d.Layers {
		x := d.Vars[i]
		byRank := make([][]sat.Lit, len(t.net.Variables[x].Values))
		alone := layer[0].From == layer[len(layer)-1].From // every path has this node
		for fan := range diagram.Fans(layer) {
			var node sat.Lit
			if !alone {
				node = t.b.Or(into[fan[0].From]...)
			}
			out := make([]sat.Lit, len(fan), len(fan)+1)
			for j, e := range fan {
				k := t.ofBit(x, int(e.Bit))
				if out[j] = Lit(k); !alone {
					out[j] = t.b.And(node, Lit(k))
				}
				into[e.To] = append(into[e.To], out[j])
				byRank[k-t.first[x]] = append(byRank[k-t.first[x]], out[j])
			}
			if !alone {
				t.b.Add(append(out, -node)...)
			}
		}
		for rank, edges := range byRank {
			if !alone || len(edges) == 0 {
				t.b.Add(append(edges, -Lit(t.first[x]+rank))...)
			}
		}
	}
}
