package logic

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A graph has a node for each candidate of an unfilled cell. Of two nodes with a
// weak link, at most one is true. Of two with a strong link, the only candidates
// of a cell or the only places of a digit in a house, at least one is.
//
// A literal is a node that is true, 2*node+1, or false, 2*node. A true literal
// implies the false ones across its weak links, and a false one the true ones
// across its strong links. A chain is a path of such implications.
type graph struct {
	current bool // it is that of the position
	nodes   []Candidate
	nodeAt  []int32   // by slot
	implied []literal // those of literal l are implied[first[l]:first[l+1]]
	first   []int32

	// The last breadth-first search.
	queue  []literal
	parent []literal // by literal
	length []int32   // by literal: of the path to it, in literals; 0 if it was not reached
}

type literal int32

func falsely(node int32) literal { return literal(2 * node) }
func (l literal) holds() bool    { return l&1 != 0 }
func (l literal) not() literal   { return l ^ 1 }

func (g *graph) candidate(l literal) Candidate { return g.nodes[l>>1] }
func (g *graph) from(l literal) []literal      { return g.implied[g.first[l]:g.first[l+1]] }

// linkGraph returns the graph of the position.
func (s *Solver) linkGraph() *graph {
	g := &s.graph
	if g.current {
		return g
	}
	if g.nodeAt == nil {
		g.nodeAt = make([]int32, s.slot(len(s.candidates), 0))
	}
	g.current, g.nodes, g.implied, g.first, g.queue = true, g.nodes[:0], g.implied[:0], g.first[:0], g.queue[:0]
	for cell, digits := range s.candidates {
		for d := range members(digits) {
			if !s.filled[cell] {
				g.nodeAt[s.slot(cell, d)], g.nodes = int32(len(g.nodes)), append(g.nodes, Candidate{cell, d})
			}
		}
	}
	off := func(c Candidate) literal { return falsely(g.nodeAt[s.slot(c.Cell, c.Digit)]) }
	for _, c := range g.nodes {
		g.first = append(g.first, int32(len(g.implied)))
		if digits := s.candidates[c.Cell]; count(digits) == 2 {
			g.implied = append(g.implied, off(Candidate{c.Cell, lowest(digits &^ (1 << c.Digit))}).not())
		}
		for _, seat := range s.seats[c.Cell] {
			if places := s.placesOf(seat.house, c.Digit); count(places) == 2 {
				g.implied = append(g.implied, off(Candidate{s.groups[seat.house].Cells[lowest(places&^seat.bit)], c.Digit}).not())
			}
		}
		g.first = append(g.first, int32(len(g.implied)))
		s.excluded = s.appendExcluded(s.excluded[:0], c)
		for _, other := range s.excluded {
			if !s.filled[other.Cell] {
				g.implied = append(g.implied, off(other))
			}
		}
	}
	g.first = append(g.first, int32(len(g.implied)))
	n := 2 * len(g.nodes)
	g.parent, g.length = slices.Grow(g.parent[:0], n)[:n], zeroed(g.length, n)
	return g
}

// zeroed returns n zeros, in the buffer if it has room.
func zeroed[T any](buffer []T, n int) []T {
	buffer = slices.Grow(buffer[:0], n)[:n]
	clear(buffer)
	return buffer
}

// search yields a literal and then, breadth first, those that the caller goes on to reach.
func (g *graph) search(start literal) iter.Seq[literal] {
	for _, l := range g.queue {
		g.length[l] = 0
	}
	g.queue, g.length[start] = append(g.queue[:0], start), 1
	return func(yield func(literal) bool) {
		head := 0
		for head < len(g.queue) && yield(g.queue[head]) {
			head++
		}
	}
}

// reach queues a literal, unless the search has been there.
func (g *graph) reach(l, parent literal) {
	if g.length[l] == 0 {
		g.queue, g.parent[l], g.length[l] = append(g.queue, l), parent, g.length[parent]+1
	}
}

// path returns the candidates from the start of the search to a literal.
func (g *graph) path(end literal) []Candidate {
	path := make([]Candidate, g.length[end])
	for k := range slices.Backward(path) {
		path[k], end = g.candidate(end), g.parent[end]
	}
	return path
}

// lengthSurcharge is what a chain's length, in literals, adds to its rating: a
// tenth each time that it exceeds one of 4, 6, 8, 12, 16, 24 and so on by more than two.
func lengthSurcharge(length int) (tenths int) {
	for bound := 4; length-2 > bound; tenths++ {
		bound += bound / (2 + tenths%2)
	}
	return tenths
}

// inferences words a chain whose candidates are true and false in turn. Each line ends at a true one.
func (s *Solver) inferences(path []Candidate, holds bool) (chain []Inference) {
	var line Inference
	var words []string
	for k, c := range path {
		var why string
		if holds {
			if line.Placed = append(line.Placed, c); k > 0 {
				why = s.strongLink(path[k-1], c)
			}
			words = append(words, s.is(c)+why)
		} else {
			if line.Removed = append(line.Removed, c); k > 0 {
				if name, _ := s.weakLink(path[k-1], c); name != "" {
					why = " (" + name + ")"
				}
			}
			words = append(words, s.isNot(c)+why)
		}
		if holds && k > 0 || k == len(path)-1 {
			opening := "then "
			if chain == nil {
				opening = "suppose "
			}
			line.Text = sentence(opening + strings.Join(words, ", so "))
			chain, line, words = append(chain, line), Inference{}, nil
		}
		holds = !holds
	}
	return chain
}

// strongLink says in brackets why c is true if another candidate is not.
func (s *Solver) strongLink(other, c Candidate) string {
	if h, ok := s.conjugates(other, c); ok {
		return fmt.Sprintf(" (its other place in %s)", s.groups[h].Name)
	}
	return " (its other candidate)"
}

// conjugates returns a house in which two candidates are the only places of a digit.
func (s *Solver) conjugates(a, b Candidate) (house int, ok bool) {
	for _, seat := range s.seats[a.Cell] {
		if a.Digit == b.Digit && count(s.placesOf(seat.house, a.Digit)) == 2 && s.inGroup(b.Cell, seat.house) {
			return seat.house, true
		}
	}
	return 0, false
}

// weakLink names the group or rule by which two candidates exclude each other, or nothing if they share a cell.
func (s *Solver) weakLink(a, b Candidate) (name string, kind Kind) {
	if a.Cell == b.Cell {
		return "", Row
	}
	kind = Extra
	for _, g := range s.groupsOf[a.Cell] {
		if group := &s.groups[g]; a.Digit == b.Digit && s.inGroup(b.Cell, g) && (name == "" || group.Kind < kind) {
			name, kind = group.Name, group.Kind
		}
	}
	if name == "" {
		name = "the " + s.linkBetween(a, b).rule
	}
	return name, kind
}
