package exactcover

// A 0/1 matrix as textbooks, NumPy and spreadsheets write it: one option a row
// and one primary item a column, under an optional title, with an optional
// header of item names and an optional first column of labels.
//
// A row or column is taken for names only if none of its cells is 0 or 1, if
// it counts up from 0 or 1, or if an empty corner shows that both are there.
// Anything between is an error, so that a typing slip is never read as a name.

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// maxTitles is how many lines may stand above the header.
const maxTitles = 5

// A table is a matrix whose first column is not yet known to be cells or labels.
type table struct {
	titles     []int    // the lines above the table
	header     []string // nil if there is none
	headerLine int
	width      int
	filled     []bool // by column: some cell or name in it is not empty
	rows       []tableRow
	zeros      bool  // some cell spells out its 0
	gaps       []int // by column: the last line where it is empty
}

type tableRow struct {
	line  int
	first string
	ones  []int32 // columns after the first
}

func readMatrix(b *Builder, lines *text.Lines, head []byte) error {
	t, err := readTable(lines, separatorOf(head), b.limits)
	if err != nil {
		return err
	}
	if len(t.rows) == 0 {
		return text.Errorf(0, 0, "the matrix has no rows")
	}
	for _, line := range t.titles {
		b.warn("title", "line %d is taken for a title and skipped", line)
	}
	labelled := t.hasLabels()
	itemOf := make([]int, t.width)
	for column := range itemOf {
		itemOf[column] = len(b.m.items)
		if t.isGap(column, labelled) {
			b.warn("empty-column", "column %d has no name and no cells, and is skipped", column+1)
		}
		if !t.filled[column] || column == 0 && labelled {
			continue
		}
		if err := b.declare(Item{Name: valueAt(t.header, column), Primary: true, Min: 1, Max: 1}); err != nil {
			return text.At(t.headerLine, 0, err)
		}
		if t.zeros && t.gaps[column] > 0 {
			b.warn("empty-cell", "line %d: cell %d is empty where others hold 0, and is read as 0", t.gaps[column], column+1)
			t.zeros = false // Once is enough.
		}
	}
	for _, row := range t.rows {
		if err := row.addTo(b, itemOf, labelled); err != nil {
			return text.At(row.line, 0, err)
		}
	}
	return nil
}

func (row tableRow) addTo(b *Builder, itemOf []int, labelled bool) error {
	var o Option
	switch one, ok := parseBit(row.first); {
	case labelled:
		o.Label = row.first
	case !ok:
		return notABit(0, row.first)
	case one:
		o.Entries = append(o.Entries, Entry{Item: itemOf[0]})
	}
	for _, column := range row.ones {
		o.Entries = append(o.Entries, Entry{Item: itemOf[column]})
	}
	return b.add(o)
}

func notABit(column int, cell string) error {
	return fmt.Errorf("cell %d is %s, not 0 or 1", column+1, text.Quote(cell))
}

// tryMatrix reads head, and reports whether it looks like a matrix, and its
// first fault. It does if it reads cleanly and has a 1, or if half of its lines
// are mostly 0s and 1s.
func tryMatrix(head []byte) (plausible bool, err error) {
	if bytes.HasPrefix(bytes.TrimSpace(head), []byte("|")) {
		return false, nil // That is Knuth's comment, not a title.
	}
	var b Builder
	b.start()
	if err = readMatrix(&b, linesOf(head), head); err == nil {
		return len(b.m.entryItem) > 0, nil
	}
	separator, rows, others := separatorOf(head), 0, 0
	for line := range strings.Lines(string(head)) {
		switch cells, _ := splitCells(line, separator); {
		case len(cells) > 1 && 2*countBits(cells) >= len(cells):
			rows++
		case len(cells) > 0:
			others++
		}
	}
	return rows > 0 && rows >= others, err
}

func countBits(cells []string) (n int) {
	for _, cell := range cells {
		if isBit(cell) {
			n++
		}
	}
	return n
}

