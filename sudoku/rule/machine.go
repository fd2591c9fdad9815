package rule

// Automata whose states are not numbers, and those that guess.

import (
	"encoding/binary"
	"slices"
	"sync"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sudoku"
)

// machine returns the automaton of states of any type, which it numbers as they are reached.
func machine[S comparable](start S, next func(position int, state S, digit int) (S, bool), accept func(S) bool) csp.Automaton {
	var mutex sync.Mutex
	states, numbers := []S{start}, map[S]int{start: 0}
	return csp.Automaton{
		Next: func(position, state, digit int) (int, bool) {
			mutex.Lock()
			defer mutex.Unlock()
			to, ok := next(position, states[state], digit)
			n, seen := numbers[to]
			if ok && !seen {
				n, states = len(states), append(states, to)
				numbers[to] = n
			}
			return n, ok
		},
		Accept: func(state int) bool {
			mutex.Lock()
			defer mutex.Unlock()
			return accept(states[state])
		},
	}
}

// subsets determinizes an automaton that may be in several states, none negative.
// Next appends to a list the states that follow one.
func subsets(start []int, next func(list []int, state, digit int) []int, accept func(state int) bool) csp.Automaton {
	spell := func(states []int) string {
		slices.Sort(states)
		var set []byte
		for _, state := range slices.Compact(states) {
			set = binary.AppendUvarint(set, uint64(state))
		}
		return string(set)
	}
	members := func(set string) (states []int) {
		for rest := []byte(set); len(rest) > 0; {
			state, n := binary.Uvarint(rest)
			states, rest = append(states, int(state)), rest[n:]
		}
		return states
	}
	return machine(spell(start), func(_ int, set string, digit int) (string, bool) {
		var reached []int
		for _, state := range members(set) {
			reached = next(reached, state, digit)
		}
		return spell(reached), len(reached) > 0
	}, func(set string) bool { return slices.ContainsFunc(members(set), accept) })
}

// accepts returns the condition that an automaton accepts some cells.
func accepts(m *sudoku.Model, cells []sudoku.Cell, a csp.Automaton) csp.Cond {
	return m.Reify(func(b *csp.Builder) { b.Automaton(m.Cells(cells...), a) })
}
