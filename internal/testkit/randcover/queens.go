package randcover

import "github.com/xsolve/xsolve/exactcover"

// Queens returns the problem of n queens, whose counts are well known, for
// tests that need a search of some length.
func Queens(n int) *exactcover.Problem {
	var b exactcover.Builder
	for range 2 * n {
		b.Primary("")
	}
	for range 4 * n {
		b.Secondary("")
	}
	for square := range n * n {
		r, c := square/n, square%n
		b.Add(exactcover.Option{Entries: []exactcover.Entry{{Item: r}, {Item: n + c}, {Item: 2*n + r + c}, {Item: 5*n + r - c}}})
	}
	return must(b.Build())
}
