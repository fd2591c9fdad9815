package cdcl

// propagate assigns every literal that the trail forces. It returns a clause
// that has become false, or nil. Binary clauses go first: they are cheap, and
// make short reasons.
//
// When it returns nil, a long clause with a false watch also has a true
// literal, assigned at the same decision level or below.
func (e *engine) propagate() []Lit {
	values := e.values
	for pairHead := e.head; e.head < len(e.trail); e.head++ {
		for ; pairHead < len(e.trail); pairHead++ {
			falsified := e.trail[pairHead].Not()
			for _, other := range e.pairs[falsified] {
				switch values[other] {
				case unset:
					e.assign(other, binaryFlag|reason(falsified))
				case no:
					e.analysis.pair = [2]Lit{other, falsified}
					return e.analysis.pair[:]
				}
			}
		}
		if conflict := e.visit(e.trail[e.head].Not()); conflict != nil {
			return conflict
		}
	}
	return nil
}

// visit finds each clause that watches a newly false literal another watch,
// or else assigns its last open literal, or else returns it as a conflict.
func (e *engine) visit(falsified Lit) []Lit {
	values, arena, watches := e.values, e.arena, e.watches[falsified]
	kept := 0
	e.Visits += int64(len(watches))
	for i, w := range watches {
		watches[kept] = w
		kept++
		if values[w.blocker] == yes {
			continue
		}
		clause := arena[w.clause+headerSize:][:arena[w.clause+sizeField]]
		other := clause[0] ^ clause[1] ^ falsified
		if values[other] == yes {
			watches[kept-1].blocker = other
			continue
		}
		if k := openPlace(clause, int(arena[w.clause+resumeField]), values); k > 0 {
			arena[w.clause+resumeField] = Lit(k)
			next := clause[k]
			if values[next] == yes {
				watches[kept-1].blocker = next
				continue
			}
			clause[0], clause[1], clause[k] = other, next, falsified
			e.watches[next] = append(e.watches[next], watch{other, w.clause})
			kept--
			continue
		}
		clause[0], clause[1] = other, falsified
		if values[other] == no {
			e.watches[falsified] = append(watches[:kept], watches[i+1:]...)
			e.arena[w.clause+glueField] |= usedFlag
			return clause
		}
		e.assign(other, reason(w.clause))
	}
	if kept < len(watches) {
		e.watches[falsified] = watches[:kept]
	}
	return nil
}

// openPlace returns the place of an unwatched literal that is not false, or 0.
// It looks from a given place to the end, then from the start.
func openPlace(clause []Lit, from int, values []truth) int {
	for k := from; k < len(clause); k++ {
		if values[clause[k]] != no {
			return k
		}
	}
	for k := 2; k < from; k++ {
		if values[clause[k]] != no {
			return k
		}
	}
	return 0
}
