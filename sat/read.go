package sat

// DIMACS as it comes. The header is a hint, not a law: the clauses are the
// stream of numbers, whatever the lines. Only where the header shows that the
// writer meant something else, and the answer hangs on it, is a file refused.

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// An InputError is a fault in the input. Its fields are Line and Column, from 1
// and 0 where they do not apply, and Message.
type InputError = text.Error

// A Warning tells of something that was accepted but may not be what was meant.
// Its fields are a stable Code and a Message.
type Warning = text.Warning

// Limits lowers the size limits for one read. The fields Variables, Entries (the
// literals) and LineBytes apply here; 0 keeps the built-in limit.
type Limits = text.Limits

// A ReadSetting changes how Read works.
type ReadSetting func(*Limits)

// WithLimits lowers the size limits.
func WithLimits(l Limits) ReadSetting { return func(limits *Limits) { *limits = l } }

// Read reads a formula in the DIMACS format, as UTF-8 or UTF-16, plain or packed
// with gzip. Lines of the form "c p show 1 2 0" or "c ind 1 2 0" project it. A
// fault in the input is an [*InputError].
func Read(r io.Reader, settings ...ReadSetting) (*Formula, error) {
	var d dimacs
	if err := d.scan(r, settings, d.readLine); err != nil {
		return nil, err
	}
	return d.finish()
}

// scan hands each line to read, and gives an error its place.
func (d *dimacs) scan(r io.Reader, settings []ReadSetting, read func(line []byte) error) error {
	var limits Limits
	for _, set := range settings {
		set(&limits)
	}
	in, err := text.Decode(r)
	if err != nil {
		return err
	}
	d.lines, d.limits = text.NewLines(in, limits), text.Resolve(limits)
	for d.lines.Scan() {
		if err := read(d.lines.Bytes()); err != nil {
			return text.At(d.lines.Number(), 0, err)
		}
	}
	return d.lines.Err()
}

// A dimacs is the state of a read. Its line numbers are 0 for "not met".
type dimacs struct {
	lines   *text.Lines
	limits  Limits
	formula Formula

	headerLine                         int
	declaredVariables, declaredClauses int

	trailerLine int // the lone % that ends SATLIB's files
	emptyLine   int // the first empty clause
	showLine    int // where the highest shown variable is
	highestShow Lit

	open     int // literals of a clause that has not met its 0
	openLine int // where that clause began
	lastLine int // where its last literal stands
	joins    int // times that a clause went on with a literal on a later line
	joinLine int // the first line that was so continued
	weighted bool
}

func (d *dimacs) readLine(line []byte) error {
	switch body := bytes.TrimSpace(line); {
	case len(body) == 0, string(body) == "\x1a": // the end-of-file mark of DOS
		return nil
	case string(body) == "%":
		if d.formula.size() > 0 {
			d.trailerLine = d.lines.Number()
		}
		return nil
	case isComment(body):
		return d.readComment(string(bytes.TrimSpace(body[1:])))
	case d.trailerLine > 0 && string(body) == "0":
		return nil
	case d.trailerLine > 0:
		return fmt.Errorf("there is more after the %% on line %d, which ends a formula", d.trailerLine)
	case body[0] == 'p' || body[0] == 'P':
		return d.readHeader(strings.Fields(string(body)))
	}
	return d.readLiterals(line)
}

// isComment reports whether a line or a word begins a comment. It must not be empty.
func isComment(b []byte) bool { return strings.IndexByte("cC#%", b[0]) >= 0 }

