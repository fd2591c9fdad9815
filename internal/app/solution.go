package app

import (
	"encoding/json"
	"io"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app/kind"
)

// A Solution marshals as its kind spells it. The zero value is none.
type Solution struct {
	Values []int // as package solve gives them
	of     kind.Instance
}

func (c *call) solution(values []int) Solution { return Solution{values, c.instance} }

// IsZero reports whether there is no solution.
func (s Solution) IsZero() bool { return s.of == nil }

// MarshalJSON implements json.Marshaler.
func (s Solution) MarshalJSON() ([]byte, error) { return s.of.MarshalSolution(s.Values) }

// An Option is a chosen option of an exact cover, by name.
type Option struct {
	Label  string            `json:"label,omitzero"`
	Items  []string          `json:"items"`
	Colors map[string]string `json:"colors,omitzero"`
	Cost   int64             `json:"cost,omitzero"`
}

// options names those of a solution, if it has options and they are wanted.
func (c *call) options(solution []int) []Option {
	p := kind.AsCover(c.instance)
	if p == nil || c.OmitOptions {
		return nil
	}
	named := make([]Option, len(solution))
	for i, k := range solution {
		named[i] = describeOption(p, k)
		named[i].Cost = c.stated(named[i].Cost)
	}
	return named
}

func describeOption(p *exactcover.Problem, k int) Option {
	r := Option{Label: p.Label(k), Items: []string{}, Cost: p.Cost(k)}
	for e := range p.Entries(k) {
		name := p.Item(e.Item).Name
		if r.Items = append(r.Items, name); e.Color != 0 {
			if r.Colors == nil {
				r.Colors = map[string]string{}
			}
			r.Colors[name] = p.ColorName(e.Color)
		}
	}
	return r
}

// WriteJSON writes an object on one line.
func WriteJSON[R any](w io.Writer, r R) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(r)
}
