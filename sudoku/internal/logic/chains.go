package logic

import (
	"fmt"
	"slices"
)

// An alternatingChain has strong and weak links in turn, and a strong one at each
// end. So one of its ends is true, and what both exclude is false. If the ends are
// one candidate, that is true. If they have a weak link, the chain is a cycle, and
// the same holds of the two sides of each of its weak links.
type alternatingChain struct {
	name, cycleName     string
	rating, cycleRating int  // of the shortest; 0 if only cycles count
	inCells, inHouses   bool // where its strong links may be; unless both, its weak links keep the digit
}

var (
	xChain     = alternatingChain{name: "X-chain", cycleName: "X-cycle", rating: 66, cycleRating: 65, inHouses: true}
	yCycle     = alternatingChain{cycleName: "XY-cycle", cycleRating: 65, inCells: true}
	mixedChain = alternatingChain{name: "alternating chain", cycleName: "alternating cycle", rating: 70, cycleRating: 70, inCells: true, inHouses: true}
)

// follows reports whether the chain may go from a literal to one that it implies.
func (k *alternatingChain) follows(g *graph, from, to literal) bool {
	if k.inCells && k.inHouses {
		return true
	}
	sameDigit := g.candidate(from).Digit == g.candidate(to).Digit
	return sameDigit == (from.holds() || k.inHouses)
}

// find searches breadth first from each candidate with a strong link.
func (k alternatingChain) find(s *Solver) {
	g := s.linkGraph()
	fruitful := make([]literal, len(g.nodes)) // by node: 1 + the last start with which it has a common victim
	for node := range int32(len(g.nodes)) {
		start := falsely(node)
		if !slices.ContainsFunc(g.from(start), func(to literal) bool { return k.follows(g, start, to) }) {
			continue
		}
		if node%64 == 0 && s.stopped() {
			return
		}
		for _, victim := range g.from(start.not()) {
			if k.follows(g, start.not(), victim) {
				for _, end := range g.from(victim.not()) {
					fruitful[end>>1] = start + 1
				}
			}
		}
		for l := range g.search(start) {
			length := int(g.length[l])
			if l.holds() {
				if !s.beats(k.cycleRating+lengthSurcharge(length), length) {
					break
				}
				if length > 2 && fruitful[l>>1] == start+1 {
					k.offer(s, start, l)
				}
			}
			for _, to := range g.from(l) {
				if g.length[to] == 0 && (to.holds() || len(g.from(to)) > 0) && k.follows(g, l, to) {
					g.reach(to, l)
				}
			}
		}
	}
}

func (k *alternatingChain) offer(s *Solver, start, end literal) {
	g := &s.graph
	first, last := g.candidate(start), g.candidate(end)
	cycle := s.excludes(first, last) && k.follows(g, end, start)
	step := Step{Rating: k.rating, size: int(g.length[end])}
	switch {
	case cycle:
		step.Rating = k.cycleRating
	case k.rating == 0:
		return
	case first != last:
		step.size += 2 // The victim is at both ends.
	}
	if step.Rating += lengthSurcharge(step.size); !s.beats(step.Rating, step.size) {
		return
	}
	path := g.path(end)
	if first == last {
		step.Placed = []Candidate{first}
	} else {
		step.Removed = s.excludedByAll(first, last)
	}
	for i := 2; cycle && i < len(path); i += 2 {
		step.Removed = append(step.Removed, s.excludedByAll(path[i-1], path[i])...)
	}
	step.tell = func(step *Step) string {
		step.Technique, step.Cells, step.Chain = k.nameOf(s, path), cellsOf(path), s.inferences(path, false)
		switch {
		case cycle:
			step.Technique = k.cycleName
			return fmt.Sprintf("the chain through %s closes, and every second candidate on it is true", s.cellList(step.Cells)) + so
		case first == last:
			return fmt.Sprintf("supposing that %s leads to the opposite", s.isNot(first)) + so
		default:
			return fmt.Sprintf("either %s or, by a chain, %s", s.is(first), s.is(last)) + so
		}
	}
	s.offer(step)
}

// nameOf returns the name that solvers have for the shape of an open chain.
func (k *alternatingChain) nameOf(s *Solver, path []Candidate) string {
	var links string // a letter for each strong link
	keepsDigit := path[0].Digit == path[len(path)-1].Digit
	for i := 0; i < len(path); i += 2 {
		keepsDigit = keepsDigit && (i == 0 || path[i-1].Digit == path[i].Digit)
		if h, ok := s.conjugates(path[i], path[i+1]); ok {
			links += [...]string{Row: "r", Column: "c", Box: "b", Extra: "b"}[s.groups[h].Kind]
		} else {
			links += "y"
		}
	}
	switch {
	case !keepsDigit || path[0] == path[len(path)-1]:
	case links == "rr" || links == "cc":
		return "skyscraper"
	case links == "rc" || links == "cr":
		return "two-string kite"
	case len(links) == 2 && !k.inCells:
		return "turbot fish"
	case links == "yry" || links == "ycy" || links == "yby":
		return "W-wing"
	case !slices.ContainsFunc([]byte(links), func(link byte) bool { return link != 'y' }):
		return "XY-chain"
	}
	return k.name
}
