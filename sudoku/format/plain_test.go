package format_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format"
)

var zeros = strings.ReplaceAll(puzzle, ".", "0")

// savedForms are ways to save the one puzzle.
func savedForms() map[string]string {
	sheet := rows(puzzle, ",", "")
	list := eachLine(rows(puzzle, ", ", "0"), func(_ int, l string) string { return "  [" + l + "]," })
	return map[string]string{
		"line":              puzzle,
		"zeros":             zeros + "\r\n",
		"rated":             puzzle + "  11.9 1.2 #3; ED=1/2",
		"numbered":          "17\t" + puzzle + "\tEasy",
		"counted":           "1\n" + puzzle,
		"with solution":     "puzzle,solution\n\"" + zeros + "\"," + solution,
		"solution first":    solution + ";" + puzzle,
		"wrong solution":    puzzle + " " + solution[9:] + solution[:9],
		"hodoku":            ":0000:1:" + strings.Replace(puzzle, "3", "+3", 4) + ":724 745::182:",
		"groups":            strings.ReplaceAll(rows(puzzle, "", "."), "\n", " "),
		"fields":            strings.ReplaceAll(rows(puzzle, ",", "0"), "\n", ","),
		"ellipses":          strings.ReplaceAll(puzzle, "...", "…"),
		"comments":          "# one\n// two\n% three\n" + puzzle + "\n\x1a",
		"empty rows below":  "puzzle,clues,level,set\n" + puzzle + ",34,1,2\n,,,\n,\n",
		"markdown":          "```text\n" + puzzle + "\n```\n",
		"pasted yaml":       "```yaml\nsudoku:\u00a01\ngrid: " + puzzle + "\n```\n",
		"first row of tabs": "\t\t\t\t\t\t\t\t\n" + rows(puzzle, "\t", ""),
		"rows":              rows(puzzle, "", "."),
		"carriage returns":  strings.ReplaceAll(rows(puzzle, "", "0"), "\n", "\r"),
		"crosses":           rows(puzzle, "", "X"),
		"underscores":       rows(puzzle, "", "_"),
		"dashes":            rows(puzzle, " ", "-"),
		"stars":             rows(puzzle, "", "*"),
		"middle dots":       rows(puzzle, "\u00a0", "·"),
		"windows-1252":      "Gr\xf6\xdfe\n" + rows(puzzle, "\xa0", "\xb7"),
		"double spaced":     strings.ReplaceAll(rows(puzzle, " ", "."), "\n", "\n\n"),
		"titled":            "Grid 01\n" + rows(puzzle, "", "0") + "by Anonymous, 2024\n",
		"dated":             "2024-01-02\n\n" + rows(puzzle, "", "."),
		"size above":        "9\n" + rows(puzzle, " ", "0"),
		"source above":      "https://example.org/puzzles\n" + rows(puzzle, "", "."),
		"title with colon":  "title: mine\n" + rows(puzzle, "", "."),
		"sadman":            "[Puzzle]\n" + rows(puzzle, "", ".") + "[State]\n" + rows(solution, "", "."),
		"borders":           boxed("|", "+-------+-------+-------+"),
		"forum":             boxed("!", "*-----------------------*"),
		"box drawing":       boxed("│", "├───────┼───────┼───────┤"),
		"plus signs":        boxed("+", "+=======+=======+=======+"),
		"link":              "https://sudoku.example/play?bd=" + zeros + "&lang=en",
		"link and solution": "www.example.org/s/" + solution + "/" + puzzle,
		"qqwing": puzzle + "\n1. Round: 2 - Mark given (Row: 1 - Column: 3 - Value: 3)\n\nThe solution to the puzzle is unique.\n" +
			"Time: 1.5 milliseconds\nNumber of Box/Line Intersections: 0\nDifficulty: Easy\n1 puzzle generated in 0.002 seconds.\n",
		"tag above":         "<b>Monday</b>\n" + rows(puzzle, "", "."),
		"nine dashes":       boxed("", "---------"),
		"column labels":     "1 2 3 4 5 6 7 8 9\n" + rows(puzzle, " ", "."),
		"all labels":        "  1 2 3 4 5 6 7 8 9\n" + eachLine(rows(puzzle, " ", "."), func(i int, l string) string { return string(rune('A'+i)) + " " + l }),
		"bars":              rows(puzzle, "|", "."),
		"table":             eachLine(rows(puzzle, " | ", " "), func(_ int, l string) string { return "| " + l + " |" }),
		"array":             "board = [\n" + list + "]\n",
		"sheet":             sheet,
		"semicolons":        rows(puzzle, ";", ""),
		"tabs":              rows(puzzle, "\t", ""),
		"quoted":            eachLine(rows(puzzle, `","`, ""), func(_ int, l string) string { return `"` + l + `"` }),
		"decimals":          strings.NewReplacer("3", "3.0", "5", "5.00").Replace(sheet),
		"exponents":         strings.NewReplacer("3", "3E+00", "5", "5.000e+00").Replace(sheet),
		"sheet with title":  "My puzzle,,,,,,,,\n,,,,,,,,\n" + sheet + ",,,,,,,,\n",
		"sheet with margin": ",,,,,,,,,\n" + eachLine(sheet, func(_ int, l string) string { return "," + l }),
		"sheet with header": "A,B,C,D,E,F,G,H,I\n" + sheet,
		"data frame":        ",0,1,2,3,4,5,6,7,8\n" + eachLine(sheet, func(i int, l string) string { return strconv.Itoa(i) + "," + l }),
		"one column":        eachLine(rows(puzzle, "", "0"), func(_ int, l string) string { return l + ",,," }),
		"opensudoku":        "<?xml version='1.0' encoding='latin1'?>\n<opensudoku><name>A & B</name>\n<game data='" + zeros + "'/></opensudoku>",
	}
}

