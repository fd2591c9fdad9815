package trace_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/render/trace"
	"github.com/xsolve/xsolve/internal/testkit/testenv"
	"github.com/xsolve/xsolve/solve"
)

const (
	// hardGrid needs backtracking; AC-3 and Lee's method stall on it.
	hardGrid = "800000000003600000070090200050007000000045700000100030001000068008500010090000400"
	easyGrid = "003020600900305001001806400008102900700000008006708200002609500800203009005010300"
	hostile  = `</script><b>=1+1 "\N &amp; <!--`
)

var first = trace.Settings{Limit: 1}

// load reads a sample, or a pasted puzzle.
func load(t *testing.T, name string) *input.Problem {
	t.Helper()
	content, err := os.ReadFile("../../../examples/" + name)
	if err != nil {
		content = []byte(name)
	}
	p, err := input.Open(bytes.NewReader(content), name, input.Settings{}).Only()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func record(t *testing.T, p *input.Problem, engine string, settings trace.Settings) *trace.Trace {
	t.Helper()
	tr, err := p.Instance.(kind.Drawer).Trace(t.Context(), engine, settings)
	if err != nil {
		t.Fatal(err)
	}
	return tr
}

func written(t *testing.T, write func(io.Writer) error) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// hostileCover has markup in every name, a color and a multiplicity.
func hostileCover(t *testing.T) *input.Problem {
	t.Helper()
	var b exactcover.Builder
	b.Bounded(hostile, 1, 2)
	b.Primary("b")
	b.Primary("c")
	b.Secondary("x")
	b.Add(exactcover.Option{Label: hostile, Items: []string{hostile, "b"}, Colors: map[string]string{"x": "<i>"}})
	b.Add(exactcover.Option{Items: []string{"c", "x"}})
	b.Add(exactcover.Option{Items: []string{"c"}, Colors: map[string]string{"x": "<i>"}})
	b.Add(exactcover.Option{Items: []string{hostile, "x"}})
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return &input.Problem{Kind: kind.Cover, Instance: kind.OfCover(p)}
}

func TestStepsAndOutcomesAgreeWithSolve(t *testing.T) {
	for _, name := range []string{
		hardGrid, easyGrid, "11..............", "12..3......4.3..", "1234341221434321", "sudoku/killer.yaml",
		"sudoku/hyper.yaml", "sudoku/samurai.yaml", "queens8.dlx", "tiling/patio.yaml", "tiling/steps.yaml",
	} {
		p := load(t, name)
		for _, engine := range []string{"csp", "ac3", "dlx", "lee"} {
			if engine == "lee" && p.Kind != kind.Sudoku {
				continue
			}
			var stats solve.Stats
			_, err := solve.First(t.Context(), p.Instance.Solvable(), solve.Engine(engine), solve.Threads(2), solve.Record(&stats))
			want := trace.Enough
			if errors.Is(err, solve.ErrNoSolution) {
				want = trace.Exhausted
			} else if err != nil {
				want = trace.Stalled
			}
			tr := record(t, p, engine, trace.Settings{Limit: 1, MaxSteps: trace.MaxSteps})
			if int64(tr.Steps()) != stats.Steps || tr.Outcome != want {
				t.Errorf("%s by %s: %s But solve took %d steps, and ended in %v", name, engine, tr.Summary(), stats.Steps, err)
			}
		}
	}
}

func TestCutIsUpTo(t *testing.T) {
	p := load(t, easyGrid)
	for _, engine := range []string{"csp", "ac3", "dlx", "lee"} {
		whole := record(t, p, engine, first)
		for _, last := range []int{1, 20, whole.Steps() - 1, whole.Steps()} {
			cut := record(t, p, engine, trace.Settings{Limit: 1, MaxSteps: last})
			part, err := whole.UpTo(last)
			if err != nil {
				t.Fatal(err)
			}
			if !bytes.Equal(written(t, cut.WriteHTML), written(t, part.WriteHTML)) || cut.Unfinished() != (last < whole.Steps()) {
				t.Errorf("%s to step %d: %q and %q differ", engine, last, cut.Summary(), part.Summary())
			}
		}
	}
}

func TestStoppedIsNotNone(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, engine := range []string{"csp", "dlx"} {
		tr, err := trace.Tiling(ctx, kind.AsTiling(load(t, "tiling/dominoes-8x8.yaml").Instance), engine, trace.Settings{})
		if !errors.Is(err, context.Canceled) || tr != nil && tr.Outcome != trace.Stopped {
			t.Errorf("%s: %v", engine, err)
		}
	}
}

func TestGraphvizKeepsText(t *testing.T) {
	tr := record(t, hostileCover(t), "dlx", trace.Settings{})
	tr.Title = hostile
	dot := exec.CommandContext(t.Context(), testenv.Program(t, "dot"), "-Tsvg")
	dot.Stdin = bytes.NewReader(written(t, tr.WriteDOT))
	picture, err := dot.Output()
	const want = `>&lt;/script&gt;&lt;b&gt;=1+1 &quot;\N &amp;amp; &lt;!`
	if err != nil || strings.Count(string(picture), want) < 2 {
		t.Errorf("%v\n%s", err, picture)
	}
}
