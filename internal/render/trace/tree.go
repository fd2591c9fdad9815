package trace

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/xsolve/xsolve/internal/base/svg"
)

// A look is how a node of the tree is painted.
type look struct{ fill, edge string }

var (
	failed  = look{"#f1f3f6", "#98a0ae"}
	deadEnd = look{"#fde8e6", "#d9534a"}
	open    = look{"#e1ecfd", svg.Accent} // on the path where an unfinished run stands
	fertile = look{"#e0f5e6", "#1f9254"}  // on the path to a solution
	answer  = look{"#8fdcab", "#1f9254"}
)

func (t *Trace) looks() []look {
	looks := make([]look, len(t.Nodes))
	for v := range looks {
		if looks[v] = deadEnd; v > 0 {
			looks[t.Nodes[v].Parent] = failed
		}
	}
	for v := t.current(); v >= 0 && t.Outcome != Exhausted; v = t.Nodes[v].Parent {
		looks[v] = open
	}
	for v := len(looks) - 1; v >= 0; v-- {
		if t.Nodes[v].SolvedAt >= 0 {
			looks[v] = answer
		}
		if v > 0 && (looks[v] == answer || looks[v] == fertile) {
			looks[t.Nodes[v].Parent] = fertile
		}
	}
	return looks
}

func (t *Trace) heading() string {
	return cmp.Or(t.Title, "Search tree") + " (" + t.Engine + "). " + t.Summary()
}

// WriteDOT writes the search tree for Graphviz.
func (t *Trace) WriteDOT(w io.Writer) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "digraph search {\n\tgraph [label=%s labelloc=t fontname=Helvetica ordering=out ranksep=0.25]\n", quoteDOT(t.heading()))
	out.WriteString("\tnode [shape=box style=\"rounded,filled\" fontname=Helvetica fontsize=11 height=0.3]\n\tedge [arrowhead=none]\n")
	for v, look := range t.looks() {
		n := t.Nodes[v]
		fmt.Fprintf(out, "\tn%d [label=%s tooltip=\"step %d\" fillcolor=%q color=%q]\n", v, quoteDOT(n.Label), n.Step, look.fill, look.edge)
		if v > 0 {
			fmt.Fprintf(out, "\tn%d -> n%d [color=%q]\n", n.Parent, v, look.edge)
		}
	}
	out.WriteString("}\n")
	return out.Flush()
}

// Graphviz reads escapes such as \N, and entities, even in quoted labels.
var escapeDOT = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

func quoteDOT(s string) string {
	printable := strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) {
			return ' '
		}
		return r
	}, svg.Shorten(s, 300))
	return `"` + escapeDOT.Replace(printable) + `"`
}

// maxLabeledLeaves is the widest tree whose picture has labels. A wider one is
// squeezed to show its shape.
const maxLabeledLeaves = 150

// layout gives each leaf a column, and centers each other node over its children.
func (t *Trace) layout() (places []svg.Point, leaves int, depth float64) {
	places = make([]svg.Point, len(t.Nodes))
	lastChild := make([]int, len(t.Nodes))
	for v, n := range t.Nodes[1:] {
		places[v+1].Y, lastChild[n.Parent] = places[n.Parent].Y+1, v+1
		depth = max(depth, places[v+1].Y)
	}
	for v := range places {
		if lastChild[v] == 0 {
			places[v].X, leaves = float64(leaves), leaves+1
		}
	}
	for v := len(places) - 1; v >= 0; v-- {
		if lastChild[v] > 0 {
			places[v].X = (places[v+1].X + places[lastChild[v]].X) / 2
		}
	}
	return places, leaves, depth
}

// WriteSVG writes a picture of the search tree.
func (t *Trace) WriteSVG(w io.Writer) error {
	const size, longest = 11, 24
	places, leaves, depth := t.layout()
	labeled, pitch := leaves <= maxLabeledLeaves, svg.Point{X: 1400 / float64(leaves), Y: min(40, max(8, 600/depth))}
	weight := 1.25
	if labeled {
		pitch, weight = svg.Point{Y: 34}, 2
		for _, n := range t.Nodes {
			pitch.X = max(pitch.X, svg.Width(svg.Shorten(n.Label, longest), size)+20)
		}
	}
	var edges, trunk, nodes svg.Layer
	at := func(v int) svg.Point { return svg.Point{X: places[v].X * pitch.X, Y: places[v].Y * pitch.Y} }
	var twigs []svg.Path
	for v, look := range t.looks() {
		n := t.Nodes[v]
		if v > 0 {
			from, to := at(n.Parent), at(v)
			fork := from.Y + pitch.Y/2
			edge := svg.Line(from, svg.Point{X: from.X, Y: fork}, svg.Point{X: to.X, Y: fork}, to)
			if look == failed || look == deadEnd {
				twigs = append(twigs, edge)
			} else {
				trunk.Path(svg.Stroke(look.edge, weight), edge)
			}
		}
		if label := svg.Shorten(n.Label, longest); labeled {
			nodes.Box(at(v), svg.Width(label, size)+12, 20, 6, svg.Fill(look.fill)+svg.Stroke(look.edge, 1))
			nodes.Text(at(v), size, svg.Ink, "", label)
		} else if look == answer {
			nodes.Circle(at(v), 2.5, svg.Fill(look.edge))
		}
	}
	for some := range slices.Chunk(twigs, 1000) { // XML parsers limit the length of an attribute.
		edges.Path(svg.Stroke(failed.edge, min(1, max(pitch.X/3, 0.25))), some...)
	}
	edges.Add(&trunk, &nodes)
	heading, middle := svg.Shorten(t.heading(), 160), float64(leaves-1)*pitch.X/2
	edges.Text(svg.Point{X: middle, Y: -34}, 13, svg.Muted, "", heading)
	reach := max(middle+pitch.X/2, svg.Width(heading, 12)/2) + 16
	return edges.Write(w, heading, svg.Point{X: middle - reach, Y: -56}, svg.Point{X: middle + reach, Y: depth*pitch.Y + 26})
}
