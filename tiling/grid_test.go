package tiling

import (
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
)

// The reference below knows each grid only by where its cells lie in the plane.

func position(g Grid, c Cell) complex128 {
	x, y := float64(c.Column), float64(c.Row)
	if g == Triangular {
		y += float64(2-(c.Row+c.Column)%2) / 3
	}
	if g != Square {
		x, y = x/2, y*math.Sqrt(3)/2
	}
	return complex(x, y)
}

// embeddings returns the images, cell for cell, that turns and flips give a shape on the board.
func embeddings(g Grid, s, board Shape) (images []Shape) {
	turns := map[Grid]int{Square: 4, Hexagonal: 6, Triangular: 6}[g]
	for n := range 2 * turns {
		sin, cos := math.Sincos(2 * math.Pi * float64(n) / float64(turns))
		for _, first := range board {
			if g == Triangular && (first.Row+first.Column+s[0].Row+s[0].Column+n)%2 != 0 {
				continue // A sixth of a turn makes a triangle point the other way.
			}
			var image Shape
			for _, c := range s {
				step := position(g, c) - position(g, s[0])
				if n >= turns {
					step = complex(-real(step), imag(step))
				}
				to := position(g, first) + step*complex(cos, sin)
				if i := slices.IndexFunc(board, func(c Cell) bool { d := position(g, c) - to; return math.Hypot(real(d), imag(d)) < 1e-6 }); i >= 0 {
					image = append(image, board[i])
				}
			}
			if len(image) == len(s) {
				images = append(images, image)
			}
		}
	}
	return images
}

// A laid piece has its number and its color on each cell that it covers.
type laid map[Cell]string

func spell(pieces []laid, move map[Cell]Cell) string {
	var words []string
	for _, piece := range pieces {
		image := laid{}
		for c, says := range piece {
			image[move[c]] = says
		}
		words = append(words, fmt.Sprint(image))
	}
	return strings.Join(slices.Sorted(slices.Values(words)), "")
}

func bruteForce(p *Puzzle) (all, distinct int) {
	board := p.Board()
	var moves []map[Cell]Cell
	for _, image := range embeddings(p.Grid(), board, board) {
		move, fits := map[Cell]Cell{}, true
		for i, c := range board {
			move[c], fits = image[i], fits && p.Color(c) == p.Color(image[i]) && p.IsOptional(c) == p.IsOptional(image[i])
		}
		if fits {
			moves = append(moves, move)
		}
	}
	layouts := [][]laid{nil}
	for n, piece := range p.Pieces() {
		ways, colors := map[string]laid{}, p.PieceColors(n)
		for _, image := range embeddings(p.Grid(), piece.Shape, board) {
			way := laid{}
			for i, c := range image {
				if colors[i] == "" || p.Color(c) == "" || colors[i] == p.Color(c) {
					way[c] = fmt.Sprint(n, colors[i])
				}
			}
			if len(way) == len(image) {
				ways[fmt.Sprint(way)] = way
			}
		}
		var longer [][]laid
		for _, layout := range layouts {
			if piece.Min == 0 {
				longer = append(longer, layout)
			}
			for _, way := range ways {
				if !slices.ContainsFunc(slices.Collect(maps.Keys(way)), covers(layout)) {
					longer = append(longer, append(slices.Clip(layout), way))
				}
			}
		}
		layouts = longer
	}
	classes := map[string]bool{}
	for _, layout := range layouts {
		if slices.ContainsFunc(board, func(c Cell) bool { return !covers(layout)(c) && !p.IsOptional(c) }) {
			continue
		}
		least := spell(layout, moves[0])
		for _, move := range moves[1:] {
			least = min(least, spell(layout, move))
		}
		all, classes[least] = all+1, true
	}
	return all, len(classes)
}

func covers(layout []laid) func(Cell) bool {
	return func(c Cell) bool { return slices.ContainsFunc(layout, func(piece laid) bool { return piece[c] != "" }) }
}

