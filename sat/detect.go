package sat

import (
	"bytes"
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
