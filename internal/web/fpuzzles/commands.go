package fpuzzles

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/web/protocol"
	"github.com/xsolve/xsolve/internal/web/worker"
)

// A Count is the body of a reply of type count.
type Count struct {
	Count      json.Number `json:"count"`
	InProgress bool        `json:"inProgress"`
}

// An Estimate is the body of a reply of type estimate.
type Estimate struct {
	Estimate   float64 `json:"estimate"`
	Stderr     float64 `json:"stderr"`
	Iterations int64   `json:"iterations"`
	Lower      float64 `json:"ci95_lower"`
	Upper      float64 `json:"ci95_upper"`
	Percent    float64 `json:"relErrPercent"`
}

// Logic is the body of a reply of type logical.
type Logic struct {
	Cells   []Cell `json:"cells"`
	IsValid bool   `json:"isValid"`
}

// A Cell has a value, or else candidates.
type Cell struct {
	Value      int   `json:"value"`
	Candidates []int `json:"candidates"`
}

var noSolution = reply{Type: "invalid", Message: "There is no solution."}

// answer returns the last reply to a message.
func answer(ctx context.Context, m message, s solver) (reply, error) {
	if m.Command == "cancel" {
		return reply{Type: "canceled"}, nil
	}
	if m.DataType != "fpuzzles" {
		return reply{}, fmt.Errorf("unknown dataType %s", text.Quote(m.DataType))
	}
	p, err := unpack(m.Data)
	if err != nil {
		return reply{}, err
	}
	switch m.Command {
	case "solve":
		return s.solve(ctx, p)
	case "check":
		return s.count(ctx, p, 2)
	case "count":
		return s.count(ctx, p, 0)
	case "truecandidates":
		return s.candidates(ctx, p)
	case "estimate":
		return s.estimate(ctx, p)
	case "step":
		return s.steps(ctx, p, 1)
	case "solvepath":
		return s.steps(ctx, p, 0)
	}
	return reply{}, fmt.Errorf("unknown command %s", text.Quote(m.Command))
}

// A solver puts the script's commands to the verbs.
type solver struct {
	pool *worker.Pool
	send func(reply) // for those before the last
}

// A result has the fields that the script needs, of every verb.
type result struct {
	Status     kind.Status
	Solution   []int
	Count      json.Number
	Candidates [][]int
	Counts     [][]app.Choice
	Stalled    bool
	Nodes      int64
	Estimate   struct{ Solutions app.Range }
	Steps      []struct{ Technique, Text string }
	Position   struct {
		Digits     []int
		Candidates [][]int
	}
}

// ask returns a verb's result. The script has no word for a search that was stopped, so that is an error.
func (s solver) ask(ctx context.Context, r protocol.Request) (found result, _ error) {
	end, err := s.pool.Admit(ctx)
	if err != nil {
		return found, err
	}
	defer end()
	var last protocol.Event
	r.Version = protocol.Version
	err = s.pool.Answer(ctx, r, func(line []byte) error {
		last = protocol.Event{}
		err := json.Unmarshal(line, &last)
		if p := last.Progress; p != nil && r.Verb == "count" {
			s.send(reply{Type: "count", Count: &Count{json.Number(cmp.Or(p.Solutions, "0")), true}})
		}
		return err
	})
	switch {
	case err != nil:
		return found, err
	case last.Error != nil:
		return found, errors.New(last.Error.Message)
	}
	if err = json.Unmarshal(last.Result, &found); last.Stopped != "" && !found.Stalled {
		err = errors.New(last.Stopped)
	}
	return found, err
}

func (s solver) solve(ctx context.Context, p puzzle) (reply, error) {
	r, err := s.ask(ctx, protocol.Request{Verb: "solve", Text: p.json})
	if r.Status != kind.Solved {
		return noSolution, err
	}
	return reply{Type: "solved", Solution: r.Solution}, err
}

func (s solver) count(ctx context.Context, p puzzle, limit int64) (reply, error) {
	r, err := s.ask(ctx, protocol.Request{Verb: "count", Text: p.json, Limit: limit})
	return reply{Type: "count", Count: &Count{Count: r.Count}}, err
}

func (s solver) candidates(ctx context.Context, p puzzle) (reply, error) {
	r, err := s.ask(ctx, protocol.Request{Verb: "candidates", Text: p.json, Limit: p.countUpTo()})
	if r.Status != kind.Solved {
		return noSolution, err
	}
	size := len(p.Grid)
	counts := slices.Repeat([]json.Number{"0"}, len(r.Candidates)*size)
	for cell, digits := range r.Candidates {
		for _, digit := range digits {
			counts[cell*size+digit-1] = "1"
		}
	}
	for cell, choices := range r.Counts {
		for _, c := range choices {
			counts[cell*size+c.Value-1] = json.Number(c.Count)
		}
	}
	return reply{Type: "truecandidates", SolutionsPerCandidate: counts}, err
}

// estimate gives the likely range as the script's interval, and the standard error that would go with it.
func (s solver) estimate(ctx context.Context, p puzzle) (reply, error) {
	const errorsInInterval = 2 * 1.96
	r, err := s.ask(ctx, protocol.Request{Verb: "estimate", Text: p.json})
	n := r.Estimate.Solutions
	e := Estimate{Estimate: n.Value, Stderr: (n.High - n.Low) / errorsInInterval, Iterations: r.Nodes, Lower: n.Low, Upper: n.High}
	if n.Value > 0 {
		e.Percent = (n.High - n.Low) / n.Value * 50
	}
	return reply{Type: "estimate", Estimate: &e}, err
}

func (s solver) steps(ctx context.Context, p puzzle, limit int64) (reply, error) {
	position, err := p.position()
	if err != nil {
		return reply{}, err
	}
	r, err := s.ask(ctx, protocol.Request{Verb: "steps", Text: position, Limit: limit})
	if err != nil || r.Status == kind.None {
		return noSolution, err
	}
	var words strings.Builder
	for _, step := range r.Steps {
		fmt.Fprintf(&words, "[%s] %s\n", step.Technique, step.Text)
	}
	if r.Stalled {
		words.WriteString("No technique goes further.\n")
	} else if !slices.Contains(r.Position.Digits, 0) {
		words.WriteString("The puzzle is solved.\n")
	}
	logic := &Logic{IsValid: true}
	for i, digit := range r.Position.Digits {
		logic.Cells = append(logic.Cells, Cell{digit, r.Position.Candidates[i]})
	}
	return reply{Type: "logical", Message: words.String(), Logic: logic}, nil
}