func TestSavedFormsReadLikeTheCleanOne(t *testing.T) {
	for name, input := range savedForms() {
		if got := answers(t, input); !slices.Equal(got, []string{puzzle}) {
			t.Errorf("%s: got %q for\n%s", name, got, input)
		} else if p := mustRead(t, input); !p.IsClassic() || len(p.Warnings()) > 0 {
			t.Errorf("%s: got %s with %v", name, content(p), p.Warnings())
		}
		if _, match := format.Detect([]byte(input)); match < format.Reads {
			t.Errorf("%s: the match is only %d", name, match)
		}
	}
}

func TestBrokenFormsNameTheCause(t *testing.T) {
	grid, sheet := rows(puzzle, "", "."), rows(puzzle, ",", "")
	for _, c := range [][2]string{
		{puzzle[:80], "line 1: the line has 80 cells, but a 9x9 puzzle has 81"},
		{puzzle + "1", "82 cells"},
		{puzzle[1:] + "," + solution, "80 cells"},
		{puzzle[:40] + "l" + puzzle[41:], `line 1, column 41: r5c5 holds "l"`},
		{puzzle + " " + puzzle[1:] + ".", "two puzzles"},
		{"3.05071E+78", "rounded the puzzle to the number 3.05071E+78"},
		{"4,3E+80;" + solution, "rounded"},
		{zeros[2:], "leading zeros"},
		{strings.ReplaceAll(puzzle, ".", " "), "a space is not an empty cell"},
		{rows(solution[:3]+puzzle[3:36]+solution[36:38]+puzzle[38:], "", " "), "a space is not an empty cell"},
		{eachLine(rows(puzzle, "", "0"), func(_ int, l string) string { n, _ := strconv.Atoi(l); return strconv.Itoa(n) }), "leading zeros"},
		{grid[10:], "8 rows of 9 cells"},
		{grid + "123......\n", "10 rows of 9 cells"},
		{grid[1:], "line 1: this row has 8 cells"},
		{strings.Replace(grid, "78..2", "78.2", 1), "line 3: this row has 8 cells, but the others have 9"},
		{strings.Replace(grid, "78..2", "78.o2", 1), `line 3: r3c4 holds "o"`},
		{strings.Replace(sheet, "7,8,", "7,88,", 1), `line 3: r3c2 holds "88"`},
		{strings.Replace(sheet, "7,8,", "7,no idea,", 1), `line 3: r3c2 holds "no idea"`},
		{strings.Replace(sheet, "7,8,", "7,#NAME?,", 1), `line 3: r3c2 holds "#NAME?"`},
		{strings.Replace(sheet, ",,,,,,,,", ",,,,,,,about 2,", 1), `line 5: r5c8 holds "about 2"`},
		{strings.Replace(grid, "..3.5", "abc.5", 1), `line 1: r1c1 holds "a"`},
		{"https://example.org/jigsaw.htm?shape=3&bd=" + zeros, `"jigsaw" suggests further rules`},
		{strings.ReplaceAll(boxed("|", "+-------+-------+-------+"), ".", " "), "a space is not an empty cell"},
		{strings.Replace(sheet, "7,8,,", "7,8,", 1), "line 3: this row has 8 fields"},
		{",,,,,,,,\n,,,,,,,,\n" + strings.SplitN(sheet, "\n", 2)[1] + ",,,,,,,,\n", "type 0 in the empty cells"},
		{puzzle + " B" + regions[1:], "region of r1c1 has 10 cells"},
		{grid + "\n" + rows(regions, "", "")[10:], "line 11: these look like a jigsaw's regions"},
		{grid + "Regions\n" + rows(strings.ReplaceAll(regions, "I", "."), "", "."), "without dots"},
		{strings.Repeat("110000000", 81), "pencil marks are different digits"},
		{strings.Repeat("1", 1<<16), "far more than any grid"},
		{"Dear reader,\nhello.", "line 1: there is no Sudoku"},
		{"<opensudoku><game data='123'/></opensudoku>", "3 cells"},
		{strings.Repeat(". ", 48) + "40", "past the limit MaxSize"},
		{strings.Repeat(". ", 39) + "40", "past the limit MaxSize"},
		{"<html><body>", "not an OpenSudoku collection"},
	} {
		refused(t, c[0], c[1])
	}
}

