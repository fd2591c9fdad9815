package sat

import (
	"fmt"
	"slices"
	"strings"
)

// An Encoding is a way to say in clauses how many of n literals are true. All
// encodings give the same models; they differ in size and in what propagates.
type Encoding int

const (
	// Auto chooses by size: for at most one, Pairwise on small groups and Product
	// on large ones; for other bounds, Totalizer unless it would be far larger than Adder.
	Auto Encoding = iota
	// Pairwise forbids each pair: n²/2 clauses and no helpers. Bounds above 1 are left to Auto.
	Pairwise
	// Product lays the literals out in a square and allows one row and one column:
	// about 2n clauses and 2√n helpers. Bounds above 1 are left to Auto.
	Product
	// Sequential counts along a chain, in unary: about 4nk clauses for a bound of k.
	Sequential
	// Totalizer counts along a balanced tree, in unary: up to about 4nk clauses.
	Totalizer
	// Adder counts in binary: about 14n clauses for any bound, but it propagates least.
	Adder
)

func encodingNames() []string {
	return []string{"auto", "pairwise", "product", "sequential", "totalizer", "adder"}
}

// ParseEncoding returns the encoding that [Encoding.String] gives this name.
func ParseEncoding(name string) (Encoding, error) {
	i := slices.Index(encodingNames(), strings.ToLower(name))
	if i < 0 {
		return Auto, fmt.Errorf("unknown encoding %q: choose from %s", name, strings.Join(encodingNames(), ", "))
	}
	return Encoding(i), nil
}

// String returns the encoding's name, in lower case.
func (e Encoding) String() string {
	if !e.valid() {
		return fmt.Sprintf("Encoding(%d)", int(e))
	}
	return encodingNames()[e]
}

func (e Encoding) valid() bool { return Auto <= e && e <= Adder }

const (
	// maxPairwise is the largest group that Auto encodes pairwise: a house of a 16x16 Sudoku.
	maxPairwise = 16
	// Auto counts in unary if the bound is at most maxUnaryBound, or its product with n at most maxUnaryArea.
	maxUnaryBound = 12
	maxUnaryArea  = 20_000
)

// A quota asks that between low and high of n literals be true.
type quota struct{ n, low, high int }

// newQuota clamps the bounds to those that can matter.
func newQuota(n, low, high int) quota { return quota{n, max(low, 0), min(high, n)} }

// mirror is the same quota, stated for the negated literals.
func (q quota) mirror() quota { return quota{q.n, q.n - q.high, q.n - q.low} }

// reach is how far a unary counter must count.
func (q quota) reach() int {
	if q.high < q.n {
		return q.high
	}
	return q.low
}

// choose returns the encoding that e stands for on this quota.
func (e Encoding) choose(q quota) Encoding {
	atMostOne := q.high == 1
	switch {
	case e > Product, e != Auto && atMostOne:
		return e
	case atMostOne && q.n <= maxPairwise:
		return Pairwise
	case atMostOne:
		return Product
	case q.reach() <= maxUnaryBound || int64(q.reach())*int64(q.n) <= maxUnaryArea:
		return Totalizer
	}
	return Adder
}

// size estimates how many literals, as MaxLiterals counts them, the quota takes.
func (e Encoding) size(q quota) int64 {
	if q.mirror().reach() < q.reach() {
		q = q.mirror()
	}
	n, k := int64(q.n), int64(q.reach())
	if k <= 0 || q.high == q.n && k == 1 {
		return 2 * n
	}
	switch e.choose(q) {
	case Pairwise:
		return 3 * n * (n - 1) / 2
	case Product:
		return 8 * n
	case Adder:
		return 64 * n
	}
	return 14 * n * k
}
