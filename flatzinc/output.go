package flatzinc

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/flatzinc/internal/syntax"
)

// An output is a variable or an array that solutions show.
type output struct {
	syntax.Output
	entries [][]csp.Var // one variable each; for a set, one for each possible member
}

func newOutput(o syntax.Output, vars []csp.Var) output {
	count := 1
	for _, span := range o.Indices {
		count *= max(span[1]-span[0]+1, 0)
	}
	entries := make([][]csp.Var, count)
	for i := range entries {
		width := len(vars) / count
		entries[i] = vars[i*width:][:width]
	}
	return output{o, entries}
}

// A notation is FlatZinc's or JSON.
type notation struct {
	absent      string
	open, close byte // a set
}

var (
	inFlatZinc = notation{"<>", '{', '}'}
	inJSON     = notation{"null", '[', ']'}
)

func (n notation) appendValue(text []byte, o *output, value int) []byte {
	switch {
	case o.Absent != nil && value == *o.Absent:
		return append(text, n.absent...)
	case o.Bool:
		return strconv.AppendBool(text, value == 1)
	}
	return strconv.AppendInt(text, int64(value), 10)
}

func (n notation) appendSet(text []byte, o *output, values []int) []byte {
	text = append(text, n.open)
	for i, value := range values {
		if i > 0 {
			text = append(text, ',')
		}
		text = n.appendValue(text, o, value)
	}
	return append(text, n.close)
}

// members returns those of a set whose variables pass a test.
func (o *output) members(entry []csp.Var, in func(csp.Var) bool) (list []int) {
	for i, x := range entry {
		if in(x) {
			list = append(list, o.Members[0]+i)
		}
	}
	return list
}

// An appender adds an entry of an output to a text.
type appender func(text []byte, n notation, o *output, entry []csp.Var) []byte

func valuesOf(solution []int) appender {
	return func(text []byte, n notation, o *output, entry []csp.Var) []byte {
		if o.Members != nil {
			return n.appendSet(text, o, o.members(entry, func(x csp.Var) bool { return solution[x] == 1 }))
		}
		return n.appendValue(text, o, solution[entry[0]])
	}
}

func candidatesOf(values [][]int) appender {
	return func(text []byte, n notation, o *output, entry []csp.Var) []byte {
		if o.Members != nil {
			return n.appendSet(text, o, o.members(entry, func(x csp.Var) bool { return slices.Contains(values[x], 1) }))
		}
		return n.appendSet(text, o, values[entry[0]])
	}
}

// WriteSolution writes the output variables of a solution as FlatZinc's
// assignments, one a line.
func (m *Model) WriteSolution(w io.Writer, solution []int) error {
	return m.write(w, valuesOf(solution))
}

// MarshalSolution returns a JSON object that maps the output variables to their
// values. An array of several dimensions is a list of lists.
func (m *Model) MarshalSolution(solution []int) []byte { return m.marshal(valuesOf(solution)) }

// WriteCandidates is WriteSolution with a set of values for each variable of the csp.Model.
func (m *Model) WriteCandidates(w io.Writer, values [][]int) error {
	return m.write(w, candidatesOf(values))
}

// MarshalCandidates is MarshalSolution with a list of values for each variable of the csp.Model.
func (m *Model) MarshalCandidates(values [][]int) []byte { return m.marshal(candidatesOf(values)) }

// opening returns what stands before the bracket of an array: "array1d(1..3, ".
func (o *output) opening() string {
	text := fmt.Sprintf("array%dd(", len(o.Indices))
	for _, span := range o.Indices {
		text += fmt.Sprintf("%d..%d, ", span[0], span[1])
	}
	return text
}

func (m *Model) write(w io.Writer, add appender) error {
	var text []byte
	for i := range m.outputs {
		o := &m.outputs[i]
		text = append(append(text, o.Name...), " = "...)
		if o.Indices == nil {
			text = append(add(text, inFlatZinc, o, o.entries[0]), ";\n"...)
			continue
		}
		text = append(append(text, o.opening()...), '[')
		for k, entry := range o.entries {
			if k > 0 {
				text = append(text, ", "...)
			}
			text = add(text, inFlatZinc, o, entry)
		}
		text = append(text, "]);\n"...)
	}
	_, err := w.Write(text)
	return err
}

func (m *Model) marshal(add appender) []byte {
	text := []byte{'{'}
	for i := range m.outputs {
		o := &m.outputs[i]
		if i > 0 {
			text = append(text, ',')
		}
		name, _ := json.Marshal(o.Name) // A string cannot fail.
		text = o.appendNested(append(append(text, name...), ':'), o.Indices, o.entries, add)
	}
	return append(text, '}')
}

func (o *output) appendNested(text []byte, indices [][2]int, entries [][]csp.Var, add appender) []byte {
	switch {
	case len(indices) == 0:
		return add(text, inJSON, o, entries[0])
	case len(entries) == 0:
		return append(text, "[]"...)
	}
	before := byte('[')
	for row := range slices.Chunk(entries, len(entries)/(indices[0][1]-indices[0][0]+1)) {
		text, before = o.appendNested(append(text, before), indices[1:], row, add), ','
	}
	return append(text, ']')
}

// entryName returns that of an entry, by its place among them: "q[2,3]".
func entryName(o *syntax.Output, k int) string {
	if o.Indices == nil {
		return o.Name
	}
	suffix := "]"
	for _, span := range slices.Backward(o.Indices) {
		length := span[1] - span[0] + 1
		suffix, k = ","+strconv.Itoa(span[0]+k%length)+suffix, k/length
	}
	return o.Name + "[" + suffix[1:]
}
