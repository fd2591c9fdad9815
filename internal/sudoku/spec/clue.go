package spec

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
)

// A Clue is a rule taken apart, so that code for a Shape can handle any kind of
// that shape. The fields of a rule match those of a Clue by their types.
type Clue struct {
	Cells     []sudoku.Cell // the fields of type Cell, or the first of type []Cell
	Onward    []sudoku.Cell // the second of type []Cell
	Number    int           // the int, if the kind has a Number
	List      []int
	Direction Direction
	Text      string // if the kind has one
	Rules     []sudoku.Rule
}

// A Direction is a rule.Direction.
type Direction interface {
	Step() (down, right int)
}

// Make returns the rule of this kind that has the parts of a clue.
func (k *Kind) Make(c Clue) sudoku.Rule {
	r := reflect.New(reflect.TypeOf(k.Rule)).Elem()
	r.Set(reflect.ValueOf(k.Rule))
	for _, value := range r.Fields() {
		switch field := value.Addr().Interface().(type) {
		case *sudoku.Cell:
			*field, c.Cells = c.Cells[0], c.Cells[1:]
		case *[]sudoku.Cell:
			*field, c.Cells = c.Cells, c.Onward
		case *int:
			if k.Number != "" {
				*field = c.Number
			}
		case *[]int:
			*field = c.List
		case *string:
			if k.Text != "" {
				*field = c.Text
			}
		case *[]sudoku.Rule:
			*field = c.Rules
		case Direction:
			value.Set(reflect.ValueOf(c.Direction))
		}
	}
	return r.Interface().(sudoku.Rule)
}

// Of undoes Make. The kind is nil for a rule from outside package rule.
func Of(r sudoku.Rule) (*Kind, Clue) {
	for _, k := range All() {
		if t := reflect.TypeOf(r); t == reflect.TypeOf(k.Rule) {
			if c := partsOf(r); !t.Comparable() || k.Make(c) == r {
				return k, c
			}
		}
	}
	return nil, Clue{}
}

func partsOf(r sudoku.Rule) (c Clue) {
	cells := &c.Cells
	for _, value := range reflect.ValueOf(r).Fields() {
		switch field := value.Interface().(type) {
		case sudoku.Cell:
			c.Cells = append(c.Cells, field)
		case []sudoku.Cell:
			*cells, cells = field, &c.Onward
		case int:
			c.Number = field
		case []int:
			c.List = field
		case string:
			c.Text = field
		case []sudoku.Rule:
			c.Rules = field
		case Direction:
			c.Direction = field
		}
	}
	return c
}

// Move returns a rule of a known kind with all its cells moved.
func Move(r sudoku.Rule, down, right int) sudoku.Rule {
	moved := reflect.New(reflect.TypeOf(r)).Elem()
	moved.Set(reflect.ValueOf(r))
	for _, value := range moved.Fields() {
		switch field := value.Addr().Interface().(type) {
		case *sudoku.Cell:
			*field = field.Move(down, right)
		case *[]sudoku.Cell:
			*field = slices.Clone(*field)
			for i, c := range *field {
				(*field)[i] = c.Move(down, right)
			}
		case *sudoku.Rule:
			*field = Move(*field, down, right)
		case *[]sudoku.Rule:
			*field = slices.Clone(*field)
			for i, part := range *field {
				(*field)[i] = Move(part, down, right)
			}
		}
	}
	return moved.Interface().(sudoku.Rule)
}

// Value returns the number that a clue has, or stands for, on a grid of some size.
func (k *Kind) Value(c Clue, size int) int {
	if c.Number == 0 && k.Default != nil {
		return k.Default(size)
	}
	return c.Number
}

// BelowDefault returns how far a clue's number is below the default, or 0 if the kind has none.
func (k *Kind) BelowDefault(c Clue, size int) int {
	if k.Default == nil {
		return 0
	}
	return k.Default(size) - k.Value(c, size)
}

// Sentence tells a solver one of a puzzle's rules. A rule of no known kind is only named.
func Sentence(p *sudoku.Puzzle, r sudoku.Rule) string {
	k, c := Of(r)
	switch {
	case k == nil:
		return r.String()
	case k.Phrase != nil:
		return k.Phrase(r)
	}
	l := p.Layout()
	return strings.NewReplacer("{n}", strconv.Itoa(k.Value(c, l.Size())),
		"{lowest}", p.Symbol(l.Lowest()), "{middle}", p.Symbol((l.Lowest()+l.Highest())/2), "{highest}", p.Symbol(l.Highest())).Replace(k.Sentence)
}
