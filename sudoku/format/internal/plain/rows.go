package plain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
)

// longestRun is enough rows to see the largest grid and the whole of the next.
const longestRun = 2*sudoku.MaxSize + 2

// run returns the rows from line k of the queue up to the next gap or title,
// and the position after them. The rows above, if any, help to tell an empty row from a border.
func (s *Scanner) run(k int, above ...line) (rows []line, end int) {
	var previous line
	for end = k; len(rows) < longestRun; end++ {
		l, ok := s.at(end)
		if !ok || l.kind == gap || l.kind == prose || l.kind == whole || len(rows) > 0 && divides(previous, l) {
			break
		}
		if previous = l; l.kind != ornament {
			rows = append(rows, l)
		}
	}
	return slices.DeleteFunc(slices.Clone(rows), func(l line) bool { return !isRowAmong(l, rows) && !isRowAmong(l, above) }), end
}

// divides reports whether l parts rows as a gap does: it is a comment, or a second border.
func divides(previous, l line) bool {
	isDrawn := func(l line) bool {
		return l.kind == ornament || l.kind == ruler && l.cells[0] == "-" && strings.Contains(l.text, "+")
	}
	return isDrawn(l) && (isDrawn(previous) || strings.TrimSpace(l.text) == "" && l.kind == ornament)
}

// isRowAmong reports whether l is a row, or a ruler made of the blank and the bars that the rows use.
func isRowAmong(l line, rows []line) bool {
	return l.kind == row || l.kind == ruler && slices.ContainsFunc(rows, func(r line) bool {
		return r.kind == row && len(r.cells) == len(l.cells) && slices.Contains(r.cells, l.cells[0]) &&
			strings.Contains(r.text, "+") == strings.Contains(l.text, "+")
	})
}

func (s *Scanner) skipGaps(k int) int {
	for l, ok := s.at(k); ok && (l.kind == gap || l.kind == ornament); l, ok = s.at(k) {
		k++
	}
	return k
}

// dropThrough takes the lines of the queue up to and including l.
func (s *Scanner) dropThrough(l line) {
	first, _ := s.in.Peek(0)
	s.in.Drop(l.number - first.Number + 1)
}

// readRows reads what starts like a grid. It may turn out to be a border, a title
// made of digits, or a small puzzle on one line.
func (s *Scanner) readRows(first line) (*sudoku.Builder, Shape, error) {
	if s.continuesList(first) {
		b, err := s.readLine(first)
		return b, OneLine, err
	}
	rows, end := s.run(0)
	if s.last == OneLine && !slices.ContainsFunc(rows, func(r line) bool { return filledSpan(r.cells) > 0 }) {
		rows = nil // the empty rows of a spreadsheet that lists puzzles
	}
	if len(rows) == 0 {
		s.in.Drop(max(1, end-sudoku.MaxSize)) // the last borders may yet turn out to be empty rows
		return nil, Either, nil
	}
	if rows[0].number != first.number {
		s.in.Drop(rows[0].number - first.number)
		return nil, Either, nil
	}
	if (!isList(rows) || len(first.cells) <= 10) && s.isHeading(rows, end) {
		s.in.Drop(1)
		s.titled = true
		return nil, Either, nil
	}
	rows = s.acrossGaps(rows, end)
	if s.want == Either && (isList(rows) || s.last == OneLine && len(rows) < 3) {
		b, err := s.readLine(first)
		return b, OneLine, err
	}
	grid, used, err := cutGrid(rows)
	if top, ok := asRowOf(rows, s.title); ok && err != nil && len(rows) == heightOf(rows)-1 && top.number >= first.number-2 {
		s.dropThrough(rows[len(rows)-1]) // The title was the first row, with a mistake.
		if grid, _, err = cutGrid(slices.Insert(rows, 0, top)); grid == nil {
			return nil, Rows, err
		}
		b, err := s.startGrid(grid)
		return b, Rows, err
	}
	if err := s.checkStack(rows, grid, used, err != nil); err != nil {
		return nil, Rows, err
	}
	s.dropThrough(rows[used-1])
	if grid == nil {
		return nil, Rows, err
	}
	b, err := s.startGrid(grid)
	return b, Rows, err
}

