package yaml

import (
	"math"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/base/yamldoc"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/plain"
)

// A picture is a block of text with something for each cell: givens, regions or cages.
type picture struct {
	plain.Grid
	node   yamldoc.Node
	places [][2]int // by cell: its row and column in the block
}

func (p picture) errorAt(i int, err error) error {
	return p.node.ErrorIn(p.places[i][0], p.places[i][1], "%v", err)
}

// A textRow is a line of a block that holds cells.
type textRow struct {
	index  int
	text   string
	cells  []string
	packed bool
}

func readRows(n yamldoc.Node) (rows []textRow, err error) {
	var lines []string
	for _, entry := range n.List() {
		s, err := joined(entry)
		if err != nil {
			return nil, err
		}
		lines = append(lines, strings.Split(s, "\n")...)
		if len(s) > plain.LongestLine*4 || len(lines) > 4*sudoku.MaxSpan {
			return nil, n.Errorf("this is far more text than any board has")
		}
	}
	for i, s := range lines {
		if cells, packed := plain.Row(s); len(cells) > 0 {
			rows = append(rows, textRow{i, s, cells, packed})
		}
	}
	return rows, nil
}

// sideOf returns the side of the square that a picture shows, or most likely should.
func sideOf(n yamldoc.Node) (int, error) {
	rows, err := readRows(n)
	switch {
	case len(rows) == 1:
		return int(math.Round(math.Sqrt(float64(len(rows[0].cells))))), nil
	case len(rows) > 1 && len(rows[0].cells) == len(rows[1].cells):
		return len(rows[0].cells), nil
	}
	return len(rows), err
}

// readPicture reads the rows of a board, or all its cells on one line.
func readPicture(n yamldoc.Node, layout *sudoku.Layout) (picture, error) {
	p := picture{Grid: plain.Grid{Packed: true}, node: n}
	rows, err := readRows(n)
	if err != nil {
		return p, err
	}
	if len(rows) == 1 {
		if len(rows[0].cells) != layout.NumCells() {
			return p, n.Errorf("there are %s, not %d", text.Plural(len(rows[0].cells), "cell"), layout.NumCells())
		}
		p.add(rows[0], rows[0].cells)
		return p, nil
	}
	if len(rows) != layout.Rows() {
		return p, n.Errorf("there are %s, not %d", text.Plural(len(rows), "row"), layout.Rows())
	}
	for r, row := range rows {
		spread, ok := plain.Spread(row.cells, layout, r)
		if !ok {
			return p, n.ErrorIn(row.index, 0, "row %d has %s, which do not fit a board %d wide", r+1, text.Plural(len(row.cells), "cell"), layout.Columns())
		}
		var onBoard []string
		for c, cell := range spread {
			if layout.Contains(sudoku.Cell{Row: r, Column: c}) {
				onBoard = append(onBoard, cell)
			}
		}
		p.add(row, onBoard)
	}
	return p, nil
}

func (p *picture) add(row textRow, cells []string) {
	p.Cells, p.Packed = append(p.Cells, cells...), p.Packed && row.packed
	offset := 0
	for _, cell := range cells {
		start := offset
		if i := strings.Index(row.text[offset:], cell); i >= 0 {
			start, offset = offset+i, offset+i+len(cell)
		}
		p.places = append(p.places, [2]int{row.index, text.Column([]byte(row.text), start) - 1})
	}
}

// joined returns a scalar, or the scalars of a list with spaces between them.
func joined(n yamldoc.Node) (string, error) {
	var parts []string
	for _, entry := range n.List() {
		s, err := entry.Text()
		if err != nil {
			return "", err
		}
		parts = append(parts, s)
	}
	return strings.Join(parts, " "), nil
}
