// Package cycles reads and writes permutations of an exact-cover problem's items in
// cycle notation, one permutation a line:
//
//	| a reflection
//	(r0 r2)(a0 b0)(x:red x:blue)
//
// A point is an item, or an item with a color. A name may be in double quotes, with
// Go's escapes. As in GAP, commas may separate the points of a cycle, and a comma
// between cycles begins another permutation.
package cycles

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/solve"
)

// Format spells a permutation: its cycles of items, and then those in which a color changes.
func Format(p *exactcover.Problem, s solve.Permutation) string {
	var starts []exactcover.Entry
	for i, image := range s.Items {
		if image != i {
			starts = append(starts, exactcover.Entry{Item: i})
		}
	}
	starts = append(starts, slices.SortedFunc(maps.Keys(s.Colors), func(a, b exactcover.Entry) int {
		return cmp.Or(a.Item-b.Item, a.Color-b.Color)
	})...)
	var line strings.Builder
	seen := make(map[exactcover.Entry]bool)
	for _, e := range starts {
		var points []string
		for ; !seen[e]; e = (exactcover.Entry{Item: s.Items[e.Item], Color: cmp.Or(s.Colors[e], e.Color)}) {
			point := quote(p.Item(e.Item).Name)
			if e.Color != 0 {
				point += ":" + quote(p.ColorName(e.Color))
			}
			seen[e], points = true, append(points, point)
		}
		if len(points) > 0 {
			line.WriteString("(" + strings.Join(points, " ") + ")")
		}
	}
	return cmp.Or(line.String(), "()")
}

func quote(name string) string {
	if name == "" || strings.ContainsFunc(name, func(r rune) bool { return endsName(r) || r == '"' || r == ',' || !unicode.IsPrint(r) }) {
		return strconv.Quote(name)
	}
	return name
}

// endsName reports whether a character cannot be part of a name without quotes.
func endsName(r rune) bool { return unicode.IsSpace(r) || r == '(' || r == ')' || r == ':' }
