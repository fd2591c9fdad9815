// Package trace records what a solver does, step by step, and writes that as a
// page that replays it or as a picture of the search tree.
//
// A step is what the engine's statistics count as one. Step 0 is the state
// before the first. Each step names the one that it builds on, so the state at
// any step follows from a short chain, however long the run.
package trace

import (
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/internal/base/text"
)

const (
	// DefaultSteps is where a trace is cut unless it is told otherwise.
	DefaultSteps = 100_000
	// MaxSteps is where it is cut at the latest.
	MaxSteps = 2_000_000
)

// Settings say how much of a run to record.
type Settings struct {
	Limit    int // solutions after which to stop; 0 for all
	MaxSteps int // 0 for DefaultSteps
}

// An Outcome says why a trace ends.
type Outcome int

// The outcomes.
const (
	Exhausted Outcome = iota // the search is complete
	Enough                   // it has found the solutions that were asked for
	Stalled                  // the method can deduce no more
	Cut                      // it goes on past the cap on steps
	Stopped                  // its context ended
)

// A Node of the search tree is one choice. Nodes are in the order they were
// made, so a node's descendants follow it directly. Node 0 is the root.
type Node struct {
	Parent   int // -1 for the root
	Label    string
	Step     int // that made it
	SolvedAt int // the step at which it is a solution, or -1
}

// A Trace is the record of one run.
type Trace struct {
	Title   string
	Engine  string
	Outcome Outcome
	Nodes   []Node

	steps      []step
	events     []event
	eventIndex map[string]int
	solutions  int
	settings   Settings
	scene      scene
}

// A step is an event at one point of the run.
type step struct {
	event int
	node  int // where the search stands afterwards
	prior int // the step whose state it changes; -1 for step 0
}

// An event is what a step does. A search repeats itself, so steps share events.
type event struct {
	Kind    eventKind `json:"kind"`
	Text    string    `json:"text"`
	Subject int       `json:"subject"` // a variable, or an item; -1 for none
	Values  []int     `json:"values,omitempty"`
	Related []int     `json:"related,omitempty"` // variables
}

type eventKind string

const (
	note      eventKind = "note"      // changes nothing, and points at Related
	revise    eventKind = "revise"    // Subject loses Values, because of Related
	assign    eventKind = "assign"    // Subject gets Values[0], and Related lose it
	backtrack eventKind = "backtrack" // Subject gives Values[0] back
	choose    eventKind = "choose"    // Subject gets the option Values[0], or with -1 no more
)

func newTrace(engine, opening string, settings Settings) *Trace {
	if settings.MaxSteps <= 0 {
		settings.MaxSteps = DefaultSteps
	}
	settings.MaxSteps = min(settings.MaxSteps, MaxSteps)
	t := &Trace{Engine: engine, settings: settings, eventIndex: map[string]int{}}
	t.Nodes = []Node{{Parent: -1, Label: "start", SolvedAt: -1}}
	t.add(event{Kind: note, Text: opening, Subject: -1}, 0, -1)
	return t
}

// Steps returns the number of steps.
func (t *Trace) Steps() int { return len(t.steps) - 1 }

// Unfinished reports whether the trace ends before its run would have.
func (t *Trace) Unfinished() bool { return t.Outcome == Cut || t.Outcome == Stopped }

// current returns the node where the search stands after the last step.
func (t *Trace) current() int { return t.steps[t.Steps()].node }

// admit reports whether there is room for another step, and cuts the trace if not.
func (t *Trace) admit() bool {
	if t.Steps() == t.settings.MaxSteps {
		t.Outcome = Cut
	}
	return t.Outcome != Cut
}

func (t *Trace) add(e event, node, prior int) {
	key := fmt.Sprint(e)
	index, known := t.eventIndex[key]
	if !known {
		index = len(t.events)
		t.events, t.eventIndex[key] = append(t.events, e), index
	}
	t.steps = append(t.steps, step{index, node, prior})
}

// follow adds a step that builds on the last, at the same node.
func (t *Trace) follow(e event) { t.add(e, t.current(), t.Steps()) }

// branch adds a step that makes a child of a node.
func (t *Trace) branch(e event, label string, parent, prior int) {
	t.Nodes = append(t.Nodes, Node{Parent: parent, Label: label, Step: len(t.steps), SolvedAt: -1})
	t.add(e, len(t.Nodes)-1, prior)
}

// solved marks a node as a solution, and reports whether more are wanted.
func (t *Trace) solved(node int) (more bool) {
	t.Nodes[node].SolvedAt = t.Steps()
	if t.solutions++; t.solutions == t.settings.Limit {
		t.Outcome = Enough
	}
	return t.Outcome != Enough
}

// UpTo returns the trace cut after a step.
func (t *Trace) UpTo(last int) (*Trace, error) {
	if last < 0 || last > t.Steps() {
		return nil, fmt.Errorf("there is no step %d: the trace has %s", last, text.Plural(t.Steps(), "step"))
	}
	if last == t.Steps() {
		return t, nil
	}
	part := *t
	part.steps, part.Outcome, part.solutions = t.steps[:last+1], Cut, 0
	part.Nodes = slices.DeleteFunc(slices.Clone(t.Nodes), func(n Node) bool { return n.Step > last })
	for i, n := range part.Nodes {
		if n.SolvedAt > last {
			part.Nodes[i].SolvedAt = -1
		} else if n.SolvedAt >= 0 {
			part.solutions++
		}
	}
	return &part, nil
}

// Summary says in a sentence how the trace ends.
func (t *Trace) Summary() string {
	steps, found := text.Plural(t.Steps(), "step"), text.Plural(t.solutions, "solution")
	switch {
	case t.Outcome == Cut:
		return fmt.Sprintf("Cut after %s, with %s so far: the run goes on.", steps, found)
	case t.Outcome == Stopped:
		return fmt.Sprintf("Stopped after %s, with %s so far.", steps, found)
	case t.Outcome == Stalled:
		return fmt.Sprintf("Stalled after %s: this method cannot decide.", steps)
	case t.solutions == 0:
		return fmt.Sprintf("No solution, shown in %s.", steps)
	case t.settings.Limit == 1:
		return fmt.Sprintf("Solved in %s.", steps)
	case t.Outcome == Enough:
		return fmt.Sprintf("The first %s, in %s.", found, steps)
	}
	return fmt.Sprintf("%s in all, in %s.", found, steps)
}
