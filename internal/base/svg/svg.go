// Package svg writes the few kinds of SVG element that the pictures use. Text
// is escaped here; styles are attributes written by the program, never by users.
package svg

import (
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"github.com/mattn/go-runewidth"
)

// Colors that all pictures share.
const (
	Ink    = "#1d2330"
	Muted  = "#667085"
	Faint  = "#c3c9d4"
	Accent = "#1d62d1"
	Paper  = "#fff"
)

// A Point is a position, with Y growing downwards, or the step between two.
type Point struct{ X, Y float64 }

// Plus returns p moved by some multiple of a step.
func (p Point) Plus(times float64, step Point) Point {
	return Point{p.X + times*step.X, p.Y + times*step.Y}
}

// Toward returns the step of length 1 from p to q, or no step if they coincide.
func (p Point) Toward(q Point) Point {
	length := math.Hypot(q.X-p.X, q.Y-p.Y)
	if length == 0 {
		return Point{}
	}
	return Point{(q.X - p.X) / length, (q.Y - p.Y) / length}
}

// Right returns the step turned a quarter clockwise.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

func (p Point) String() string { return number(p.X) + " " + number(p.Y) }

// number rounds to eighths, which no eye can tell apart.
func number(x float64) string {
	return strconv.FormatFloat(float64(int64(math.Round(x*8)))/8, 'f', -1, 64)
}

// A Style is a list of attributes.
type Style string

// Styles for text.
const (
	Bold      Style = ` font-weight="600"`
	FromLeft  Style = ` text-anchor="start"`
	FromRight Style = ` text-anchor="end"`
)

// Dashed breaks a stroke.
const Dashed Style = ` stroke-dasharray="4 3"`

// Literal marks a figure whose fill is its meaning, as a black dot's is. A dark theme leaves that alone.
const Literal Style = ` class="literal"`

// Fill paints the inside of a figure, which is otherwise clear.
func Fill(color string) Style { return Style(` fill="` + color + `"`) }

// Stroke paints the edge of a figure.
func Stroke(color string, width float64) Style {
	return Style(` stroke="` + color + `" stroke-width="` + strconv.FormatFloat(width, 'f', -1, 64) + `"`)
}

// Opacity lets what is beneath show through.
func Opacity(share float64) Style { return Style(fmt.Sprintf(` opacity="%g"`, share)) }

// Upright sets text at a point to read from bottom to top.
func Upright(at Point) Style { return Style(` transform="rotate(-90 ` + at.String() + `)"`) }

// A Path is the data of a path element.
type Path string

// Line returns the path through some points.
func Line(points ...Point) Path {
	var d strings.Builder
	for i, p := range points {
		d.WriteByte("ML"[min(i, 1)])
		d.WriteString(p.String())
	}
	return Path(d.String())
}

// A Layer is a list of elements, each painted over those before.
type Layer struct{ markup strings.Builder }

// Path adds one figure made of the paths, unless there are none.
func (l *Layer) Path(style Style, paths ...Path) {
	if len(paths) == 0 {
		return
	}
	l.markup.WriteString(`<path d="`)
	for _, d := range paths {
		l.markup.WriteString(string(d))
	}
	fmt.Fprintf(&l.markup, "\"%s/>\n", style)
}

// Circle adds a circle.
func (l *Layer) Circle(center Point, radius float64, style Style) {
	fmt.Fprintf(&l.markup, "<circle cx=%q cy=%q r=%q%s/>\n", number(center.X), number(center.Y), number(radius), style)
}

// Box adds a rectangle around a center, with corners of the given radius.
func (l *Layer) Box(center Point, width, height, radius float64, style Style) {
	fmt.Fprintf(&l.markup, "<rect x=%q y=%q width=%q height=%q rx=%q%s/>\n",
		number(center.X-width/2), number(center.Y-height/2), number(width), number(height), number(radius), style)
}

// Text adds a line of text, centered on a point unless the style says otherwise.
func (l *Layer) Text(at Point, size float64, color string, style Style, text string) {
	fmt.Fprintf(&l.markup, "<text x=%q y=%q font-size=%q%s%s>%s</text>\n",
		number(at.X), number(at.Y+size*0.35), number(size), Fill(color), style, escape(text))
}

// Add paints other layers over this one.
func (l *Layer) Add(others ...*Layer) {
	for _, other := range others {
		l.markup.WriteString(other.markup.String())
	}
}

// Write writes a document that shows the layer between two corners, on paper.
func (l *Layer) Write(w io.Writer, title string, topLeft, bottomRight Point) error {
	size := bottomRight.Plus(-1, topLeft)
	_, err := fmt.Fprintf(w, `<svg xmlns="http://www.w3.org/2000/svg" role="img" viewBox="%v %v" width=%[3]q height=%[4]q`+
		` font-family="Inter, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif" text-anchor="middle"`+
		` fill="none" stroke-linecap="round" stroke-linejoin="round">`+
		"\n<title>%[5]s</title>\n<rect x=%[6]q y=%[7]q width=%[3]q height=%[4]q%[8]s/>\n%[9]s</svg>\n",
		topLeft, size, number(size.X), number(size.Y), escape(title), number(topLeft.X), number(topLeft.Y), Fill(Paper), l.markup.String())
	return err
}

// escape also replaces the characters that XML cannot hold.
func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // A Builder takes any write.
	return escaped.String()
}

// columns measures text the same way in every locale.
var columns = &runewidth.Condition{}

// Width returns about how wide text is set, erring on the wide side.
func Width(text string, size float64) float64 {
	return float64(columns.StringWidth(text)) * size * 0.625
}

// Shorten cuts text to the width of so many letters.
func Shorten(text string, letters int) string { return columns.Truncate(text, letters, "…") }
