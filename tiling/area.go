package tiling

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/internal/base/text"
)

// checkArea asks whether some choice of counts gives the area of the board,
// of which so many cells may stay empty.
func (p *Puzzle) checkArea(optional int) error {
	area, least, most := len(p.board.cells), 0, 0
	for _, piece := range p.pieces {
		least += piece.Min * len(piece.Shape)
		most += min(piece.Max, area+1) * len(piece.Shape)
	}
	mismatch := func(pieces string, cells int) error {
		board := text.Plural(area, "cell")
		if optional > 0 && optional < area {
			board += fmt.Sprintf(", of which %d must be covered", area-optional)
		}
		return fmt.Errorf("the areas cannot match: the board has %s, and %s %d", board, pieces, cells)
	}
	switch {
	case least == most && (least > area || least < area-optional):
		return mismatch("the pieces cover", least)
	case least > area:
		return mismatch("the pieces cover at least", least)
	case least >= area-optional:
		return nil
	case most < area-optional:
		return mismatch("the pieces cover at most", most)
	}
	if short := p.shortfall(area - least); short > optional {
		return mismatch("short of that the pieces cover at most", area-short)
	}
	return nil
}

// shortfall returns by how much the optional copies of the pieces must miss
// covering exactly the given area. It is a bounded subset sum.
func (p *Puzzle) shortfall(area int) int {
	optional := map[int]int{} // copies by size
	for _, piece := range p.pieces {
		optional[len(piece.Shape)] += min(piece.Max-piece.Min, area)
	}
	// spare[a] is how many copies of the current size are left over once the
	// sum a is reached, or negative if it is out of reach.
	spare := slices.Repeat([]int{-1}, area+1)
	spare[0] = 0
	for size, copies := range optional {
		for a := range spare {
			if spare[a] >= 0 {
				spare[a] = copies
			} else if a >= size {
				spare[a] = spare[a-size] - 1
			}
		}
	}
	short := 0
	for spare[area-short] < 0 {
		short++
	}
	return short
}
