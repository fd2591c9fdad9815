package format_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
)

// A typist hands over one line at a time, and counts them.
type typist struct {
	lines []string
	typed int
}

func (k *typist) Read(p []byte) (int, error) {
	if k.typed == len(k.lines) {
		return 0, io.EOF
	}
	k.typed++
	return copy(p, k.lines[k.typed-1]+"\n"), nil
}

func TestOneLinePuzzlesDoNotWait(t *testing.T) {
	in := &typist{lines: []string{puzzle, puzzle[:80], "nonsense", linkTo(`"antiking":true`), "2x2:c2_4f3_1c", killerArrows, document(""), puzzle + " " + regions, puzzle}}
	r := format.NewReader(in)
	for k := range in.lines {
		if _, err := r.Next(); errors.Is(err, io.EOF) || in.typed != k+1 || r.Line() != k+1 {
			t.Fatalf("puzzle %d came from line %d after %d lines, with %v", k+1, r.Line(), in.typed, err)
		}
	}
}

func TestRegionsBelowALineOfAClassicListAreNoPuzzle(t *testing.T) {
	for _, symbols := range []string{"123456789", "012345678", "ABCDEFGHI"} {
		var stripes string
		for _, symbol := range symbols {
			stripes += strings.Repeat(string(symbol), 9)
		}
		r := format.NewReader(strings.NewReader(puzzle + "\n" + puzzle + "\n" + stripes + "\n"))
		if _, err := r.Next(); err != nil {
			t.Fatal(err)
		}
		if n := r.Plain(make([][81]uint8, 2)); n > 1 {
			t.Errorf("%s: the shortcut took the regions", symbols)
		} else if n == 0 {
			_, _ = r.Next()
		}
		if _, err := r.Next(); err == nil || !strings.Contains(err.Error(), "regions of a jigsaw") {
			t.Errorf("%s: got %v", symbols, err)
		}
	}
}

func TestFaultOfTheSourceIsReportedOnce(t *testing.T) {
	fault := errors.New("disk on fire")
	for _, start := range []string{puzzle + "\n", rows(puzzle, "", ".")[:50], ".AntiKing\n", "sudoku: 1\n"} {
		r := format.NewReader(io.MultiReader(strings.NewReader(start), iotest.ErrReader(fault)))
		faults := 0
		for _, err := r.Next(); !errors.Is(err, io.EOF); _, err = r.Next() {
			if err != nil && strings.Contains(err.Error(), fault.Error()) {
				faults++
			}
		}
		if faults != 1 {
			t.Errorf("after %q the fault was reported %d times", start, faults)
		}
	}
}