// continuesList reports whether l is one more small puzzle after another of its size.
func (s *Scanner) continuesList(l line) bool {
	return s.want == Either && s.last == OneLine && len(l.cells) == s.lastLength && isSmallRow(l)
}

func isSmallRow(l line) bool { return l.packed && isSmallGrid(strings.Join(l.cells, "")) }

// isList tells a list of 4x4, 5x5 or 6x6 puzzles from the rows of a 16x16, 25x25 or 36x36.
func isList(rows []line) bool {
	small := 0
	for _, r := range rows {
		if isSmallRow(r) {
			small++
		}
	}
	return 2*small >= len(rows) && len(rows) != commonWidth(rows)
}

// isHeading reports whether the first row is a number or a date above a puzzle.
func (s *Scanner) isHeading(rows []line, end int) bool {
	first := rows[0]
	if len(rows) == 1 {
		k := s.skipGaps(end)
		if next, ok := s.at(k); ok && next.kind == whole {
			return filledSpan(first.cells) < 12 && (s.last == Either || s.lastTitled)
		}
		next, _ := s.run(k)
		return len(next) > 1 && commonWidth(next) != len(first.cells) && !isSmallRow(first)
	}
	if len(rows) > 2 && isDigit(first) && isDigit(rows[1]) { // the sides of a box, each on its line
		rows = rows[1:]
	}
	width := commonWidth(rows[1:])
	if len(first.cells) == width || first.delimited() && len(first.cells) > 1 && rows[1].delimited() {
		return false
	}
	if len(withoutLabels(rows)) < len(rows) {
		return false
	}
	if filledSpan(first.cells) < 3 && width > 5 && !hasLostZeros(rows) {
		return true
	}
	below := leading(rows[1:], width)
	if below == longestRun-1 { // the end of the run is out of sight
		return len(first.cells) < width-2 || len(first.cells) > width+2
	}
	return width >= sudoku.MinSize && below%width == 0 && below > 0
}

func isDigit(l line) bool { return len(l.cells) == 1 && isFilled(l.cells[0]) }

// leading counts the rows of the given width at the start.
func leading(rows []line, width int) int {
	if i := slices.IndexFunc(rows, func(r line) bool { return len(r.cells) != width }); i >= 0 {
		return i
	}
	return len(rows)
}

// commonWidth returns the most frequent width among the first rows, any of which may be faulty.
func commonWidth(rows []line) int {
	rows = rows[:min(len(rows), 5)]
	width, most := 0, 0
	for _, r := range rows {
		n := 0
		for _, other := range rows {
			if len(other.cells) == len(r.cells) {
				n++
			}
		}
		if n > most || n == most && len(r.cells) > width {
			width, most = len(r.cells), n
		}
	}
	return width
}

// heightOf returns the number of rows in a grid that starts with these.
func heightOf(rows []line) int {
	width := commonWidth(rows)
	isLarge := func(r line) bool {
		return slices.ContainsFunc(r.cells, func(c string) bool { return isFilled(c) && (len(c) > 1 || !isNumber(c)) })
	}
	if width == 18 && !slices.ContainsFunc(rows[:min(len(rows), 3)], isLarge) {
		return sudoku.Samurai().Rows() // spaces stand where the board has no cells
	}
	return width
}

