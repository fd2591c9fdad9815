package app

// Solutions in a record. They are spelled only if the record is marshalled, so
// that a long list in text does not pay for JSON.

import (
	"bytes"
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

// Options marshals as the chosen options of an exact cover, by name.
type Options struct {
	chosen []int
	of     *exactcover.Problem
}

type namedOption struct {
	Label  string            `json:"label,omitzero"`
	Items  []string          `json:"items"`
	Colors map[string]string `json:"colors,omitzero"`
	Cost   int64             `json:"cost,omitzero"`
}

// IsZero reports whether there is no such solution.
func (o Options) IsZero() bool { return o.of == nil }

// MarshalJSON implements json.Marshaler.
func (o Options) MarshalJSON() ([]byte, error) {
	named := make([]namedOption, len(o.chosen))
	for i, k := range o.chosen {
		named[i] = describeOption(o.of, k)
	}
	var line bytes.Buffer
	err := WriteJSON(&line, named)
	return line.Bytes(), err
}

func describeOption(p *exactcover.Problem, k int) namedOption {
	r := namedOption{Label: p.Label(k), Items: []string{}, Cost: p.Cost(k)}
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