func TestReadWantsExactlyOne(t *testing.T) {
	for input, want := range map[string]string{"# none\n": "no puzzle", puzzle + "\n" + puzzle: "line 2: a second puzzle"} {
		if _, err := format.Read(strings.NewReader(input)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if _, err := format.Read(strings.NewReader(puzzle), format.WithFormat("png")); err == nil {
		t.Error("an unknown format was accepted")
	}
}

func TestLimits(t *testing.T) {
	padded := `"title":"` + strings.Repeat("a", 5000) + `"`
	for _, input := range []string{linkTo(padded), document(padded), "sudoku: 1\n" + strings.Repeat("# remark\n", 500), strings.Repeat(".AntiKing\n", 500)} {
		if got := answers(t, input, format.WithLimits(format.Limits{Document: 6000})); strings.HasPrefix(got[0], "error") {
			t.Errorf("below the limit: %q", got)
		}
		if got := answers(t, input, format.WithLimits(format.Limits{Document: 4000})); len(got) != 1 || !strings.Contains(got[0], "MaxDocument") {
			t.Errorf("above the limit: %.200q", got)
		}
	}
}

func TestDetect(t *testing.T) {
	for _, c := range []struct {
		head   string
		format format.Format
		match  format.Match
	}{
		{puzzle, format.Line, format.Reads},
		{strings.Repeat("123456789", 81), format.Line, format.Reads},
		{puzzle[:80], format.Line, format.Resembles},
		{rows(puzzle, " ", "."), format.Grid, format.Reads},
		{rows(puzzle, " ", ".")[:36], format.Grid, format.Resembles},
		{"1 0 0 1\n0 1 1 0\n1 1 0 0\n0 0 1 1\n", format.Grid, format.Resembles},
		{"1..1\n0110\n1100\n0011\n", format.Grid, format.Reads},
		{"1 0 0 0\n0 0 1 0\n0 1 0 0\n0 0 0 1\n", format.Grid, format.Reads},
		{"p cnf 4 4\n1 2 3 0\n2 3 4 0\n1 3 4 0\n1 2 4 0\n", "", format.NoMatch},
		{"board: |\n  ....\n  ....\n  ....\n  ....\npieces: tetrominoes\n", "", format.NoMatch},
		{"a b c | d\na d\nb c\n", "", format.NoMatch},
		{"", "", format.NoMatch},
		{linkTo("")[:60], format.FPuzzles, format.Certain},
		{"https://sigh.github.io/Interactive-Sudoku-Solver/?q=.AntiKing", format.ISS, format.Certain},
		{"title: mine\nsudoku: 1\n", format.YAML, format.Certain},
		{killerArrows, format.Killer, format.Certain},
		{"4.3E+80\n", format.Line, format.Certain},
		{"3x3#12345", format.Solo, format.Certain},
	} {
		if f, match := format.Detect([]byte(c.head)); f != c.format || match != c.match {
			t.Errorf("got %q, %d, want %q, %d, for\n%s", f, match, c.format, c.match, c.head)
		}
	}
}

// A sighting is what is read for one puzzle: each cell's candidates, or a complaint.
type sighting struct {
	candidates [81]uint16
	complaint  bool
}

func sight(p *sudoku.Puzzle, err error) (s sighting) {
	if err != nil || !p.IsClassic() || len(p.Warnings()) > 0 {
		return sighting{complaint: true}
	}
	for i := range s.candidates {
		for d := 1; d <= 9; d++ {
			if (p.Given(i) == 0 || p.Given(i) == d) && (p.Allowed(i) == nil || slices.Contains(p.Allowed(i), d)) {
				s.candidates[i] |= 1 << (d - 1)
			}
		}
	}
	return s
}

func TestShortcutsAgreeWithNext(t *testing.T) {
	marks := strings.Repeat("1.3.5.7.9.2.4.6.8.123456789", 27)
	rapid.Check(t, func(t *rapid.T) {
		var input strings.Builder
		for range rapid.IntRange(3, 12).Draw(t, "lines") {
			line := []byte(rapid.SampledFrom([]string{puzzle, zeros, marks, zeros[:9] + strings.Repeat("0", 72), "Title", "", puzzle[1:],
				zeros + "," + solution, puzzle + ";" + solution + ",24,easy", puzzle + " 1.2/9.9 #3", puzzle + " " + regions, solution + " 4.3E+80", solution + "," + puzzle}).Draw(t, "line"))
			if len(line) > 0 && rapid.Bool().Draw(t, "damage") {
				line[rapid.IntRange(0, len(line)-1).Draw(t, "at")] = rapid.SampledFrom([]byte("/.0159:- \n\x1e>\xb9")).Draw(t, "byte")
			}
			input.WriteString(string(line) + rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "end"))
		}
		slow, fast := format.NewReader(strings.NewReader(input.String())), format.NewReader(strings.NewReader(input.String()))
		givens, pencilled := make([][81]uint8, 1), make([][81]uint16, 1)
		for p, err := slow.Next(); !errors.Is(err, io.EOF); p, err = slow.Next() {
			var got sighting
			switch {
			case fast.Plain(givens) == 1:
				for i, d := range givens[0] {
					if got.candidates[i] = 1<<9 - 1; d != 0 {
						got.candidates[i] = 1 << (d - 1)
					}
				}
			case fast.PlainMarks(pencilled) == 1:
				got.candidates = pencilled[0]
			default:
				got = sight(fast.Next())
			}
			if want := sight(p, err); got != want || fast.Line() != slow.Line() {
				t.Fatalf("line %d: got %v at line %d, want %v", slow.Line(), got, fast.Line(), want)
			}
		}
	})
}

func TestPlainTakesAListWithoutAllocating(t *testing.T) {
	r := format.NewReader(strings.NewReader(strings.Repeat(puzzle+"\n", 500)))
	givens := make([][81]uint8, 8)
	for r.Plain(givens) == 0 {
		if _, err := r.Next(); err != nil {
			t.Fatal(err)
		}
	}
	taken := 0
	if allocations := testing.AllocsPerRun(20, func() { taken += r.Plain(givens) }); allocations != 0 || taken != 21*8 {
		t.Errorf("took %d puzzles with %v allocations a call", taken, allocations)
	}
}

func BenchmarkList(b *testing.B) {
	const lines = 10_000
	for name, line := range map[string]string{"bare": puzzle, "with solution": zeros + "," + solution, "rated": puzzle + " 11.9/1.2"} {
		input := strings.Repeat(line+"\n", lines)
		b.Run(name, func(b *testing.B) {
			givens := make([][81]uint8, 256)
			for b.Loop() {
				r := format.NewReader(strings.NewReader(input))
				for err := error(nil); err == nil; {
					if r.Plain(givens) == 0 {
						_, err = r.Next()
					}
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*lines), "ns/line")
		})
	}
}
