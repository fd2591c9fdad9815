package sat

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// ReadModel reads what a solver printed, and returns its values for the variables
// 1 to n, not yet verified. It takes the "s" and "v" lines of the SAT competition
// in either order, the result file of minisat, or bare literals. Variables left
// out are false, and of several models the first counts. It also takes the output
// of a MaxSAT solver, whose "v" line may be a string of bits, and whose last model counts.
//
// The error is [ErrNoSolution] if the solver claims so, which nothing here can
// check, [ErrGaveUp] if it did not know, and an [*InputError] if the text is no answer.
func ReadModel(r io.Reader, n int) (Model, error) {
	in, err := text.Decode(r)
	if err != nil {
		return nil, err
	}
	a := answer{values: make(Model, max(n, 0))}
	lines := text.NewLines(in, Limits{})
	for lines.Scan() {
		if err := a.readLine(strings.Fields(string(lines.Bytes()))); err != nil {
			return nil, text.At(lines.Number(), 0, err)
		}
	}
	if err := lines.Err(); err != nil {
		return nil, err
	}
	return a.model()
}

// An answer is what has been read of a solver's output.
type answer struct {
	satisfiable, unsatisfiable, unknown bool

	values       Model // 0 for a variable not yet given
	begun, ended bool  // whether the list of values has

	optimizing bool // the solver has given a cost, or claimed an optimum
	superseded bool // a cost has followed the values, so any further ones are a better model
}

func (a *answer) readLine(words []string) error {
	if len(words) > 1 && words[0] == "s" {
		words = words[1:2]
	}
	switch {
	case len(words) == 0:
	case words[0] == "o":
		a.optimizing, a.superseded = true, a.begun
	case words[0] == "v":
		if a.superseded {
			clear(a.values)
			a.begun, a.ended, a.superseded = false, false, false
		}
		if len(words) == 2 && !a.begun && a.isBits(words[1]) {
			a.readBits(words[1])
			return nil
		}
		return a.readValues(words[1:])
	case !slices.ContainsFunc(words, isWord):
		return a.readValues(words)
	case len(words) == 1:
		a.readVerdict(words[0])
	case len(words) == 2 && words[0] == "c" && words[1] == "UNKNOWN": // cadical, out of time
		a.unknown = true
	}
	return nil
}

func isWord(word string) bool {
	_, isNumber := parseInteger(word)
	return !isNumber
}

func (a *answer) readVerdict(word string) {
	switch strings.ToUpper(word) {
	case "SAT", "SATISFIABLE":
		a.satisfiable = true
	case "OPTIMUM":
		a.satisfiable, a.optimizing = true, true
	case "UNSAT", "UNSATISFIABLE":
		a.unsatisfiable = true
	case "INDET", "INDETERMINATE", "UNKNOWN":
		a.unknown = true
	}
}

// isBits tells a string of bits from a literal such as 101.
func (a *answer) isBits(word string) bool {
	const longestLiteral = 9
	return strings.Trim(word, "01") == "" && (a.optimizing || word[0] == '0' || len(word) > longestLiteral)
}

func (a *answer) readBits(bits string) {
	a.begun, a.ended = true, true
	for i := range min(len(bits), len(a.values)) {
		if bits[i] == '1' {
			a.values.set(Lit(i + 1))
		}
	}
}

func (a *answer) readValues(words []string) error {
	a.begun = true
	for _, word := range words {
		n, ok := parseInteger(word)
		switch l := Lit(n); {
		case a.ended:
		case !ok:
			return fmt.Errorf("%s is not a literal", text.Quote(word))
		case l == 0:
			a.ended = true
		case !l.within(len(a.values)):
		case a.values.True(-l):
			return fmt.Errorf("the model has both %d and %d", -l, l)
		default:
			a.values.set(l)
		}
	}
	return nil
}

func (a *answer) model() (Model, error) {
	switch {
	case a.begun && (a.satisfiable || !a.unsatisfiable && (!a.unknown || a.optimizing)):
	case a.unsatisfiable && (a.begun || a.satisfiable):
		return nil, text.Errorf(0, 0, "the solver's output contradicts itself")
	case a.unsatisfiable:
		return nil, ErrNoSolution
	case a.satisfiable:
		return nil, text.Errorf(0, 0, "the solver says satisfiable but gives no model; "+
			"minisat and Glucose write it to the file named by their second argument")
	case a.unknown:
		return nil, ErrGaveUp
	default:
		return nil, text.Errorf(0, 0, "this is not a SAT solver's answer: there is no verdict and no model")
	}
	for i, l := range a.values {
		if l == 0 {
			a.values[i] = Lit(-i - 1)
		}
	}
	return a.values, nil
}
