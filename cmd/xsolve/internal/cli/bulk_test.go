package cli

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/sudoku"
)

// patternGrid returns a full grid with its digits renamed at random.
func patternGrid(rng *rand.Rand) (grid sudoku.Digits81) {
	names := rng.Perm(9)
	for i := range grid {
		grid[i] = uint8(1 + names[(i+i/9*3+i/27)%9])
	}
	return grid
}

// mixedLines returns puzzles with no, one and many solutions, as givens and then
// as pencil marks, and a few lines that are no puzzles.
func mixedLines() (lines []string) {
	rng := rand.New(rand.NewPCG(9, 9))
	for n := range 1100 {
		line := appendDigits(nil, new(patternGrid(rng)))
		for _, cell := range rng.Perm(81)[:20+rng.IntN(30)] {
			line[cell] = '.'
		}
		if n%7 == 3 {
			line[rng.IntN(81)] = byte('1' + rng.IntN(9))
		}
		switch {
		case n%400 == 99:
			line = line[:80]
		case n >= 1000:
			givens := line
			line = nil
			for _, given := range givens {
				for digit := byte('1'); digit <= '9'; digit++ {
					if line = append(line, digit); given != '.' && given != digit {
						line[len(line)-1] = '.'
					}
				}
			}
		}
		lines = append(lines, string(line))
	}
	return lines
}

// effort matches what tells of work done, and all that --stats adds.
var effort = regexp.MustCompile(`"nodes":\d+,"seconds":[-+.e\d]+|,"stats":\{.*?\}|(?m)^xsolve: .*: engine lanes, .*\n`)

// transcript returns all that xsolve makes of the lines, but for its effort.
func transcript(t *testing.T, args string, lines []string) []string {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "xsolve", strings.Fields(args)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(strings.Join(lines, "\n")+"\n"), &stdout, &stderr
	err := cmd.Run()
	if got := strings.Count(stdout.String(), "\n"); got != len(lines) {
		t.Fatalf("%d answers to %d lines: %v\n%.500s", got, len(lines), err, &stderr)
	}
	return strings.Split(effort.ReplaceAllString(fmt.Sprint(&stdout, "\n", &stderr, "\n", err), ""), "\n")
}

// Under --stats every puzzle takes the general path.
func TestFastPathMatchesGeneralPath(t *testing.T) {
	lines := mixedLines()
	// This one has more solutions than a task may count.
	large := string(appendDigits(nil, new(patternGrid(rand.New(rand.NewPCG(1, 1)))))[:27]) + strings.Repeat(".", 54)
	lines[500], lines[502] = large, large
	for _, args := range []string{
		"solve", "solve --json", "solve --limit 1", "solve --quiet --threads 1 --timeout 1m",
		"count --limit 1", "count --limit 5 --json --engine lanes",
		fmt.Sprint("count --limit ", countQuota), fmt.Sprint("count --threads 3 --limit ", countQuota+1),
	} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			fast, general := transcript(t, args, lines), transcript(t, args+" --stats", lines)
			for i := range min(len(fast), len(general)) {
				if fast[i] != general[i] {
					t.Fatalf("line %d:\n   fast: %s\ngeneral: %s", i+1, fast[i], general[i])
				}
			}
		})
	}
}

func TestTimeLimitIsForEachPuzzleOfARun(t *testing.T) {
	full := string(appendDigits(nil, new(patternGrid(rand.New(rand.NewPCG(1, 1))))))
	got := transcript(t, "count --timeout 500ms", []string{full, full, full, strings.Repeat(".", 81), full})
	if text := strings.Join(got, " "); !strings.HasPrefix(text, "1 1 1 unknown 1 ") || !strings.HasSuffix(text, "status 3") {
		t.Error(text)
	}
}

func TestAnswersComeWithoutMoreInput(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // only against a hang
	defer cancel()
	cmd := exec.CommandContext(ctx, "xsolve", "solve")
	in, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	rng, answers := rand.New(rand.NewPCG(2, 2)), bufio.NewScanner(out)
	for _, atOnce := range []int{1, 1, 1, 5, 1, 40} {
		want := string(appendDigits(nil, new(patternGrid(rng))))
		fmt.Fprint(in, strings.Repeat("."+want[1:]+"\n", atOnce))
		for range atOnce {
			if !answers.Scan() || answers.Text() != want {
				t.Fatalf("got %q, want %q", answers.Text(), want)
			}
		}
	}
	if err := in.Close(); err != nil {
		t.Error(err)
	}
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

func TestQuickCheckAgreesWithVerify(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	verdicts := map[bool]int{}
	for n := range 6000 {
		grid := patternGrid(rng)
		run := &input.Run{Givens: make([]sudoku.Digits81, 1)}
		cell, other := rng.IntN(81), rng.IntN(81)
		if run.Givens[0][cell] = grid[cell]; n%2 == 0 {
			run = &input.Run{Marks: make([]sudoku.Marks81, 1)}
			for i, digit := range grid {
				run.Marks[0][i] = markOf[digit] | 0x1FF&^(1<<rng.IntN(300))
			}
		}
		// Each change breaks one kind of rule, or none.
		for i := range 9 {
			row, otherRow, column, otherColumn := cell/9*9, other/9*9, cell%9, other%9
			switch n / 2 % 6 {
			case 0:
				grid[row+i], grid[otherRow+i] = grid[otherRow+i], grid[row+i]
			case 1:
				grid[9*i+column], grid[9*i+otherColumn] = grid[9*i+otherColumn], grid[9*i+column]
			case 2:
				grid[other], grid[otherRow+other%9/3*3] = grid[otherRow+other%9/3*3], grid[other]
			case 3:
				grid[other], grid[other/27*27+otherColumn] = grid[other/27*27+otherColumn], grid[other]
			case 4:
				grid[other] = uint8(rng.IntN(20))
			}
		}
		digits := make([]int, len(grid))
		for i, digit := range grid {
			digits[i] = int(digit)
		}
		got, err := solvesPuzzleOf(run, 0, &grid), kind.AsSudoku(run.Problem(0).Instance).Verify(digits)
		if verdicts[got]++; got != (err == nil) {
			t.Fatalf("%v for %+v: the quick check says %t, Verify %v", grid, run, got, err)
		}
	}
	if min(verdicts[true], verdicts[false]) < 1000 {
		t.Errorf("the verdicts are one-sided: %v", verdicts)
	}
}
