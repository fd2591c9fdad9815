package minizinc

import (
	"strconv"
	"strings"
)

// The lines of the protocol.
const (
	SolutionEnd   = "----------"
	SearchEnd     = "=========="
	Unsatisfiable = "=====UNSATISFIABLE====="
	Unknown       = "=====UNKNOWN====="
	Failure       = "=====ERROR====="

	statistic     = "%%%mzn-stat: "
	statisticsEnd = "%%%mzn-stat-end"
)

// A Transcript is what a solver has printed.
type Transcript struct {
	// Solutions holds each one as assignments, which MiniZinc takes as data.
	Solutions []string
	// Rest holds the assignments after the last whole solution.
	Rest string
	// Complete says that there is no other solution, or none better than the last.
	Complete bool
	// Numbers holds the last value of each statistic that is an integer. That
	// of "objective" may also come from a solution's line for _objective.
	Numbers map[string]int64
}

// ReadTranscript splits the output of a FlatZinc solver, or of minizinc with --output-mode dzn.
func ReadTranscript(output string) Transcript {
	t := Transcript{Numbers: map[string]int64{}}
	var open strings.Builder
	for line := range strings.Lines(output) {
		switch line = strings.TrimSpace(line); {
		case line == SolutionEnd:
			t.Solutions = append(t.Solutions, open.String())
			open.Reset()
		case line == SearchEnd || line == Unsatisfiable:
			t.Complete = true
		case strings.HasPrefix(line, statistic):
			t.note(line[len(statistic):])
		case strings.HasPrefix(line, "_objective ="):
			t.note(line[1:])
		case line != "" && line[0] != '%' && !strings.HasPrefix(line, "====="):
			open.WriteString(line + "\n")
		}
	}
	t.Rest = open.String()
	return t
}

func (t *Transcript) note(assignment string) {
	name, value, _ := strings.Cut(assignment, "=")
	if number, err := strconv.ParseInt(strings.Trim(value, " ;"), 10, 64); err == nil {
		t.Numbers[strings.TrimSpace(name)] = number
	}
}
