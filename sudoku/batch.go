package sudoku

import (
	"context"
	"encoding/binary"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/sudoku/internal/lanes"
)

// Digits81 holds a classic 9x9 grid in reading order: 1 to 9, or 0 for a blank.
type Digits81 = [81]uint8

// Marks81 holds the pencil marks of a classic 9x9 grid in reading order: bit d-1
// of a cell allows digit d.
type Marks81 = [81]uint16

// An Answer is what a [Batch] found out about one puzzle:
//
//	Count    int64    // the number of solutions, or the limit if there are that many
//	Nodes    int64    // the number of guesses made
//	Solution Digits81 // a solution, if one was asked for and Count is not 0
//	Stopped  bool     // the search was cut short, so Count is only a lower bound
type Answer = lanes.Answer

// A Batch answers many classic 9x9 puzzles a call, with the engine "lanes". It
// keeps its memory between calls, and allocates nothing per puzzle. Only one
// goroutine may use it at a time.
//
// Each method fills in answers[i] for puzzles[i]. Givens that clash make a puzzle
// with no solution. If the context ends first, the method returns its error, and
// the unfinished answers are Stopped. If the slices differ in length, or a cell
// holds anything but a digit or marks, it returns an error and answers nothing.
type Batch struct {
	solver *lanes.Solver
	limit  int64
}

// NewBatch returns a Batch that obeys the settings [Limit] and [Threads].
func NewBatch(with ...Setting) *Batch {
	s := newSettings(with)
	return &Batch{solver: lanes.NewSolver(lanes.Best(), s.threads), limit: s.limit}
}

// Solve finds a solution of each puzzle, and counts up to the limit. Without a
// limit it counts to 2, which tells whether the solution is unique.
//
// Of several solutions it gives the first that [Solutions] yields, on any
// processor and any number of threads. Under Limit(1) it gives the first that it
// meets, which depends on the puzzle and the processor.
func (b *Batch) Solve(ctx context.Context, puzzles []Digits81, answers []Answer) error {
	return b.run(ctx, lanes.Request{Digits: puzzles, Solve: true}, answers)
}

// SolveMarks is [Batch.Solve] for pencil marks.
func (b *Batch) SolveMarks(ctx context.Context, puzzles []Marks81, answers []Answer) error {
	return b.run(ctx, lanes.Request{Marks: puzzles, Solve: true}, answers)
}

// Count counts each puzzle's solutions, up to the limit if there is one. A large
// count is spread over all threads.
func (b *Batch) Count(ctx context.Context, puzzles []Digits81, answers []Answer) error {
	return b.run(ctx, lanes.Request{Digits: puzzles}, answers)
}

// CountMarks is [Batch.Count] for pencil marks.
func (b *Batch) CountMarks(ctx context.Context, puzzles []Marks81, answers []Answer) error {
	return b.run(ctx, lanes.Request{Marks: puzzles}, answers)
}

func (b *Batch) run(ctx context.Context, r lanes.Request, answers []Answer) error {
	if err := checkRequest(&r, len(answers)); err != nil {
		for i := range answers {
			answers[i] = Answer{Stopped: true}
		}
		return err
	}
	if r.Limit = b.limit; r.Solve && r.Limit <= 0 {
		r.Limit = 2
	}
	return b.solver.Run(ctx, r, answers)
}

// checkRequest refuses what the kernel would misread.
func checkRequest(r *lanes.Request, answers int) error {
	if puzzles := len(r.Digits) + len(r.Marks); puzzles != answers {
		return fmt.Errorf("sudoku: a batch of %d puzzles needs as many answers, not %d", puzzles, answers)
	}
	for i := range r.Digits {
		if p := &r.Digits[i]; !holdsDigits(p) {
			return fmt.Errorf("sudoku: puzzles[%d] holds %d, but a cell is 0 to 9", i, slices.Max(p[:]))
		}
	}
	for i := range r.Marks {
		if p := &r.Marks[i]; !holdsMarks(p) {
			return fmt.Errorf("sudoku: puzzles[%d] holds %#b, but marks have nine bits", i, slices.Max(p[:]))
		}
	}
	return nil
}

// holdsDigits reports whether no cell exceeds 9. It takes eight at a time.
func holdsDigits(p *Digits81) bool {
	const ones = 0x01_01_01_01_01_01_01_01
	var over uint64
	for i := 0; i < 80; i += 8 {
		eight := binary.LittleEndian.Uint64(p[i:])
		over |= eight | (eight + 6*ones)
	}
	return over&(0xF0*ones) == 0 && p[80] <= 9
}

// holdsMarks reports whether no cell has a bit above the ninth.
func holdsMarks(p *Marks81) bool {
	var all uint16
	for i := 0; i < 81; i += 9 {
		row := (*[9]uint16)(p[i:])
		all |= row[0] | row[1] | row[2] | row[3] | row[4] | row[5] | row[6] | row[7] | row[8]
	}
	return all < 1<<9
}
