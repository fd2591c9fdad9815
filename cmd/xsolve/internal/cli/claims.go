package cli

// Reading back what solve printed.

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku"
)

// A claim is one answer in solve's output.
type claim struct {
	line      int
	solution  []int  // nil if there is only a status
	status    status // of an answer without a solution
	cost      *int64
	count     string // of the solutions before it
	mayRepeat bool   // its text fits several solutions
	err       error  // it cannot be an answer to the problem
}

// A claimReader looks one line ahead in solve's output.
type claimReader struct {
	lines *text.Lines
	line  string // without the space around it
	ended bool
	close func()
}

func openClaims(operand string) (*claimReader, error) {
	c := &claimReader{close: func() {}}
	var raw io.Reader = os.Stdin
	if operand != input.Stdin {
		file, err := os.Open(operand)
		switch {
		case err == nil:
			raw, c.close = file, func() { _ = file.Close() } // It is only read.
		case input.LooksPasted(operand):
			raw = strings.NewReader(operand)
		default:
			return nil, errors.Unwrap(err)
		}
	}
	decoded, err := text.Decode(raw)
	if err != nil {
		c.close()
		return nil, err
	}
	c.lines = text.NewLines(decoded, text.Limits{})
	c.advance()
	return c, nil
}

func (c *claimReader) advance() {
	c.ended, c.line = !c.lines.Scan(), ""
	if !c.ended {
		c.line = strings.TrimSpace(string(c.lines.Bytes()))
	}
}

// more skips blank lines, and reports whether another is left.
func (c *claimReader) more() bool {
	for !c.ended && c.line == "" {
		c.advance()
	}
	return !c.ended
}

// about yields the claims about p. The problem that follows it, or nil, helps
// to tell where they end.
func (c *claimReader) about(p, following *input.Problem) iter.Seq[claim] {
	switch {
	case c.atJSON():
		return c.records(p, following == nil)
	case p.Kind == input.Sudoku:
		return c.grids(p, following)
	case p.Err != nil:
		return func(func(claim) bool) {}
	case p.Kind == input.CNF:
		return c.models(p.Formula)
	}
	return c.optionLists(p.Cover)
}

// atJSON reports whether the line opens an object, and is no item's name.
func (c *claimReader) atJSON() bool {
	inner, ok := strings.CutPrefix(c.line, "{")
	return ok && (inner == "" || strings.HasPrefix(strings.TrimSpace(inner), `"`))
}

// records takes the objects with p's index. Those without one are about the
// last problem, or else one each.
func (c *claimReader) records(p *input.Problem, last bool) iter.Seq[claim] {
	return func(yield func(claim) bool) {
		for first := true; c.more(); first = false {
			var r struct {
				Index    int
				Status   status
				Solution []int
				Cost     *int64
				Count    json.Number // as a string or a number
			}
			err := json.Unmarshal([]byte(c.line), &r)
			if !first && err == nil && r.Index != p.Index && (r.Index != 0 || !last) {
				return
			}
			found := claim{line: c.lines.Number(), status: r.Status, cost: r.Cost, count: string(r.Count), err: err}
			if r.Solution != nil {
				found.solution = renumber(p, r.Solution, -1)
			}
			if c.advance(); !yield(found) {
				return
			}
		}
	}
}

// bareStatus reports whether the line is a status.
func (c *claimReader) bareStatus() bool {
	return slices.Contains([]status{statusNone, statusUnknown, statusError}, status(c.line))
}

// grids takes one line for a Sudoku, and then those that solve it but not the next.
func (c *claimReader) grids(p, following *input.Problem) iter.Seq[claim] {
	solves := func(p *input.Problem) bool {
		if p.Err != nil {
			return false
		}
		digits, err := readDigits(p.Sudoku, c.line)
		return err == nil && p.Sudoku.Verify(digits) == nil
	}
	return func(yield func(claim) bool) {
		for first := true; c.more() && (first || following == nil || solves(p) && !solves(following)); first = false {
			found := claim{line: c.lines.Number(), status: status(c.line)}
			if c.bareStatus() || p.Err != nil {
				c.advance()
			} else {
				found.solution, found.err = c.readGrid(p.Sudoku)
			}
			if !yield(found) {
				return
			}
		}
	}
}

// readGrid takes one line of digits, or a grid with a row a line and any borders,
// as a terminal gets it.
func (c *claimReader) readGrid(p *sudoku.Puzzle) ([]int, error) {
	digits, layout := []int{}, p.Layout()
	for !c.ended {
		row, err := readDigits(p, c.line)
		isRow := err == nil && len(row) <= layout.Columns()
		if len(digits) > 0 && !isRow || len(digits) >= layout.NumCells() && (len(row) > 0 || c.line == "") {
			break // This line belongs to the next answer.
		}
		c.advance()
		if digits = append(digits, row...); !isRow {
			return digits, err
		}
	}
	return digits, nil
}

