package rule

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
)

// A variant is some rules that need no clues.
type variant struct {
	names []string // the first is the one that messages list
	rules []sudoku.Rule
}

func variants() []variant {
	all := []variant{{[]string{"classic"}, nil}, {[]string{"x", "diagonal"}, []sudoku.Rule{Diagonal{}, Diagonal{Rising: true}}}}
	for _, k := range spec.All() {
		if k.Shape == spec.Law {
			all = append(all, variant{strings.Fields(k.Name + " " + k.Aliases), []sudoku.Rule{k.Rule}})
		}
	}
	return all
}

// Variant returns the rules that a name such as "hyper", or a list such as
// "anti-knight,x", adds to a grid. Case does not matter. The error lists the names.
func Variant(names string) ([]sudoku.Rule, error) {
	known := variants()
	var rules []sudoku.Rule
	for name := range strings.SplitSeq(names, ",") {
		if name = strings.TrimSpace(name); name == "" {
			continue
		}
		i := slices.IndexFunc(known, func(v variant) bool { return slices.Contains(v.names, strings.ToLower(name)) })
		if i < 0 {
			return nil, unknownVariant(name)
		}
		for _, r := range known[i].rules {
			if !slices.Contains(rules, r) {
				rules = append(rules, r)
			}
		}
	}
	return rules, nil
}

func unknownVariant(name string) error {
	var names []string
	for _, v := range variants() {
		names = append(names, v.names[0])
	}
	return fmt.Errorf("unknown variant %q: the variants are %s", name, strings.Join(names, ", "))
}
