package search

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// chain returns a resumable job in which item i has widths[i] options to itself.
func chain(t *testing.T, widths []int) *Job {
	t.Helper()
	var items, options strings.Builder
	for i, width := range widths {
		fmt.Fprintf(&items, "i%d ", i)
		options.WriteString(strings.Repeat(fmt.Sprintf("\ni%d", i), width))
	}
	p, err := exactcover.Read(strings.NewReader(items.String() + options.String()))
	if err != nil {
		t.Fatal(err)
	}
	return &Job{Matrix: matrix.New(p), Cubes: []cube.Cube{cube.Whole()}, Plan: Plan{Root: SparseOnly}, Resumable: true}
}

// A path too long for cubes is described by one cube, which must not take in
// moves that another thread has been given.
func TestGiftsAreNotDescribedAgain(t *testing.T) {
	const forced = 2000
	for _, width := range []int{100, 2000} {
		job := chain(t, append(slices.Repeat([]int{1}, forced), width))
		c := newPool(t.Context(), job)
		w := newWorker(c, c.newGuide())
		w.task, w.nextPoll = c.queue[0], math.MaxInt64
		for w.visit(1); len(w.frames) <= forced; w.visit(1) {
			f := &w.frames[len(w.frames)-1]
			f.next++
			w.apply(w.moves[f.first])
		}
		left := tally{wantsCubes: true}
		left.add(w.donate()...)
		w.describe(&left)
		job.Cubes = left.cubes
		if got, err := Run(t.Context(), job); err != nil || got.Count.Cmp(big.NewInt(int64(width))) != 0 {
			t.Errorf("the cubes come to %v, want %d: %v", got.Count, width, err)
		}
	}
}

func TestEnoughIsReachedAtAnyDepth(t *testing.T) {
	job := chain(t, slices.Repeat([]int{2}, 3000))
	job.Enough = 5
	if got, err := Run(t.Context(), job); err != nil || got.Count.Int64() < 5 {
		t.Errorf("counted %v, want at least 5: %v", got.Count, err)
	}
}
