package kind

// Requiring and forbidding options, each named by its label or by its number from 1.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

type restrictable[P any] interface {
	Require(...int) (P, error)
	Forbid(...int) (P, error)
}

func restrict[P restrictable[P]](p P, names optionNames, require, forbid []string) (P, error) {
	required, forbidden, err := names.resolve(require, forbid)
	if err != nil {
		return p, err
	}
	if p, err = p.Require(required...); err != nil {
		return p, err
	}
	return p.Forbid(forbidden...)
}

// optionNames holds the labels of a problem's options.
type optionNames struct {
	count   int
	byLabel map[string][]int
	labels  []string                  // in order, for suggestions
	parse   func(string) (int, error) // unless nil, reads the labels instead
}

func (n optionNames) resolve(require, forbid []string) (required, forbidden []int, err error) {
	if required, err = n.find(require, false); err != nil {
		return nil, nil, fmt.Errorf("--require: %w", err)
	}
	if forbidden, err = n.find(forbid, true); err != nil {
		return nil, nil, fmt.Errorf("--forbid: %w", err)
	}
	return required, forbidden, nil
}

// find returns the options that some values name. A value is one label, or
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
	case n.parse != nil:
		k, err := n.parse(word)
		return []int{k}, err
	}
	return nil, fmt.Errorf("no option has the label %s%s", text.Quote(word), text.Suggest(word, slices.Values(n.labels)))
}