func TestDoubtfulFormsWarn(t *testing.T) {
	marks := strings.Replace(rows(solution, " ", ""), "1 2", "u1 27", 1)
	saved := "<opensudoku><game data='version: 1&#10;1|-|1|0|2,7,|1|3|-|0|" + strings.Repeat("0|-|1|", 78) + "'/></opensudoku>"
	for input, want := range map[string]string{
		zeros[:17] + strings.Repeat("0", 64):             "rounded",
		"0" + strings.ReplaceAll(puzzle[1:], "9", "."):   "zero-as-blank",
		"# Windoku\n" + puzzle:                           "text-ignored",
		"Anti-knight\n" + puzzle:                         "text-ignored",
		rows(puzzle, "", ".") + "\nCage r1c1 r1c2 = 3\n": "text-ignored",
		saved:                          "notes-ignored",
		marks:                          "notes-ignored",
		strings.Repeat(small+"\n", 16): "one-grid",
	} {
		if got := warningCodes(mustRead(t, input)); got != want {
			t.Errorf("got the warnings %q, want %q, for\n%s", got, want, input)
		}
	}
	for _, input := range []string{marks, saved} {
		if p := mustRead(t, input); p.Given(0) != 0 || p.Allowed(1) != nil || p.Given(2) != 3 {
			t.Errorf("a solver's notes became clues: %s", content(p))
		}
	}
}

