package kind

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/render/draw"
	"github.com/xsolve/xsolve/internal/render/trace"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/tiling"
)

// Tiling is the kind of puzzles that fit pieces into a board.
var Tiling = &Kind{
	Noun: "a tiling",
	Read: func(r io.Reader, _ string) (Instance, error) { return newTiled(tiling.Read(r)) },
}

// A tiled is a tiling, which for the most part is its exact-cover problem.
type tiled struct {
	cover
	puzzle *tiling.Puzzle
}

var _ interface {
	Maximizer
	TextDrawer
} = tiled{}

func newTiled(p *tiling.Puzzle, err error) (Instance, error) {
	if err != nil {
		return nil, err
	}
	return OfTiling(p), nil
}

// OfTiling returns a tiling as an instance.
func OfTiling(p *tiling.Puzzle) Instance { return tiled{cover{p.Cover()}, p} }

// AsTiling returns the tiling that an instance is, or nil.
func AsTiling(in Instance) *tiling.Puzzle {
	t, _ := in.(tiled)
	return t.puzzle
}

func (t tiled) Solvable() *solve.Problem { return solve.Tiling(t.puzzle) }
func (t tiled) Maximizes() bool          { return t.puzzle.Maximizes() }
func (t tiled) Warnings() []text.Warning { return t.puzzle.Warnings() }

func (t tiled) Restrict(require, forbid []string) (Instance, error) {
	return newTiled(restrict(t.puzzle, t.optionNames(), require, forbid))
}

func (t tiled) WhyNone(e *solve.Explanation) string {
	if err := t.puzzle.CheckArea(); err != nil {
		return fmt.Sprintf("There is no solution: %v.", err)
	}
	return t.cover.WhyNone(e)
}

func (tiled) Drawable() error { return nil }

func (t tiled) Draw(w io.Writer, solution []int, _ solve.Possibilities) error {
	return draw.Tiling(w, t.puzzle, solution)
}

func (t tiled) DrawText(style draw.Terminal, solution []int) string {
	return style.Tiling(t.puzzle, solution) + "\n"
}

func (t tiled) Trace(ctx context.Context, engine string, settings trace.Settings) (*trace.Trace, error) {
	return trace.Tiling(ctx, t.puzzle, cmp.Or(engine, "dlx"), settings)
}
