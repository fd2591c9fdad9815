package rule

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/sudoku"
)

// variants returns the rules that need no clues, by name.
func variants() map[string][]sudoku.Rule {
	x := []sudoku.Rule{Diagonal{}, Diagonal{Rising: true}}
	return map[string][]sudoku.Rule{
		"antiking":       {AntiKing{}},
		"antiknight":     {AntiKnight{}},
		"classic":        nil,
		"diagonal":       x,
		"diagonal+":      {Diagonal{Rising: true}},
		"diagonal-":      {Diagonal{}},
		"disjoint":       {DisjointGroups{}},
		"disjointgroups": {DisjointGroups{}},
		"hyper":          {Hyper{}},
		"nonconsecutive": {NonConsecutive{ExceptDots: true}},
		"windoku":        {Hyper{}},
		"x":              x,
	}
}

// VariantNames returns the names that Variant knows, in alphabetical order.
func VariantNames() []string { return slices.Sorted(maps.Keys(variants())) }

// Variant returns the rules that a name such as "hyper", or a list such as
// "hyper,x", adds to a grid. Case does not matter, nor a hyphen as in "anti-knight".
func Variant(names string) ([]sudoku.Rule, error) {
	known := variants()
	spelling := strings.NewReplacer("anti-", "anti", "non-", "non", "disjoint-", "disjoint")
	var rules []sudoku.Rule
	for name := range strings.SplitSeq(names, ",") {
		name = strings.TrimSpace(name)
		found, ok := known[spelling.Replace(strings.ToLower(name))]
		if !ok && name != "" {
			return nil, fmt.Errorf("unknown variant %q: the variants are %s", name, strings.Join(VariantNames(), ", "))
		}
		for _, r := range found {
			if !slices.Contains(rules, r) {
				rules = append(rules, r)
			}
		}
	}
	return rules, nil
}
