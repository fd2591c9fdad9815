package exactcover_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
	"github.com/xsolve/xsolve/internal/testkit/testenv"
)

var knuthWord = regexp.MustCompile(`^(\||\|-?\d+|(\d{1,7}:)?\d{1,7}\|[!-9;-{}~]{1,8}|[!-9;-{}~]{1,8}(:[!-~])?)$`)

// rewrite writes p, checks each word against Knuth's limits, and reads it back.
func rewrite(t *testing.T, p *exactcover.Problem) *exactcover.Problem {
	t.Helper()
	var written bytes.Buffer
	if _, err := p.Write(&written); err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(written.String()) {
		for _, word := range strings.Fields(line) {
			if line[0] != '|' && !knuthWord.MatchString(word) {
				t.Fatalf("Knuth's programs would refuse %q in\n%s", word, &written)
			}
		}
	}
	q, err := exactcover.Read(bytes.NewReader(written.Bytes()))
	if err != nil {
		t.Fatalf("%v in\n%s", err, &written)
	}
	return q
}

func TestWriteKeepsSolutions(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		p := randcover.Problem(rng, randcover.Mixed())
		if got, want := brute.Costs(rewrite(t, p)), brute.Costs(p); !slices.Equal(got, want) {
			t.Fatalf("%s: solutions cost %v, want %v", spell(p), got, want)
		}
	}
}

func TestWriteReplacesNamesAndSpreadsColors(t *testing.T) {
	var b exactcover.Builder
	primaries := []string{"a name with spaces\nand a line end", "_1"}
	for _, name := range primaries {
		b.Primary(name)
	}
	b.Secondary("Zoë:|")
	const colors = 130
	for _, name := range primaries {
		for c := range colors {
			b.Add(exactcover.Option{Label: "two\nlines", Items: []string{name}, Colors: map[string]string{"Zoë:|": fmt.Sprint("shade ", c)}})
		}
		b.Add(exactcover.Option{Items: []string{name, "Zoë:|"}})
	}
	if got := len(brute.Solutions(rewrite(t, build(t, &b)))); got != colors {
		t.Errorf("%d solutions, want one for each of %d colors", got, colors)
	}
}

func TestWriteWithoutPrimaryItems(t *testing.T) {
	if got := len(brute.Solutions(rewrite(t, build(t, &exactcover.Builder{})))); got != 1 {
		t.Errorf("%d solutions, want the empty one", got)
	}
}

func TestWriteWarnsOfWhatKnuthLacks(t *testing.T) {
	for input, want := range map[string]int{"a\na |1\n": 0, "2|a\na\n": 0, "2|a\na |1\n": 1, "a\na |-1\n": 1} {
		if warnings, err := read(t, input).Write(&bytes.Buffer{}); err != nil || len(warnings) != want {
			t.Errorf("%q: got %v, %v; want %d warnings", input, warnings, err, want)
		}
	}
}

func TestGlpsolFindsTheLeastCost(t *testing.T) {
	glpsol := testenv.Program(t, "glpsol")
	model, report := filepath.Join(t.TempDir(), "model.lp"), filepath.Join(t.TempDir(), "report")
	rng := rand.New(rand.NewPCG(2, 0))
	for range 100 {
		p := randcover.Problem(rng, randcover.Mixed())
		var lp bytes.Buffer
		if err := p.WriteLP(&lp); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(model, lp.Bytes(), 0o600); err != nil {
			t.Fatal(err)
		}
		if said, err := exec.Command(glpsol, "--lp", model, "-o", report).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s\n%s", err, said, &lp)
		}
		got, err := os.ReadFile(report)
		if err != nil {
			t.Fatal(err)
		}
		want := `Status: +(INTEGER EMPTY|UNDEFINED|INFEASIBLE)`
		if costs := brute.Costs(p); len(costs) > 0 {
			want = fmt.Sprintf(`Status: +(INTEGER )?OPTIMAL\nObjective: +cost = %d `, costs[0])
		}
		if !regexp.MustCompile(want).Match(got) {
			t.Fatalf("want %s in\n%s\nfor\n%s", want, got, &lp)
		}
	}
}
