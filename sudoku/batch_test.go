package sudoku_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
)

func digits81(line string) (grid sudoku.Digits81) {
	for i, c := range strings.ReplaceAll(line, ".", "0") {
		grid[i] = uint8(c - '0')
	}
	return grid
}

func ExampleBatch() {
	puzzles := []sudoku.Digits81{
		digits81("9.4....8...6.........789......83..7.....2.6.4.....4.1..1324...7.6.......7.8....62"),
		{0: 5, 8: 5}, // two fives in a row
		{},           // the empty grid
	}
	answers := make([]sudoku.Answer, len(puzzles))
	if err := sudoku.NewBatch().Solve(context.Background(), puzzles, answers); err != nil {
		log.Fatal(err)
	}
	fmt.Println(answers[0].Count, answers[1].Count, answers[2].Count)
	fmt.Printf("%d\n", answers[0].Solution[:9])
	// Output:
	// 1 0 2
	// [9 3 4 1 6 2 7 8 5]
}

func ExampleBatch_CountMarks() {
	// Every cell allows every digit, but the corner only 1 or 2.
	puzzles := make([]sudoku.Marks81, 1)
	for i := range puzzles[0] {
		puzzles[0][i] = 0b111_111_111
	}
	puzzles[0][0] = 0b11

	answers := make([]sudoku.Answer, 1)
	batch := sudoku.NewBatch(sudoku.Limit(100_000), sudoku.Threads(2))
	if err := batch.CountMarks(context.Background(), puzzles, answers); err != nil {
		log.Fatal(err)
	}
	fmt.Println(answers[0].Count)
	// Output: 100000
}

func TestBatchRefusesWhatItWouldMisread(t *testing.T) {
	batch, answers := sudoku.NewBatch(), make([]sudoku.Answer, 2)
	refused := func(err error, want string) {
		t.Helper()
		if err == nil || !strings.Contains(err.Error(), want) || !answers[0].Stopped {
			t.Fatalf("got %v and %+v, want an error with %q", err, answers[0], want)
		}
	}
	refused(batch.Solve(t.Context(), make([]sudoku.Digits81, 3), answers), "3 puzzles")
	for cell := range 81 {
		for bad := 10; bad < 256; bad++ {
			givens := make([]sudoku.Digits81, 2)
			givens[1][cell] = uint8(bad)
			refused(batch.Solve(t.Context(), givens, answers), "puzzles[1]")
		}
		marks := make([]sudoku.Marks81, 2)
		marks[1][cell] = 1 << 9
		refused(batch.SolveMarks(t.Context(), marks, answers), "puzzles[1]")
	}
}

func TestEmptyBatch(t *testing.T) {
	if err := sudoku.NewBatch(sudoku.Threads(2)).Count(t.Context(), nil, nil); err != nil {
		t.Error(err)
	}
}

func TestBatchDoesNotAllocate(t *testing.T) {
	batch := sudoku.NewBatch()
	puzzles, answers := make([]sudoku.Digits81, 40), make([]sudoku.Answer, 40)
	allocations := testing.AllocsPerRun(5, func() {
		if err := batch.Solve(t.Context(), puzzles, answers); err != nil {
			t.Fatal(err)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations a call", allocations)
	}
}
