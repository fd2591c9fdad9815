package trace

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/sudoku"
)

// recordLee records Lee's method. It never backtracks, so its tree is a path.
func recordLee(p *sudoku.Puzzle, settings Settings) *Trace {
	t := newTrace("lee", "Lee's method starts with the digits that the givens leave.", settings)
	var steps []sudoku.LeeStep
	result := sudoku.Lee(p, func(s sudoku.LeeStep) { steps = append(steps, s) })
	l := p.Layout()
	peers := peersOf(l, steps)
	for i, c := range l.Cells() {
		t.scene.variables = append(t.scene.variables, variable{Name: c.String(), Domain: remaining(p, i, peers[i])})
	}
	for _, s := range steps {
		if !t.admit() {
			return t
		}
		if s.Kind == sudoku.LeeVisit {
			line := fmt.Sprintf("Pass %d: visit the block from %v to %v.", s.Pass+1, s.Block[0], s.Block[len(s.Block)-1])
			t.follow(event{Kind: note, Text: line, Subject: -1, Related: indices(l, s.Block)})
			continue
		}
		digit, i := p.Symbol(s.Digit), indices(l, []sudoku.Cell{s.Cell})[0]
		line := fmt.Sprintf("%s is the only digit left for %v.", digit, s.Cell)
		if s.Kind == sudoku.LeeOnlyCell {
			line = fmt.Sprintf("%v is the only place left for %s in its block.", s.Cell, digit)
		}
		e := event{Kind: assign, Text: line, Subject: i, Values: []int{s.Digit}, Related: peers[i]}
		t.branch(e, fmt.Sprint(s.Cell, "=", digit), t.current(), t.Steps())
	}
	if result.Solved {
		t.solved(t.current())
	} else if !result.Impossible {
		t.Outcome = Stalled
	}
	return t
}

func indices(l *sudoku.Layout, cells []sudoku.Cell) []int {
	numbers := make([]int, len(cells))
	for i, c := range cells {
		numbers[i], _ = l.Index(c)
	}
	return numbers
}

// peersOf returns for each cell the others in its rows, its columns and the
// blocks that the steps visit.
func peersOf(l *sudoku.Layout, steps []sudoku.LeeStep) [][]int {
	houses := l.Regions()
	for _, s := range steps {
		if s.Kind == sudoku.LeeVisit && s.Pass == 0 {
			houses = append(houses, s.Block)
		}
	}
	if s := l.Shape(); !s.Repeats {
		for _, corner := range l.Corners() {
			lines := make([][]sudoku.Cell, s.Rows+s.Columns)
			for k := range s.Rows * s.Columns {
				row, column := k/s.Columns, k%s.Columns
				lines[row] = append(lines[row], corner.Move(row, column))
				lines[s.Rows+column] = append(lines[s.Rows+column], corner.Move(row, column))
			}
			houses = append(houses, lines...)
		}
	}
	peers := make([][]int, l.NumCells())
	for _, house := range houses {
		cells := indices(l, house)
		for _, i := range cells {
			peers[i] = append(peers[i], cells...)
		}
	}
	for i := range peers {
		slices.Sort(peers[i])
		peers[i] = slices.DeleteFunc(slices.Compact(peers[i]), func(j int) bool { return j == i })
	}
	return peers
}

// remaining returns the digits that the givens and pencil marks leave a cell.
func remaining(p *sudoku.Puzzle, cell int, peers []int) []int {
	if given := p.Given(cell); given != p.Layout().Blank() {
		return []int{given}
	}
	digits, allowed := []int{}, p.Allowed(cell)
	for d := p.Layout().Lowest(); d <= p.Layout().Highest(); d++ {
		taken := slices.ContainsFunc(peers, func(peer int) bool { return p.Given(peer) == d })
		if !taken && (allowed == nil || slices.Contains(allowed, d)) {
			digits = append(digits, d)
		}
	}
	return digits
}
