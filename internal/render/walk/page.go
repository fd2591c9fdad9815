package walk

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"strings"

	"github.com/xsolve/xsolve/internal/render/draw"
	"github.com/xsolve/xsolve/sudoku"
)

//go:embed page
var assets embed.FS

// A board tells the page's script where the cells are in the picture, and how to write digits.
type board struct {
	draw.Lettering
	Side    int           `json:"side"`
	Cells   []sudoku.Cell `json:"cells"`
	Names   []string      `json:"names"`
	Givens  []int         `json:"givens"`
	Blank   int           `json:"blank"`
	Lowest  int           `json:"lowest"` // the digit of the first symbol
	Symbols []string      `json:"symbols"`
}

// WriteHTML writes a page that walks through the steps, and needs no network. The summary says how they end.
func (p Path) WriteHTML(w io.Writer, puzzle *sudoku.Puzzle, summary string) error {
	l := puzzle.Layout()
	var picture strings.Builder
	if err := draw.Sudoku(&picture, puzzle, draw.Marks{Candidates: make([][]int, l.NumCells()), Untitled: true}); err != nil {
		return err
	}
	b := board{
		Lettering: draw.LetteringOf(puzzle), Side: draw.CellSide, Cells: l.Cells(), Names: names(l.Cells()),
		Givens: puzzle.Givens(), Blank: l.Blank(), Lowest: l.Lowest(),
	}
	for d := l.Lowest(); d <= l.Highest(); d++ {
		b.Symbols = append(b.Symbols, puzzle.Symbol(d))
	}
	page, err := template.ParseFS(assets, "page/page.html", "page/style.css", "page/walk.js")
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		Title, Summary string
		Picture        template.HTML
		Board          board
		Path           Path
	}{cmp.Or(puzzle.Title(), "Sudoku"), summary, template.HTML(picture.String()), b, p}) //nolint:gosec // Package svg has escaped it.
}
