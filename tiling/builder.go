package tiling

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"

	"github.com/xsolve/xsolve/internal/base/text"
)

const (
	// MaxCells bounds the cells of a board with its holes, and those of all
	// pieces together.
	MaxCells = 1 << 18

	// MaxPieces bounds the number of different pieces.
	MaxPieces = 2000

	// MaxPlacements bounds the ways to lay a piece on the board, and MaxPlacedCells
	// the cells in all of them. They lie below the limits of an exact-cover
	// problem, since one short line of text can ask for all that they allow.
	MaxPlacements  = 3_000_000
	MaxPlacedCells = 20_000_000

	// Unlimited as a piece's Max lets it be used as often as it fits.
	Unlimited = math.MaxInt
)

// A Piece is a shape to be placed on the board.
type Piece struct {
	// Name may hold any text, but must differ from the other names, from the
	// names of cells such as r1c2, and from "area". It defaults to P1, P2, ...
	Name  string
	Shape Shape
	// Min and Max bound how many copies a solution uses. If both are 0, it
	// uses exactly one.
	Min, Max int
	Moves    Moves
}

// A Builder assembles a puzzle. The first mistake is kept and returned by
// Build, so the other calls need no checking.
type Builder struct {
	title      string
	board      Shape
	pieces     []Piece
	pieceCells int
	gaps       bool
	limits     Limits
	err        error
}

// NewBuilder starts a puzzle whose board must be filled.
func NewBuilder(board Shape) *Builder {
	b := &Builder{board: board.sorted()}
	if err := board.check(); err != nil {
		b.err = fmt.Errorf("the board: %w", err)
	}
	return b
}

// New returns the puzzle of filling a board with pieces.
func New(board Shape, pieces ...Piece) (*Puzzle, error) {
	b := NewBuilder(board)
	b.Add(pieces...)
	return b.Build()
}

// Title names the puzzle.
func (b *Builder) Title(title string) { b.title = title }

// AllowGaps lets solutions leave cells of the board empty.
func (b *Builder) AllowGaps() { b.gaps = true }

// Add adds pieces.
func (b *Builder) Add(pieces ...Piece) {
	for _, p := range pieces {
		if b.err == nil {
			b.err = b.add(p)
		}
	}
}

var reservedName = regexp.MustCompile(`^((l\d+)?r\d+c\d+|` + areaItem + `)$`)

func (b *Builder) add(p Piece) error {
	if len(b.pieces) == MaxPieces {
		return text.TooMany("pieces", "MaxPieces", MaxPieces)
	}
	for n := len(b.pieces) + 1; p.Name == ""; n++ {
		if name := fmt.Sprint("P", n); !b.hasPiece(name) {
			p.Name = name
		}
	}
	if p.Min == 0 && p.Max == 0 {
		p.Min, p.Max = 1, 1
	}
	if err := b.check(p); err != nil {
		return fmt.Errorf("piece %s: %w", text.Quote(p.Name), err)
	}
	p.Shape = p.Shape.sorted()
	b.pieces = append(b.pieces, p)
	b.pieceCells += len(p.Shape)
	return nil
}

func (b *Builder) hasPiece(name string) bool {
	return slices.ContainsFunc(b.pieces, func(p Piece) bool { return p.Name == name })
}

func (b *Builder) check(p Piece) error {
	switch {
	case b.hasPiece(p.Name):
		return errors.New("another piece has this name; for several copies, give one piece a count")
	case reservedName.MatchString(p.Name):
		return errors.New("the name is kept for an item of the exact-cover problem")
	case p.Min < 0 || p.Min > p.Max:
		return fmt.Errorf("it cannot be used at least %d and at most %d times", p.Min, p.Max)
	case p.Min > MaxCells:
		return text.TooMany("copies", "MaxCells", MaxCells)
	case p.Moves < Natural || p.Moves > TurnAndFlip:
		return fmt.Errorf("unknown moves %d", p.Moves)
	case b.pieceCells+len(p.Shape) > MaxCells:
		return text.TooMany("cells in all pieces", "MaxCells", MaxCells)
	}
	return p.Shape.check()
}

// Build returns the puzzle, or the first mistake. An area that cannot match is
// no mistake: the puzzle has no solution, and [Puzzle.CheckArea] says why.
func (b *Builder) Build() (*Puzzle, error) {
	switch {
	case b.err != nil:
		return nil, b.err
	case len(b.board) == 0:
		return nil, errors.New("a puzzle needs a board: start with NewBuilder")
	case len(b.pieces) == 0:
		return nil, errors.New("a puzzle needs at least one piece")
	}
	p := &Puzzle{title: b.title, board: newBoard(b.board), pieces: slices.Clone(b.pieces), gaps: b.gaps}
	p.solid = p.board.size.Layer > 1 ||
		slices.ContainsFunc(p.pieces, func(piece Piece) bool { return piece.Shape.extent().Layer > 1 })
	if err := p.compile(text.Resolve(b.limits)); err != nil {
		return nil, err
	}
	return p, nil
}