// acrossGaps adds the runs that follow blank lines, as long as they fit in the same grid.
// So it does with a row that a mistake has made look like words.
func (s *Scanner) acrossGaps(rows []line, end int) []line {
	for {
		height := heightOf(rows)
		if len(rows) >= height || isWholeSheet(rows) || len(withoutLabels(rows)[0].cells) == len(rows) {
			return rows
		}
		if s.last == Either && len(rows) == 1 && isSmallRow(rows[0]) && !s.in.Begun(end+1, 1) {
			return rows // someone has typed a small puzzle and a blank line
		}
		k := s.skipGaps(end)
		if l, ok := s.at(k); ok && l.kind == prose && (s.last != OneLine || len(rows) > 2) {
			if l, ok = asRowOf(rows, l); ok {
				rows, end = append(rows, l), k+1
				continue
			}
		}
		next, after := s.run(k, rows...)
		if len(next) == 0 || height != sudoku.Samurai().Rows() && !shareWidth(rows, next) {
			return rows
		}
		if joined := slices.Concat(rows, next); len(joined) > height && len(withoutLabels(joined)) > height && !isWholeSheet(joined) {
			return rows
		}
		rows, end = append(rows, next...), after
	}
}

// shareWidth reports whether two runs agree on a width, but for a row that may be faulty.
func shareWidth(a, b []line) bool {
	has := func(rows []line, width int) bool {
		return slices.ContainsFunc(rows, func(r line) bool { return len(r.cells) == width })
	}
	return has(a, commonWidth(b)) || has(b, commonWidth(a))
}

// asRowOf cuts a line of words as the rows are cut, and reports whether it is laid out like them.
func asRowOf(rows []line, l line) (line, bool) {
	i := slices.IndexFunc(rows, func(r line) bool { return len(r.cells) == commonWidth(rows) && filledSpan(r.cells) > 0 })
	if i < 0 || len(rows) == 1 && isSmallRow(rows[0]) {
		return l, false
	}
	if l.kind, l.delimiter = row, rows[i].delimiter; l.delimited() {
		l.cells, l.packed = splitFields(l.text, l.delimiter), false
	}
	bars := strings.Count(rows[i].text, "|")
	return l, len(l.cells) == len(rows[i].cells) && (l.packed == rows[i].packed) || bars > 1 && bars == strings.Count(l.text, "|")
}

func isSheet(rows []line) bool {
	return !slices.ContainsFunc(rows, func(r line) bool { return !r.delimited() }) &&
		slices.ContainsFunc(rows, func(r line) bool { return slices.Contains(r.cells, "") })
}

func isWholeSheet(rows []line) bool {
	if !isSheet(rows) {
		return false
	}
	_, ok := fitSheet(withoutLabels(rows))
	return ok
}

// cutGrid returns the first grid in rows, and how many of them it uses, also when it is broken.
// Where they are the empty rows of a spreadsheet, there is neither a grid nor an error.
func cutGrid(all []line) (grid []line, used int, err error) {
	rows := withoutLabels(all)
	if isSheet(rows) {
		return cutSheet(all)
	}
	labels := len(all) - len(rows)
	height, width := heightOf(rows), commonWidth(rows)
	if height != sudoku.Samurai().Rows() && hasSpacesForBlanks(rows) {
		return nil, len(all), errors.New("the rows differ in length: " + markBlanks)
	}
	if len(rows) > height && leading(rows[height:], width) == 0 && leading(rows, width) > 1 || len(rows) >= 2*height {
		rows = rows[:height]
	}
	used = labels + len(rows)
	if height == sudoku.Samurai().Rows() && len(rows) == height && leading(rows, height) < height {
		grid, err = spreadSamurai(rows)
		return grid, used, err
	}
	if hasLostZeros(rows) {
		return nil, used, text.Errorf(rows[leading(rows, len(rows))].number, 0,
			"the rows differ in length; if a spreadsheet dropped their leading zeros, %s", formatAsText)
	}
	if err := checkSquare(rows, height); err != nil {
		return nil, used, err
	}
	return rows, used, nil
}

