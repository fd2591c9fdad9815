package fpuzzles

import (
	"cmp"
	"strconv"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
)

// A twin is the drawing that shows a userscript's clue to someone without the script.
// The script removes the twins that are tagged with the name of one of its tools.
type twin struct {
	entry
	Outline        string  `json:"outlineC,omitempty"`
	Fill           string  `json:"baseC,omitempty"`
	Font           string  `json:"fontC,omitempty"`
	Width          float64 `json:"width,omitempty"`
	Height         float64 `json:"height,omitempty"`
	Size           float64 `json:"size,omitempty"`
	FromConstraint string  `json:"fromConstraint"`
}

// tool returns the name under which dclamage's script has a clue, or "" if it has none.
func (w *writer) tool(k *spec.Kind, c spec.Clue) string {
	if i := k.BelowDefault(c, w.puzzle.Layout().Size()); 0 <= i && i < len(k.FPuzzles.Tools) {
		return k.FPuzzles.Tools[i]
	}
	return ""
}

// twinColor returns the color of a clue's twin, or "" if it has none.
func twinColor(k *spec.Kind, c spec.Clue, l *sudoku.Layout) string {
	if turn := k.BelowDefault(c, l.Size()); turn != 0 && k.FPuzzles.TwinColor != "" {
		return k.Style.Color(turn)
	}
	return k.FPuzzles.TwinColor
}

// drawTwin draws a clue that the site itself lacks.
func (w *writer) drawTwin(k *spec.Kind, c spec.Clue) {
	color, names := twinColor(k, c, w.puzzle.Layout()), toNames(c.Cells...)
	if color == "" {
		return
	}
	draw := func(key string, t twin) {
		t.FromConstraint = cmp.Or(w.tool(k, c), k.FPuzzles.Key)
		w.twins[key] = append(w.twins[key], t)
	}
	circle := func(at name, fill string) {
		draw("circle", twin{entry: entry{Cells: []name{at}}, Outline: color, Fill: fill, Width: 0.8, Height: 0.8})
	}
	write := func(s string, size float64) {
		draw("text", twin{entry: entry{Cells: names, Value: scalar(s)}, Font: color, Size: size})
	}
	switch k.Shape {
	case spec.Line:
		draw("line", twin{entry: entry{Lines: [][]name{names}}, Outline: color, Width: 0.25})
	case spec.Outside:
		write(strconv.Itoa(c.Number), 0.7)
	default:
		draw("cage", twin{entry: entry{Cells: names}, Outline: color, Font: color})
	}
	switch k.Style.Figure {
	case spec.Thermometer:
		circle(names[0], color)
	case spec.Rings, spec.Diamonds:
		circle(names[0], "#FFFFFF")
		circle(names[len(names)-1], "#FFFFFF")
	case spec.CircledNumeral:
		write("◯", 1.2)
	case spec.BoxedNumeral:
		write("▯", 1.2)
	}
}
