package logic

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// so joins a reason to its conclusion.
const so = ", so "

// word fills in a step's text and chain. The step must not have been applied.
func (s *Solver) word(step *Step) {
	var opening string
	if step.tell != nil {
		opening = step.tell(step)
	} else {
		opening = step.reason() + so
	}
	claims := mapped(step.Placed, s.is)
	if len(step.Removed) > 0 {
		claims = slices.Insert(claims, 0, s.denials(step.Removed, s.candidates))
	}
	step.Text = sentence(opening + strings.Join(claims, "; "))
}

// denials says what is removed or, if that is shorter and the candidates are given,
// what is left. Cells of which it says the same go together.
func (s *Solver) denials(removed []Candidate, candidates []uint64) string {
	var claims []string
	cells := map[string][]int{}
	for cell, lost := range byCell(removed) {
		claim := " cannot be " + s.digitList(lost, "or")
		if candidates != nil && candidates[cell] != lost && count(candidates[cell]) < 2*count(lost) {
			claim = " must be " + s.digitList(candidates[cell]&^lost, "or")
		}
		if cells[claim] = append(cells[claim], cell); len(cells[claim]) == 1 {
			claims = append(claims, claim)
		}
	}
	for k, claim := range claims {
		claims[k] = s.cellList(cells[claim]) + claim
	}
	return strings.Join(claims, "; ")
}

// conflictText says why the position is impossible.
func (s *Solver) conflictText() string {
	switch c := s.conflict; c.kind {
	case noDigit:
		return s.names[c.index] + " has no digit left"
	case noPlace:
		return fmt.Sprintf("%s has no place for %s", s.groups[c.index].Name, s.Symbol(c.digit))
	case noFilling:
		f := &s.fillings[c.index]
		return s.preamble(f.clue) + f.subject() + " cannot be met"
	default:
		return s.groups[c.index].Name + " has more cells than there are digits"
	}
}

func sentence(text string) string {
	first, width := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[width:]); !unicode.IsDigit(second) { // r1c2 stays as it is
		first = unicode.ToUpper(first)
	}
	return string(first) + text[width:] + "."
}

func (s *Solver) is(c Candidate) string    { return s.names[c.Cell] + " is " + s.Symbol(c.Digit) }
func (s *Solver) isNot(c Candidate) string { return s.names[c.Cell] + " is not " + s.Symbol(c.Digit) }

func (s *Solver) digitList(digits uint64, conjunction string) string {
	return list(s.symbols(digits), conjunction)
}

func (s *Solver) symbols(digits uint64) (symbols []string) {
	for d := range members(digits) {
		symbols = append(symbols, s.Symbol(d))
	}
	return symbols
}

func (b *Board) cellList(cells []int) string {
	return list(mapped(cells, func(cell int) string { return b.names[cell] }), "and")
}

func (b *Board) groupList(groups []int) string {
	return list(mapped(groups, func(g int) string { return b.groups[g].Name }), "and")
}

// list writes "a, b and c".
func list(words []string, conjunction string) string {
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
	}
	return strings.Join(words, "")
}

func mapped[From, To any](from []From, convert func(From) To) []To {
	to := make([]To, len(from))
	for k, x := range from {
		to[k] = convert(x)
	}
	return to
}

// byCell yields the cells of some candidates in order, each with its digits among them.
func byCell(candidates []Candidate) iter.Seq2[int, uint64] {
	return func(yield func(int, uint64) bool) {
		for rest := inOrder(slices.Clone(candidates)); len(rest) > 0; {
			cell, digits := rest[0].Cell, uint64(0)
			for ; len(rest) > 0 && rest[0].Cell == cell; rest = rest[1:] {
				digits |= 1 << rest[0].Digit
			}
			if !yield(cell, digits) {
				return
			}
		}
	}
}

// cellsOf returns the cells of some candidates, each once.
func cellsOf(candidates []Candidate) (cells []int) {
	for _, c := range candidates {
		if !slices.Contains(cells, c.Cell) {
			cells = append(cells, c.Cell)
		}
	}
	return cells
}