func checkSquare(rows []line, height int) error {
	width := commonWidth(rows)
	if i := leading(rows, width); i < len(rows) && width == height {
		return text.Errorf(rows[i].number, 0, "this row has %s, but the others have %d", text.Plural(len(rows[i].cells), "cell"), width)
	}
	switch {
	case len(rows) == 1 && strings.Contains(rows[0].text, "  ") && !slices.ContainsFunc(rows[0].cells, isBlank):
		return errors.New(markBlanks)
	case len(rows) == 1:
		return wrongLength(width)
	case len(rows) != height && width != height:
		return fmt.Errorf("a samurai has %d rows, but this one has %d", height, len(rows))
	case len(rows) != height:
		return fmt.Errorf("the grid has %d rows of %s, but a grid is square", len(rows), text.Plural(width, "cell"))
	}
	if i := leading(rows, height); i < len(rows) {
		return text.Errorf(rows[i].number, 0, "this row has %s, but the grid has %d rows", text.Plural(len(rows[i].cells), "cell"), height)
	}
	return nil
}

// hasSpacesForBlanks reports whether rows hold nothing but digits, and agree on no width.
func hasSpacesForBlanks(rows []line) bool {
	width, usual := commonWidth(rows), 0
	for _, r := range rows {
		if slices.ContainsFunc(r.cells, isBlank) {
			return false
		}
		if len(r.cells) == width {
			usual++
		}
	}
	return len(rows) >= sudoku.MinSize && 3*usual <= 2*len(rows) &&
		slices.ContainsFunc(rows, func(r line) bool { return strings.Contains(r.text, "  ") })
}

// hasLostZeros reports whether rows of digits were treated as numbers.
func hasLostZeros(rows []line) bool {
	isInteger := func(r line) bool {
		digits := strings.Join(r.cells, "")
		return r.packed && isNumber(digits) && !strings.ContainsAny(r.text, "|+") && (digits == "0" || digits[0] != '0')
	}
	widest := slices.MaxFunc(rows, func(a, b line) int { return len(a.cells) - len(b.cells) })
	return len(rows) >= sudoku.MinSize && len(widest.cells) <= len(rows) && len(rows) <= 9 && leading(rows, len(rows)) < len(rows) &&
		!slices.ContainsFunc(rows, func(r line) bool { return !isInteger(r) })
}

func spreadSamurai(rows []line) ([]line, error) {
	rows = slices.Clone(rows)
	for r := range rows {
		cells, ok := Spread(rows[r].cells, sudoku.Samurai(), r)
		if !ok {
			return nil, text.Errorf(rows[r].number, 0, "these %d cells do not fit row %d of a samurai", len(rows[r].cells), r+1)
		}
		rows[r].cells = cells
	}
	return rows, nil
}

func (s *Scanner) startGrid(rows []line) (*sudoku.Builder, error) {
	g := Grid{Packed: true}
	for _, r := range rows {
		g.Cells = append(g.Cells, r.cells...)
		g.Packed = g.Packed && r.packed
	}
	size := len(rows)
	regions := s.takeRegions(g.Cells, size)
	if regions == "" && size <= 9 {
		if err := s.refuseBrokenRegions(size); err != nil {
			return nil, err
		}
	}
	s.variant = cmp.Or(s.variant, s.variantBelow())
	b, err := g.start(size, regions)
	if bad, ok := errors.AsType[*CellError](err); ok {
		r := bad.Index / size
		if _, samurai := samuraiCells(g.Cells); samurai {
			r = sudoku.Samurai().Cell(bad.Index).Row
		}
		return nil, text.At(rows[r].number, 0, err)
	}
	if err == nil && s.want == Either && !slices.ContainsFunc(rows, func(r line) bool { return !isSmallRow(r) }) {
		b.Warn(text.Warningf("one-grid", "these %d lines are read as one grid; if each is a puzzle, choose the format line", size))
	}
	s.lastLength = len(g.Cells)
	return b, err
}
