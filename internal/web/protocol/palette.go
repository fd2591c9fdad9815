package protocol

import (
	"context"
	"fmt"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku/format"
)

// A Palette lists what a Sudoku can be made of.
type Palette struct {
	Rules []Tool `json:"rules"`
}

// A Tool is the descriptor of a kind of Sudoku rule, as far as the page needs it.
type Tool struct {
	Name     string `json:"name"`
	Aliases  string `json:"aliases,omitzero"` // further words to find it by
	Shape    string `json:"shape"`
	Asks     string `json:"asks,omitzero"` // what a new clue must be told, such as "sum"
	Optional bool   `json:"optional"`      // that may be left out
	Sentence string `json:"sentence"`
	Example  string `json:"example,omitzero"` // a clue in YAML
	Picture  string `json:"picture,omitzero"` // of the example
}

var shapeNames = map[spec.Shape]string{
	spec.Law: "law", spec.Cage: "cage", spec.Group: "group", spec.Copy: "copy", spec.Corner: "corner", spec.Edge: "edge",
	spec.Mark: "mark", spec.Line: "line", spec.Arrow: "arrow", spec.Outside: "outside", spec.Diagonal: "diagonal",
	spec.Composite: "composite",
}

func palette(context.Context, *call) (Event, error) {
	var p Palette
	for _, k := range spec.All() {
		tool, err := toolOf(k)
		if err != nil {
			return Event{}, fmt.Errorf("the example of %s: %w", k.Name, err)
		}
		p.Rules = append(p.Rules, tool)
	}
	return plainResult(p)
}

func toolOf(k *spec.Kind) (Tool, error) {
	const exampleSize = 9
	t := Tool{Name: k.Name, Aliases: strings.TrimSpace(k.Aliases + " " + k.Nicknames), Shape: shapeNames[k.Shape], Example: k.Example}
	shown := k.Example
	switch {
	case k.List == spec.Digits:
		t.Asks = "digits"
	case k.List == spec.Counts:
		t.Asks = "each count and its digit"
	case k.Text != "":
		t.Asks = k.Text
	case k.Default == nil || k.Default(exampleSize) == 0:
		t.Asks, t.Optional = k.Number, k.Default != nil
	default: // A new clue has the usual number, and its picture should too.
		shown, _, _ = strings.Cut(shown, " = ")
	}
	entry := k.Name
	if shown != "" {
		entry += ": " + shown
	}
	p, err := format.Read(strings.NewReader("sudoku: 1\nrules:\n  - " + entry))
	if err != nil {
		return t, err
	}
	t.Sentence = spec.Sentence(p, p.Rules()[0])
	if k.Shape == spec.Law {
		return t, nil
	}
	var picture output
	err = drawBare(&picture, p)
	t.Picture = picture.String()
	return t, err
}
