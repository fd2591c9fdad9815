package cluster

import (
	"bytes"
	"context"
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
	"github.com/xsolve/xsolve/internal/longcount/checkpoint"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func split(t *testing.T, p *exactcover.Problem, shards int) *Job {
	t.Helper()
	j, err := Split(t.Context(), t.TempDir(), checkpoint.Input{Lower: func(context.Context) (*exactcover.Problem, error) { return p, nil }}, shards)
	must(t, err)
	return j
}

func run(t *testing.T, j *Job, shards ...int) {
	t.Helper()
	for _, k := range shards {
		_, err := j.Run(t.Context(), k, checkpoint.Search{Every: checkpoint.Interval})
		must(t, err)
	}
}

func wantCount(t *testing.T, j *Job, want *big.Int) {
	t.Helper()
	if s := j.Status(); !s.Complete() || s.Count.Cmp(want) != 0 {
		t.Fatalf("got %+v, want %v", s, want)
	}
}

func TestShardsAddUpToBruteForce(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		p := randcover.Problem(rng, randcover.Mixed())
		j := split(t, p, 1+rng.IntN(3))
		run(t, j, rng.Perm(j.Shards())...)
		wantCount(t, j, big.NewInt(int64(len(brute.Solutions(p)))))
	}
}

func TestTotalAbove64Bits(t *testing.T) {
	var b exactcover.Builder
	for range 50 {
		item := b.Primary("")
		for range 3 {
			b.Add(exactcover.Option{Entries: []exactcover.Entry{{Item: item}}})
		}
	}
	p, err := b.Build()
	must(t, err)
	j := split(t, p, 3)
	run(t, j, 0, 1, 2)
	wantCount(t, j, new(big.Int).Exp(big.NewInt(3), big.NewInt(50), nil))
}

func TestDealBalances(t *testing.T) {
	sizes := []float64{1, 5, 2, 4, 3, 9}
	whole := dlx.Tally{Count: big.NewInt(7)}
	for i := range sizes {
		whole.Cubes = append(whole.Cubes, dlx.Cube{Chosen: []int{i}})
	}
	for _, shard := range deal(whole, sizes, 2) {
		load := 0.0
		for _, c := range shard.Cubes {
			load += sizes[c.Chosen[0]]
		}
		if load != 12 {
			t.Errorf("a shard has the load %v, want 12", load)
		}
	}
}

func TestShardRunManyTimesAtOnce(t *testing.T) {
	dir := split(t, randcover.Queens(11), 2).Dir
	var runs errgroup.Group
	for i := range 8 {
		runs.Go(func() error {
			j, err := Open(dir)
			if err == nil {
				_, err = j.Run(t.Context(), i%2, checkpoint.Search{Every: time.Millisecond, With: []dlx.Setting{dlx.Engine("dlx")}})
			}
			return err
		})
	}
	must(t, runs.Wait())
	j, err := Open(dir)
	must(t, err)
	run(t, j, 0, 1)
	wantCount(t, j, big.NewInt(2680))
}

func TestStoppedShardIsSavedAndMissing(t *testing.T) {
	j := split(t, randcover.Queens(12), 2)
	run(t, j, 0)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := j.Run(ctx, 1, checkpoint.Search{Every: time.Second}); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v", err)
	}
	if s := j.Status(); s.Complete() || !slices.Equal(s.Missing, []int{1}) || !slices.Equal(s.Started, []int{1}) {
		t.Fatalf("got %+v", s)
	}
	run(t, j, 1)
	wantCount(t, j, big.NewInt(14200))
}

func TestFaultsAreNamed(t *testing.T) {
	other := split(t, randcover.Queens(7), 2)
	run(t, other, 0)
	for _, c := range []struct {
		want  FaultKind
		says  string
		spoil func(j *Job) error
	}{
		{Foreign, "another job", func(j *Job) error { return os.CopyFS(j.folder(0), os.DirFS(other.folder(0))) }},
		{Foreign, "shard 1", func(j *Job) error {
			return errors.Join(os.RemoveAll(j.folder(0)), os.CopyFS(j.folder(0), os.DirFS(j.folder(1))))
		}},
		{Foreign, "no such shard", func(j *Job) error { return os.CopyFS(j.folder(2), os.DirFS(j.folder(1))) }},
		{Foreign, "cubes are left", func(j *Job) error { return j.save(0, resultPrefix, j.shards[0]) }},
		{Unreadable, "empty", func(j *Job) error { return os.WriteFile(filepath.Join(j.folder(0), resultPrefix), nil, 0o600) }},
		{Conflicting, "counts 1000", func(j *Job) error {
			return j.finish(0, checkpoint.Progress{Tally: dlx.Tally{Count: big.NewInt(1000)}})
		}},
	} {
		j := split(t, randcover.Queens(8), 2)
		run(t, j, 0, 1)
		must(t, c.spoil(j))
		if s := j.Status(); s.Complete() || len(s.Faults) != 1 || s.Faults[0].Kind != c.want || !strings.Contains(s.Faults[0].Reason, c.says) {
			t.Errorf("want a %s file and %q, got %+v", c.want, c.says, s)
		}
	}
}

func TestCopyOfAResultCountsOnce(t *testing.T) {
	j := split(t, randcover.Queens(8), 2)
	run(t, j, 0, 1)
	must(t, j.save(0, resultPrefix+"copy", j.inspect(0).Progress))
	wantCount(t, j, big.NewInt(92))
}

// The sample of version 1 must open for good. It is 13 queens, with shard 0
// done, shard 1 stopped midway and shard 2 not started.
func TestVersion1(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	j, err := Open(dir)
	must(t, err)
	if s := j.Status(); !slices.Equal(s.Missing, []int{1, 2}) || !slices.Equal(s.Started, []int{1}) {
		t.Fatalf("got %+v", s)
	}
	run(t, j, 1, 2)
	wantCount(t, j, big.NewInt(73712))
}

// The fuzzer changes the fields inside envelopes that stay sound.
func FuzzJobAndShard(f *testing.F) {
	fieldsOf := func(path string) []byte {
		content, err := os.ReadFile(path)
		must(f, err)
		_, fields, _ := bytes.Cut(content, []byte("\n"))
		return fields[:len(fields)-len(sealed.Hash{})]
	}
	f.Add(fieldsOf("testdata/v1/job"), fieldsOf("testdata/v1/shards/1/progress"))
	f.Fuzz(func(t *testing.T, job, shard []byte) {
		var j Job
		if j.parse(jobKind.Seal(func(w *sealed.Writer) { *w = append(*w, job...) })) == nil && j.Shards() < 1 {
			t.Error("a job has no shards")
		}
		_, err := j.parseShard(1, shardKind.Seal(func(w *sealed.Writer) { *w = append(*w, shard...) }))
		if err == nil && !bytes.HasPrefix(shard, j.ID[:]) {
			t.Error("a shard of another job was taken")
		}
	})
}
