package protocol

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
)

const (
	unique  = "1.3..4.....3..2."
	several = "12343412........"
	broken  = "1.3..4...2.3..2."
)

func example(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("../../../examples", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// lines returns the answer to a request, and checks that just its last event ends it.
func lines(t *testing.T, r Request, limit time.Duration) (lines []string, last Event) {
	t.Helper()
	r.Version = Version
	Answer(t.Context(), r, Limits{Threads: 1, Memory: 64 << 20, Time: limit}, func(e Event) {
		if last.Result != nil || last.Error != nil {
			t.Errorf("%s follows the end", e.Line())
		}
		lines, last = append(lines, string(e.Line())), e
	})
	if (last.Result == nil) == (last.Error == nil) {
		t.Errorf("the answer ends in %s", last.Line())
	}
	return lines, last
}

func resultOf[R any](t *testing.T, r Request) (result R) {
	t.Helper()
	if _, last := lines(t, r, time.Minute); json.Unmarshal(last.Result, &result) != nil {
		t.Fatalf("%s: %s", r.Verb, last.Line())
	}
	return result
}

func TestVerbs(t *testing.T) {
	queens, patio := example(t, "queens8.dlx"), example(t, "tiling/patio.yaml")
	for _, c := range []struct {
		Request
		want string
	}{
		{Request{Verb: "solve", Text: unique}, `"unique":true`},
		{Request{Verb: "solve", Text: several}, `"unique":false`},
		{Request{Verb: "solve", Text: broken}, `"status":"none"`},
		{Request{Verb: "solve", Text: example(t, "roster.dlx")}, `"optimal":true`},
		{Request{Verb: "solve", Text: example(t, "minizinc/queens.fzn")}, `"solution":{"q":[`},
		{Request{Verb: "solve", Text: unique + "\n" + broken, Index: 2}, `"index":2,"status":"none"`},
		{Request{Verb: "count", Text: queens, Engine: "dlx"}, `"count":"92","complete":true`},
		{Request{Verb: "count", Text: queens, Limit: 5}, `"count":"5","complete":false`},
		{Request{Verb: "count", Text: "{board: 4x4, pieces: {set: dominoes, count: 8}}", Distinct: true}, `"count":"9"`},
		{Request{Verb: "candidates", Text: several}, `"candidates":[[1],[2],[3],[4],[3],[4],[1],[2],[2,4],`},
		{Request{Verb: "why", Text: "11.............."}, `"core":["r1c1=1","r1c2=1"]`},
		{Request{Verb: "steps", Text: unique, Limit: 1}, `"technique":"`},
		{Request{Verb: "minimize", Text: "1234341221434321"}, `"removed":["r`},
		{Request{Verb: "check", Text: unique}, `"verdict":"agree"`},
		{Request{Verb: "estimate", Text: queens}, `"solutions":{"low":92,`},
		{Request{Verb: "export", Text: unique, To: "cnf"}, `\np cnf `},
		{Request{Verb: "draw", Text: patio}, `"output":"<svg`},
		{Request{Verb: "trace", Text: unique, Engine: "ac3"}, `"output":"<!doctype html>`},

		{Request{Verb: "slove", Text: unique}, `did you mean \"solve\"`},
		{Request{Verb: "solve", Text: unique, Engine: "sat:true"}, `not a built-in engine`},
		{Request{Verb: "solve", Text: "protocol.go", Name: "protocol.go"}, `"error"`},
		{Request{Verb: "solve", Text: "var 1..2: x;", Name: "m.MZN"}, `starts no program`},
		{Request{Verb: "solve", Text: unique, Limit: MaxSolutions + 1}, `MaxSolutions`},
		{Request{Verb: "solve", Text: unique, Index: 3}, `holds only 1 problem`},
		{Request{Verb: "read", Text: strings.Repeat(" ", MaxText+1)}, `MaxText`},
		{Request{Verb: "read", Text: "sudoku: 1\nrules:\n  - cage: r1c1 = x\n"}, `"line":3,"column":11}`},
		{Request{Verb: "read", Text: unique + "\n1.3.\n" + unique, Index: 2}, `"line":2,"more":true}`},
		{Request{Verb: "draw", Text: patio, Solution: json.RawMessage("[1, 999999]")}, `"error"`},
		{Request{Verb: "draw", Text: unique, Solution: json.RawMessage("[1]")}, `"error"`},
	} {
		if _, last := lines(t, c.Request, time.Minute); !strings.Contains(string(last.Line()), c.want) {
			t.Errorf("%s %.40q: got %.300s, want %s in it", c.Verb, c.Text, last.Line(), c.want)
		}
	}
}

func TestAListSendsEachSolutionAndEachCanBeDrawn(t *testing.T) {
	tiling := example(t, "tiling/pentominoes-3x20.yaml")
	answer, _ := lines(t, Request{Verb: "solve", Text: tiling, Limit: 20}, time.Minute)
	pictures := map[string]bool{}
	for _, line := range answer {
		var e struct {
			Solution struct{ Solution json.RawMessage }
		}
		if json.Unmarshal([]byte(line), &e) == nil && e.Solution.Solution != nil {
			_, drawn := lines(t, Request{Verb: "draw", Text: tiling, Solution: e.Solution.Solution}, time.Minute)
			pictures[drawn.Output] = true
		}
	}
	if len(pictures) != 8 || pictures[""] {
		t.Errorf("got %d pictures of the 8 solutions", len(pictures))
	}
}

func TestTheTimeLimitIsNoVerdict(t *testing.T) {
	_, last := lines(t, Request{Verb: "count", Text: "sudoku: 1"}, 20*time.Millisecond)
	if !bytes.Contains(last.Result, []byte(`"status":"unknown"`)) || !strings.Contains(last.Stopped, "time limit") {
		t.Errorf("got %s", last.Line())
	}
}

// The page pairs the entries of a grid's YAML with its clues, by their order.
func TestEachRuleOfAGridIsOneEntryOfItsYAML(t *testing.T) {
	files, _ := filepath.Glob("../../../examples/sudoku/*.yaml")
	for _, file := range files {
		g := resultOf[View](t, Request{Verb: "read", Text: example(t, "sudoku/"+filepath.Base(file))}).Sudoku
		_, entries, _ := strings.Cut(g.YAML, "\nrules:")
		rules := slices.DeleteFunc(slices.Clone(g.Clues), func(c Clue) bool { return c.Cell != "" })
		if n := strings.Count(entries, "\n  - "); n != len(rules) {
			t.Errorf("%s has %d entries for %d rules", file, n, len(rules))
		}
		if again := resultOf[View](t, Request{Verb: "read", Text: g.YAML}).Sudoku; !slices.Equal(again.Clues, g.Clues) {
			t.Errorf("%s: its YAML has the clues %v, not %v", file, again.Clues, g.Clues)
		}
	}
	if len(files) == 0 {
		t.Error("there are no examples")
	}
}

func TestThePaletteHasEveryKindOfRule(t *testing.T) {
	tools := resultOf[Palette](t, Request{Verb: "palette"}).Rules
	if len(tools) != len(spec.All()) {
		t.Fatalf("got %d tools for %d kinds", len(tools), len(spec.All()))
	}
	asks := map[string]string{}
	for _, tool := range tools {
		if asks[tool.Name] = tool.Asks; tool.Shape == "" || tool.Sentence == "" || tool.Picture == "" && tool.Shape != "law" {
			t.Errorf("%s lacks its shape, sentence or picture", tool.Name)
		}
	}
	if asks["cage"] != "sum" || asks["quadruple"] != "digits" || asks["whispers"] != "" {
		t.Errorf("the tools ask for %v", asks)
	}
}

func TestUnpack(t *testing.T) {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte("café")); err != nil || w.Close() != nil {
		t.Fatal(err)
	}
	for _, file := range []string{packed.String(), "\ufeffcafé", "caf\xe9", "\xff\xfec\x00a\x00f\x00\xe9\x00"} {
		if _, last := lines(t, Request{Verb: "unpack", File: []byte(file)}, time.Minute); last.Output != "café" {
			t.Errorf("%q: got %s", file, last.Line())
		}
	}
}

func FuzzRequest(f *testing.F) {
	f.Add(`{"version":1,"verb":"read","text":"` + unique + `"}`)
	f.Add(`{"version":1,"verb":"draw","text":"{board: 1x2, pieces: dominoes}","solution":[1]}`)
	f.Add(`{"version":1,"verb":"solve","text":"a b\na\nb\na b","limit":2,"engine":"dlx","index":1}`)
	f.Add(`{"version":1,"verb":"unpack","file":"H4sI"}`)
	f.Add(`{"version":2,"verb":"count"}{}`)
	f.Fuzz(func(t *testing.T, data string) {
		if r, err := Parse([]byte(data)); err == nil {
			lines(t, r, 50*time.Millisecond)
		}
	})
}
