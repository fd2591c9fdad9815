package generate

import (
	"context"
	"math/bits"
	"math/rand/v2"

	"github.com/xsolve/xsolve/sudoku"
)

// This file is the fast twin of variant.go for classic 9x9 puzzles. It digs many
// at once, so that each round of questions fills the lanes of a sudoku.Batch.

const anyDigit = 1<<9 - 1

// A sketch is a classic puzzle being dug.
type sketch struct {
	digger
	solution sudoku.Digits81
	marks    sudoku.Marks81 // one digit for a given, anyDigit for a blank
}

func (s *sketch) give(cell int) { s.marks[cell] = 1 << (s.solution[cell] - 1) }

func (pl *plan) classicAttempts(ctx context.Context, first uint64, n int) []outcome {
	sketches, err := pl.fillClassic(ctx, first, n)
	if err == nil {
		err = digClassic(ctx, sketches)
	}
	if err != nil {
		return []outcome{{err: err}}
	}
	outcomes := make([]outcome, n)
	for k := range sketches {
		if p, err := sudoku.New(pl.blank.Layout(), sketches[k].givens()); err != nil {
			outcomes[k].err = err
		} else {
			outcomes[k] = pl.judge(ctx, p)
		}
	}
	return outcomes
}

// fillClassic starts n sketches. The three boxes on the diagonal share no house,
// and any digits in them can be completed. The kernel prefers some completions
// to others, so the grid is then scrambled.
func (pl *plan) fillClassic(ctx context.Context, first uint64, n int) ([]sketch, error) {
	randoms, starts := make([]*rand.Rand, n), make([]sudoku.Digits81, n)
	for k := range starts {
		randoms[k] = pl.random(first + uint64(k))
		for box := range 3 {
			for i, d := range randoms[k].Perm(9) {
				starts[k][30*box+i/3*9+i%3] = uint8(d + 1)
			}
		}
	}
	answers := make([]sudoku.Answer, n)
	if err := sudoku.NewBatch().Solve(ctx, starts, answers); err != nil {
		return nil, err
	}
	sketches := make([]sketch, n)
	for k, random := range randoms {
		sketches[k] = newSketch(scramble(random, &answers[k].Solution), shuffled(random, pl.orbits))
	}
	return sketches, nil
}

func newSketch(solution sudoku.Digits81, orbits [][]int) sketch {
	s := sketch{digger: digger{orbits: orbits}, solution: solution}
	for cell := range s.marks {
		s.give(cell)
	}
	return s
}

// scramble renames a grid's digits and reorders its rows and columns, keeping it valid.
func scramble(random *rand.Rand, grid *sudoku.Digits81) (scrambled sudoku.Digits81) {
	digits, rows, columns := random.Perm(9), lineOrder(random), lineOrder(random)
	for cell := range scrambled {
		scrambled[cell] = uint8(digits[grid[9*rows[cell/9]+columns[cell%9]]-1] + 1)
	}
	return scrambled
}

// lineOrder shuffles the three bands, and the three lines of each.
func lineOrder(random *rand.Rand) (order [9]int) {
	for k, band := range random.Perm(3) {
		for i, line := range random.Perm(3) {
			order[3*k+i] = 3*band + line
		}
	}
	return order
}

// digClassic makes the sketches minimal. A second solution would differ in the
// cell just emptied, so each question forbids that cell its digit.
func digClassic(ctx context.Context, sketches []sketch) error {
	batch := sudoku.NewBatch(sudoku.Limit(1))
	asking := make([]*sketch, 0, len(sketches))
	questions := make([]sudoku.Marks81, len(sketches))
	answers := make([]sudoku.Answer, len(sketches))
	for {
		asking = asking[:0]
		for k := range sketches {
			if s := &sketches[k]; !s.done() {
				s.marks[s.clue()] ^= anyDigit
				questions[len(asking)] = s.marks
				s.marks[s.clue()] = anyDigit
				asking = append(asking, s)
			}
		}
		if len(asking) == 0 {
			return nil
		}
		if err := batch.CountMarks(ctx, questions[:len(asking)], answers[:len(asking)]); err != nil {
			return err
		}
		for k, s := range asking {
			for _, cell := range s.decide(answers[k].Count == 0) {
				s.give(cell)
			}
		}
	}
}

func (s *sketch) givens() []int {
	givens := make([]int, len(s.marks))
	for cell, marks := range s.marks {
		if marks != anyDigit {
			givens[cell] = bits.Len16(marks)
		}
	}
	return givens
}
