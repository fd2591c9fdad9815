package auto

import (
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/search"
)

// Auto is the engine that picks among the techniques of all the others.
const Auto = "auto"

// The names of the techniques other than rules for branching.
const (
	sparseSets  = "sparse"
	bitSets     = "bits"
	handover    = "handover"
	sweeping    = "sweep"
	memoizing   = "memo"
	reducing    = "reduce"
	factoring   = "parts"
	merging     = "twins"
	slackening  = "slack"
	classifying = "classes"
	symmetric   = "symmetry"
)

// An engine is a set of techniques. Apart from Auto, each has one to its name,
// and uses it on problems of any size, so that it can be checked on small ones.
type engine struct {
	name  string
	root  search.Root
	eager search.Eager
	rule  string

	memo, reduce, parts, twins, symmetry, classes, slack bool
}

var engines = func() []engine {
	all := []engine{
		{name: Auto, root: search.Faster, rule: frb, memo: true, reduce: true, parts: true, twins: true, symmetry: true, classes: true, slack: true},
		{name: bitSets, root: search.Bits},
		{name: sweeping, root: search.Bits, eager: search.EagerSweeps},
		{name: sparseSets, root: search.SparseOnly},
		{name: handover, root: search.Sparse, eager: search.EagerTiers},
		{name: memoizing, root: search.Bits, memo: true},
		{name: reducing, root: search.Bits, reduce: true},
		{name: factoring, root: search.Bits, parts: true},
		{name: merging, root: search.Bits, twins: true},
		{name: symmetric, root: search.Bits, symmetry: true},
		{name: slackening, root: search.Bits, slack: true},
		{name: classifying, root: search.Bits, classes: true},
		{name: frontier, root: search.Faster, rule: frontier, memo: true},
	}
	for _, rule := range []string{wtd, frb, supported, sharp, nonsharp, leastNeed} {
		all = append(all, engine{name: rule, root: search.Bits, rule: rule})
	}
	return all
}()

// Engines returns the names of the engines, Auto first.
func Engines() []string {
	var names []string
	for _, e := range engines {
		names = append(names, e.name)
	}
	return names
}

func engineNamed(name string) engine {
	return engines[slices.IndexFunc(engines, func(e engine) bool { return e.name == name })]
}
