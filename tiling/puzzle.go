// Package tiling describes puzzles of polyominoes and polycubes, and compiles
// them to exact cover.
//
// A puzzle is a board and some pieces. Make one with [New] or a [Builder], or
// [Read] it from YAML. [Puzzle.Cover] is its exact-cover problem, which any
// solver takes; each option there is a [Placement]. [Puzzle.Distinct] and
// [Puzzle.CountDistinct] take solutions that differ by a turn or a reflection
// of the board as one.
package tiling

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
)

// A Puzzle is a board with the pieces to place on it. It is immutable and safe
// to share between goroutines.
type Puzzle struct {
	title  string
	board  board
	pieces []Piece
	gaps   bool
	solid  bool

	orientations [][]Shape // by piece, in normal form
	placements   []place   // by option
	cover        *exactcover.Problem
	areaErr      error
	warnings     []Warning
}

// A Placement is a piece in its place on the board.
type Placement struct {
	Piece int    // the position in [Puzzle.Pieces]
	Name  string // the piece's name
	Cells Shape  // in reading order
}

// Title returns the puzzle's title, if it has one.
func (p *Puzzle) Title() string { return p.title }

// Board returns the cells of the board in reading order, layer by layer.
func (p *Puzzle) Board() Shape { return slices.Clone(p.board.cells) }

// Size returns how many rows, columns and layers the board reaches over.
func (p *Puzzle) Size() (rows, columns, layers int) {
	return p.board.size.Row, p.board.size.Column, p.board.size.Layer
}

// Pieces returns the pieces, with their names and counts filled in.
func (p *Puzzle) Pieces() []Piece {
	pieces := slices.Clone(p.pieces)
	for i := range pieces {
		pieces[i].Shape = slices.Clone(pieces[i].Shape)
	}
	return pieces
}

// Cover returns the puzzle as an exact-cover problem with the same solutions.
// Its items are the cells (r1c2, or l3r1c2 with layers), then the pieces whose
// count matters. Each option is a placement, with a label such as F/3@r1c2:
// piece F in its third orientation, with its first cell at r1c2.
func (p *Puzzle) Cover() *exactcover.Problem { return p.cover }

// Placement returns what option k of [Puzzle.Cover] stands for.
func (p *Puzzle) Placement(k int) Placement {
	at := p.placements[k]
	cells := slices.Clone(p.orientations[at.piece][at.orientation])
	for i, c := range cells {
		cells[i] = c.plus(p.board.cells[at.first])
	}
	return Placement{Piece: int(at.piece), Name: p.pieces[at.piece].Name, Cells: cells}
}

// CheckArea returns an error if the pieces' areas alone rule out a solution.
// [Puzzle.Cover] then has an item "area" that no option holds, so that every
// solver finds at once that there is none.
func (p *Puzzle) CheckArea() error { return p.areaErr }

// Warnings tells of an area that cannot match, and of pieces that fit nowhere.
func (p *Puzzle) Warnings() []Warning { return slices.Clone(p.warnings) }

// Require returns the puzzle whose solutions include the given placements.
func (p *Puzzle) Require(options ...int) (*Puzzle, error) {
	return p.restricted(p.cover.Require(options...))
}

// Forbid returns the puzzle whose solutions avoid the given placements.
func (p *Puzzle) Forbid(options ...int) (*Puzzle, error) {
	return p.restricted(p.cover.Forbid(options...))
}

func (p *Puzzle) restricted(cover *exactcover.Problem, err error) (*Puzzle, error) {
	if err != nil {
		return nil, err
	}
	q := *p
	q.cover = cover
	return &q, nil
}

// Verify returns nil if s solves the puzzle, and otherwise its first fault. It
// checks s against the exact-cover problem, then lays the pieces on the board.
func (p *Puzzle) Verify(s exactcover.Solution) error {
	if err := p.cover.Verify(s); err != nil {
		return err
	}
	empty := make(map[Cell]bool, len(p.board.cells))
	for _, c := range p.board.cells {
		empty[c] = true
	}
	copies := make([]int, len(p.pieces))
	for _, k := range s {
		placement := p.Placement(k)
		copies[placement.Piece]++
		for _, c := range placement.Cells {
			if !empty[c] {
				return fmt.Errorf("%s is covered twice or is not on the board", p.board.name(c))
			}
			delete(empty, c)
		}
	}
	if len(empty) > 0 && !p.gaps {
		return fmt.Errorf("%d cells stay empty", len(empty))
	}
	for i, piece := range p.pieces {
		if copies[i] < piece.Min || copies[i] > piece.Max {
			return fmt.Errorf("piece %q cannot be used %d times", piece.Name, copies[i])
		}
	}
	return nil
}

// A board numbers its cells in reading order.
type board struct {
	cells Shape
	size  Cell    // one more than the greatest coordinates
	index []int32 // by position in that box: the cell's number, or none
}

const none = -1

func newBoard(sorted Shape) board {
	_, high := sorted.bounds()
	b := board{cells: sorted, size: high.plus(Cell{1, 1, 1})}
	b.index = slices.Repeat([]int32{none}, b.size.Layer*b.size.Row*b.size.Column)
	for i, c := range sorted {
		b.index[b.position(c)] = int32(i)
	}
	return b
}

func (b *board) position(c Cell) int { return (c.Layer*b.size.Row+c.Row)*b.size.Column + c.Column }

// spans reports whether c lies in the board's box, as a cell or as a hole.
func (b *board) spans(c Cell) bool {
	return min(c.Layer, c.Row, c.Column) >= 0 && c.Layer < b.size.Layer && c.Row < b.size.Row && c.Column < b.size.Column
}

// find returns the number of a cell in the board's box, or none for a hole.
func (b *board) find(c Cell) int32 { return b.index[b.position(c)] }

func (b *board) name(c Cell) string {
	if b.size.Layer > 1 {
		return fmt.Sprintf("l%dr%dc%d", c.Layer+1, c.Row+1, c.Column+1)
	}
	return fmt.Sprintf("r%dc%d", c.Row+1, c.Column+1)
}
