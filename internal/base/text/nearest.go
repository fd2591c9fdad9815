package text

import (
	"iter"
	"strings"
)

// Nearest returns the name that word is most likely a slip for: the first of
// those at the least edit distance, letter case aside, if that is small.
func Nearest(word string, names iter.Seq[string]) (nearest string, ok bool) {
	const longest = 64 // keeps the search linear in the names
	if len(word) > longest {
		return "", false
	}
	word = strings.ToLower(word)
	best := len(word)/3 + 2
	for name := range names {
		if gap := len(name) - len(word); gap >= best || -gap >= best {
			continue
		}
		if d := editDistance(word, strings.ToLower(name)); d < best {
			nearest, best, ok = name, d, true
		}
	}
	return nearest, ok
}

// Suggest returns a clause to end a message with, such as
// `; did you mean "beta"?`, or nothing if no name is near.
func Suggest(word string, names iter.Seq[string]) string {
	if name, ok := Nearest(word, names); ok {
		return "; did you mean " + Quote(name) + "?"
	}
	return ""
}

// editDistance is Levenshtein's distance, over bytes.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal = row[j+1]
			row[j+1] = min(replace, row[j]+1, diagonal+1)
		}
	}
	return row[len(b)]
}
