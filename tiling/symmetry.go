package tiling

// How the symmetries of the board act on placements.
//
// A motion that carries the board onto itself, with its colors and optional
// cells, moves the cells of a placement.
// The piece stays the same, unless the puzzle has pieces that are images of
// each other and cannot be moved to match, such as the two screws of Soma or a
// one-sided L and J. Those trade places: each becomes the piece whose
// orientations are the images of its own.
//
// Where the pieces cannot follow a motion, a placement has no image. Even so,
// wherever images exist they compose as the motions do, so "is an image of" is
// an equivalence among solutions.

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// A symmetry gives for each option its image, or none.
type symmetry []int32

// symmetries returns the different actions of the board's symmetries on the
// usable options, the identity first.
func (p *Puzzle) symmetries(ctx context.Context) ([]symmetry, error) {
	still := p.board.cells.moved(p.grid.identity())
	moves := TurnAndFlip
	if p.keepsMirrors {
		moves = Turn
	}
	motions := slices.DeleteFunc(moves.group(p.grid, p.solid), func(m motion) bool {
		return stop.Poll(ctx) != nil || !slices.Equal(p.board.cells.moved(m), still)
	})
	families := p.families(ctx, motions)
	var all []symmetry
	for _, m := range motions {
		if stop.Poll(ctx) != nil {
			break
		}
		g := p.act(m, p.trade(m, families))
		if !slices.ContainsFunc(all, func(h symmetry) bool { return slices.Equal(g, h) }) {
			all = append(all, g)
		}
	}
	return all, ctx.Err()
}

// A family holds the pieces of one cost whose sets of orientations the board's symmetries
// carry onto each other. Those with the same set are of one kind, and are listed
// under its key by count, so that pieces with equal counts trade places.
type family map[string][]int

func (p *Puzzle) families(ctx context.Context, motions []motion) map[string]family {
	order := make([]int, len(p.pieces))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Or(cmp.Compare(p.pieces[i].Min, p.pieces[j].Min), cmp.Compare(p.pieces[i].Max, p.pieces[j].Max))
	})
	families := map[string]family{}
	for _, i := range order {
		own := orientationsKey(p.orientations[i], p.grid.identity())
		least := own
		for _, m := range motions {
			if stop.Poll(ctx) != nil {
				return nil
			}
			least = min(least, orientationsKey(p.orientations[i], m))
		}
		least += strconv.FormatInt(p.traits[i].cost, 10)
		if families[least] == nil {
			families[least] = family{}
		}
		families[least][own] = append(families[least][own], i)
	}
	return families
}

// trade returns for each piece the one that it becomes under m, or none. Of
// several pieces with the same orientations, the nth becomes the nth.
func (p *Puzzle) trade(m motion, families map[string]family) []int {
	becomes := make([]int, len(p.pieces))
	for _, kinds := range families {
		for _, kind := range kinds {
			images := kind
			if len(kinds) > 1 {
				images = kinds[orientationsKey(p.orientations[kind[0]], m)]
			}
			for n, i := range kind {
				if becomes[i] = none; n < len(images) {
					becomes[i] = images[n]
				}
			}
		}
	}
	return becomes
}

// orientationsKey identifies the set of the images of the shapes.
func orientationsKey(shapes []figure, m motion) string {
	keys := make([]string, len(shapes))
	for i, s := range shapes {
		keys[i] = strconv.Quote(s.moved(m).key())
	}
	slices.Sort(keys)
	return strings.Join(keys, "")
}

// act returns the symmetry of m, a motion that fits the board onto itself.
func (p *Puzzle) act(m motion, becomes []int) symmetry {
	shift := p.board.cells[0].minus(m.apply(p.board.cells.firstUnder(m)))
	g := slices.Repeat(symmetry{none}, len(p.placements))
	var (
		from  = place{piece: none} // the first placement in the current orientation
		to    place                // the piece and orientation of its image
		first Cell                 // from its first cell to the one that comes first in the image
	)
	for k, at := range p.placements {
		if becomes[at.piece] == none || !p.cover.Usable(k) {
			continue
		}
		if at.piece != from.piece || at.orientation != from.orientation {
			shape := p.orientations[at.piece][at.orientation]
			image := shape.moved(m)
			from, first, to.piece = at, shape.firstUnder(m).minus(shape[0].Cell), int32(becomes[at.piece])
			to.orientation = int32(slices.IndexFunc(p.orientations[to.piece], func(s figure) bool { return slices.Equal(s, image) }))
		}
		to.first = p.board.find(m.apply(p.board.cells[at.first].plus(first)).plus(shift))
		if image, ok := slices.BinarySearchFunc(p.placements, to, comparePlaces); ok && p.cover.Usable(image) {
			g[k] = int32(image)
		}
	}
	return g
}
