package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/internal/base/text"
)

//go:embed page.html
var pageTemplate string

// maxListed bounds the problems that the page lists. The CSV has them all.
const maxListed = 200

type page struct {
	*Batch
	Title, Summary    string
	Disagree          bool
	Odd               []oddProblem // those without agreement
	Unlisted          int
	Engines           []timing
	Shortest, Longest string // on the engines' scale
	Phases            []timing
	Joint             template.HTML
	Methods           []method
}

type oddProblem struct {
	Input, Title    string
	Index           int
	Verdict         crosscheck.Verdict
	Answers, Faults []string
}

// A timing shows the times of an engine, or of one phase of it.
type timing struct {
	Name, Outcomes          string
	Median, P90, Max, Total string
	Histogram, Distribution template.HTML
	Spread                  [5]float64 // where on the scale the least, 10%, median, 90% and longest times lie, in percent
}

// A method shows how far an engine got without guessing.
type method struct {
	Name, Summary string
	Histogram     template.HTML
}

func wholeTime(r run) time.Duration  { return r.time }
func ac3Time(r run) time.Duration    { return r.ac3 }
func searchTime(r run) time.Duration { return r.search }

// WriteHTML writes the report as one page without scripts, which needs nothing else.
func (b *Batch) WriteHTML(w io.Writer) error {
	layout, err := template.New("report").Parse(pageTemplate)
	if err != nil {
		return err
	}
	var plots plotter
	p := page{Batch: b, Title: b.title()}
	engines, runs := b.byEngine()
	p.addVerdicts()
	p.addEngines(&plots, engines, runs)
	if runs[backtracking] != nil {
		p.addPhases(&plots, runs[backtracking])
	}
	for _, engine := range engines {
		p.addMethod(&plots, engine, runs[engine])
	}
	if plots.err != nil {
		return plots.err
	}
	return layout.Execute(w, p)
}

// title names the inputs.
func (b *Batch) title() string {
	var inputs []string
	for _, c := range b.inOrder() {
		if len(inputs) == 0 || inputs[len(inputs)-1] != c.input {
			inputs = append(inputs, c.input)
		}
	}
	if len(inputs) == 1 {
		return filepath.Base(inputs[0])
	}
	return text.Plural(len(inputs), "input")
}

func (p *page) addVerdicts() {
	counts := map[crosscheck.Verdict]int{}
	for _, verdict := range []crosscheck.Verdict{crosscheck.Disagree, crosscheck.Inconclusive} {
		for _, c := range p.checks {
			if c.verdict != verdict {
				continue
			}
			if counts[verdict]++; len(p.Odd) == maxListed {
				p.Unlisted++
				continue
			}
			odd := oddProblem{Input: c.input, Title: c.title, Index: c.index, Verdict: verdict, Faults: c.faults}
			for _, r := range c.runs {
				odd.Answers = append(odd.Answers, r.engine+": "+r.answer)
			}
			p.Odd = append(p.Odd, odd)
		}
	}
	disagree, inconclusive := counts[crosscheck.Disagree], counts[crosscheck.Inconclusive]
	p.Disagree = disagree > 0
	p.Summary = fmt.Sprintf("%s: the engines agree on %d and disagree on %d; %d inconclusive.",
		text.Plural(p.Len(), "problem"), p.Len()-disagree-inconclusive, disagree, inconclusive)
}

// addEngines puts all engines on one scale, so that their charts compare.
func (p *page) addEngines(plots *plotter, engines []string, runs map[string][]run) {
	var samples []sample
	for _, engine := range engines {
		samples = append(samples, sampleOf(runs[engine], wholeTime))
	}
	on := scaleOf(samples...)
	for i, engine := range engines {
		p.Engines = append(p.Engines, newTiming(plots, engine, outcomesOf(runs[engine]), on, samples[i]))
	}
	p.Shortest, p.Longest = labelOf(on.first), labelOf(on.last)
}

func outcomesOf(runs []run) string {
	counts := map[crosscheck.Outcome]int{}
	for _, r := range runs {
		counts[r.outcome]++
	}
	var parts []string
	for _, outcome := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprint(counts[outcome], " ", outcome))
	}
	return strings.Join(parts, ", ")
}

func newTiming(plots *plotter, name, outcomes string, on scale, s sample) timing {
	t := timing{Name: name, Outcomes: outcomes}
	if len(s.times) == 0 {
		return t
	}
	var total time.Duration
	for _, d := range s.times {
		total += d
	}
	for i, share := range [...]float64{0, 0.1, 0.5, 0.9, 1} {
		t.Spread[i] = on.percent(s.quantile(share))
	}
	t.Median, t.P90, t.Max, t.Total = spell(s.quantile(0.5)), spell(s.quantile(0.9)), spell(s.quantile(1)), spell(total)
	t.Histogram, t.Distribution = plots.histogram(on, s), plots.distribution(on, s)
	return t
}

// addPhases splits engine "csp" into AC-3 and search, over the runs that finished.
func (p *page) addPhases(plots *plotter, runs []run) {
	finished := slices.DeleteFunc(slices.Clone(runs), func(r run) bool { return !r.finished() })
	searched := slices.DeleteFunc(slices.Clone(finished), func(r run) bool { return r.ac3Sufficed })
	first, second := sampleOf(finished, ac3Time), sampleOf(searched, searchTime)
	on := scaleOf(first, second)
	p.Phases = []timing{
		newTiming(plots, "AC-3 alone", fmt.Sprintf("it sufficed for %d of %d", len(finished)-len(searched), len(finished)), on, first),
		newTiming(plots, "Search alone", fmt.Sprintf("the %d that needed it", len(searched)), on, second),
	}
	if len(searched) > 0 {
		p.Joint = plots.joint(searched)
	}
}

func (p *page) addMethod(plots *plotter, engine string, runs []run) {
	counts := make([]float64, 11) // by tenths; the last is for all
	var puzzles, blanks, filled, firstPass int
	for _, r := range runs {
		if r.blanks > 0 {
			counts[10*r.filled/r.blanks]++
			puzzles, blanks, filled = puzzles+1, blanks+r.blanks, filled+r.filled
			if r.firstPass {
				firstPass++
			}
		}
	}
	if puzzles == 0 {
		return
	}
	m, solved := method{Name: "AC-3"}, fmt.Sprintf("Solved %.0f of %d", counts[10], puzzles)
	if engine == lee {
		m.Name, solved = "Lee's method", fmt.Sprintf("%s, %d in the first pass,", solved, firstPass)
	}
	m.Summary = fmt.Sprintf("%s and filled %d of %d blanks.", solved, filled, blanks)
	m.Histogram = plots.tenths("blanks filled", counts)
	p.Methods = append(p.Methods, m)
}
