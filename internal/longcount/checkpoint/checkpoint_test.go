package checkpoint

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/sealed"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

func inputOf(hash byte, p *exactcover.Problem) Input {
	return Input{sealed.Hash{hash}, func(context.Context) (*exactcover.Problem, error) { return p, nil }}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t testing.TB, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	must(t, err)
	return content
}

func open(t *testing.T, path string, in Input) *File {
	t.Helper()
	f, err := Open(t.Context(), path, in)
	must(t, err)
	return f
}

func finish(t *testing.T, f *File, want int64) {
	t.Helper()
	if must(t, f.Run(t.Context(), Search{Every: Interval})); !f.Complete() || f.Count.Cmp(big.NewInt(want)) != 0 {
		t.Fatalf("got %v with %d cubes left, want %d", f.Count, len(f.Cubes), want)
	}
}

func TestStoredProblemHasTheSameSolutions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		p := randcover.Problem(rng, randcover.Mixed())
		q, err := decode(encode(p))
		must(t, err)
		if q.NumOptions() != p.NumOptions() || !slices.Equal(q.Required(), p.Required()) || !brute.Same(brute.Solutions(p), brute.Solutions(q)) {
			t.Fatalf("%x is another problem", encode(p))
		}
		for k := range p.NumOptions() {
			if q.Usable(k) != p.Usable(k) {
				t.Fatalf("%x changes whether option %d is usable", encode(p), k)
			}
		}
	}
}

func TestAnotherLoweringFinishesTheStoredOne(t *testing.T) {
	path := filepath.Join(t.TempDir(), "count")
	open(t, path, inputOf(1, randcover.Queens(8)))
	finish(t, open(t, path, inputOf(1, randcover.Queens(6))), 92)
}

func TestAnotherTextOfTheSameProblem(t *testing.T) {
	path := filepath.Join(t.TempDir(), "count")
	open(t, path, inputOf(1, randcover.Queens(8)))
	finish(t, open(t, path, inputOf(2, randcover.Queens(8))), 92)
}

func TestRefusalsLeaveTheFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "count")
	open(t, path, inputOf(1, randcover.Queens(8)))
	good := read(t, path)
	for why, content := range map[string][]byte{
		"another problem": good,
		"damaged":         good[:len(good)-1],
		"newer":           bytes.Replace(good, []byte(" 1\n"), []byte(" 2\n"), 1),
		"empty":           {},
		"not an xsolve":   []byte("a b\na\nb\n"),
	} {
		must(t, os.WriteFile(path, content, 0o600))
		_, err := Open(t.Context(), path, inputOf(2, randcover.Queens(7)))
		if err == nil || !strings.Contains(err.Error(), why) || !bytes.Equal(read(t, path), content) {
			t.Errorf("%s: got %v, or the file has changed", why, err)
		}
	}
}

func TestRunsThatShareAFile(t *testing.T) {
	path, in := filepath.Join(t.TempDir(), "count"), inputOf(1, randcover.Queens(11))
	var runs errgroup.Group
	for range 4 {
		runs.Go(func() error {
			f, err := Open(t.Context(), path, in)
			if err == nil {
				err = f.Run(t.Context(), Search{time.Millisecond, []dlx.Setting{dlx.Engine("sparse")}})
			}
			if err == nil && f.Count.Int64() != 2680 {
				t.Errorf("got %v", f.Count)
			}
			return err
		})
	}
	must(t, runs.Wait())
	finish(t, open(t, path, in), 2680)
}

func TestOnlyOneProblemGetsANewFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "count")
	slow := Input{Lower: func(context.Context) (*exactcover.Problem, error) {
		open(t, path, inputOf(1, randcover.Queens(8)))
		return randcover.Queens(6), nil
	}}
	if _, err := Open(t.Context(), path, slow); err == nil || !strings.Contains(err.Error(), "another problem") {
		t.Errorf("got %v", err)
	}
}

// large returns a problem with one solution for each of its 1,200 options.
func large() *exactcover.Problem {
	var b exactcover.Builder
	var all exactcover.Option
	for range 500 {
		all.Entries = append(all.Entries, exactcover.Entry{Item: b.Primary("")})
	}
	for range 1200 {
		b.Add(all)
	}
	p, _ := b.Build()
	return p
}

func TestLargeProblemIsNotRewrittenMidway(t *testing.T) {
	path, in := filepath.Join(t.TempDir(), "count"), inputOf(1, large())
	f := open(t, path, in)
	before := read(t, path)
	rest := dlx.Cube{Excluded: []int{0, 1}, Weight: big.NewInt(1)}
	must(t, f.saveMidway(Progress{dlx.Tally{Count: big.NewInt(2), Cubes: []dlx.Cube{rest}}, time.Second}))
	companion := read(t, f.companion())
	if f = open(t, path, in); f.Count.Int64() != 2 || !bytes.Equal(read(t, path), before) {
		t.Fatalf("resumed at %v, or the file was rewritten", f.Count)
	}
	finish(t, f, 1200)
	if _, err := os.Stat(f.companion()); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the companion stays: %v", err)
	}
	must(t, os.WriteFile(f.companion(), companion, 0o600))
	if !open(t, path, in).Complete() {
		t.Error("an old companion has set the count back")
	}
	must(t, os.WriteFile(f.companion(), companion[:len(companion)-1], 0o600))
	if _, err := Open(t.Context(), path, in); !errors.Is(err, sealed.ErrDamaged) {
		t.Errorf("a damaged companion gives %v", err)
	}
}

// The samples of version 1 must open for good. Both are of testdata/sample.dlx
// with option 1 required and option 2 forbidden, stopped midway.
func TestVersion1(t *testing.T) {
	f := &File{path: filepath.Join(t.TempDir(), "count")}
	must(t, f.parse(read(t, "testdata/v1.checkpoint")))
	of, later, err := readCompanion("testdata/v1.checkpoint.progress")
	if must(t, err); f.Complete() || later.Complete() || of != sha256.Sum256(f.problem.stored) {
		t.Fatal("the samples are not of one count in progress")
	}
	finish(t, f, 51)
	f.Progress = later
	finish(t, f, 51)
}

// The fuzzer changes the fields inside an envelope that stays sound.
func FuzzFile(f *testing.F) {
	_, fields, _ := bytes.Cut(read(f, "testdata/v1.checkpoint"), []byte("\n"))
	f.Add(fields[:len(fields)-len(sealed.Hash{})])
	f.Fuzz(func(t *testing.T, fields []byte) {
		var file File
		if file.parse(fileKind.Seal(func(w *sealed.Writer) { *w = append(*w, fields...) })) != nil {
			return
		}
		search := Search{Interval, []dlx.Setting{dlx.Budget(1e5)}}
		reached, _ := search.Continue(t.Context(), file.problem, file.Progress, func(Progress) error { return nil })
		if reached.Count.Cmp(file.Count) < 0 {
			t.Errorf("the count fell from %v to %v", file.Count, reached.Count)
		}
	})
}