func (d *dimacs) readHeader(words []string) error {
	if d.headerLine > 0 {
		return fmt.Errorf("a second header; the first is on line %d", d.headerLine)
	}
	if len(words) > 1 && !strings.EqualFold(words[1], "cnf") {
		return fmt.Errorf("the header names the format %s, and only cnf can be read", text.Quote(words[1]))
	}
	var numbers [2]int
	for i := range numbers {
		var ok bool
		if len(words) == 4 || len(words) > 4 && isComment([]byte(words[4])) {
			numbers[i], ok = parseInteger(words[2+i])
		}
		if !ok || numbers[i] < 0 {
			return text.Errorf(0, 0, `the header must read "p cnf VARIABLES CLAUSES"`)
		}
	}
	d.headerLine, d.declaredVariables, d.declaredClauses = d.lines.Number(), numbers[0], numbers[1]
	return d.checkVariable(d.declaredVariables)
}

func (d *dimacs) checkVariable(v int) error {
	if max(v, -v) > d.limits.Variables {
		return text.TooMany("variables", "MaxVariables", d.limits.Variables)
	}
	return nil
}

func (d *dimacs) readComment(comment string) error {
	words := strings.Fields(comment)
	list, isShow := showList(words)
	if !isShow {
		d.weighted = d.weighted || len(words) > 1 && words[0] == "p" && words[1] == "weight"
		d.formula.comments = append(d.formula.comments, comment)
		return nil
	}
	if d.formula.shown == nil {
		d.formula.shown = []Lit{}
	}
	for i, word := range list {
		v, ok := parseInteger(word)
		if !ok || v < 0 || v == 0 && i < len(list)-1 {
			return fmt.Errorf("%s is not a variable to show", text.Quote(word))
		}
		if v > 0 {
			d.formula.shown = append(d.formula.shown, Lit(v))
		}
		if Lit(v) > d.highestShow {
			d.highestShow, d.showLine = Lit(v), d.lines.Number()
		}
	}
	return nil
}

// showList returns the variables of a comment that projects the formula.
func showList(words []string) ([]string, bool) {
	switch {
	case len(words) > 1 && words[0] == "p" && words[1] == "show":
		return words[2:], true
	case len(words) > 1 && words[0] == "ind" && words[len(words)-1] == "0":
		return words[1:], true
	}
	return nil, false
}

func (d *dimacs) readLiterals(line []byte) error {
	for offset, word := range text.Fields(line) {
		n, ok := parseInteger(word)
		switch {
		case !ok && len(word) == 1 && isComment(word) && d.open == 0:
			return nil
		case isHardMark(word) && d.open == 0:
			return d.lines.At(offset, errors.New(`"h" marks a hard clause: this is weighted CNF, the format wcnf`))
		case !ok:
			return d.lines.At(offset, fmt.Errorf("%s is not a literal", text.Quote(word)))
		case n == 0:
			d.endClause()
		default:
			if err := d.checkVariable(n); err != nil {
				return d.lines.At(offset, err)
			}
			d.addLiteral(Lit(n))
		}
		if max(len(d.formula.literals), len(d.formula.ends)) > d.limits.Entries {
			return text.TooMany("literals or clauses", "MaxEntries", d.limits.Entries)
		}
	}
	return nil
}

func (d *dimacs) addLiteral(l Lit) {
	line := d.lines.Number()
	if d.open == 0 {
		d.openLine = line
	} else if line > d.lastLine {
		if d.joins++; d.joins == 1 {
			d.joinLine = d.lastLine
		}
	}
	d.open, d.lastLine = d.open+1, line
	d.formula.literals = append(d.formula.literals, l)
	d.formula.variables = max(d.formula.variables, int(l.Var()))
}

func (d *dimacs) endClause() {
	if d.open == 0 && d.emptyLine == 0 {
		d.emptyLine = d.lines.Number()
	}
	d.open = 0
	d.formula.add(nil)
}

