package checkpoint

import (
	"context"
	"fmt"
	"time"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/internal/base/atomicfile"
	"github.com/xsolve/xsolve/internal/base/sealed"
)

// Interval is the usual time between saves.
const Interval = 3 * time.Second

// Progress is how far a count has come. Its tally accounts for every solution,
// so any one that was saved leads to the exact count, however old it is and
// whichever run saved it. Two are never combined.
type Progress struct {
	dlx.Tally
	Elapsed time.Duration // by the wall clock, in all the runs that led to it
}

// Complete reports whether nothing is left to count.
func (p Progress) Complete() bool { return len(p.Cubes) == 0 }

// Write writes the elapsed milliseconds, the count, and the list of cubes. A
// cube is its weight, and the lists of its chosen and its excluded options.
func (p Progress) Write(w *sealed.Writer) {
	w.Int(int(p.Elapsed.Milliseconds()))
	w.Big(p.Count)
	w.Int(len(p.Cubes))
	for _, c := range p.Cubes {
		w.Big(c.Weight)
		w.Ints(c.Chosen)
		w.Ints(c.Excluded)
	}
}

// ReadProgress reads what [Progress.Write] wrote.
func ReadProgress(r *sealed.Reader) (p Progress) {
	p.Elapsed, p.Count = time.Duration(r.Int())*time.Millisecond, r.Big()
	for n := r.Len(); n > 0; n-- {
		c := dlx.Cube{Weight: r.Big(), Chosen: r.Ints(), Excluded: r.Ints()}
		if !r.Require(c.Weight.Sign() > 0) {
			break
		}
		p.Cubes = append(p.Cubes, c)
	}
	return p
}

// A Search says how to go on with a count.
type Search struct {
	Every time.Duration // the time between saves
	With  []dlx.Setting
}

// Continue counts what is left of p, and calls save as it goes. It returns how
// far it came, also with an error, and leaves the saving of that to the caller.
func (s Search) Continue(ctx context.Context, p *Problem, from Progress, save func(Progress) error) (Progress, error) {
	if from.Complete() {
		return from, nil
	}
	cover, err := p.Cover()
	if err != nil {
		return from, err
	}
	start := time.Now()
	at := func(t dlx.Tally) Progress { return Progress{t, from.Elapsed + time.Since(start)} }
	saving := dlx.Checkpoint(s.Every, func(t dlx.Tally) error { return save(at(t)) })
	tally, err := dlx.Resume(ctx, cover, from.Tally, append([]dlx.Setting{saving}, s.With...)...)
	return at(tally), err
}

// Save replaces a file by write, sync and rename.
func Save(path string, content []byte) error {
	if err := atomicfile.WriteBytes(path, content); err != nil {
		return fmt.Errorf("%w; what was saved before is intact, and the same command goes on from there", err)
	}
	return nil
}
