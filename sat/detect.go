package sat

import (
	"bytes"
	"slices"
	"strings"
)

// Detect reports whether the first whole lines of a text are DIMACS. It is sure
// if they have a header. Without one, they may be DIMACS if they hold only
// comments and numbers, some of them negative, and each line ends in its only 0.
func Detect(head []byte) (may, sure bool) {
	negative := false
	for line := range bytes.Lines(head) {
		words := strings.Fields(string(line))
		if len(words) > 1 && strings.EqualFold(words[0], "p") && strings.HasSuffix(strings.ToLower(words[1]), "cnf") {
			return true, true
		}
		if len(words) == 0 || isComment([]byte(words[0])) {
			continue
		}
		for i, word := range words {
			n, ok := parseInteger(word)
			if !ok || (n == 0) != (i == len(words)-1) {
				return false, false
			}
			negative = negative || n < 0
		}
	}
	return negative, false
}

// DetectWeighted reports whether the first whole lines of a text are weighted
// CNF: before anything but comments and numbers comes the header "p wcnf", or a
// hard clause that begins with "h". Soft clauses alone look like plain CNF,
// unless [Formula.WriteWeighted] wrote them.
func DetectWeighted(head []byte) bool {
	if bytes.HasPrefix(head, []byte(offsetComment)) {
		return true
	}
	for line := range bytes.Lines(head) {
		switch words := strings.Fields(string(line)); {
		case len(words) == 0 || isComment([]byte(words[0])):
		case len(words) > 1 && strings.EqualFold(words[0], "p"):
			return strings.EqualFold(words[1], "wcnf")
		case slices.ContainsFunc(words[1:], isWord) || words[len(words)-1] != "0":
			return false
		case isWord(words[0]):
			return isHardMark([]byte(words[0]))
		}
	}
	return false
}
