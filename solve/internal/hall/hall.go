// Package hall finds counting arguments against an exact-cover problem: items
// that together need more options than the items those options use can carry.
// Search takes exponential time to see that fourteen shifts do not fit twelve
// places, and a maximum flow sees it at once (Hall's marriage theorem).
//
// A network is built for a set of "demands": primary items of which no option
// holds two. Each option of a demand is a path of capacity 1, from the demand
// through the option's other items to the sink:
//
//	source ─Min─> demand ─1─> item ─> item ─> sink      each item carries its Max
//
// A solution routes Min units through every demand, so a smaller maximum flow
// refutes the problem. Paths that share an item can swap their tails, and
// colored entries are left out; both only add flow, so a refutation stands.
package hall

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/stop"
)

// An Argument shows that some items cannot all get their lower bounds.
type Argument struct {
	Demands []int // items, ascending
	Need    int   // the sum of their lower bounds
	Room    int   // the most that their options can give them, which is less
	Limits  []int // the items whose upper bounds make it so, ascending
}

// A Network tests sets of demands on one problem.
type Network struct {
	p       *exactcover.Problem
	demands []int
	supply  map[int]arcID // by demand: its arc from the source
	paths   []path
	graph
}

type path struct {
	option int
	first  arcID // from its demand
}

// Item i enters at node 2i and leaves at 2i+1.
func entry(item int) node { return node(2 * item) }
func exit(item int) node  { return node(2*item + 1) }

func (n *Network) source() node { return entry(n.p.NumItems()) }
func (n *Network) sink() node   { return exit(n.p.NumItems()) }

// A Trial is a network with the outcome of its [Network.Test] on all its demands.
type Trial struct {
	Network  *Network
	Argument *Argument
	Options  []int
}

// Trials yields a few networks for p, each for other demands, while ctx lasts.
func Trials(ctx context.Context, p *exactcover.Problem) iter.Seq[Trial] {
	return func(yield func(Trial) bool) {
		const attempts = 6
		columns, tried := columnsOf(p), make([]bool, p.NumItems())
		for range attempts {
			demands := pickDemands(p, columns, tried)
			if demands == nil || stop.Poll(ctx) != nil {
				return
			}
			t := Trial{Network: newNetwork(p, columns, demands)}
			if t.Argument, t.Options = t.Network.Test(demands); !yield(t) {
				return
			}
		}
	}
}

// columnsOf lists the usable options of each item.
func columnsOf(p *exactcover.Problem) [][]int32 {
	columns := make([][]int32, p.NumItems())
	for k := range p.NumOptions() {
		if p.Usable(k) {
			for e := range p.Entries(k) {
				columns[e.Item] = append(columns[e.Item], int32(k))
			}
		}
	}
	return columns
}

// pickDemands returns demands that start from items not tried before, or nil if
// there are none. It goes on from each to its neighbours' neighbours, and so
// takes one whole side of a problem with two, such as a board under dominoes.
func pickDemands(p *exactcover.Problem, columns [][]int32, tried []bool) (demands []int) {
	taken, queued := make([]bool, p.NumItems()), make([]bool, p.NumItems()) // taken: a demand, or next to one
	followed := make([]bool, p.NumOptions())
	var queue []int
	enqueue := func(i int) {
		if !queued[i] && p.Item(i).Min > 0 {
			queued[i], queue = true, append(queue, i)
		}
	}
	take := func(i int) {
		taken[i] = true
		for _, k := range columns[i] {
			if !followed[k] {
				followed[k] = true
				for e := range p.Entries(int(k)) {
					enqueue(e.Item)
				}
			}
		}
	}
	for seed := range p.NumItems() {
		if !tried[seed] {
			enqueue(seed)
		}
		for ; len(queue) > 0; queue = queue[1:] {
			demand := queue[0]
			if taken[demand] {
				continue
			}
			taken[demand], tried[demand], demands = true, true, append(demands, demand)
			for _, k := range columns[demand] {
				for e := range p.Entries(int(k)) {
					if !taken[e.Item] {
						take(e.Item)
					}
				}
			}
		}
	}
	slices.Sort(demands)
	return demands
}

func newNetwork(p *exactcover.Problem, columns [][]int32, demands []int) *Network {
	n := &Network{p: p, demands: demands, supply: map[int]arcID{}, graph: newGraph(2*p.NumItems() + 2)}
	for i := range p.NumItems() {
		n.add(entry(i), exit(i), p.Item(i).Max)
	}
	joined := map[[2]node]bool{}
	var items []int
	for _, demand := range demands {
		n.supply[demand] = n.add(n.source(), exit(demand), 0)
		for _, k := range columns[demand] {
			items = items[:0]
			for e := range p.Entries(int(k)) {
				if e.Item != demand && e.Color == 0 {
					items = append(items, e.Item)
				}
			}
			// The narrower item first, as "a person's day" comes before "the person".
			slices.SortFunc(items, func(a, b int) int { return cmp.Or(len(columns[a])-len(columns[b]), a-b) })
			stop := func(at int) node {
				if at == len(items) {
					return n.sink()
				}
				return entry(items[at])
			}
			n.paths = append(n.paths, path{int(k), n.add(exit(demand), stop(0), 1)})
			for at, item := range items {
				if ends := [2]node{exit(item), stop(at + 1)}; !joined[ends] {
					joined[ends] = true
					n.add(ends[0], ends[1], unlimited)
				}
			}
		}
	}
	return n
}

// Test asks whether the given items, as far as they are demands, can get their
// lower bounds. It returns an argument that they cannot, or else the options of
// a flow that serves them, ascending, which may or may not fit together.
func (n *Network) Test(items []int) (*Argument, []int) {
	for _, arc := range n.supply {
		n.setCapacity(arc, 0)
	}
	for _, i := range items {
		if arc, ok := n.supply[i]; ok {
			n.setCapacity(arc, n.p.Item(i).Min)
		}
	}
	n.maximiseFlow(n.source(), n.sink())

	// What the source still reaches is short of flow, and every way out is full.
	var a Argument
	for _, i := range n.demands {
		if arc := n.supply[i]; n.reached(exit(i)) && n.capacity[arc] > 0 {
			a.Demands = append(a.Demands, i)
			a.Need, a.Room = a.Need+n.capacity[arc], a.Room+n.flow(arc)
		}
	}
	if a.Need > a.Room {
		for i := range n.p.NumItems() {
			if n.reached(entry(i)) && !n.reached(exit(i)) {
				a.Limits = append(a.Limits, i)
			}
		}
		return &a, nil
	}
	options := []int{}
	for _, path := range n.paths {
		if n.flow(path.first) > 0 {
			options = append(options, path.option)
		}
	}
	slices.Sort(options)
	return nil, options
}
