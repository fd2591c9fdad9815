package input

// The flags that change a problem after it is read: --variant, --require and
// --forbid. An option is named by its label or by its number from 1. A Sudoku's
// options are its cells' digits, and a formula's are its variables.

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func (s Settings) apply(p *Problem) error {
	if !s.changesProblems() {
		return nil
	}
	if len(s.Variants) > 0 {
		if p.Kind != Sudoku {
			return p.Refuse("--variant")
		}
		rules, err := rule.Variant(strings.Join(s.Variants, ","))
		if err != nil {
			return err
		}
		if p.Sudoku, err = p.Sudoku.With(rules...); err != nil {
			return err
		}
	}
	if len(s.Require)+len(s.Forbid) == 0 {
		return nil
	}
	names := p.optionNames()
	required, err := names.find(s.Require, false)
	if err != nil {
		return fmt.Errorf("--require: %w", err)
	}
	forbidden, err := names.find(s.Forbid, true)
	if err != nil {
		return fmt.Errorf("--forbid: %w", err)
	}
	return p.restrict(required, forbidden)
}

func (p *Problem) restrict(required, forbidden []int) (err error) {
	switch p.Kind {
	case Sudoku:
		p.Sudoku, err = restrictOptions(p.Sudoku, required, forbidden)
	case CNF:
		b := p.Formula.Extend()
		for _, k := range required {
			b.Add(sat.Lit(k + 1))
		}
		for _, k := range forbidden {
			b.Add(-sat.Lit(k + 1))
		}
		p.Formula, err = b.Build()
	case Tiling:
		if p.Tiling, err = restrictOptions(p.Tiling, required, forbidden); err == nil {
			p.Cover = p.Tiling.Cover()
		}
	case Cover:
		p.Cover, err = restrictOptions(p.Cover, required, forbidden)
	}
	return err
}

type restrictable[P any] interface {
	Require(...int) (P, error)
	Forbid(...int) (P, error)
}

func restrictOptions[P restrictable[P]](p P, required, forbidden []int) (P, error) {
	p, err := p.Require(required...)
	if err != nil {
		return p, err
	}
	return p.Forbid(forbidden...)
}

// optionNames holds the labels of a problem's options.
type optionNames struct {
	count   int
	byLabel map[string][]int
	labels  []string       // in order, for suggestions
	layout  *sudoku.Layout // of a Sudoku, whose labels are parsed instead
}

func (p *Problem) optionNames() optionNames {
	switch p.Kind {
	case Sudoku:
		layout := p.Sudoku.Layout()
		return optionNames{count: layout.NumCells() * layout.Size(), layout: layout}
	case CNF:
		return optionNames{count: p.Formula.NumVariables()}
	}
	names := optionNames{count: p.Cover.NumOptions(), byLabel: map[string][]int{}}
	for k := range names.count {
		if l := p.Cover.Label(k); l != "" {
			names.byLabel[l], names.labels = append(names.byLabel[l], k), append(names.labels, l)
		}
	}
	return names
}

// find returns the options that a flag's values name. A value is one label, or
// a list with commas. A label that several options share names them all, if
// that is allowed.
func (n optionNames) find(values []string, allowShared bool) (options []int, err error) {
	for _, value := range values {
		words := []string{value}
		if n.byLabel[value] == nil {
			words = strings.Split(value, ",")
		}
		for _, word := range words {
			found, err := n.findOne(strings.TrimSpace(word))
			if err != nil {
				return nil, err
			}
			if len(found) > 1 && !allowShared {
				return nil, fmt.Errorf("%d options have the label %s: name one by its number", len(found), text.Quote(word))
			}
			options = append(options, found...)
		}
	}
	return options, nil
}

func (n optionNames) findOne(word string) ([]int, error) {
	labelled := n.byLabel[word]
	number, err := strconv.Atoi(strings.TrimPrefix(word, "#"))
	isNumber := err == nil && 1 <= number && number <= n.count
	switch {
	case isNumber && labelled != nil && !slices.Equal(labelled, []int{number - 1}):
		return nil, fmt.Errorf("%s is the number of one option and the label of another: write #%d or #%d", word, number, labelled[0]+1)
	case labelled != nil:
		return labelled, nil
	case isNumber:
		return []int{number - 1}, nil
	case err == nil:
		return nil, fmt.Errorf("there is no option %d: they are numbered 1 to %d", number, n.count)
	case n.layout != nil:
		k, err := findDigit(n.layout, word)
		return []int{k}, err
	}
	return nil, fmt.Errorf("no option has the label %s%s", text.Quote(word), text.Suggest(word, slices.Values(n.labels)))
}

var cellAndDigit = regexp.MustCompile(`^[rR](\d{1,3})[cC](\d{1,3}) *= *(\S+)$`)

// findDigit returns the option of a Sudoku that a label such as r1c2=3 names.
func findDigit(layout *sudoku.Layout, label string) (int, error) {
	m := cellAndDigit.FindStringSubmatch(label)
	if m == nil {
		return 0, fmt.Errorf("%s is not a cell and its digit, such as r1c2=3", text.Quote(label))
	}
	row, _ := strconv.Atoi(m[1]) // three digits at most
	column, _ := strconv.Atoi(m[2])
	cell := sudoku.Cell{Row: row - 1, Column: column - 1}
	i, ok := layout.Index(cell)
	if !ok {
		return 0, fmt.Errorf("%v is not on the board", cell)
	}
	digit, err := strconv.Atoi(m[3])
	if err != nil || digit < 1 || digit > layout.Size() {
		return 0, fmt.Errorf("%v cannot hold %s: the digits are 1 to %d", cell, text.Quote(m[3]), layout.Size())
	}
	return layout.Option(i, digit), nil
}