func readTable(lines *text.Lines, separator rune, limits Limits) (*table, error) {
	t, entries := &table{}, 0
	for lines.Scan() {
		cells, err := splitCells(string(lines.Bytes()), separator)
		if err == nil && slices.ContainsFunc(cells, isFilled) {
			entries, err = t.add(lines.Number(), cells, entries)
		}
		switch {
		case len(t.rows) > limits.Options:
			err = text.TooMany("options", "MaxOptions", limits.Options)
		case entries > limits.Entries:
			err = text.TooMany("entries", "MaxEntries", limits.Entries)
		}
		if err != nil {
			return nil, text.At(lines.Number(), 0, err)
		}
	}
	return t, nil
}

// add takes a line that is not blank, and returns the new number of ones.
func (t *table) add(line int, cells []string, ones int) (int, error) {
	if len(t.rows) == 0 {
		if t.addHeading(line, cells) {
			return ones, nil
		}
		t.setWidth(len(cells))
	}
	if len(cells) < t.width || slices.ContainsFunc(cells[t.width:], isFilled) {
		return ones, fmt.Errorf("this row has %s, but the matrix has %s", text.Plural(len(cells), "cell"), text.Plural(t.width, "column"))
	}
	row := tableRow{line: line, first: strings.Clone(cells[0])}
	for column, cell := range cells[:t.width] {
		t.filled[column] = t.filled[column] || isFilled(cell)
		if t.zeros = t.zeros || cell == "0"; cell == "" {
			t.gaps[column] = line
		}
		switch one, ok := parseBit(cell); {
		case column == 0:
		case !ok:
			return ones, notABit(column, cell)
		case one:
			row.ones = append(row.ones, int32(column))
		}
	}
	t.rows = append(t.rows, row)
	return ones + len(row.ones), nil
}

// addHeading takes cells as the header if they are names. An earlier header
// thereby turns out to have been a title.
func (t *table) addHeading(line int, cells []string) bool {
	names := slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isFilled(cell) })
	corner := !isFilled(cells[0]) && len(names) == len(cells)-1
	isHeader := countBits(names) == 0 || countsUp(names, corner) || countsUp(names[1:], false) && !isBit(names[0])
	if !isHeader || len(t.titles) == maxTitles {
		return false
	}
	if t.header != nil {
		t.titles = append(t.titles, t.headerLine)
	}
	t.header, t.headerLine = cells, line
	return true
}

// setWidth fits the header to the first row.
func (t *table) setWidth(width int) {
	t.width = width
	named := len(slices.DeleteFunc(slices.Clone(t.header), func(cell string) bool { return !isFilled(cell) }))
	switch {
	case t.header == nil:
	case named == 1 && width > 2, len(t.header) < width-1:
		t.titles, t.header = append(t.titles, t.headerLine), nil
	case len(t.header) == width-1: // R leaves the corner out.
		t.header = slices.Insert(t.header, 0, "")
	default:
		for len(t.header) > width && !isFilled(t.header[len(t.header)-1]) {
			t.header = t.header[:len(t.header)-1]
		}
		t.width = len(t.header)
	}
	t.filled, t.gaps = make([]bool, t.width), make([]int, t.width)
	for column, name := range t.header {
		t.filled[column] = isFilled(name)
	}
}

// isGap reports whether a column is empty and stands between items, so that it
// may be meant as an item that nothing covers.
func (t *table) isGap(column int, labelled bool) bool {
	first := 0
	if labelled {
		first = 1
	}
	return column > first && !t.filled[column] && t.filled[column-1] && slices.Contains(t.filled[column:], true)
}

// hasLabels reports whether the first column names the rows.
func (t *table) hasLabels() bool {
	firsts := make([]string, len(t.rows))
	for k, row := range t.rows {
		firsts[k] = row.first
	}
	corner := t.header != nil && !isFilled(t.header[0])
	return countBits(firsts) == 0 || countsUp(firsts, corner)
}

// countsUp reports whether cells are 0, 1, 2, ... or 1, 2, 3, ... Unless names
// are expected, it takes three to tell them from the cells of a matrix.
func countsUp(cells []string, expected bool) bool {
	if len(cells) == 0 || len(cells) < 3 && !expected {
		return false
	}
	from := 0
	if cells[0] == "1" {
		from = 1
	}
	for i, cell := range cells {
		if cell != strconv.Itoa(from+i) {
			return false
		}
	}
	return true
}
