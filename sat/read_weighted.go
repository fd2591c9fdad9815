package sat

// Weighted CNF, in the dialects of the MaxSAT Evaluations. Unlike plain DIMACS,
// a clause must end on its line: were a 0 missing, the next clause's weight
// would pass for a literal.

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// ReadWeighted reads weighted CNF of either [Dialect], encoded as for [Read].
// Each clause begins with its weight, or with "h" if it is hard. Under the header
// "p wcnf VARIABLES CLAUSES TOP", a weight of TOP or more is hard too. Under
// "p cnf", clauses have no weights, and each is soft and costs 1.
//
// Comments mean nothing here, so the formula has no offset and no projection.
func ReadWeighted(r io.Reader, settings ...ReadSetting) (*Formula, error) {
	var w wcnf
	if err := w.scan(r, settings, w.readLine); err != nil {
		return nil, err
	}
	if w.headerLine > 0 {
		w.compareCounts(w.clauses)
	} else if w.clauses == 0 {
		return nil, text.Errorf(0, 0, "there is no formula: no header and no clauses")
	}
	f := w.formula
	f.variables, f.costs.stated = max(f.variables, w.declaredVariables), true
	return &f, nil
}

// A wcnf is the state of a read.
type wcnf struct {
	dimacs
	top        uint64 // the least weight of a hard clause, or 0
	unweighted bool
	clauses    int

	// The clause in hand.
	begun, hard bool
	weight      int64
	clause      []Lit
}

func (w *wcnf) readLine(line []byte) error {
	switch body := bytes.TrimSpace(line); {
	case len(body) == 0, string(body) == "\x1a", isComment(body):
		return nil
	case body[0] == 'p' || body[0] == 'P':
		return w.readHeader(strings.Fields(string(body)))
	}
	for offset, word := range text.Fields(line) {
		if !w.begun && len(word) == 1 && isComment(word) {
			break
		}
		if err := w.readWord(word); err != nil {
			return w.lines.At(offset, err)
		}
	}
	if w.begun {
		return errors.New("the line ends inside a clause: write each as its weight, its literals and 0, on one line")
	}
	return nil
}

func (w *wcnf) readHeader(words []string) error {
	if w.clauses > 0 && w.headerLine == 0 {
		return errors.New("the header must come before the clauses")
	}
	if len(words) > 1 && strings.EqualFold(words[1], "cnf") {
		w.unweighted = true
		w.warn("no-weights", `the header says "cnf", so every clause is soft and costs 1`)
		return w.dimacs.readHeader(words)
	}
	malformed := errors.New(`the header must read "p wcnf VARIABLES CLAUSES TOP", or leave out TOP`)
	if len(words) < 4 || !strings.EqualFold(words[1], "wcnf") || !isCount(words[2]) || !isCount(words[3]) {
		return malformed
	}
	rest := words[4:]
	if len(rest) > 0 && !isComment([]byte(rest[0])) {
		var err error
		if w.top, err = strconv.ParseUint(rest[0], 10, 64); err != nil || w.top == 0 {
			return fmt.Errorf("%s cannot be the weight of hard clauses: it must be a whole number from 1 to 2^64-1", text.Quote(rest[0]))
		}
		rest = rest[1:]
	}
	if len(rest) > 0 && !isComment([]byte(rest[0])) {
		return malformed
	}
	return w.dimacs.readHeader([]string{"p", "cnf", words[2], words[3]})
}

func isCount(word string) bool {
	n, ok := parseInteger(word)
	return ok && n >= 0
}

func isHardMark(word []byte) bool { return len(word) == 1 && (word[0] == 'h' || word[0] == 'H') }

func (w *wcnf) readWord(word []byte) error {
	if !w.begun {
		w.begun, w.hard, w.weight, w.clause = true, false, 1, w.clause[:0]
		if !w.unweighted {
			return w.readWeight(word)
		}
	}
	n, ok := parseInteger(word)
	switch {
	case !ok:
		return fmt.Errorf("%s is not a literal", text.Quote(word))
	case int(w.formula.size())+len(w.clause) >= w.limits.Entries:
		return text.TooMany("literals and clauses", "MaxEntries", w.limits.Entries)
	case n == 0:
		return w.endClause()
	}
	w.clause = append(w.clause, Lit(n))
	w.formula.variables = max(w.formula.variables, n, -n)
	return w.checkVariable(n)
}

func (w *wcnf) readWeight(word []byte) error {
	if w.hard = isHardMark(word); w.hard {
		return nil
	}
	weight, err := strconv.ParseUint(strings.TrimPrefix(string(word), "+"), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrSyntax):
		return fmt.Errorf(`%s is not a weight: a clause begins with a whole number of 0 or more, or with "h"`, text.Quote(word))
	case w.top > 0 && weight >= w.top:
		w.hard = true
	case weight > MaxWeight:
		return errTooHeavy
	}
	w.weight = int64(weight)
	return nil
}

var errTooHeavy = fmt.Errorf("the weights of the soft clauses add up to more than %d: past the limit MaxWeight", int64(MaxWeight))

func (w *wcnf) endClause() error {
	w.begun, w.clauses = false, w.clauses+1
	if w.hard {
		w.formula.add(w.clause)
	} else if !w.formula.costs.add(w.weight, w.clause) {
		return errTooHeavy
	}
	return nil
}
