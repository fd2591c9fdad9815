package plain

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
)

// A stack is grids that stand below each other with nothing to tell them apart.
// If one lacks a row, all later ones are cut in the wrong places, and nothing shows
// which one it is. So the rows are counted before the first grid is read, and if
// they do not make whole grids, each grid gives an error.
type stack struct {
	rows     int
	empty    int // of those, the ones at the end that are a spreadsheet's empty rows
	last     int // the number of the last row's line
	tooLarge bool

	height   int   // of a grid
	refusals int   // the errors still to give
	fault    error // what each of them says
}

// checkStack refuses the grid that has been cut from the first rows, if it starts an
// uneven stack. A broken grid is nil, and so is one of nothing but empty rows.
func (s *Scanner) checkStack(rows, grid []line, used int, broken bool) error {
	height, width, spacing := len(grid), commonWidth(rows), s.spacing(rows[:used])
	if grid == nil {
		height = heightOf(rows)
	}
	continues := used < len(rows) && len(rows[used].cells) == width && filledSpan(rows[used].cells) > 0 || spacing > 0 && used == height
	filled := slices.DeleteFunc(slices.Clone(rows[:used]), func(r line) bool { return len(r.cells) != width || filledSpan(r.cells) == 0 })
	several := broken && len(filled) > height+height/2 // one error would stand for more than one grid
	if height < sudoku.MinSize || rows[0].number <= s.stack.last || !continues && !several {
		return nil
	}
	st := s.measure(rows, spacing)
	switch {
	case st.tooLarge:
		st.refusals = 1
		st.fault = fmt.Errorf("%w: put an empty line between the grids", text.TooMany("bytes in grids without a gap", "MaxDocument", s.limit))
	case st.rows%height <= st.empty && !several:
		s.stack = st
		return nil
	default:
		st.refusals = max(1, (st.rows-st.empty+height/2)/height)
		st.fault = fmt.Errorf("the %d rows from line %d to %d do not make whole grids, and nothing shows which one is amiss: "+
			"put an empty line between the grids", st.rows, rows[0].number, st.last)
	}
	st.height = height
	s.stack = st
	return s.refuseNext()
}

// spacing returns the most empty lines between two rows, if there are some between all.
func (s *Scanner) spacing(rows []line) (most int) {
	for i := 1; i < len(rows); i++ {
		gaps := 0
		for number := rows[i-1].number + 1; number < rows[i].number; number++ {
			if l, ok := s.at(number - rows[0].number); ok && l.kind == gap {
				gaps++
			}
		}
		if gaps == 0 {
			return 0
		}
		most = max(most, gaps)
	}
	return most
}

// measure counts the rows of the stack that starts with these, across so many empty
// lines. Once it is too large, its lines are dropped as they are counted.
func (s *Scanner) measure(rows []line, spacing int) (st stack) {
	var previous line
	width, size, gaps := commonWidth(rows), 0, 0
	for k := 0; ; k++ {
		raw, ok := s.in.Peek(k)
		if !ok {
			return st
		}
		l := classify(raw.Number, raw.Text)
		switch {
		case l.kind == gap && gaps < spacing:
			gaps++
		case l.kind == gap, l.kind == prose, l.kind == whole, divides(previous, l),
			l.kind == row && 3*len(l.cells) <= width && k > 0: // a number that is a title
			return st
		case isRowAmong(l, rows):
			st.rows, st.empty, st.last, gaps = st.rows+1, st.empty+1, l.number, 0
			if filledSpan(l.cells) > 0 {
				st.empty = 0
			}
		}
		previous = l
		if size += len(raw.Text) + 1; size > s.limit {
			st.tooLarge = true
			s.in.Drop(k + 1)
			k = -1
		}
	}
}

// refuseNext takes one grid's share of an uneven stack, and with the last all that is left.
func (s *Scanner) refuseNext() error {
	st := &s.stack
	st.refusals--
	for rows := 0; ; s.in.Drop(1) {
		l, ok := s.at(0)
		if l.kind == row {
			rows++
		}
		if !ok || l.number > st.last || st.refusals > 0 && rows > st.height {
			return st.fault
		}
	}
}
