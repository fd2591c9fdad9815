package fpuzzles

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/lzstring"
)

type object = map[string]json.RawMessage

// A puzzle is the JSON of f-puzzles, with the parts that only the script cares about.
type puzzle struct {
	json    string
	Grid    [][]object `json:"grid"`
	Options []string   `json:"truecandidatesoptions"`
}

func unpack(data string) (p puzzle, err error) {
	if p.json, err = lzstring.Unpack(data, MaxMessage); err == nil {
		err = json.Unmarshal([]byte(p.json), &p)
	}
	if err != nil {
		return p, fmt.Errorf("cannot read the puzzle: %w", err)
	}
	if len(p.Grid) == 0 || slices.ContainsFunc(p.Grid, func(row []object) bool { return len(row) != len(p.Grid) }) {
		return p, errors.New("the puzzle has no square grid")
	}
	return p, nil
}

// countUpTo returns how many solutions to count for each candidate, or 0 if the script shows no counts.
func (p puzzle) countUpTo() int64 {
	const colored = 8 // what older scripts mean by that word
	for _, option := range p.Options {
		if number, ok := strings.CutPrefix(option, "truecandidatesnumsolutions="); ok {
			n, _ := strconv.ParseUint(number, 10, 31) // One that is no number asks for no counts.
			return int64(n)
		}
	}
	if slices.Contains(p.Options, "colored") {
		return colored
	}
	return 0
}

// position returns the puzzle with the solver's own digits and center marks as clues,
// so that a step goes on from where the last one ended.
func (p puzzle) position() (string, error) {
	for _, cell := range slices.Concat(p.Grid...) {
		var marks, given []json.Number
		if value := string(cell["value"]); value != "" && value != "0" && value != "null" {
			cell["given"] = json.RawMessage("true")
		} else if json.Unmarshal(cell["centerPencilMarks"], &marks) == nil && len(marks) > 0 {
			if json.Unmarshal(cell["givenPencilMarks"], &given) == nil && len(given) > 0 {
				marks = slices.DeleteFunc(marks, func(digit json.Number) bool { return !slices.Contains(given, digit) })
			}
			if len(marks) == 0 {
				return "", errors.New("a cell's marks leave out all that its given marks allow")
			}
			cell["givenPencilMarks"], _ = json.Marshal(marks) // They were JSON.
		}
	}
	var whole object
	if err := json.Unmarshal([]byte(p.json), &whole); err != nil {
		return "", err
	}
	whole["grid"], _ = json.Marshal(p.Grid) // So was this.
	position, err := json.Marshal(whole)
	return string(position), err
}
