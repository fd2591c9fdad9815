package report

import (
	"fmt"
	"html/template"
	"math"
	"slices"
	"strings"

	chart "github.com/go-analyze/charts/chartdraw"
	"github.com/go-analyze/charts/chartdraw/drawing"

	"github.com/xsolve/xsolve/internal/base/svg"
)

// maxPoints bounds the points of one series. A larger batch is thinned evenly.
const maxPoints = 2000

// A plotter draws charts, and keeps the first error.
type plotter struct{ err error }

// An axis runs from its first tick to its last.
type axis struct {
	name  string
	ticks []chart.Tick
}

func (p *plotter) plot(width, height int, across, up axis, series chart.ContinuousSeries) template.HTML {
	lettering := chart.FontStyle{FontSize: 9, FontColor: drawing.ColorFromHex("#475063")}
	line := chart.Style{FontStyle: lettering, StrokeColor: drawing.ColorFromHex(svg.Faint), StrokeWidth: 1}
	grid := chart.Style{StrokeColor: drawing.ColorFromHex("#eceef2"), StrokeWidth: 1}
	c := chart.Chart{
		Width: width, Height: height,
		Background: chart.Style{Padding: chart.NewBox(26, 24, 12, 4)},
		XAxis:      chart.XAxis{Name: across.name, NameStyle: line, Ticks: across.ticks, Style: line, GridMajorStyle: grid, GridMinorStyle: grid},
		// The library puts a primary axis on the right, and a secondary one on the left.
		YAxis:          chart.YAxis{AxisType: chart.YAxisSecondary, Ticks: up.ticks, Style: line, GridMajorStyle: grid, GridMinorStyle: grid},
		YAxisSecondary: chart.YAxis{Style: chart.Hidden()},
		Series:         []chart.Series{series},
		Elements: []chart.Renderable{func(r chart.Renderer, canvas chart.Box, defaults chart.Style) {
			chart.Draw.Text(r, up.name, canvas.Left, canvas.Top-10, line.InheritFrom(defaults))
		}},
	}
	var picture strings.Builder
	if err := c.Render(chart.SVG, &picture); p.err == nil {
		p.err = err
	}
	return template.HTML(picture.String()) // Charts hold numbers and fixed words, never a user's text.
}

// timeAxis has a tick at each power of ten, and labels as many as fit.
func timeAxis(name string, on scale) axis {
	a, every := axis{name: name}, 1+(on.last-on.first)/binsPerDecade/6
	for bin := on.first; bin <= on.last; bin += binsPerDecade {
		tick := chart.Tick{Value: float64(bin)}
		if len(a.ticks)%every == 0 {
			tick.Label = labelOf(bin)
		}
		a.ticks = append(a.ticks, tick)
	}
	return a
}

// countAxis goes in round steps from 0 to at least most.
func countAxis(name string, most float64, unit string) axis {
	step := math.Pow(10, math.Floor(math.Log10(max(most/5, 1))))
	for _, factor := range []float64{2, 2.5, 2} {
		if most > 5*step {
			step *= factor
		}
	}
	a := axis{name: name}
	for i := range int(math.Ceil(max(most, 1)/step)) + 1 {
		value := float64(i) * step
		a.ticks = append(a.ticks, chart.Tick{Value: value, Label: fmt.Sprintf("%.0f%s", value, unit)})
	}
	return a
}

const chartWidth, chartHeight = 340, 220

// bars draws counts side by side, each one unit wide, from the start of an axis.
func (p *plotter) bars(across axis, counts []float64) template.HTML {
	const gap = 0.08
	bars := chart.ContinuousSeries{Style: chart.Style{FillColor: drawing.ColorFromHex(svg.Accent), StrokeColor: drawing.ColorFromHex(svg.Faint), StrokeWidth: 0.1}}
	for i, count := range counts {
		left := across.ticks[0].Value + float64(i)
		bars.XValues = append(bars.XValues, left+gap, left+gap, left+1-gap, left+1-gap)
		bars.YValues = append(bars.YValues, 0, count, count, 0)
	}
	return p.plot(chartWidth, chartHeight, across, countAxis("problems", slices.Max(counts), ""), bars)
}

func (p *plotter) histogram(on scale, of sample) template.HTML {
	return p.bars(timeAxis("time", on), on.histogram(of))
}

// tenths draws counts for each tenth of the way, and one more for the whole way.
func (p *plotter) tenths(name string, counts []float64) template.HTML {
	a := axis{name: name}
	for tenth := 0; tenth < 10; tenth += 2 {
		a.ticks = append(a.ticks, chart.Tick{Value: float64(tenth), Label: fmt.Sprint(10*tenth, "%")})
	}
	a.ticks = append(a.ticks, chart.Tick{Value: 10.5, Label: "all"}, chart.Tick{Value: 11})
	return p.bars(a, counts)
}

// distribution draws the share of all runs that are done within each time.
// Those that never finished keep it below 100%.
func (p *plotter) distribution(on scale, of sample) template.HTML {
	color := drawing.ColorFromHex(svg.Accent)
	curve := chart.ContinuousSeries{Style: chart.Style{StrokeColor: color, StrokeWidth: 2, FillColor: color.WithAlpha(36)}}
	add := func(position float64, done int) {
		curve.XValues, curve.YValues = append(curve.XValues, position), append(curve.YValues, 100*float64(done)/float64(of.runs))
	}
	add(float64(on.first), 0)
	const steps = 200
	for step, done := 1, 0; step <= steps; step++ {
		if next := (step*len(of.times) + steps - 1) / steps; next > done {
			add(positionOf(of.times[next-1]), done)
			add(positionOf(of.times[next-1]), next)
			done = next
		}
	}
	add(float64(on.last), len(of.times))
	return p.plot(chartWidth, chartHeight, timeAxis("time", on), countAxis("done within it", 100, "%"), curve)
}

// joint draws a dot for each run, at its times in AC-3 and in search.
func (p *plotter) joint(runs []run) template.HTML {
	dots := chart.ContinuousSeries{Style: chart.Style{StrokeWidth: chart.Disabled, DotWidth: 3, DotColor: drawing.ColorFromHex(svg.Accent).WithAlpha(90)}}
	for i := 0; i < len(runs); i += 1 + (len(runs)-1)/maxPoints {
		dots.XValues, dots.YValues = append(dots.XValues, positionOf(runs[i].ac3)), append(dots.YValues, positionOf(runs[i].search))
	}
	across, up := scaleOf(sampleOf(runs, ac3Time)), scaleOf(sampleOf(runs, searchTime))
	return p.plot(480, 340, timeAxis("time in AC-3", across), timeAxis("time in search", up), dots)
}
