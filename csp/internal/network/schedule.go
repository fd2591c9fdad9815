package network

// The variables of a scheduling constraint come in runs, one for each task.
// Each run begins with a variable in 0..1 that is 1 if the task is present; an
// absent task is ignored. No length, demand or capacity can be negative, no
// start plus its length exceeds MaxSum in magnitude, and nor does the sum of the
// lengths or of the demands.

import "slices"

// The places in the run of a task, and the lengths of the runs.
const (
	Present = iota
	Start
	Length
	TaskVars // of a NoOverlap

	Demand         = TaskVars
	CumulativeVars = TaskVars + 1

	Start2  = TaskVars
	Length2 = TaskVars + 1
	BoxVars = TaskVars + 2
)

// NoOverlap requires of any two present tasks that one ends before the other
// starts, or as it does. So a task of length 0 may not lie strictly inside another.
type NoOverlap struct{ Vars }

// Kind implements Constraint.
func (*NoOverlap) Kind() string { return "no-overlap constraint" }

// Holds implements Constraint.
func (*NoOverlap) Holds(values []int) bool {
	return everyPair(values, TaskVars, func(a, b []int) bool { return apart(a[Start:], b[Start:]) })
}

// NoOverlap2D requires of any two present boxes what NoOverlap does of tasks,
// in at least one of the two dimensions.
type NoOverlap2D struct{ Vars }

// Kind implements Constraint.
func (*NoOverlap2D) Kind() string { return "two-dimensional no-overlap constraint" }

// Holds implements Constraint.
func (*NoOverlap2D) Holds(values []int) bool {
	return everyPair(values, BoxVars, func(a, b []int) bool {
		return apart(a[Start:], b[Start:]) || apart(a[Start2:], b[Start2:])
	})
}

// apart compares two spans, each a start and a length.
func apart(a, b []int) bool { return a[0]+a[1] <= b[0] || b[0]+b[1] <= a[0] }

func everyPair(values []int, run int, fine func(a, b []int) bool) bool {
	tasks := presentTasks(values, run)
	for i, a := range tasks {
		if slices.ContainsFunc(tasks[:i], func(b []int) bool { return !fine(a, b) }) {
			return false
		}
	}
	return true
}

func presentTasks(values []int, run int) [][]int {
	return slices.DeleteFunc(slices.Collect(slices.Chunk(values, run)), func(task []int) bool { return task[Present] == 0 })
}

// A Cumulative has the runs of its tasks, then the capacity. At no time t do
// the demands of the tasks with start <= t < start+length exceed the capacity.
type Cumulative struct{ Vars }

// Kind implements Constraint.
func (*Cumulative) Kind() string { return "cumulative constraint" }

// Holds implements Constraint.
func (*Cumulative) Holds(values []int) bool {
	capacity := values[len(values)-1]
	tasks := presentTasks(values[:len(values)-1], CumulativeVars)
	for _, at := range tasks {
		use := 0
		for _, task := range tasks {
			if task[Start] <= at[Start] && at[Start] < task[Start]+task[Length] {
				use += task[Demand]
			}
		}
		if use > capacity {
			return false
		}
	}
	return true
}
