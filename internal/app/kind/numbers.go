package kind

// Solutions as lists of numbers in JSON, where options count from 1.

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/solve"
)

// FromOne numbers options as text and JSON do. The result is never nil.
func FromOne(options []int) []int { return shifted(options, +1) }

func shifted(numbers []int, by int) []int {
	moved := make([]int, len(numbers))
	for i, k := range numbers {
		moved[i] = k + by
	}
	return moved
}

// plainNumbers gives JSON to a kind whose solutions stand there as they are.
type plainNumbers struct{}

func (plainNumbers) MarshalSolution(solution []int) ([]byte, error) {
	list := append(make([]byte, 0, 4*len(solution)+2), '[')
	for _, n := range solution {
		list = append(strconv.AppendInt(list, int64(n), 10), ',')
	}
	return append(bytes.TrimSuffix(list, []byte(",")), ']'), nil
}

func (plainNumbers) UnmarshalSolution(_ context.Context, data []byte) (solution []int, err error) {
	err = json.Unmarshal(data, &solution)
	return solution, err
}

// optionCandidates is Candidates for a kind whose solutions choose options.
func optionCandidates(c solve.Possibilities) Candidates {
	return Candidates{Possible: FromOne(c.Possible), Always: FromOne(c.Always), Never: FromOne(c.Never)}
}

// frequency says in how many solutions option k is.
func frequency(c solve.Possibilities, k int) string {
	if _, never := slices.BinarySearch(c.Never, k); never {
		return "never"
	}
	if _, always := slices.BinarySearch(c.Always, k); always {
		return "always"
	}
	return "sometimes"
}
