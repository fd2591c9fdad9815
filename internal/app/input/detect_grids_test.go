package input

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/internal/app/kind"
)

// A frame is a way to draw the lines of a grid. Each border is its left end, the
// stroke, the crossing and its right end.
type frame struct{ bar, top, middle, bottom string }

var frames = []frame{
	{"", "", "", ""},
	{"|", "", "", ""},
	{" ", "", "    ", ""},
	{"|", "+-++", "+-++", "+-++"},
	{"|", "+=++", "+-++", "+=++"},
	{"|", "----", "----", "----"},
	{"|", "*--*", "|-+|", "*--*"},
	{"|", ".-..", ":-+:", "'-''"},
	{"|", "____", "|_||", "|_||"},
	{"|", "", "|-+|", ""},
	{"|", "####", "####", "####"},
	{"+", "+=++", "+=++", "+=++"},
	{"!", "+-++", "+-++", "+-++"},
	{":", "+.++", "+.++", "+.++"},
	{"||", "====", "====", "===="},
	{"│", "┌─┬┐", "├─┼┤", "└─┴┘"},
	{"║", "╔═╦╗", "╠═╬╣", "╚═╩╝"},
}

// A drawing is a grid in some style.
type drawing struct {
	frame
	high, wide   int  // of a box
	open         bool // no frame on the outside
	space, title string
	rows         [][]string
}

// lines returns the text, and the line of each row.
func (d drawing) lines() (lines []string, lineOf []int) {
	border := func(style string) {
		if s := strings.Split(style, ""); style != "" {
			stroke := strings.Repeat(s[1], d.wide+(d.wide+1)*len(d.space))
			line := strings.Join(slices.Repeat([]string{stroke}, d.high), s[2])
			if !d.open {
				line = s[0] + line + s[3]
			}
			lines = append(lines, line)
		}
	}
	if d.title != "" {
		lines = append(lines, d.title)
	}
	for r, row := range d.rows {
		if r == 0 && !d.open {
			border(d.top)
		} else if r > 0 && r%d.high == 0 {
			border(d.middle)
		}
		var boxes []string
		for box := range slices.Chunk(row, d.wide) {
			boxes = append(boxes, d.space+strings.Join(box, d.space)+d.space)
		}
		line := strings.Join(boxes, d.bar)
		if !d.open {
			line = d.bar + line + d.bar
		}
		lines = append(lines, line)
		lineOf = append(lineOf, len(lines))
	}
	if !d.open {
		border(d.bottom)
	}
	return lines, lineOf
}

func randomDrawing(random *rand.Rand) (d drawing, givens []int) {
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	box := [][2]int{{2, 2}, {2, 3}, {3, 3}, {3, 3}}[random.IntN(4)]
	d = drawing{
		frame: frames[random.IntN(len(frames))], high: box[0], wide: box[1], open: random.IntN(4) == 0,
		space: pick(" ", " ", ""), title: pick("", "", "Monday's puzzle"),
	}
	size, blank, share := d.high*d.wide, pick(".", ".", "0", "_", "x", "*"), []float64{0.35, 0.35, 0.6, 1}[random.IntN(4)]
	if strings.Contains(d.middle, blank) { // A border would be an empty row.
		blank = "0"
	}
	digits := random.Perm(size)
	for r := range size {
		row := slices.Repeat([]string{blank}, size)
		for c := range row {
			digit := digits[(r*d.wide+r/d.high+c)%size] + 1
			if random.Float64() < share || r == 1 && c < 2 {
				row[c] = strconv.Itoa(digit)
			} else {
				digit = 0
			}
			givens = append(givens, digit)
		}
		d.rows = append(d.rows, row)
	}
	return d, givens
}

func TestAGridIsAGridInAnyFrame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		d, givens := randomDrawing(random)
		lines, lineOf := d.lines()
		text := strings.Join(lines, "\n") + "\n"
		if p, err := One(text, Settings{}); err != nil || p.Kind != kind.Sudoku || !slices.Equal(kind.AsSudoku(p.Instance).Givens(), givens) {
			t.Errorf("misread, with the error %v:\n%s", err, text)
			continue
		}

		r, c := random.IntN(len(d.rows)), random.IntN(len(d.rows))
		want := fmt.Sprintf("line %d: ", lineOf[r])
		switch random.IntN(3) {
		case 0:
			if d.rows[r] = slices.Delete(d.rows[r], c, c+1); strings.Trim(strings.Join(d.rows[r], ""), "_*.") == "" {
				want = "" // What is left may pass for a border, and then a row is missing.
			}
		case 1:
			d.rows[r] = slices.Insert(d.rows[r], c, "2")
		default:
			d.rows[r][c] = "l"
			want += fmt.Sprintf(`r%dc%d holds "l"`, r+1, c+1)
		}
		lines, _ = d.lines()
		text = strings.Join(lines, "\n") + "\n"
		if _, err := One(text, Settings{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q, for\n%s", err, want, text)
		}
	}
}
