package csp

import (
	"github.com/xsolve/xsolve/csp/internal/draft"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Task lasts from Start up to, but not including, Start + Length. The
// constraints on tasks ignore it unless it is Present, which by default it is,
// and then require that its length is not negative.
type Task struct {
	Start, Length Expr
	Present       Cond
}

// NewTask returns a task that is always present.
func NewTask[S, L Operand](start S, length L) Task { return Task{Start: Of(start), Length: Of(length)} }

// If returns the task as an optional one, which is present only where c holds too.
func (t Task) If(c Cond) Task {
	t.Present = And(t.Present, c)
	return t
}

// End returns Start + Length.
func (t Task) End() Expr { return Add(t.Start, t.Length) }

// NoOverlap requires of any two tasks that one ends before the other starts, or as it does.
func (b *Builder) NoOverlap(tasks ...Task) {
	runs := b.scope().Runs()
	for _, t := range tasks {
		t.span(runs.Next(t.Present.tree()))
	}
	b.add(&network.NoOverlap{Vars: runs.Vars})
}

// A Box is a rectangle: a task along each axis. It is present if both are.
type Box struct{ X, Y Task }

// NoOverlap2D requires of any two boxes what NoOverlap does of tasks, along at least one axis.
func (b *Builder) NoOverlap2D(boxes ...Box) {
	runs := b.scope().Runs()
	for _, box := range boxes {
		run := runs.Next(And(box.X.Present, box.Y.Present).tree())
		box.X.span(run)
		box.Y.span(run)
	}
	b.add(&network.NoOverlap2D{Vars: runs.Vars})
}

// A Usage is the amount of a resource that a task takes while it lasts.
type Usage struct {
	Task   Task
	Demand Expr
}

// Use returns the usage of a task with a demand.
func Use[T Operand](t Task, demand T) Usage { return Usage{t, Of(demand)} }

// Cumulative keeps the total demand of the tasks that are under way within the
// capacity, at all times. It requires that the capacity and the demands of
// present tasks are not negative.
func (b *Builder) Cumulative(capacity Expr, usages ...Usage) {
	s := b.scope()
	runs := s.Runs()
	for _, u := range usages {
		run := runs.Next(u.Task.Present.tree())
		u.Task.span(run)
		run.Demand(u.Demand.tree)
	}
	b.add(&network.Cumulative{Vars: append(runs.Vars, s.Natural(capacity.tree))})
}

func (t Task) span(run draft.Run) { run.Span(t.Start.tree, t.Length.tree) }
