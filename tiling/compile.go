package tiling

// Tiling as exact cover, after Knuth, "Dancing links" (2000): an item for each
// cell and each piece, and an option for each way to lay a piece on the board.
//
// Item i is cell i. Options come piece by piece, then by orientation, then by
// first cell, so p.placements is sorted. Copies of a piece share one item with
// a multiplicity, so swapping two copies makes no new solution.

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
)

// areaItem names the item that stands for an area that cannot match.
const areaItem = "area"

// A place is a placement in short: the piece, which of its orientations, and
// the number of the board's cell under its first cell.
type place struct{ piece, orientation, first int32 }

func comparePlaces(a, b place) int {
	return cmp.Or(cmp.Compare(a.piece, b.piece), cmp.Compare(a.orientation, b.orientation), cmp.Compare(a.first, b.first))
}

func (p *Puzzle) compile(limits Limits) (err error) {
	for _, piece := range p.pieces {
		p.orientations = append(p.orientations, piece.Shape.orientations(piece.Moves.group(p.solid)))
	}
	if err := p.checkSize(limits); err != nil {
		return err
	}
	if p.areaErr = p.checkArea(); p.areaErr != nil {
		p.warnings = append(p.warnings, text.Warningf("area", "%v", p.areaErr))
	}
	var b exactcover.Builder
	p.declareCells(&b)
	for i, piece := range p.pieces {
		var item []exactcover.Entry
		if p.countMatters(piece) {
			item = []exactcover.Entry{{Item: b.Bounded(piece.Name, piece.Min, max(piece.Min, 1, p.mostCopies(piece)))}}
		}
		before := len(p.placements)
		for o := range p.orientations[i] {
			p.addOptions(&b, i, o, item)
		}
		if len(p.placements) == before {
			p.warnings = append(p.warnings, text.Warningf("no-placement", "piece %s fits nowhere on the board", text.Quote(piece.Name)))
		}
	}
	if p.areaErr != nil {
		b.Primary(areaItem)
	}
	p.cover, err = b.Build()
	return err
}

func (p *Puzzle) declareCells(b *exactcover.Builder) {
	for _, c := range p.board.cells {
		if p.gaps {
			b.Secondary(p.board.name(c))
		} else {
			b.Primary(p.board.name(c))
		}
	}
}

// mostCopies is the piece's upper bound, or as many as the board's area holds.
func (p *Puzzle) mostCopies(piece Piece) int {
	return min(piece.Max, len(p.board.cells)/len(piece.Shape))
}

// countMatters reports whether a piece needs an item. Leaving out one whose
// bounds always hold gives a problem without multiplicities, which is quicker.
func (p *Puzzle) countMatters(piece Piece) bool {
	switch {
	case p.gaps: // Options need a primary item.
		return true
	case len(p.pieces) == 1: // The area has decided the count.
		return false
	}
	return piece.Min > 0 || piece.Max < len(p.board.cells)/len(piece.Shape)
}

// endsLikeOrientation matches a name such as A/1. Its labels always give the
// orientation, or they could be those of a piece A.
var endsLikeOrientation = regexp.MustCompile(`/\d+$`)

// addOptions adds every placement of one orientation of a piece.
func (p *Puzzle) addOptions(b *exactcover.Builder, piece, orientation int, item []exactcover.Entry) {
	shape, label := p.orientations[piece][orientation], p.pieces[piece].Name
	if len(p.orientations[piece]) > 1 || endsLikeOrientation.MatchString(label) {
		label = fmt.Sprint(label, "/", orientation+1)
	}
	low, high := shape.bounds()
	entries := slices.Grow(slices.Clone(item), len(shape))
	for first, at := range p.board.cells {
		if !p.board.spans(at.plus(low)) || !p.board.spans(at.plus(high)) {
			continue
		}
		entries = entries[:len(item)]
		for _, c := range shape {
			cell := p.board.find(at.plus(c))
			if cell == none {
				break
			}
			entries = append(entries, exactcover.Entry{Item: int(cell)})
		}
		if len(entries) == len(item)+len(shape) {
			b.Add(exactcover.Option{Label: label + "@" + p.board.name(at), Entries: entries})
			p.placements = append(p.placements, place{int32(piece), int32(orientation), int32(first)})
		}
	}
}

// checkSize refuses a puzzle that could pass a limit, before the memory is
// taken. It counts the placements as if the board had no holes.
func (p *Puzzle) checkSize(limits Limits) error {
	var options, entries int
	for _, shapes := range p.orientations {
		for _, shape := range shapes {
			room := p.board.size.minus(shape.extent()).plus(Cell{1, 1, 1})
			n := min(max(room.Layer, 0)*max(room.Row, 0)*max(room.Column, 0), len(p.board.cells))
			options, entries = options+n, entries+n*(len(shape)+1)
		}
	}
	switch {
	case len(p.board.cells)+len(p.pieces) > limits.Items:
		return text.TooMany("cells and pieces", "MaxItems", limits.Items)
	case options > MaxPlacements:
		return text.TooMany("placements", "MaxPlacements", MaxPlacements)
	case entries-options > MaxPlacedCells:
		return text.TooMany("cells in all placements", "MaxPlacedCells", MaxPlacedCells)
	case options > limits.Options:
		return text.TooMany("placements", "MaxOptions", limits.Options)
	case entries > limits.Entries:
		return text.TooMany("cells in all placements", "MaxEntries", limits.Entries)
	}
	return nil
}

// checkArea asks whether some choice of counts gives the area of the board.
func (p *Puzzle) checkArea() error {
	area, least, most := len(p.board.cells), 0, 0
	for _, piece := range p.pieces {
		least += piece.Min * len(piece.Shape)
		most += min(piece.Max, area+1) * len(piece.Shape)
	}
	mismatch := func(pieces string, cells int) error {
		return fmt.Errorf("the areas cannot match: the board has %s, and %s %d", text.Plural(area, "cell"), pieces, cells)
	}
	switch {
	case least == most && (least > area || least < area && !p.gaps):
		return mismatch("the pieces cover", least)
	case least > area:
		return mismatch("the pieces cover at least", least)
	case p.gaps:
		return nil
	case most < area:
		return mismatch("the pieces cover at most", most)
	}
	if short := p.shortfall(area - least); short > 0 {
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
