package sudoku

import (
	"slices"

	"github.com/xsolve/xsolve/sudoku/internal/lee"
)

// A LeeResult says how far Lee's method got. If it is neither Solved nor
// Impossible, the method stalled, and the answer is unknown.
type LeeResult struct {
	Digits     []int // the givens and the digits that are forced, with the layout's Blank elsewhere
	Solved     bool  // Digits is the only solution
	Impossible bool  // there is no solution

	Passes            int  // over the blocks, including a last one that found nothing
	Visits            int  // to a block that had a blank
	Steps             int  // visits and assignments
	FirstPassSufficed bool // one visit to each block solved the puzzle
}

// A LeeKind says what a LeeStep does.
type LeeKind int

// The kinds of step in Lee's method.
const (
	LeeVisit     = LeeKind(lee.Visit)     // turn to a block
	LeeOnlyDigit = LeeKind(lee.OnlyDigit) // fill a blank that has one digit left
	LeeOnlyCell  = LeeKind(lee.OnlyCell)  // place a digit that has one blank left in the block
)

// A LeeStep is a visit to a block, or an assignment during that visit.
type LeeStep struct {
	Kind  LeeKind
	Pass  int    // from 0
	Block []Cell // the block being visited
	Cell  Cell   // of an assignment
	Digit int    // of an assignment
}

// Lee applies Sang-Un Lee's method: it visits the blocks, fullest first, and
// assigns the digits that are forced there, until a pass finds no more. The blocks
// are the regions, and the groups in which a rule needs every digit once, such as
// the windows of Hypersudoku. Other rules force nothing, but the result is held to
// them. Observe, unless nil, sees each step.
func Lee(p *Puzzle, observe func(LeeStep)) LeeResult {
	if p.Clash() != nil {
		return LeeResult{Digits: p.Givens(), Impossible: true}
	}
	l := p.layout
	grid := lee.Grid{All: uint64(l.allDigits()), Blank: l.Blank(), Digits: p.Givens(), Allowed: p.allCandidates(), Lines: l.lines(), Blocks: p.blocks()}
	var relay func(lee.Step)
	if observe != nil {
		relay = func(s lee.Step) {
			observe(LeeStep{LeeKind(s.Kind), s.Pass, l.cellsAt(grid.Blocks[s.Block]), l.cells[s.Cell], s.Digit})
		}
	}
	r := lee.Run(grid, relay)
	impossible := r.Contradiction || p.violation(r.Digits) != nil
	solved := !impossible && !slices.Contains(r.Digits, l.Blank())
	return LeeResult{
		Digits: r.Digits, Solved: solved, Impossible: impossible,
		Passes: r.Passes, Visits: r.Visits, Steps: r.Visits + r.Assignments, FirstPassSufficed: solved && r.Passes <= 1,
	}
}

// lines returns the cells of each row and column.
func (l *Layout) lines() [][]int {
	lines := make([][]int, l.numLines)
	for k := range lines {
		lines[k] = l.houses[k].cells
	}
	return lines
}

// blocks returns the blocks of Lee's method. Where a cell is in no region, its
// row stands in for one, so that every cell is visited.
func (p *Puzzle) blocks() [][]int {
	l := p.layout
	var blocks [][]int
	for _, region := range l.regions {
		blocks = append(blocks, l.indices(region))
	}
	for _, line := range l.lines() {
		isRow := l.cells[line[0]].Row == l.cells[line[len(line)-1]].Row
		if isRow && slices.ContainsFunc(line, func(i int) bool { return l.region[i] == none }) {
			blocks = append(blocks, line)
		}
	}
	for c := range p.conditions() {
		if c.Distinct {
			blocks = append(blocks, l.indices(c.Cells))
		}
	}
	return slices.DeleteFunc(blocks, func(cells []int) bool { return len(cells) != l.size })
}