func TestBadPuzzleKeepsItsPlaceInABatch(t *testing.T) {
	grid, sheet := rows(puzzle, "", "."), rows(puzzle, ",", "")
	framed := boxed("|", "+-------+-------+-------+")
	bands := eachLine(grid, func(i int, l string) string { return l + []string{"", "", "\n"}[i%3] })
	for _, c := range []struct{ good, bad, want string }{
		{puzzle + "\n", puzzle[:80] + "\n", puzzle},
		{puzzle + "\n", puzzle[:30] + "\n", puzzle},
		{puzzle + "\n", puzzle[:9] + "\n", puzzle},
		{puzzle + "\n", "not a puzzle\n", puzzle},
		{puzzle + "\n", "https://tinyurl.com/abcdefg\n", puzzle},
		{puzzle + "\n", `{"size":9,"grid":[[` + "\n", puzzle},
		{small + "\n", small[1:] + "\n", small},
		{small + "\n", "5" + small[1:] + "\n", small},
		{grid, grid[1:], puzzle},
		{grid + "\n", grid[10:] + "\n", puzzle},
		{"Grid\n" + grid, "Grid\n" + grid + grid[:10], puzzle},
		{bands, bands[10:], puzzle},
		{"# next\n" + grid, "# next\n" + grid[10:], puzzle},
		{framed, strings.Replace(framed, "| 4 . . | 7 . . | . . 3 |\n", "", 1), puzzle},
		{sheet + ",,,,,,,,\n", strings.Replace(sheet, "7", "77", 1) + ",,,,,,,,\n", puzzle},
		{"---\nsudoku: 1\ngrid: " + puzzle + "\n", "---\nsudoku: 1\ngrid: [\n", puzzle},
	} {
		got := answers(t, c.good+c.good+c.bad+c.good+c.good)
		if len(got) != 5 || !strings.HasPrefix(got[2], "error: line") || !slices.Equal(slices.Delete(slices.Clone(got), 2, 3), slices.Repeat([]string{c.want}, 4)) {
			t.Errorf("got %q round\n%s", got, c.bad)
		}
	}
}

func TestGridsWithoutGapsAreNeverCutAmiss(t *testing.T) {
	for name, grid := range map[string]string{
		"rows":          rows(puzzle, "", "."),
		"dashes":        rows(puzzle, " ", "-"),
		"sheet":         rows(puzzle, ",", ""),
		"double spaced": strings.ReplaceAll(rows(puzzle, "", "0"), "\n", "\n\n"),
	} {
		_, short, _ := strings.Cut(grid, "\n")
		short = strings.TrimLeft(short, "\n")
		for _, around := range [][2]int{{0, 1}, {1, 0}, {2, 2}, {40, 40}} {
			before, after := strings.Repeat(grid, around[0]), strings.Repeat(grid, around[1])
			n, last := around[0]+1+around[1], "Another\n"+grid
			if got := answers(t, before+grid+after+last); !slices.Equal(got, slices.Repeat([]string{puzzle}, n+1)) {
				t.Errorf("%s %v: got %.300q", name, around, got)
			}
			got := answers(t, before+short+after+last)
			if len(got) != n+1 || got[n] != puzzle || slices.ContainsFunc(got[:n], func(s string) bool { return !strings.HasPrefix(s, "error") }) {
				t.Errorf("%s %v, less a row: got %d answers: %.100q", name, around, len(got), got[:min(len(got), 3)])
			}
		}
	}
	got := answers(t, strings.Repeat(rows(puzzle, "", "."), 20)+puzzle, format.WithLimits(format.Limits{Document: 1000}))
	if len(got) != 2 || !strings.Contains(got[0], "MaxDocument") || got[1] != puzzle {
		t.Errorf("past the limit: got %q", got)
	}
}

func TestSmallPuzzlesAndLargeRows(t *testing.T) {
	for lines, want := range map[int]int{1: 1, 15: 15, 16: 1, 17: 17, 32: 32, 200: 200} {
		if got := answers(t, strings.Repeat(small+"\n", lines)); len(got) != want {
			t.Errorf("%d lines gave %d puzzles, want %d", lines, len(got), want)
		}
	}
	if got := answers(t, strings.Repeat(small+"\n", 16), format.WithFormat(format.Line)); len(got) != 16 {
		t.Errorf("as lines, got %d puzzles", len(got))
	}
	for _, input := range []string{rows(small, "", "."), rows(small, ",", ""), "2\n2\n" + rows(small, "", "."), "2 2\n" + rows(small, " ", "0"), small + " 1234341221434321", "1. .4\n.. 1.\n\n.1 ..\n4. .1"} {
		if got := answers(t, input); !slices.Equal(got, []string{small}) {
			t.Errorf("got %q for\n%s", got, input)
		}
	}
}

