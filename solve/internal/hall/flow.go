package hall

// Maximum flow by Dinic's algorithm: number the nodes by their distance from
// the source, push flow along shortest paths until none is left, and repeat.
// Arcs come in pairs: a^1 is the reverse of a, with capacity 0.

import "math"

type (
	node  int32
	arcID int32
)

const unlimited = math.MaxInt32

type graph struct {
	out      [][]arcID // by node
	head     []node    // by arc
	capacity []int
	spare    []int   // the capacity that the flow leaves
	distance []int32 // by node, from 1; 0 if it is not reached
	next     []int   // by node: the first of its arcs that may still lead on
}

func newGraph(nodes int) graph {
	return graph{out: make([][]arcID, nodes), distance: make([]int32, nodes), next: make([]int, nodes)}
}

func (g *graph) add(from, to node, capacity int) arcID {
	a := arcID(len(g.head))
	g.out[from], g.out[to] = append(g.out[from], a), append(g.out[to], a^1)
	g.head, g.capacity = append(g.head, to, from), append(g.capacity, capacity, 0)
	return a
}

func (g *graph) setCapacity(a arcID, capacity int) { g.capacity[a] = capacity }

func (g *graph) flow(a arcID) int { return g.spare[a^1] }

// reached reports, after maximiseFlow, whether more could flow from the source to v.
func (g *graph) reached(v node) bool { return g.distance[v] > 0 }

func (g *graph) maximiseFlow(source, sink node) {
	g.spare = append(g.spare[:0], g.capacity...)
	for g.measure(source); g.reached(sink); g.measure(source) {
		g.saturate(source, sink)
	}
}

func (g *graph) measure(source node) {
	clear(g.distance)
	g.distance[source] = 1
	for queue := []node{source}; len(queue) > 0; queue = queue[1:] {
		for _, a := range g.out[queue[0]] {
			if to := g.head[a]; g.spare[a] > 0 && g.distance[to] == 0 {
				g.distance[to], queue = g.distance[queue[0]]+1, append(queue, to)
			}
		}
	}
}

// saturate pushes one unit at a time, since every path has an arc of capacity 1.
func (g *graph) saturate(source, sink node) {
	clear(g.next)
	var trail []arcID
	for v := source; ; {
		switch {
		case v == sink:
			for _, a := range trail {
				g.spare[a]--
				g.spare[a^1]++
			}
			v, trail = source, trail[:0]
		case g.next[v] < len(g.out[v]):
			if a := g.out[v][g.next[v]]; g.spare[a] > 0 && g.distance[g.head[a]] == g.distance[v]+1 {
				v, trail = g.head[a], append(trail, a)
			} else {
				g.next[v]++
			}
		case v == source:
			return
		default: // a dead end
			v, trail = g.head[trail[len(trail)-1]^1], trail[:len(trail)-1]
			g.next[v]++
		}
	}
}
