// Package designs writes highly symmetric exact-cover problems in Knuth's format,
// for tests and benchmarks. Their numbers of classes are in the literature.
package designs

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A sketch collects options, and declares their items in order of appearance.
type sketch struct {
	primary, secondary []string
	declared           map[string]bool
	options            strings.Builder
}

// add adds an option, whose primary items come with their bounds, such as "2|a".
func (s *sketch) add(primary []string, secondary ...string) {
	if s.declared == nil {
		s.declared = make(map[string]bool)
	}
	var words []string
	for k, word := range slices.Concat(primary, secondary) {
		item, _, _ := strings.Cut(word, ":")
		list := &s.secondary
		if k < len(primary) {
			item, list = word, &s.primary
		}
		if !s.declared[item] {
			s.declared[item], *list = true, append(*list, item)
		}
		words = append(words, word[strings.Index(word, "|")+1:])
	}
	fmt.Fprintln(&s.options, strings.Join(words, " "))
}

func (s *sketch) String() string {
	return strings.Join(s.primary, " ") + " | " + strings.Join(s.secondary, " ") + "\n" + s.options.String()
}

// subsets yields the subsets of a given size. Each is good until the next.
func subsets(of []int, size int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		var extend func(chosen, rest []int) bool
		extend = func(chosen, rest []int) bool {
			if len(chosen) == size {
				return yield(chosen)
			}
			for k, x := range rest {
				if !extend(append(chosen, x), rest[k+1:]) {
					return false
				}
			}
			return true
		}
		extend(nil, of)
	}
}

func upTo(n int) (numbers []int) {
	for k := range n {
		numbers = append(numbers, k)
	}
	return numbers
}

func name(points ...int) string {
	return "p" + strings.ReplaceAll(strings.Trim(fmt.Sprint(points), "[]"), " ", "_")
}

// Blocks is the problem of the t-(v,k,lambda) designs, with so many copies of each
// block. With t = 2 and k = 3, these are triple systems; with t = 1 and k = 2, regular graphs.
func Blocks(t, v, k, lambda, copies int) string {
	var s sketch
	for block := range subsets(upTo(v), k) {
		var items []string
		for part := range subsets(block, t) {
			items = append(items, fmt.Sprint(lambda, "|", name(part...)))
		}
		for range copies {
			s.add(items)
		}
	}
	return s.String()
}

// OneFactorisations divides the edges of the complete graph into perfect matchings.
func OneFactorisations(vertices int) string {
	var s sketch
	var match func(edges []string, rest []int)
	match = func(edges []string, rest []int) {
		if len(rest) == 0 {
			s.add(edges)
		}
		for k := 1; k < len(rest); k++ {
			match(append(edges, name(rest[0], rest[k])), slices.Concat(rest[1:k], rest[k+1:]))
		}
	}
	match(nil, upTo(vertices))
	return s.String()
}

// LatinSquares has the main classes of Latin squares for its classes.
func LatinSquares(n int) string {
	var s sketch
	for k := range n * n * n {
		row, column, symbol := k/n/n, n+k/n%n, 2*n+k%n
		s.add([]string{name(row, column), name(row, symbol), name(column, symbol)})
	}
	return s.String()
}

// Queens puts n queens on a board of side n.
func Queens(n int) string {
	var s sketch
	for k := range n * n {
		row, column := k/n, k%n
		s.add([]string{fmt.Sprint("r", row), fmt.Sprint("c", column)}, fmt.Sprint("a", row+column), fmt.Sprint("b", n+row-column))
	}
	return s.String()
}

// BinaryMatrices has the square matrices of zeros and ones whose lines have the same sum.
func BinaryMatrices(n, sum int) string {
	var s sketch
	for k := range n * n {
		s.add([]string{fmt.Sprint(sum, "|r", k/n), fmt.Sprint(sum, "|c", k%n)})
	}
	return s.String()
}

// SetPartitions has the partitions of the number n for its classes.
func SetPartitions(n int) string {
	var s sketch
	for size := range n {
		for part := range subsets(upTo(n), size+1) {
			var items []string
			for _, x := range part {
				items = append(items, name(x))
			}
			s.add(items)
		}
	}
	return s.String()
}

// CycleColorings colors the vertices of a cycle so that neighbors differ.
func CycleColorings(vertices, colors int) string {
	var s sketch
	for k := range vertices * colors * colors {
		if v, a, b := k%vertices, k/vertices%colors, k/vertices/colors; a != b {
			s.add([]string{fmt.Sprint("e", v)}, fmt.Sprint("v", v, ":", a), fmt.Sprint("v", (v+1)%vertices, ":", b))
		}
	}
	return s.String()
}
