package plain

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
)

// A spreadsheet saves empty cells as empty fields, and so it saves the margins
// around a grid and the spacer rows within it. The functions here tell them
// apart, and give up where an empty row could be either.

// cutSheet is cutGrid for a spreadsheet, which may hold several grids below each other.
func cutSheet(rows []line) (grid []line, used int, err error) {
	isUsed := func(r line) bool { return filledSpan(r.cells) > 0 }
	first := slices.IndexFunc(rows, isUsed)
	if first < 0 && len(rows) != len(rows[0].cells) {
		return nil, len(rows), nil
	}
	if grid, ok := fitSheet(withoutLabels(rows)); ok {
		return grid, len(rows), nil
	}
	for _, size := range likelySizes(len(rows[0].cells), 0) {
		// A grid whose first and last rows are in use leaves no doubt where it ends.
		if end := first + size; first >= 0 && end+size <= len(rows) && isUsed(rows[end-1]) {
			if grid, ok := fitSheet(rows[first:end]); ok && (!isUsed(rows[end]) || first == 0) {
				return grid, end, nil
			}
		}
	}
	width := commonWidth(rows)
	if i := leading(rows, width); i < len(rows) {
		return nil, len(rows), text.Errorf(rows[i].number, 0, "this row has %d fields, but the others have %d", len(rows[i].cells), width)
	}
	return nil, len(rows), fmt.Errorf("the sheet has %s of %d fields, which is not one square grid: "+
		"type 0 in the empty cells, so that an empty row or column of the grid is told from the space around it",
		text.Plural(len(rows), "row"), width)
}

// fitSheet finds the grid in the rows of a spreadsheet.
func fitSheet(rows []line) ([]line, bool) {
	width, largest := 0, 0
	for _, r := range rows {
		width = max(width, len(r.cells))
	}
	usedRows, usedColumns := make([]bool, len(rows)), make([]bool, width)
	for i, r := range rows {
		for j, cell := range r.cells {
			if cell != "" {
				usedRows[i], usedColumns[j] = true, true
			}
			if n, err := strconv.Atoi(cell); err == nil && n <= max(width, len(rows)) {
				largest = max(largest, n)
			}
		}
	}
	for _, size := range likelySizes(width, len(rows)) {
		keptRows, keptColumns := keep(usedRows, size), keep(usedColumns, size)
		if size >= largest && keptRows != nil && keptColumns != nil {
			return crop(rows, keptRows, keptColumns)
		}
	}
	return nil, false
}

// likelySizes lists the sizes to try. An unusual one must fill the sheet, or else
// a 9x9 grid with an empty first row and column would pass for an 8x8.
func likelySizes(width, height int) []int {
	sizes := []int{9, 12, 16, 21, 25, 36}
	if width < 9 {
		sizes = []int{6, 4}
	}
	if width == height {
		return append(sizes, width)
	}
	return sizes
}

// keep picks size lines of a sheet, including all that are used, or returns nil
// if there is no such choice or no evident one.
func keep(used []bool, size int) []int {
	var filled []int
	for i, u := range used {
		if u {
			filled = append(filled, i)
		}
	}
	span := func(from int) []int {
		kept := make([]int, size)
		for i := range kept {
			kept[i] = from + i
		}
		return kept
	}
	switch {
	case len(used) == size:
		return span(0)
	case len(used) < size || len(filled) == 0:
		return nil
	case len(filled) == size:
		return filled
	}
	first, last := filled[0], filled[len(filled)-1]
	switch {
	case last-first >= size:
		return nil
	case first == 0 || last-first+1 == size:
		return span(first)
	case last == len(used)-1:
		return span(len(used) - size)
	}
	return nil
}

// crop keeps some rows and columns. A row may stop short only if every row stops
// at its last digit: otherwise a delimiter is missing, and nobody knows where.
func crop(rows []line, keptRows, keptColumns []int) ([]line, bool) {
	trimmed := !slices.ContainsFunc(rows, func(r line) bool { return r.cells[len(r.cells)-1] == "" }) &&
		slices.ContainsFunc(rows, func(r line) bool { return slices.Contains(r.cells, "") })
	var grid []line
	for _, i := range keptRows {
		r := rows[i]
		cells := make([]string, len(keptColumns))
		for k, j := range keptColumns {
			if j < len(r.cells) {
				cells[k] = r.cells[j]
			} else if !trimmed {
				return nil, false
			}
		}
		r.cells = cells
		grid = append(grid, r)
	}
	return grid, true
}

// withoutLabels removes the numbers or letters that name the rows and columns of a grid.
func withoutLabels(rows []line) []line {
	if len(rows) < sudoku.MinSize {
		return rows
	}
	width := len(rows[1].cells)
	header := rows[0].cells
	if len(header) > 0 && header[0] == "" {
		header = header[1:]
	}
	body := rows
	if isCounting(header) && len(rows) == len(header)+1 && width >= len(header) {
		body = rows[1:]
	}
	labels := make([]string, len(body))
	for i, r := range body {
		if len(r.cells) != len(body)+1 {
			return body
		}
		labels[i] = r.cells[0]
	}
	if !isCounting(labels) {
		return body
	}
	body = slices.Clone(body)
	for i := range body {
		body[i].cells = body[i].cells[1:]
	}
	return body
}

// isCounting reports whether labels run 1 2 3, 0 1 2, A B C or r1 r2 r3.
func isCounting(labels []string) bool {
	for _, label := range []func(i int) string{
		strconv.Itoa,
		func(i int) string { return strconv.Itoa(i + 1) },
		func(i int) string { return string(rune('A' + i)) },
		func(i int) string { return string(rune('A' + i + i/8)) }, // without I
		func(i int) string { return "r" + strconv.Itoa(i+1) },
		func(i int) string { return "c" + strconv.Itoa(i+1) },
	} {
		matches := len(labels) >= sudoku.MinSize
		for i, l := range labels {
			matches = matches && strings.EqualFold(l, label(i))
		}
		if matches {
			return true
		}
	}
	return false
}
