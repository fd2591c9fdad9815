package tiling

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
)

// The reference below works on pictures: lists of pieces with their cells. It
// has its own geometry, and knows nothing of options, orbits or Burnside.

type picture []Placement

func (pic picture) String() string {
	var parts []string
	for _, placed := range pic {
		parts = append(parts, fmt.Sprint(placed.Piece, placed.Cells.sorted()))
	}
	slices.Sort(parts)
	return strings.Join(parts, ";")
}

type isometry struct {
	apply  func(Cell) Cell
	proper bool
}

// isometries lists those of the square or the cube, the identity first and the
// left-right mirror second.
func isometries(solid bool) []isometry {
	orders := [][3]int{{0, 1, 2}, {0, 2, 1}, {1, 2, 0}, {2, 1, 0}, {2, 0, 1}, {1, 0, 2}} // even, odd, ...
	signs := 8
	if !solid {
		orders, signs = orders[:2], 4
	}
	var all []isometry
	for n, order := range orders {
		for bits := range signs {
			l, r, c := 1-bits>>2&1*2, 1-bits>>1&1*2, 1-bits&1*2
			all = append(all, isometry{proper: (l*r*c > 0) == (n%2 == 0), apply: func(at Cell) Cell {
				x := [3]int{at.Layer, at.Row, at.Column}
				return Cell{l * x[order[0]], r * x[order[1]], c * x[order[2]]}
			}})
		}
	}
	return all
}

func mapped(s Shape, f func(Cell) Cell) Shape {
	var image Shape
	for _, c := range s {
		image = append(image, f(c))
	}
	return image.sorted()
}

// poses returns the shapes that a piece may take, each moved by g.
func poses(piece Piece, solid bool, g isometry) []Shape {
	var shapes []Shape
	for n, m := range isometries(solid) {
		if map[Moves]bool{Natural: m.proper || !solid, Fixed: n == 0, Turn: m.proper, Flip: n < 2, TurnAndFlip: true}[piece.Moves] {
			shapes = append(shapes, Square.inCorner(mapped(mapped(piece.Shape, m.apply), g.apply)))
		}
	}
	slices.SortFunc(shapes, func(a, b Shape) int { return slices.CompareFunc(a, b, compareCells) })
	return slices.CompactFunc(shapes, slices.Equal)
}

// allPictures tries every way to cover, or skip, the first free cell.
func allPictures(p *Puzzle) map[string]picture {
	found := map[string]picture{}
	var shapes [][]Shape
	for _, piece := range p.pieces {
		shapes = append(shapes, poses(piece, p.solid, isometries(false)[0]))
	}
	copies := make([]int, len(p.pieces))
	var extend func(free Shape, pic picture)
	extend = func(free Shape, pic picture) {
		if len(free) == 0 {
			for i, piece := range p.pieces {
				if copies[i] < piece.Min || copies[i] > piece.Max {
					return
				}
			}
			found[pic.String()] = slices.Clone(pic)
			return
		}
		if p.IsOptional(free[0]) {
			extend(free[1:], pic)
		}
		for i := range p.pieces {
			for _, shape := range shapes[i] {
				cells := mapped(shape, func(c Cell) Cell { return c.minus(shape[0]).plus(free[0]) })
				if rest := free.Without(cells...); len(rest)+len(cells) == len(free) && copies[i] < p.pieces[i].Max {
					copies[i]++
					extend(rest, append(pic, Placement{Piece: i, Cells: cells}))
					copies[i]--
				}
			}
		}
	}
	extend(p.Board(), nil)
	return found
}

// classes names each picture's class by the least of its images that is a
// solution too. With twins, pieces 0 and 1 trade places under the motions that
// carry the poses of one onto those of the other, if the board has such a motion.
func classes(p *Puzzle, pictures map[string]picture, twins bool) map[string]string {
	least := map[string]string{}
	board, still := p.Board(), isometries(false)[0]
	motions := slices.DeleteFunc(isometries(p.solid), func(g isometry) bool {
		return !slices.Equal(Square.inCorner(mapped(board, g.apply)), Square.inCorner(board))
	})
	carries := func(g isometry, from, to Piece) bool {
		return slices.EqualFunc(poses(from, p.solid, g), poses(to, p.solid, still), slices.Equal)
	}
	twins = twins && slices.ContainsFunc(motions, func(g isometry) bool { return carries(g, p.pieces[0], p.pieces[1]) })
	for _, g := range motions {
		shift := board[0].minus(mapped(board, g.apply)[0])
		move := func(c Cell) Cell { return g.apply(c).plus(shift) }
		becomes := []int{0, 1, 2, 3}
		for i := 0; twins && i < 2; i++ {
			becomes[i] = slices.IndexFunc(p.pieces[:2], func(twin Piece) bool { return carries(g, p.pieces[i], twin) })
		}
		for name, pic := range pictures {
			var image picture
			for _, placed := range pic {
				image = append(image, Placement{Piece: becomes[placed.Piece], Cells: mapped(placed.Cells, move)})
			}
			key := image.String()
			if _, solves := pictures[key]; solves && (least[name] == "" || key < least[name]) {
				least[name] = key
			}
		}
	}
	return least
}

