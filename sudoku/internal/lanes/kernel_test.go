package lanes

import (
	"math/rand/v2"
	"testing"
)

// The assembly forks where chooseFork does, and leaves moving lanes alone.
func TestForksAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 9))
	for k := AVX2; k <= Best(); k++ {
		forks := 0
		for range 30 {
			var vectors block
			for i := range width {
				var b board
				b.setMarks(new(randomMarks(t, rng)))
				vectors.current.put(i, &b)
			}
			for range 10 {
				alive, quiet, full := vectors.sweep(k, allLanes)
				before := vectors.current
				vectors.fork(k, allLanes)
				for i := range width {
					var want, wantRest, got, gotRest board
					before.get(i, &want)
					vectors.current.get(i, &got)
					vectors.rest.get(i, &gotRest)
					if wantRest = gotRest; (alive&quiet&^full)>>i&1 != 0 {
						want, wantRest = plainFork(want)
						forks++
					}
					if got != want || gotRest != wantRest {
						t.Fatalf("%v: got %o and %o, want %o and %o", k, got, gotRest, want, wantRest)
					}
				}
			}
		}
		if forks < 100 {
			t.Errorf("%v: only %d forks", k, forks)
		}
	}
}

func plainFork(b board) (first, rest board) {
	var open, pairs cells
	for band := range b {
		_, two, three := byCandidateCount(&b[band])
		open[band], pairs[band] = two, two&^three
	}
	f := b.chooseFork(&open, &pairs)
	first, rest = b, b
	rest[f.band][lowest(f.candidates)] &^= 1 << f.cell
	for d := lowest(f.candidates) + 1; d < 9; d++ {
		first[f.band][d] &^= 1 << f.cell
	}
	return first, rest
}

func TestLoadersAgree(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for range 200 {
		var givens Digits
		var marks Marks
		for i := range marks {
			givens[i], marks[i] = uint8(rng.IntN(10)), uint16(rng.IntN(anyDigit+1))
		}
		for k := range Best() + 1 {
			var fromGivens, fromMarks board
			k.load(&fromGivens, &Request{Digits: []Digits{givens}}, 0)
			k.load(&fromMarks, &Request{Marks: []Marks{marks}}, 0)
			for i, mark := range marksOf(givens) {
				if fromGivens.candidates(i/27, i%27) != uint32(mark) || fromMarks.candidates(i/27, i%27) != uint32(marks[i]) {
					t.Fatalf("%v misreads cell %d of %v or %v", k, i, givens, marks)
				}
			}
		}
	}
}

// BenchmarkKernels looks for a second solution of minimal puzzles.
func BenchmarkKernels(b *testing.B) {
	rng, s := rand.New(rand.NewPCG(1, 1)), NewSolver(Best(), 1)
	r := Request{Digits: make([]Digits, 1000), Limit: 2, Solve: true}
	for i := range r.Digits {
		r.Digits[i] = randomGrid(b, rng)
		for _, cell := range rng.Perm(81) {
			fewer := r.Digits[i]
			if fewer[cell] = 0; run(b, s, Request{Digits: []Digits{fewer}, Limit: 2})[0].Count == 1 {
				r.Digits[i] = fewer
			}
		}
	}
	for k := range Best() + 1 {
		b.Run(k.String(), func(b *testing.B) {
			s := NewSolver(k, 1)
			for b.Loop() {
				run(b, s, r)
			}
			b.ReportMetric(float64(b.N*len(r.Digits))/b.Elapsed().Seconds(), "puzzles/s")
		})
	}
}
