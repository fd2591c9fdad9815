package rule

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
)

// MaxMoves bounds the moves of an Automaton.
const MaxMoves = 1 << 18

// Automaton is any rule about a line, given as a machine that reads its digits. The
// machine starts in state 0, and some choice of its moves must end in a state of Accept.
type Automaton struct {
	Name   string // for messages; may be empty
	Line   []sudoku.Cell
	Moves  [][3]int // a state, the digit that it reads, and the next state
	Accept []int
}

var _ = spec.Register(spec.Kind{
	Name: "automaton", Nicknames: "nfa dfa machine", Rule: Automaton{}, Shape: spec.Line,
	Example: "{cells: r1c1-r1c3, moves: 0/1/0 0/2/1 1/9/1, accept: 1}", Style: spec.Trail.In(assorted...),
	Phrase: func(r sudoku.Rule) string {
		return cmp.Or(r.(Automaton).Name, "Automaton") + ": from the dot on, the digits lead a machine to a state that it accepts."
	},
	Detail: "It starts in state 0. A move is a state, a digit and the next state; a state may have several for one digit.",
	ISS:    spec.ISS{Type: "NFA"},
})

func (r Automaton) String() string { return describe(cmp.Or(r.Name, "automaton"), r.Line...) }

// Conditions implements sudoku.Rule.
func (r Automaton) Conditions(b *sudoku.Board) ([]sudoku.Condition, error) {
	if len(r.Moves) > MaxMoves {
		return nil, fmt.Errorf("it has more than %d moves (MaxMoves)", MaxMoves)
	}
	err := checkCells(b, 1, r.Line...)
	for _, move := range r.Moves {
		err = cmp.Or(err, checkNumber("state", move[0], 0), checkDigits(b, move[1]), checkNumber("state", move[2], 0))
	}
	return whole(r.Line, func(digits []int) bool {
		in := map[int]bool{0: true}
		for _, d := range digits {
			reached := make(map[int]bool)
			for _, move := range r.Moves {
				if move[1] == d && in[move[0]] {
					reached[move[2]] = true
				}
			}
			in = reached
		}
		return slices.ContainsFunc(r.Accept, func(state int) bool { return in[state] })
	}), err
}

// Lower implements sudoku.Rule.
func (r Automaton) Lower(m *sudoku.Model) {
	targets := make(map[int][]int, len(r.Moves))
	for _, move := range r.Moves {
		from := pack(move[1], move[0])
		targets[from] = append(targets[from], move[2])
	}
	m.Automaton(m.Cells(r.Line...), subsets([]int{0},
		func(list []int, state, digit int) []int { return append(list, targets[pack(digit, state)]...) },
		func(state int) bool { return slices.Contains(r.Accept, state) }))
}