// randomPuzzle has pieces of different shapes, except perhaps for two twins.
func randomPuzzle(t *testing.T, rng *rand.Rand) (p *Puzzle, twins bool) {
	boards := []Shape{
		Box(2, 2, 2), Box(2, 1, 3), Rectangle(1, 5), Rectangle(2, 2), Rectangle(2, 4), Rectangle(3, 3), Rectangle(3, 4),
		Rectangle(3, 3).Without(Cell{0, 1, 1}), Rectangle(3, 3).Without(Cell{}), Rectangle(3, 4).Without(Box(1, 4, 1)...),
	}
	board := boards[rng.IntN(len(boards))]
	arts := []string{"#", "##", "#.#", "#.\n##", "###", "###\n#..", "##.\n.##", "##\n#.\n\n.#"}
	rng.Shuffle(len(arts), func(i, j int) { arts[i], arts[j] = arts[j], arts[i] })
	counts := [][2]int{{1, 1}, {0, 1}, {2, 2}, {0, 3}, {1, Unlimited}, {0, Unlimited}, {0, Unlimited}}
	var pieces []Piece
	for _, art := range arts[:1+rng.IntN(3)] {
		shape, _ := ParseShape(art)
		count := counts[rng.IntN(len(counts))]
		pieces = append(pieces, Piece{Shape: shape, Min: count[0], Max: count[1], Moves: Moves(rng.IntN(8) % 5)})
	}
	b := NewBuilder(board)
	if twin := pieces[0]; rng.IntN(2) == 0 {
		twin.Shape = Square.inCorner(mapped(twin.Shape, isometries(false)[rng.IntN(8)].apply))
		twin.Max = max(twin.Max, rng.IntN(3))
		pieces, twins = slices.Insert(pieces, 0, twin), true
	}
	if b.Add(pieces...); len(board) <= 8 && rng.IntN(3) == 0 {
		b.AllowGaps()
	}
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	still := isometries(false)[0]
	return p, twins && !slices.EqualFunc(poses(pieces[0], p.solid, still), poses(pieces[1], p.solid, still), slices.Equal)
}

func pictureOf(p *Puzzle, s exactcover.Solution) string {
	var pic picture
	for _, k := range s {
		pic = append(pic, p.Placement(k))
	}
	return pic.String()
}

// restrict requires or forbids a random placement, in the puzzle and in its pictures.
func restrict(p *Puzzle, pictures map[string]picture, rng *rand.Rand) *Puzzle {
	k, require := rng.IntN(p.cover.NumOptions()), rng.IntN(2) == 0
	for name := range pictures {
		if slices.Contains(strings.Split(name, ";"), pictureOf(p, exactcover.Solution{k})) != require {
			delete(pictures, name)
		}
	}
	if require {
		p, _ = p.Require(k)
	} else {
		p, _ = p.Forbid(k)
	}
	return p
}

func TestAgainstBruteForce(t *testing.T) {
	solvable := 0
	for seed := range uint64(600) {
		rng := rand.New(rand.NewPCG(seed, 0))
		p, twins := randomPuzzle(t, rng)
		if n, _ := (engine{}).Count(t.Context(), p.cover); n.Int64() > 400 {
			continue
		}
		pictures := allPictures(p)
		if p.cover.NumOptions() > 0 && rng.IntN(5) == 0 {
			p = restrict(p, pictures, rng)
		}
		solvable += min(len(pictures), 1)
		if err := compare(t, p, pictures, classes(p, pictures, twins), rng.IntN(20)); err != nil {
			t.Fatalf("seed %d: %v\nboard %v\npieces %+v", seed, err, p.Board(), p.pieces)
		}
	}
	if solvable < 150 {
		t.Errorf("only %d of the random puzzles have a solution", solvable)
	}
}

func compare(t *testing.T, p *Puzzle, pictures map[string]picture, class map[string]string, room int) error {
	wanted := map[string]bool{}
	for name := range pictures {
		wanted[class[name]] = true
	}
	all, err := countIf(engine{}.Solutions(t.Context(), p.cover), func(s exactcover.Solution) bool {
		_, known := pictures[pictureOf(p, s)]
		return known && p.Verify(s) == nil
	})
	if n, _ := (engine{}).Count(t.Context(), p.cover); err != nil || n.Cmp(all) != 0 || int(all.Int64()) != len(pictures) {
		return fmt.Errorf("%v solutions, %v of them right, want %d", n, all, len(pictures))
	}
	if n, err := p.CountDistinct(t.Context(), engine{}); err != nil || int(n.Int64()) != len(wanted) {
		return fmt.Errorf("%v distinct, want %d", n, len(wanted))
	}
	for s, err := range p.distinct(t.Context(), engine{}, room) {
		name := class[pictureOf(p, s)]
		if err != nil || !wanted[name] {
			return fmt.Errorf("the class %s is listed twice", name)
		}
		delete(wanted, name)
	}
	if len(wanted) > 0 {
		return fmt.Errorf("%d classes are not listed", len(wanted))
	}
	return nil
}