func TestLargeGridsKeepTheirAlphabet(t *testing.T) {
	const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for _, c := range []struct {
		size            int
		alphabet, blank string
	}{
		{12, "123456789ABC", "0"}, {16, "123456789ABCDEFG", "."}, {16, "123456789ABCDEFG", "0"}, {16, "0123456789abcdef", "."},
		{16, letters[:16], "-"}, {16, "", "0"}, {21, "", "."}, {25, letters[:25], "."}, {25, "", "."}, {27, "", "."},
		{36, "0123456789" + letters, "."}, {36, "", "0"}, {9, letters[:9], "."},
	} {
		givens, cells := make([]int, c.size*c.size), make([]string, c.size*c.size)
		for i := range givens {
			if cells[i] = c.blank; i%7 < 3 {
				givens[i] = (i+i/c.size)%c.size + 1
				if cells[i] = strconv.Itoa(givens[i]); c.alphabet != "" {
					cells[i] = c.alphabet[givens[i]-1 : givens[i]]
				}
			}
		}
		for _, separator := range []string{"", " ", ","} {
			var lines []string
			for row := range slices.Chunk(cells, c.size) {
				lines = append(lines, strings.Join(row, separator))
			}
			for _, input := range []string{strings.Join(lines, separator), strings.Join(lines, "\n")} {
				if separator == "" && c.alphabet == "" {
					continue
				}
				p, err := format.Read(strings.NewReader(input))
				if err != nil {
					t.Errorf("%v in\n%.200s", err, input)
				} else if !slices.Equal(p.Givens(), givens) || p.Alphabet() != c.alphabet {
					t.Errorf("got %q, %v for\n%.200s", p.Alphabet(), p.Givens(), input)
				}
			}
		}
	}
}

func TestPencilMarks(t *testing.T) {
	line := mustRead(t, "1.3.....9"+"........."+strings.Repeat("123456789", 79))
	if got := fmt.Sprint(line.Allowed(0), line.Allowed(1), line.Allowed(1) == nil, line.Allowed(2) == nil); got != "[1 3 9] [] false true" {
		t.Errorf("729 characters: got %s", got)
	}
	grid := mustRead(t, strings.Replace(rows(solution, " ", ""), "1 2 3", "139 2 | {38}", 1))
	if got := fmt.Sprint(grid.Allowed(0), grid.Given(1), grid.Allowed(2)); got != "[1 3 9] 2 [3 8]" {
		t.Errorf("grid: got %s", got)
	}
}

func TestJigsaw(t *testing.T) {
	digits := strings.Map(func(r rune) rune { return r - 'A' + '0' }, regions)
	for _, input := range []string{
		puzzle + " " + regions, puzzle + regions, zeros + "\n" + digits, digits + "," + zeros,
		rows(puzzle, "", ".") + "\n" + rows(regions, "", ""), rows(puzzle, "", ".") + "Regions:\n" + rows(digits, " ", ""),
		rows(puzzle, "", "0") + rows(digits, "", ""),
	} {
		got := answers(t, input+"\n"+input)
		if !slices.Equal(got, []string{puzzle, puzzle}) {
			t.Errorf("got %q for two of\n%s", got, input)
		} else if l := mustRead(t, input).Layout(); l.Region(sudoku.Cell{Column: 3}) != 0 || l.Region(sudoku.Cell{Row: 2, Column: 1}) != 3 {
			t.Errorf("got the regions %v for\n%s", l.Regions(), input)
		}
	}
}

func TestSamurai(t *testing.T) {
	board := []byte(strings.Repeat(" ", 21*21))
	var want string
	for i, c := range sudoku.Samurai().Cells() {
		board[c.Row*21+c.Column] = puzzle[i%81]
		want += puzzle[i%81 : i%81+1]
	}
	spaces := rows(string(board), "", ".")
	dots := strings.ReplaceAll(spaces, " ", ".")
	for _, input := range []string{
		want, spaces, dots, strings.ReplaceAll(dots, "\n", ""), rows(string(board), " ", "0"), rows(string(board), ",", ""),
		eachLine(spaces, func(_ int, l string) string { return strings.ReplaceAll(strings.TrimRight(l, " "), " ", ".") }),
	} {
		if got := answers(t, input+"\n"+input); !slices.Equal(got, []string{want, want}) {
			t.Errorf("got %q for two of\n%s", got, input)
		}
	}
	refused(t, spaces[22:], "21 rows")
	refused(t, spaces[:44]+spaces[45:], "line 3: these 17 cells do not fit row 3 of a samurai")
}
