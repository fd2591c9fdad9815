package draw

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/svg"
)

// The largest matrix that is drawn. That of a 9x9 Sudoku just fits.
const (
	MaxMatrixItems   = 400
	MaxMatrixOptions = 1000
)

// CheckMatrix refuses a problem that is too large to draw.
func CheckMatrix(p *exactcover.Problem) error {
	if p.NumItems() > MaxMatrixItems || p.NumOptions() > MaxMatrixOptions {
		return fmt.Errorf("a matrix of %d items and %d options is too large to draw: the limits are %d (MaxMatrixItems) and %d (MaxMatrixOptions)",
			p.NumItems(), p.NumOptions(), MaxMatrixItems, MaxMatrixOptions)
	}
	return nil
}

const (
	matrixSide = 26
	matrixText = 13
)

// Matrix writes a problem as SVG: a column for each item, shaded if it is
// secondary, and a row for each option, marked if it is chosen.
func Matrix(w io.Writer, p *exactcover.Problem, chosen exactcover.Solution) error {
	if err := CheckMatrix(p); err != nil {
		return err
	}
	var page svg.Layer
	f, end := frame{side: matrixSide}, point(p.NumItems()*matrixSide, p.NumOptions()*matrixSide)
	top := drawItems(&page, p, f, end.Y)
	var left, right float64
	for k := range p.NumOptions() {
		left = min(left, -svg.Width(optionHeading(p, k), matrixText)-16)
		if p.HasCosts() {
			right = max(right, svg.Width(fmt.Sprint(p.Cost(k)), matrixText)+16, 44)
		}
	}
	right += end.X
	if p.HasCosts() {
		page.Text(svg.Point{X: right - 8, Y: -matrixSide / 2}, matrixText, svg.Muted, svg.FromRight, "cost")
	}
	for k := range p.NumOptions() {
		y, ink, weight := f.center(square{Row: k}).Y, svg.Muted, svg.Style("")
		if slices.Contains(chosen, k) {
			ink, weight = svg.Accent, svg.Bold
			page.Box(svg.Point{X: (left + right) / 2, Y: y}, right-left, matrixSide-2, 5, svg.Fill(svg.Accent)+svg.Opacity(0.14))
		} else if !p.Usable(k) {
			ink = svg.Faint
		}
		page.Text(svg.Point{X: left + 6, Y: y}, matrixText, ink, svg.FromLeft+weight, optionHeading(p, k))
		if p.HasCosts() {
			page.Text(svg.Point{X: right - 8, Y: y}, matrixText, ink, svg.FromRight+weight, fmt.Sprint(p.Cost(k)))
		}
		for e := range p.Entries(k) {
			drawEntry(&page, f.center(square{Row: k, Column: e.Item}), ink, p.ColorName(e.Color))
		}
	}
	return page.Write(w, "Exact-cover matrix", svg.Point{X: left - margin, Y: top - margin}, svg.Point{X: right + margin, Y: end.Y + margin})
}

func optionHeading(p *exactcover.Problem, k int) string {
	if label := p.Label(k); label != "" {
		return fmt.Sprint(k+1, " ", svg.Shorten(label, 32))
	}
	return strconv.Itoa(k + 1)
}

// drawItems draws the columns under their names, and returns how high those reach.
func drawItems(page *svg.Layer, p *exactcover.Problem, f frame, height float64) (top float64) {
	names, widest := make([]string, p.NumItems()), 0.0
	for i := range names {
		item := p.Item(i)
		names[i] = svg.Shorten(item.Name, 24)
		if item.Primary && item.Min != item.Max {
			names[i] += fmt.Sprint(" ×", item.Min, "–", item.Max)
		} else if item.Min > 1 {
			names[i] += fmt.Sprint(" ×", item.Min)
		}
		widest = max(widest, svg.Width(names[i], matrixText))
	}
	for i, name := range names {
		x, ink := f.center(square{Column: i}).X, svg.Ink
		if !p.Item(i).Primary {
			ink = svg.Muted
			page.Box(svg.Point{X: x, Y: height / 2}, matrixSide, height, 0, svg.Fill("#f1f3f6"))
		}
		page.Path(svg.Stroke("#e2e5eb", 1), svg.Line(svg.Point{X: x}, svg.Point{X: x, Y: height}))
		if at := (svg.Point{X: x, Y: -8}); widest > matrixSide {
			page.Text(at, matrixText, ink, svg.FromLeft+svg.Upright(at), name)
		} else {
			page.Text(svg.Point{X: x, Y: -matrixSide / 2}, matrixText, ink, svg.Bold, name)
		}
	}
	page.Path(svg.Stroke(svg.Ink, 1.25), svg.Line(svg.Point{}, point(p.NumItems()*matrixSide, 0)))
	return -max(matrixSide, widest+8)
}

// drawEntry draws a dot, or a tag with the name of the entry's color.
func drawEntry(page *svg.Layer, at svg.Point, ink, color string) {
	if color == "" {
		page.Circle(at, 6, svg.Fill(ink))
		return
	}
	color = svg.Shorten(color, 5)
	page.Box(at, matrixSide-2, 17, 4, svg.Fill(svg.Paper)+svg.Stroke(ink, 1.25))
	page.Text(at, min(11, (matrixSide-5)/svg.Width(color, 1)), ink, svg.Bold, color)
}
