package kind

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/render/draw"
	"github.com/xsolve/xsolve/internal/render/trace"
	"github.com/xsolve/xsolve/solve"
)

// Cover is the kind of exact-cover problems.
var Cover = &Kind{
	Noun: "an exact-cover problem",
	Read: func(r io.Reader, format string) (Instance, error) {
		p, err := exactcover.Read(r, exactcover.WithFormat(exactcover.Format(format)))
		return cover{p}, err
	},
}

type cover struct{ p *exactcover.Problem }

var _ interface {
	Restricter
	ClaimReader
	Explainer
	CandidateLister
	Drawer
} = cover{}

// OfCover returns an exact-cover problem as an instance.
func OfCover(p *exactcover.Problem) Instance { return cover{p} }

// AsCover returns the problem whose options an instance's solutions choose, or
// nil if they are not sets of options.
func AsCover(in Instance) *exactcover.Problem {
	if c, ok := in.(interface{ exactCover() *exactcover.Problem }); ok {
		return c.exactCover()
	}
	return nil
}

func (c cover) exactCover() *exactcover.Problem { return c.p }
func (c cover) Solvable() *solve.Problem        { return solve.Cover(c.p) }
func (c cover) Warnings() []text.Warning        { return c.p.Warnings() }

func (c cover) WriteSolution(w io.Writer, solution []int, _ bool) error {
	var lines []byte
	for _, k := range solution {
		lines = append(appendOption(lines, c.p, k), '\n')
	}
	_, err := w.Write(append(lines, '\n'))
	return err
}

// appendOption spells an option as Knuth's format does, after its label.
func appendOption(line []byte, p *exactcover.Problem, k int) []byte {
	if label := p.Label(k); label != "" {
		line = append(append(line, label...), ": "...)
	}
	start := len(line)
	for e := range p.Entries(k) {
		if len(line) > start {
			line = append(line, ' ')
		}
		if line = append(line, p.Item(e.Item).Name...); e.Color != 0 {
			line = append(append(line, ':'), p.ColorName(e.Color)...)
		}
	}
	if cost := p.Cost(k); cost != 0 {
		line = strconv.AppendInt(append(line, " |"...), cost, 10)
	}
	return line
}

func (cover) MarshalSolution(solution []int) ([]byte, error) {
	return plainNumbers{}.MarshalSolution(FromOne(solution))
}

func (cover) UnmarshalSolution(ctx context.Context, data []byte) ([]int, error) {
	numbers, err := plainNumbers{}.UnmarshalSolution(ctx, data)
	return shifted(numbers, -1), err
}

func (c cover) Restrict(require, forbid []string) (Instance, error) {
	p, err := restrict(c.p, c.optionNames(), require, forbid)
	return cover{p}, err
}

func (c cover) optionNames() optionNames {
	names := optionNames{count: c.p.NumOptions(), byLabel: map[string][]int{}}
	for k := range names.count {
		if l := c.p.Label(k); l != "" {
			names.byLabel[l], names.labels = append(names.byLabel[l], k), append(names.labels, l)
		}
	}
	return names
}

func (c cover) WhyNone(e *solve.Explanation) string {
	sentence := noSolution
	if s := e.Shortage; s != nil && s.Room > 0 {
		sentence += tellShortage(s) + " "
	}
	switch {
	case len(e.Clashing) == 1:
		return sentence + "This required option is forbidden, or has no primary item: " + c.nameOption(e.Clashing[0]) + "."
	case len(e.Core) > 0:
		return sentence + tellCore(e, e.Core, "This item cannot be covered as it must be", "These %d items cannot all be covered")
	}
	var names []string
	for _, k := range e.Clashing {
		names = append(names, c.nameOption(k))
	}
	return sentence + tellCore(e, names, "", "These %d required options cannot all be chosen")
}

func (c cover) Differences(a, b []int) (names []string) {
	for _, k := range slices.Sorted(slices.Values(slices.Concat(a, b))) {
		_, inA := slices.BinarySearch(a, k)
		if _, inB := slices.BinarySearch(b, k); inA != inB {
			names = append(names, c.nameOption(k))
		}
	}
	return names
}

func (c cover) nameOption(k int) string {
	return fmt.Sprintf("option %d (%s)", k+1, cmp.Or(c.p.Label(k), string(appendOption(nil, c.p, k))))
}

func (cover) Candidates(found solve.Possibilities) Candidates { return optionCandidates(found) }

func (c cover) WriteCandidates(w io.Writer, found solve.Possibilities, _ bool) error {
	for k := range c.p.NumOptions() {
		fmt.Fprintf(w, "%s\t%d\t%s\n", frequency(found, k), k+1, appendOption(nil, c.p, k))
	}
	_, err := fmt.Fprintln(w)
	return err
}

func (c cover) Drawable() error { return draw.CheckMatrix(c.p) }

func (c cover) Draw(w io.Writer, solution []int, _ solve.Possibilities) error {
	return draw.Matrix(w, c.p, solution)
}

func (c cover) Trace(ctx context.Context, engine string, settings trace.Settings) (*trace.Trace, error) {
	return trace.Cover(ctx, c.p, cmp.Or(engine, "dlx"), settings)
}
