package meta

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// A Palette gives the color, as #rrggbb, in which a format draws a clue.
type Palette func(*spec.Kind, spec.Clue) string

// A paragraph tells one rule, for all the clues that share it.
type paragraph struct {
	sentence string
	figure   spec.Figure
	color    string   // its name, if the figure alone does not tell the rule
	places   []string // the first cell of each clue
	directed bool     // it matters where a clue starts
}

// Prose tells a solver the rules of p's layout and the given others, one a line.
func Prose(p *sudoku.Puzzle, rules []sudoku.Rule, palette Palette) Text {
	var paragraphs []*paragraph
	bySentence := make(map[string]*paragraph)
	type look struct {
		figure spec.Figure
		color  string
	}
	alike := make(map[look]int)
	sets := len(slices.DeleteFunc(slices.Clone(rules), func(r sudoku.Rule) bool { _, ok := r.(rule.CountingCircles); return !ok }))
	for _, r := range rules {
		k, c := spec.Of(r)
		told := sentence(p, r, c)
		if _, ok := r.(rule.CountingCircles); ok && sets > 1 {
			told += " One set is " + names(c.Cells) + "."
		}
		g := bySentence[told]
		if g == nil {
			g = &paragraph{sentence: told}
			if k != nil && (k.Shape == spec.Line || k.Shape == spec.Mark && k.Style.Figure == spec.Shading) {
				g.figure, g.color, g.directed = k.Style.Figure, colorName(palette(k, c)), k.Phrase != nil
			}
			bySentence[told], paragraphs = g, append(paragraphs, g)
			alike[look{g.figure, g.color}]++
		}
		if g.color != "" {
			g.places = append(g.places, c.Cells[0].String())
		}
	}
	lines := basics(p)
	for _, g := range paragraphs {
		lines = append(lines, g.tell(alike[look{g.figure, g.color}] > 1))
	}
	return Text(strings.Join(lines, "\n"))
}

// tell puts the color after the rule's name, and the places if another rule looks the same.
func (g *paragraph) tell(ambiguous bool) string {
	name, meaning, named := strings.Cut(g.sentence, ": ")
	if g.color == "" || !named {
		return g.sentence
	}
	if ambiguous || g.directed {
		return fmt.Sprintf("%s (%s, starting at %s): %s", name, g.color, strings.Join(g.places, ", "), meaning)
	}
	return fmt.Sprintf("%s (%s): %s", name, g.color, meaning)
}

// sentence adds to a kind's sentence what no link shows.
func sentence(p *sudoku.Puzzle, r sudoku.Rule, c spec.Clue) string {
	told := spec.Sentence(p, r)
	if relation, ok := r.(rule.Relation); ok {
		var pairs []string
		for _, pair := range relation.Pairs {
			pairs = append(pairs, p.Symbol(pair[0])+"/"+p.Symbol(pair[1]))
		}
		return told + " The pairs are " + strings.Join(pairs, " ") + "."
	}
	switch r.(type) {
	case rule.Clone:
		return fmt.Sprintf("Clone: the digits in %s come again in %s, in that order.", names(c.Cells), names(c.Onward))
	case rule.SameDigits:
		return fmt.Sprintf("Same digits: those in %s come again in %s, in any order.", names(c.Cells), names(c.Onward))
	}
	for _, part := range c.Rules {
		if k, inner := spec.Of(part); k != nil && k.Shape != spec.Mark && !strings.Contains(told, sentence(p, part, inner)) {
			told += " " + sentence(p, part, inner)
		}
	}
	return told
}

func names(cells []sudoku.Cell) string { return strings.Trim(fmt.Sprint(cells), "[]") }

// basics tells the rules of the layout, and of pencil marks.
func basics(p *sudoku.Puzzle) []string {
	l := p.Layout()
	var houses []string
	if !l.Shape().Repeats {
		houses = append(houses, "row", "column")
	}
	height, _ := l.Box()
	if len(l.Regions()) > 0 {
		houses = append(houses, "outlined region")
	}
	line := fmt.Sprintf("Put a digit from %s to %s in each cell.", p.Symbol(l.Lowest()), p.Symbol(l.Highest()))
	switch {
	case l.IsRegular() && height > 1 && len(l.Corners()) == 1 && l.Size() <= 9:
		line = "Normal sudoku rules apply."
	case len(l.Corners()) > 1 && houses != nil:
		line += " Within each grid, no digit repeats in a " + strings.Join(houses, " or ") + "."
	case houses != nil:
		line += " No digit repeats in a " + strings.Join(houses, " or ") + "."
	}
	for i := range l.NumCells() {
		if p.Allowed(i) != nil {
			return []string{line, "A cell with small digits holds one of them."}
		}
	}
	return []string{line}
}

// SaysTheSame reports whether two texts have the same lines, in any order.
func (t Text) SaysTheSame(other Text) bool {
	sorted := func(t Text) []string { return slices.Sorted(strings.SplitSeq(string(t), "\n")) }
	return slices.Equal(sorted(t), sorted(other))
}

// colorName names #rrggbb by its hue, and is "" for anything else.
func colorName(color string) string {
	rgb, err := strconv.ParseUint(strings.TrimPrefix(color, "#"), 16, 24)
	if err != nil {
		return ""
	}
	r, g, b := float64(rgb>>16), float64(rgb>>8&0xff), float64(rgb&0xff)
	if max(r, g, b)-min(r, g, b) < 22 {
		return "gray"
	}
	hue := math.Mod(math.Atan2(math.Sqrt(3)*(g-b), 2*r-g-b)*180/math.Pi+360, 360)
	sector, _ := slices.BinarySearch([]float64{12, 42, 70, 160, 190, 245, 305, 350}, hue)
	return []string{"red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "red"}[sector]
}