func TestGridsColorsAndOptionalCellsAgainstBruteForce(t *testing.T) {
	boards := [...][]string{
		Square:     {"###\n###", "###\n###\n###", ".##\n###\n#"},
		Hexagonal:  {".# #\n# # #\n.# #", "# # #\n.# # #", "..#\n.# #\n# # #"},
		Triangular: {"^v^\nv^v", "..^\n.^v^\n^v^v^", "v^v^\n.v^v^"},
	}
	solvable := 0
	for seed := range uint64(150) {
		rng, g := rand.New(rand.NewPCG(seed, 1)), Grid(seed%3)
		board, _ := g.ParseShape(boards[g][rng.IntN(3)])
		some := func(s Shape) Shape {
			share := rng.IntN(4)
			return slices.DeleteFunc(slices.Clone(s), func(Cell) bool { return rng.IntN(3) >= share })
		}
		b := g.NewBuilder(board)
		b.Optional(some(board)...)
		b.Color("red", some(board)...)
		b.Color("blue", some(some(board))...)
		for _, set := range g.Sets()[1:4] {
			pieces, _ := g.Set(set)
			piece := pieces[rng.IntN(len(pieces))]
			piece.Min, piece.Max = rng.IntN(3)/2, 1
			b.Add(piece)
			b.ColorPiece(piece.Name, "red", some(piece.Shape)...)
		}
		p, err := b.Build()
		if err != nil {
			t.Fatal(err)
		}
		all, distinct := bruteForce(p)
		solvable += min(all, 1)
		listed, _ := countIf(engine{}.Solutions(t.Context(), p.Cover()), func(s exactcover.Solution) bool { return p.Verify(s) == nil })
		classes, _ := p.CountDistinct(t.Context(), engine{})
		if int(listed.Int64()) != all || int(classes.Int64()) != distinct {
			t.Errorf("seed %d: %v solutions and %v distinct, want %d and %d", seed, listed, classes, all, distinct)
		}
	}
	if solvable < 50 {
		t.Errorf("only %d of the random puzzles have a solution", solvable)
	}
}

func TestDrawingsOnOtherGrids(t *testing.T) {
	for source, want := range map[string]string{
		`{grid: Hex, board: ".# #\n# #", pieces: monohexes}`:       "r1c2 r1c4 r2c1 r2c3",
		`{board: 2x2, pieces: monohexes}`:                          "r1c1 r1c3 r2c2 r2c4",
		`{grid: triangles, board: "v^v\n.v", pieces: moniamonds}`:  "r1c1 r1c2 r1c3 r2c2",
		`{grid: triangular, board: "###\n#", pieces: tetriamonds}`: "r1c1 r1c2 r1c3 r2c1",
	} {
		p := mustRead(t, source)
		var names []string
		for i, c := range p.Board() {
			names = append(names, p.Cover().Item(i).Name)
			if len(p.Grid().Neighbors(c).Without(p.Board()...)) == len(p.Grid().Neighbors(c)) {
				t.Errorf("%s: %v has no neighbor", source, c)
			}
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}

func TestMistakesWithMarks(t *testing.T) {
	for want, slip := range map[string]func(*Builder){
		"the board has no cell": func(b *Builder) { b.Optional(Cell{Column: 1}) },
		"the piece has no cell": func(b *Builder) { b.ColorPiece("bar", "red", Cell{Row: 2}) },
		"no piece named":        func(b *Builder) { b.Value("rod", 1) },
		"MaxCost":               func(b *Builder) { b.Cost("bar", math.MinInt64) },
		"an even sum":           func(b *Builder) { b.Add(Piece{Shape: Rectangle(1, 2)}) },
		"MaxColors": func(b *Builder) {
			for n := range MaxColors + 1 {
				b.Color(fmt.Sprint(n), Cell{})
			}
		},
	} {
		b := Hexagonal.NewBuilder(Hexagonal.Parallelogram(2, 2))
		b.Add(Piece{Name: "bar", Shape: Hexagonal.Parallelogram(1, 2)})
		slip(b)
		if _, err := b.Build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
