package lower

// To exact cover. Each variable is a primary item and each pair an option.
// All-different adds an item for each value; a binary constraint, a secondary
// item for each value and the values that clash with it.
//
// In a diagram each layer is a primary item, and each edge an option that
// colors three secondary items: the node before, the variable, the node after.
// The pair options color their variable's item too, so the edges chosen join
// up into the one path that spells the values.

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/csp/internal/diagram"
	"github.com/xsolve/xsolve/csp/internal/filter"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// clashEntries is the most entries that a binary constraint adds to the pairs.
const clashEntries = 1 << 12

type cover struct {
	*Key
	b      exactcover.Builder
	names  map[string]bool
	held   [][]exactcover.Entry // by pair
	valued map[int]int          // by variable, the item colored with its value
	edges  [][]exactcover.Entry
}

// Cover lowers the network, with its declared domains, to exact cover.
func (k *Key) Cover(ctx context.Context) (*exactcover.Problem, error) {
	if at := slices.IndexFunc(k.order, func(x int) bool { return !k.hasPairs(x) }); at >= 0 {
		return nil, fmt.Errorf("csp: exact cover cannot take variable %q, which has more than %d values (MaxPaired), in this model; CNF can: %w",
			k.net.Variables[k.order[at]].Name, MaxPaired, network.ErrTooLarge)
	}
	t := &cover{Key: k, names: map[string]bool{}, held: make([][]exactcover.Entry, k.pairs), valued: map[int]int{}}
	for _, x := range k.order {
		if err := stop.Poll(ctx); err != nil {
			return nil, err
		}
		v := &k.net.Variables[x]
		item := t.b.Primary(t.name(v.Name))
		for rank := range v.Values {
			t.hold(item, k.first[x]+rank)
		}
	}
	if err := t.constraints(ctx); err != nil {
		return nil, err
	}
	costs := make([]int, len(k.net.Variables))
	for i, x := range k.net.Objective.Vars {
		costs[x] = k.net.Objective.Coeffs[i]
	}
	for _, x := range k.order {
		if err := stop.Poll(ctx); err != nil {
			return nil, err
		}
		v := &k.net.Variables[x]
		for rank, value := range v.Values {
			t.b.Add(exactcover.Option{Label: k.label(x, rank), Entries: t.held[k.first[x]+rank], Cost: int64(costs[x] * value)})
		}
	}
	for _, entries := range t.edges {
		if err := stop.Poll(ctx); err != nil {
			return nil, err
		}
		t.b.Add(exactcover.Option{Entries: entries})
	}
	return t.b.Build()
}

// name returns the wanted name of an item, with a number added if it is taken.
func (t *cover) name(wanted string) string {
	name := wanted
	for n := len(t.names); t.names[name]; n++ {
		name = wanted + "_" + strconv.Itoa(n)
	}
	t.names[name] = true
	return name
}

// part names an item of constraint c.
func (t *cover) part(c int, kind string, n int) string {
	return t.name("k" + strconv.Itoa(c+1) + kind + strconv.Itoa(n))
}

func (t *cover) hold(item int, pairs ...int) {
	for _, k := range pairs {
		t.held[k] = append(t.held[k], exactcover.Entry{Item: item})
	}
}

func (t *cover) colored(item, color int) exactcover.Entry {
	return exactcover.Entry{Item: item, Color: t.b.Color(strconv.Itoa(color))}
}

// constraints states each constraint in the plainest form that suits it.
func (t *cover) constraints(ctx context.Context) error {
	edges := 0
	for i, c := range t.net.Constraints {
		if err := stop.Poll(ctx); err != nil {
			return err
		}
		if all, ok := c.(*network.AllDifferent); ok {
			t.allDifferent(ctx, i, all.Vars)
			continue
		}
		if forth, _, ok := filter.Binary(t.net, c); ok && t.binary(i, forth) {
			continue
		}
		d, err := t.diagramOf(c, &edges)
		if err != nil {
			return fmt.Errorf("%w for exact cover", err)
		}
		t.paths(i, d)
	}
	return stop.Poll(ctx)
}

// allDifferent lets each value occur once. With no more values than variables,
// each must.
func (t *cover) allDifferent(ctx context.Context, c int, vars []int) {
	if network.Repeats(vars) {
		t.paths(c, &diagram.Diagram{})
		return
	}
	byValue := map[int][]int{}
	for _, x := range vars {
		if stop.Poll(ctx) != nil {
			return
		}
		for rank, value := range t.net.Variables[x].Values {
			byValue[value] = append(byValue[value], t.first[x]+rank)
		}
	}
	for _, value := range slices.Sorted(maps.Keys(byValue)) {
		switch pairs := byValue[value]; {
		case stop.Poll(ctx) != nil:
			return
		case len(byValue) <= len(vars):
			t.hold(t.b.Primary(t.part(c, "v", value)), pairs...)
		case len(pairs) > 1:
			t.hold(t.b.Secondary(t.part(c, "v", value)), pairs...)
		}
	}
}

// binary states a binary constraint by its clashes, unless they could be too many.
func (t *cover) binary(c int, forth *filter.Supports) bool {
	values := t.net.Variables[forth.X].Values
	if len(values)*len(t.net.Variables[forth.Y].Values) > clashEntries {
		return false
	}
	items := map[string]int{} // values with the same clashes share an item
	for rank, value := range values {
		_, clashing := t.partners(forth, rank)
		if len(clashing) == 0 {
			continue
		}
		key := fmt.Sprint(clashing)
		if _, ok := items[key]; !ok {
			items[key] = t.b.Secondary(t.part(c, "v", value))
			t.hold(items[key], clashing...)
		}
		t.hold(items[key], t.first[forth.X]+rank)
	}
	return true
}

func (t *cover) paths(c int, d *diagram.Diagram) {
	if d.Nodes == 0 {
		t.b.Primary(t.part(c, "p", 0))
		return
	}
	const single = -1 // between two layers is one node, which needs no item
	before := single
	for i, layer := range d.Layers {
		item, value, after := t.b.Primary(t.part(c, "p", i+1)), t.valueItem(d.Vars[i]), single
		lowest := slices.MinFunc(layer, func(a, b diagram.Edge) int { return int(a.To - b.To) }).To
		if slices.ContainsFunc(layer, func(e diagram.Edge) bool { return e.To != lowest }) {
			after = t.b.Secondary(t.part(c, "s", i+1))
		}
		for _, e := range layer {
			entries := append(make([]exactcover.Entry, 0, 4),
				exactcover.Entry{Item: item}, t.colored(value, t.net.Variables[d.Vars[i]].Value(int(e.Bit))))
			if before != single {
				entries = append(entries, t.colored(before, int(e.From-layer[0].From)))
			}
			if after != single {
				entries = append(entries, t.colored(after, int(e.To-lowest)))
			}
			t.edges = append(t.edges, entries)
		}
		before = after
	}
}

// valueItem returns the secondary item whose color is the value of x.
func (t *cover) valueItem(x int) int {
	item, ok := t.valued[x]
	if !ok {
		v := &t.net.Variables[x]
		item = t.b.Secondary(t.name(v.Name + "v"))
		t.valued[x] = item
		for rank, value := range v.Values {
			k := t.first[x] + rank
			t.held[k] = append(t.held[k], t.colored(item, value))
		}
	}
	return item
}
