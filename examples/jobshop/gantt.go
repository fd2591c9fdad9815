package main

import (
	"fmt"
	"html"
	"io"
	"strings"
)

// The chart's measures, in pixels.
const (
	left, top, width, margin = 100, 40, 800, 30
	rowHeight, barHeight     = 40, 30
)

var colors = []string{"#8ecae6", "#ffb703", "#a7c957", "#f4978e", "#cdb4db", "#d5bdaf", "#80ed99", "#ffd6a5"}

// drawGantt writes an SVG picture with a row for each machine and a color for each job.
func drawGantt(out io.Writer, jobs []job, bars []bar, end int) error {
	var svg strings.Builder
	x := func(minute int) int { return left + minute*width/max(end, 1) }
	text := func(x, y int, anchor, s string) {
		fmt.Fprintf(&svg, `<text x="%d" y="%d" text-anchor="%s">%s</text>`+"\n", x, y, anchor, html.EscapeString(s))
	}
	bottom := top + len(machines)*rowHeight
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">`+"\n",
		left+width+margin, bottom+margin)
	svg.WriteString(`<rect width="100%" height="100%" fill="white"/>` + "\n")
	text(left, top-16, "start", fmt.Sprintf("All is done after %d minutes.", end))
	for minute := 0; minute <= end; minute += 30 * (1 + end/600) {
		fmt.Fprintf(&svg, `<path d="M%d %dV%d" stroke="#ddd"/>`+"\n", x(minute), top, bottom)
		text(x(minute), bottom+16, "middle", fmt.Sprintf("%d:%02d", minute/60, minute%60))
	}
	for row, machine := range machines {
		text(left-8, top+row*rowHeight+rowHeight/2+4, "end", machine)
	}
	for _, b := range bars {
		from, to, middle := x(b.start), x(b.start+b.minutes), top+b.machine*rowHeight+rowHeight/2
		fmt.Fprintf(&svg, `<rect x="%d" y="%d" width="%d" height="%d" rx="3" fill="%s" stroke="white"/>`+"\n",
			from, middle-barHeight/2, to-from, barHeight, colors[b.job%len(colors)])
		text((from+to)/2, middle+4, "middle", jobs[b.job].name)
	}
	_, err := fmt.Fprintln(out, svg.String()+"</svg>")
	return err
}
