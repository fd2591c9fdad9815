package randnet

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// amount returns a variable within a range that is more often fixed than not,
// which leaves room for the starts.
func (g *generator) amount(within network.Interval, value int) int {
	if g.oneIn(3) {
		return g.variable(within, value)
	}
	reserve := g.reserve
	g.reserve = g.room
	defer func() { g.reserve = reserve }()
	return g.variable(within, value)
}

// presence returns the first variable of a task's run.
func (g *generator) presence() int { return g.amount(boolean, min(1, g.IntN(8))) }

// span returns the start and the length of a task that starts near *time, and
// moves *time to its end. With noise the task starts too early.
func (g *generator) span(time *int) network.Vars {
	start, length := *time+g.IntN(3)/2, g.size()
	if g.lies() {
		start -= g.size() + g.scale
	}
	*time = start + length
	return append(g.having(start), g.amount(natural, length))
}

func (g *generator) shuffled(runs []network.Vars) network.Vars {
	g.Shuffle(len(runs), func(i, j int) { runs[i], runs[j] = runs[j], runs[i] })
	return slices.Concat(runs...)
}

func (g *generator) noOverlap() network.Constraint {
	runs, time := make([]network.Vars, g.length(5)), g.value()
	for i := range runs {
		runs[i] = append(network.Vars{g.presence()}, g.span(&time)...)
	}
	return &network.NoOverlap{Vars: g.shuffled(runs)}
}

// noOverlap2D puts each box beyond all the earlier ones in one dimension.
func (g *generator) noOverlap2D() network.Constraint {
	runs, origin := make([]network.Vars, g.length(4)), g.value()
	ends := [2]int{origin, origin}
	for i := range runs {
		runs[i] = network.Vars{g.presence()}
		beyond := g.IntN(2)
		for dimension, end := range ends {
			time := end
			if dimension != beyond {
				time = origin
			}
			runs[i] = append(runs[i], g.span(&time)...)
			ends[dimension] = max(end, time)
		}
	}
	return &network.NoOverlap2D{Vars: g.shuffled(runs)}
}

// cumulative gives its tasks the least capacity that they need.
func (g *generator) cumulative() network.Constraint {
	c, origin := &network.Cumulative{}, g.value()
	for range g.length(5) {
		time := origin + g.size()
		c.Vars = slices.Concat(c.Vars, network.Vars{g.presence()}, g.span(&time), network.Vars{g.amount(natural, g.IntN(4))})
	}
	values := append(g.at(c.Vars), 0)
	capacity := &values[len(values)-1]
	for !c.Holds(values) {
		*capacity += 1 + *capacity/16
	}
	if g.lies() {
		*capacity /= 2
	}
	c.Vars = append(c.Vars, g.amount(natural, *capacity))
	return c
}
