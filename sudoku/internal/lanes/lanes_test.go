package lanes

import (
	"context"
	"errors"
	"math/rand/v2"
	"testing"
	"time"
)

// A sample is a batch of random puzzles with their counts by dancing links.
type sample struct {
	request Request
	marks   []Marks
	counts  []int64
}

const sampleSize, sampleLimit = 200, 20

func newSample(t *testing.T, pencil bool) sample {
	rng := rand.New(rand.NewPCG(7, 81))
	var s sample
	var kinds [3]int
	for range sampleSize {
		var marks Marks
		if pencil {
			marks = randomMarks(t, rng)
			s.request.Marks = append(s.request.Marks, marks)
		} else {
			givens := randomGivens(t, rng)
			s.request.Digits, marks = append(s.request.Digits, givens), marksOf(givens)
		}
		n := countByDLX(t, marks, sampleLimit)
		s.marks, s.counts = append(s.marks, marks), append(s.counts, n)
		kinds[min(n, 2)]++
	}
	if min(kinds[0], kinds[1], kinds[2]) < 20 {
		t.Fatalf("too few puzzles with no, one or many solutions: %v", kinds)
	}
	return s
}

// check solves the sample in batches of a size.
func (s sample) check(t *testing.T, solver *Solver, limit int64, size int) {
	t.Helper()
	s.request.Limit, s.request.Solve = limit, true
	for from := 0; from < len(s.marks); from += size {
		for j, a := range run(t, solver, s.request.slice(from, min(from+size, len(s.marks)))) {
			i := from + j
			switch want := min(s.counts[i], limit); {
			case a.Count != want || a.Stopped:
				t.Fatalf("puzzle %d, limit %d, batches of %d: %+v, want %d solutions", i, limit, size, a, want)
			case want > 0 && !solves(a.Solution, s.marks[i]):
				t.Fatalf("puzzle %d: %v is no solution", i, a.Solution)
			case limit > 1 && a.Solution != first(t, s.marks[i]):
				t.Fatalf("puzzle %d: %v is not the first solution", i, a.Solution)
			}
		}
	}
}

func TestAgreesWithDancingLinks(t *testing.T) {
	samples := []sample{newSample(t, false), newSample(t, true)}
	eachKernel(t, func(t *testing.T, k Kernel) {
		impatient := NewSolver(k, 1)
		impatient.worker(0).patience = 1
		for _, s := range samples {
			for _, solver := range []*Solver{NewSolver(k, 1), NewSolver(k, 3), impatient} {
				s.check(t, solver, 1, sampleSize)
				s.check(t, solver, 2, 17)
				s.check(t, solver, sampleLimit, sampleSize)
			}
			s.check(t, NewSolver(k, 1), sampleLimit, 1)
		}
	})
}

func TestSolutionsAreDistinctAndComplete(t *testing.T) {
	s := newSample(t, true)
	for i, marks := range s.marks {
		if s.counts[i] == sampleLimit {
			continue
		}
		seen := map[Digits]bool{}
		for grid, err := range Solutions(t.Context(), &marks, new(int64)) {
			if err != nil || seen[grid] || !solves(grid, marks) {
				t.Fatalf("puzzle %d: %v, %v", i, grid, err)
			}
			seen[grid] = true
		}
		if int64(len(seen)) != s.counts[i] {
			t.Fatalf("puzzle %d: %d solutions, want %d", i, len(seen), s.counts[i])
		}
	}
}

func TestFirstSolutionIgnoresNeighbors(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	puzzles := make([]Marks, 100)
	for i := range puzzles {
		puzzles[i] = randomMarks(t, rng)
	}
	eachKernel(t, func(t *testing.T, k Kernel) {
		s, r := NewSolver(k, 1), Request{Marks: puzzles, Limit: 1, Solve: true}
		for i, together := range run(t, s, r) {
			if alone := run(t, s, r.slice(i, i+1))[0]; alone != together {
				t.Fatalf("puzzle %d: %v alone, %v in a batch", i, alone, together)
			}
		}
	})
}

func TestEveryClashIsFoundWithoutAGuess(t *testing.T) {
	var puzzles []Digits
	for a := range 81 {
		for b := range a {
			if ha, hb := housesOf(a), housesOf(b); ha[0] == hb[0] || ha[1] == hb[1] || ha[2] == hb[2] {
				var givens Digits
				givens[a], givens[b] = uint8(1+a%9), uint8(1+a%9)
				puzzles = append(puzzles, givens)
			}
		}
	}
	eachKernel(t, func(t *testing.T, k Kernel) {
		for i, a := range run(t, NewSolver(k, 1), Request{Digits: puzzles, Limit: 1}) {
			if a != (Answer{}) {
				t.Fatalf("%v: %+v", puzzles[i], a)
			}
		}
	})
}

