package spec

// A Style says how a kind is drawn. Figures and colors follow the custom of setters.
type Style struct {
	Figure Figure
	Label  string // stands before the number, which is left out where it is the default

	// Colors are those of the figure and of its swatch in the legend, unless the figure
	// has its own. They go in turn with the default number, with one less, and so on.
	Colors []string
}

// Color returns the color whose turn it is, or "" if the style has none.
func (s Style) Color(turn int) string {
	n := len(s.Colors)
	if n == 0 {
		return ""
	}
	return s.Colors[(turn%n+n)%n]
}

// A Figure is something that package draw can draw. The zero Figure is nothing.
type Figure int

// The figures. A Law is drawn on the cells that its method Groups returns.
const (
	Hairline    Figure = iota + 1 // through a group, from corner to corner
	Shading                       // of each cell or group
	Border                        // dashed, round the cells, with the label
	Region                        // shaded, with a border
	Tags                          // shading, and a tag that pairs each cell with its copy
	Stroke                        // a thick line
	Thermometer                   // a line from a bulb
	Rings                         // a line between two circles
	Diamonds                      // a line between two diamonds
	Shaft                         // an arrow from a circle or a pill
	WhiteDot
	BlackDot
	Letter  // the label, on an edge
	Chevron // on an edge, pointing at the second cell
	Circle  // gray, in a cell
	Square  // the same
	Inward  // arrowheads on the sides of a cell
	Outward
	Listing // the digits, in a circle
	Numeral // the label, outside the grid, with an arrow for any direction
	CircledNumeral
	BoxedNumeral
	Trail    // a line from a dot
	Loop     // a thick line that closes
	Circles  // in each cell, with a letter for the set
	Spokes   // a circle in the first cell, tied to the others
	Twins    // shading of two groups, and a letter for both
	Footnote // the digits, in a corner of a cell
	Parts    // the figures of the rules inside, each with a tag
)

// In returns the style of a figure in some colors.
func (f Figure) In(colors ...string) Style { return Style{Figure: f, Colors: colors} }