// readDigits reverses Puzzle.Line, and drops borders and the tag of --tag.
func readDigits(p *sudoku.Puzzle, line string) ([]int, error) {
	digitOf, size := map[string]int{}, p.Layout().Size()
	for digit := 1; digit <= size; digit++ {
		digitOf[p.Symbol(digit)] = digit
	}
	symbols := strings.FieldsFunc(strings.TrimSuffix(strings.TrimSuffix(line, " AC3"), " BTS"), func(c rune) bool {
		isBoxDrawing := '─' <= c && c <= '╿'
		return (isBoxDrawing || unicode.IsSpace(c) || strings.ContainsRune("|+-=,;", c)) && digitOf[string(c)] == 0
	})
	if utf8.RuneCountInString(p.Symbol(size)) == 1 {
		symbols = strings.Split(strings.Join(symbols, ""), "")
	}
	digits := make([]int, len(symbols))
	for i, symbol := range symbols {
		if digits[i] = digitOf[symbol]; digits[i] == 0 {
			return nil, fmt.Errorf("%s is no digit of this puzzle", text.Quote(symbol))
		}
	}
	return digits, nil
}

// models reads a model after each "s" line.
func (c *claimReader) models(f *sat.Formula) iter.Seq[claim] {
	return func(yield func(claim) bool) {
		for c.more() {
			found, block, verdicts := claim{line: c.lines.Number()}, strings.Builder{}, 0
			for ; !c.ended; c.advance() {
				if strings.HasPrefix(c.line, "s ") {
					if verdicts++; verdicts > 1 {
						break
					}
				}
				block.WriteString(c.line + "\n")
			}
			switch model, err := sat.ReadModel(strings.NewReader(block.String()), f.NumVariables()); {
			case errors.Is(err, sat.ErrNoSolution):
				found.status = statusNone
			case errors.Is(err, sat.ErrGaveUp):
				found.status = statusUnknown
			default:
				found.solution, found.err = make([]int, len(model)), err
				for i, literal := range model {
					found.solution[i] = int(literal)
				}
			}
			if !yield(found) {
				return
			}
		}
	}
}

// optionLists reads solutions that are one option a line, then an empty line.
func (c *claimReader) optionLists(p *exactcover.Problem) iter.Seq[claim] {
	return func(yield func(claim) bool) {
		keyOf := keyOfLines(p)
		spellings := spellOptions(p, keyOf)
		for ; !c.ended; c.advance() {
			found := claim{line: c.lines.Number(), solution: []int{}}
			if c.bareStatus() && spellings[c.line] == nil {
				found.solution, found.status = nil, status(c.line)
			} else {
				c.readOptions(&found, spellings, keyOf)
			}
			stray := found.solution != nil && len(found.solution) == 0 && found.err == nil && p.Verify(nil) != nil
			if !stray && !yield(found) {
				return
			}
		}
	}
}

func (c *claimReader) readOptions(found *claim, spellings map[string][]int, keyOf func(string) string) {
	used := map[string]int{}
	for ; c.line != ""; c.advance() {
		key := keyOf(c.line)
		switch twins := spellings[key]; {
		case found.err != nil:
		case twins == nil:
			found.line, found.err = c.lines.Number(), fmt.Errorf("the problem has no option %s", text.Quote(c.line))
		default:
			found.solution = append(found.solution, twins[min(used[key], len(twins)-1)])
			found.mayRepeat = found.mayRepeat || len(twins) > 1
			used[key]++
		}
	}
}

// spellOptions lists the options that each line may mean: first the required
// ones, last those that are not usable.
func spellOptions(p *exactcover.Problem, keyOf func(string) string) map[string][]int {
	spellings, listed := map[string][]int{}, make([]bool, p.NumOptions())
	list := func(k int) {
		if !listed[k] {
			key := keyOf(string(appendOption(nil, p, k)))
			spellings[key], listed[k] = append(spellings[key], k), true
		}
	}
	for _, k := range p.Required() {
		list(k)
	}
	for _, usable := range []bool{true, false} {
		for k := range p.NumOptions() {
			if p.Usable(k) == usable {
				list(k)
			}
		}
	}
	return spellings
}

// keyOfLines returns what gives the same key to lines that mean the same option.
// Where names hold spaces, the same words in another order may be other items.
func keyOfLines(p *exactcover.Problem) func(line string) string {
	spaced := false
	for i := range p.NumItems() {
		spaced = spaced || strings.ContainsFunc(p.Item(i).Name, unicode.IsSpace)
	}
	for color := range p.NumColors() {
		spaced = spaced || strings.ContainsFunc(p.ColorName(color+1), unicode.IsSpace)
	}
	if spaced {
		return func(line string) string { return strings.Join(strings.Fields(line), " ") }
	}
	return sortedWords
}

// sortedWords makes the order of an option's items not matter.
func sortedWords(line string) string {
	return strings.Join(slices.Sorted(strings.FieldsSeq(line)), " ")
}