// crowded returns sparse puzzles that have no solution for a reason that no
// single cell shows.
func crowded() []Marks {
	// Three digits have only two places in the bottom middle box. Every turn of
	// the bands and stacks leads the search astray in another way.
	givens := parse(".....7......9.2.43......9.....7........2.9............73.....92..................")
	var puzzles []Marks
	for turn := range 9 {
		var turned Digits
		for i, d := range givens {
			turned[(i/9+turn/3*3)%9*9+(i+turn*3)%9] = d
		}
		puzzles = append(puzzles, marksOf(turned))
	}
	// Some cells of the last row have one digit too few between them.
	for cells := 3; cells <= 8; cells++ {
		marks := marksOf(Digits{})
		for i := range cells {
			marks[80-i] = 1<<(cells-1) - 1
		}
		puzzles = append(puzzles, marks)
	}
	return puzzles
}

func TestSparseContradictionsTakeFewGuesses(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		for i, a := range run(t, NewSolver(k, 1), Request{Marks: crowded(), Limit: 2}) {
			if a.Count != 0 || a.Nodes > 500_000 {
				t.Errorf("puzzle %d: %d solutions after %d guesses", i, a.Count, a.Nodes)
			}
		}
	})
}

// underfilled returns the first rows of a grid, which have many completions.
func underfilled(t *testing.T) Digits {
	givens := randomGrid(t, rand.New(rand.NewPCG(3, 4)))
	clear(givens[37:])
	return givens
}

func TestLargeCountIsTheSameOnAnyThreads(t *testing.T) {
	puzzles := []Digits{underfilled(t), {0: 1, 1: 1}}
	want := countByDLX(t, marksOf(puzzles[0]), 0)
	if want <= largeCount+1 {
		t.Fatalf("%d solutions are too few to spread", want)
	}
	eachKernel(t, func(t *testing.T, k Kernel) {
		for _, c := range []struct {
			threads     int
			limit, want int64
		}{{1, 0, want}, {3, 0, want}, {3, largeCount + 1, largeCount + 1}} {
			got := run(t, NewSolver(k, c.threads), Request{Digits: puzzles, Limit: c.limit, Solve: true})
			if a := got[0]; a.Count != c.want || a.Stopped || a.Solution != first(t, marksOf(puzzles[0])) || got[1].Count != 0 {
				t.Errorf("%+v: got %+v", c, got)
			}
		}
	})
}

func TestThreadsShareOneLimit(t *testing.T) {
	const limit = 3 * largeCount
	eachKernel(t, func(t *testing.T, k Kernel) {
		s := NewSolver(k, 4)
		if a := run(t, s, Request{Digits: []Digits{{}}, Limit: limit})[0]; a.Count != limit || a.Stopped || a.Nodes > 3*limit {
			t.Errorf("got %+v", a)
		}
	})
}

func TestStopIsReported(t *testing.T) {
	eachKernel(t, func(t *testing.T, k Kernel) {
		for _, threads := range []int{1, 2} {
			s := NewSolver(k, threads)
			for _, wait := range []time.Duration{0, 20 * time.Millisecond} {
				ctx, cancel := context.WithTimeout(t.Context(), wait)
				answers := make([]Answer, 100)
				err := s.Run(ctx, Request{Digits: make([]Digits, len(answers))}, answers)
				cancel()
				for i, a := range answers {
					if !errors.Is(err, context.DeadlineExceeded) || !a.Stopped {
						t.Fatalf("%d threads, puzzle %d: %+v, %v", threads, i, a, err)
					}
				}
			}
			if a := run(t, s, Request{Digits: []Digits{{}}, Limit: 5})[0]; a.Count != 5 || a.Stopped {
				t.Errorf("after a stop: %+v", a)
			}
		}
	})
}

func TestSolutionsReportAStop(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var errs []error
	for _, err := range Solutions(ctx, new(marksOf(Digits{})), new(int64)) {
		errs = append(errs, err)
		cancel()
	}
	if len(errs) != 2 || errs[0] != nil || !errors.Is(errs[1], context.Canceled) {
		t.Errorf("got %v", errs)
	}
}
