package lanes

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
)

const anyDigit = 1<<9 - 1

// eachKernel runs a test on every kernel that this processor has.
func eachKernel(t *testing.T, test func(t *testing.T, k Kernel)) {
	for k := range Best() + 1 {
		t.Run(k.String(), func(t *testing.T) { test(t, k) })
	}
}

func parse(line string) (givens Digits) {
	for i, c := range line {
		if c != '.' {
			givens[i] = uint8(c - '0')
		}
	}
	return givens
}

func marksOf(givens Digits) (marks Marks) {
	for i, d := range givens {
		marks[i] = anyDigit
		if d != 0 {
			marks[i] = 1 << (d - 1)
		}
	}
	return marks
}

// housesOf returns a cell's row, column and box, numbered from 0 to 26.
func housesOf(cell int) [3]int {
	return [3]int{cell / 9, 9 + cell%9, 18 + cell/27*3 + cell%9/3}
}

// solves reports whether grid is a solution of marks.
func solves(grid Digits, marks Marks) bool {
	var seen [27][10]bool
	for cell, d := range grid {
		if d == 0 || marks[cell]>>(d-1)&1 == 0 {
			return false
		}
		for _, h := range housesOf(cell) {
			if seen[h][d] {
				return false
			}
			seen[h][d] = true
		}
	}
	return true
}

// countByDLX counts with dancing links on the textbook matrix.
func countByDLX(t *testing.T, marks Marks, limit int64) int64 {
	t.Helper()
	var b exactcover.Builder
	for i := range 4 * 81 {
		b.Primary(strconv.Itoa(i))
	}
	for cell, mark := range marks {
		for d := range 9 {
			if mark>>d&1 != 0 {
				entries := []exactcover.Entry{{Item: cell}}
				for _, h := range housesOf(cell) {
					entries = append(entries, exactcover.Entry{Item: 81 + 9*h + d})
				}
				b.Add(exactcover.Option{Entries: entries})
			}
		}
	}
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	n, err := dlx.Count(t.Context(), p, dlx.Engine("dlx"), dlx.Limit(limit))
	if err != nil {
		t.Fatal(err)
	}
	return n.Int64()
}

// randomGrid returns a full grid: a completion of three random boxes.
func randomGrid(t testing.TB, rng *rand.Rand) Digits {
	var givens Digits
	for box := range 3 {
		for i, d := range rng.Perm(9) {
			givens[30*box+i/3*9+i%3] = uint8(d + 1)
		}
	}
	return first(t, marksOf(givens))
}

func first(t testing.TB, marks Marks) Digits {
	for grid, err := range Solutions(t.Context(), &marks, new(int64)) {
		if err != nil {
			t.Fatal(err)
		}
		return grid
	}
	return Digits{}
}

// randomGivens keeps some cells of a full grid, and sometimes spoils one.
func randomGivens(t testing.TB, rng *rand.Rand) Digits {
	givens := randomGrid(t, rng)
	for _, cell := range rng.Perm(81)[:rng.IntN(30)+rng.IntN(2)*35] {
		givens[cell] = 0
	}
	if rng.IntN(3) == 0 {
		givens[rng.IntN(81)] = uint8(1 + rng.IntN(9))
	}
	return givens
}

// randomMarks adds random candidates to a full grid, and sometimes takes one away.
func randomMarks(t testing.TB, rng *rand.Rand) Marks {
	marks := marksOf(randomGrid(t, rng))
	for range 150 + rng.IntN(400) {
		marks[rng.IntN(81)] |= 1 << rng.IntN(9)
	}
	for range rng.IntN(2) * 8 {
		marks[rng.IntN(81)] &^= 1 << rng.IntN(9)
	}
	return marks
}

func run(t testing.TB, s *Solver, r Request) []Answer {
	t.Helper()
	answers := make([]Answer, len(r.Digits)+len(r.Marks))
	if err := s.Run(t.Context(), r, answers); err != nil {
		t.Fatal(err)
	}
	return answers
}