func (d *dimacs) finish() (*Formula, error) {
	unended := d.open > 0
	if unended {
		d.endClause()
		d.warn("missing-zero", "the last clause, on line %d, lacks its 0", d.lastLine)
	}
	if err := d.checkAmbiguity(unended); err != nil {
		return nil, err
	}
	d.compareHeader()
	f := d.formula
	f.variables = max(f.variables, d.declaredVariables)
	if int(d.highestShow) > f.variables {
		return nil, text.Errorf(d.showLine, 0, "variable %d is shown, but the formula has only %s",
			d.highestShow, text.Plural(f.variables, "variable"))
	}
	slices.Sort(f.shown)
	f.shown = slices.Compact(f.shown)
	return &f, nil
}

// checkAmbiguity refuses a file that has two readings, or has lost its end.
func (d *dimacs) checkAmbiguity(unended bool) error {
	found, declared, hasHeader := d.formula.NumClauses(), d.declaredClauses, d.headerLine > 0
	switch {
	case !hasHeader && found == 0:
		return text.Errorf(0, 0, "there is no formula: no header and no clauses")
	case hasHeader && found == declared:
		return nil
	case hasHeader && found > declared && d.emptyLine > 0:
		return text.Errorf(d.emptyLine, 0, "this 0 is an empty clause, which makes the formula unsatisfiable, "+
			"but it is more than the header's %s: remove it, or correct the header", text.Plural(declared, "clause"))
	case hasHeader && found+d.joins == declared:
		return text.Errorf(d.joinLine, 0, "this line lacks its 0 and runs into the next, which gives %s, "+
			"but one a line gives the header's %d: end each clause with 0", text.Plural(found, "clause"), declared)
	case unended && d.lastLine > d.openLine:
		return text.Errorf(d.openLine, 0, "no 0 ends this line or any after it: end each clause with 0")
	case unended && found < declared:
		return text.Errorf(d.lastLine, 0, "the file is cut short in clause %d of %d", found, declared)
	}
	return nil
}

func (d *dimacs) compareHeader() {
	f := &d.formula
	if d.weighted {
		d.warn("weights-ignored", "the weights of literals are ignored")
	}
	if d.headerLine == 0 {
		d.warn("no-header", "there is no header; the highest variable is %d", f.variables)
		if f.looksWeighted() {
			d.warn("may-be-weighted", "every clause begins with a positive number; if those are weights, the format is wcnf")
		}
		if d.emptyLine > 0 {
			d.warn("empty-clause", "the 0 on line %d is an empty clause, which cannot be satisfied", d.emptyLine)
		}
		return
	}
	d.compareCounts(f.NumClauses())
}

// looksWeighted reports whether each clause could be a weight and some literals.
func (f *Formula) looksWeighted() bool {
	for i := range f.ends {
		if clause := f.Clause(i); len(clause) < 2 || clause[0] < 0 {
			return false
		}
	}
	return len(f.ends) > 2 // With fewer, that is often chance.
}

func (d *dimacs) compareCounts(clauses int) {
	f := &d.formula
	if clauses != d.declaredClauses {
		d.warn("wrong-clause-count", "the header declares %s, but there are %d", text.Plural(d.declaredClauses, "clause"), clauses)
	}
	if f.variables > d.declaredVariables {
		d.warn("wrong-variable-count", "the header declares %s, but variable %d is used",
			text.Plural(d.declaredVariables, "variable"), f.variables)
	}
}

func (d *dimacs) warn(code, format string, args ...any) {
	d.formula.warnings = append(d.formula.warnings, text.Warningf(code, format, args...))
}

// parseInteger reads a decimal number with an optional sign. One too large for
// a Lit comes out as the largest, which is past every limit.
func parseInteger[S string | []byte](word S) (int, bool) {
	sign, start := 1, 0
	if len(word) > 1 && (word[0] == '-' || word[0] == '+') {
		if start = 1; word[0] == '-' {
			sign = -1
		}
	}
	var n int64
	for i := start; i < len(word); i++ {
		digit := word[i] - '0'
		if digit > 9 {
			return 0, false
		}
		n = min(10*n+int64(digit), math.MaxInt32)
	}
	return sign * int(n), len(word) > 0
}
