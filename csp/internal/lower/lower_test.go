package lower

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/randnet"
	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/sat"
)

func networkOf(n *randnet.Network) *network.Network {
	variables := make([]network.Variable, len(n.Domains))
	for x, d := range n.Domains {
		variables[x] = network.Variable{Name: fmt.Sprint("x", x), Domain: d}
	}
	return network.New(variables, n.Constraints, n.Objective)
}

// solutionsOf decodes every model of f, with no projection, so that a helper
// variable with any freedom shows as a repeated solution.
func solutionsOf(t *testing.T, key *Key, f *sat.Formula, most int) (solutions [][]int) {
	t.Helper()
	whole := f.Extend()
	whole.Show(Lits(0, f.NumVariables())...)
	f, _ = whole.Build()
	for m, err := range sat.Solutions(t.Context(), f, sat.Engine("cdcl"), sat.Limit(int64(most)+1)) {
		if err != nil {
			t.Fatal(err)
		}
		values, err := key.Decode(func(k int) bool { return m.True(Lit(k)) })
		if err != nil {
			t.Fatal(err)
		}
		if f.HasCosts() && f.Cost(m) != int64(key.net.Objective.At(values)) {
			t.Fatalf("%v costs %d as weighted CNF", values, f.Cost(m))
		}
		solutions = append(solutions, values)
	}
	slices.SortFunc(solutions, slices.Compare)
	return solutions
}

// regimes go from mostly unary encodings to binary ones alone.
var regimes = []thresholds{{paired: 64, tabulated: 1 << 11}, {paired: 3, tabulated: 4}, {paired: 1}}

// checkCNF holds the weighted formula, and that with a bound on the cost, to brute force.
func checkCNF(t *testing.T, n *randnet.Network, limits thresholds) {
	t.Helper()
	want := n.Solutions()
	key, err := newKey(t.Context(), networkOf(n), limits)
	if err != nil {
		t.Fatal(err)
	}
	f, err := key.CNF(t.Context(), sat.Auto)
	if errors.Is(err, network.ErrTooLarge) && slices.ContainsFunc(n.Domains, func(d network.Domain) bool { return d.Size() > 64 }) {
		return // a function of wide variables
	} else if err != nil {
		t.Fatal(err)
	}
	weighted, err := key.Weighted(t.Context(), f)
	if err != nil {
		t.Fatal(err)
	}
	if got := solutionsOf(t, key, weighted, len(want)); !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("under %+v\n%v\ngot  %v\nwant %v", limits, n, got, want)
	}
	if len(want) == 0 {
		return
	}
	bound := n.Objective.At(want[len(want)/2]) - len(want)%2
	want = slices.DeleteFunc(want, func(s []int) bool { return n.Objective.At(s) > bound })
	if f, err = key.AtMost(t.Context(), f, bound); err != nil {
		t.Fatal(err)
	}
	if got := solutionsOf(t, key, f, len(want)); !slices.EqualFunc(got, want, slices.Equal) {
		t.Fatalf("under %+v, for at most %d\n%v\ngot  %v\nwant %v", limits, bound, n, got, want)
	}
}

// isModest reports whether a network's pairs and solutions are few enough for a quick test.
func isModest(n *randnet.Network) bool {
	key, _ := newKey(context.Background(), networkOf(n), regimes[0])
	return key.pairs < 300 && len(n.Solutions()) < 100
}

func TestCNFOfEveryKind(t *testing.T) {
	for kind := range randnet.NumKinds {
		for seed := range uint64(90) {
			if n := randnet.Of(kind, seed); isModest(n) {
				checkCNF(t, n, regimes[seed%3])
			}
		}
	}
}

func TestCNFOfMixedNetworks(t *testing.T) {
	for seed := range uint64(900) {
		if n := randnet.New(seed); isModest(n) {
			checkCNF(t, n, regimes[seed%3])
		}
	}
}

func TestCNFAtTheEndsOfTheIntegers(t *testing.T) {
	const most = network.MaxSum
	extreme := network.DomainOf([]int{math.MinInt, -1, math.MaxInt})
	ends := network.DomainOf([]int{-most, 1 - most, -1, 0, 2, most})
	for _, c := range []struct {
		domain network.Domain
		network.Constraint
	}{
		{extreme, &network.Lex{Vars: network.Vars{0, 1, 2, 0}, Strict: true}},
		{extreme, &network.Element{Vars: network.Vars{0, 1, 2}, First: -1}},
		{network.Domain{Min: math.MaxInt - 2, Max: math.MaxInt}, &network.Inverse{Vars: network.Vars{0, 1}, FirstF: math.MaxInt, FirstG: math.MaxInt}},
		{ends, &network.Extremum{Vars: network.Vars{0, 1, 2}}},
		{ends, &network.Abs{Vars: network.Vars{0, 1}}},
		{network.DomainOf([]int{-most, 0, 2}), &network.Quotient{Vars: network.Vars{0, 1, 2}}},
	} {
		n := &randnet.Network{Domains: slices.Repeat([]network.Domain{c.domain}, 3), Constraints: []network.Constraint{c.Constraint}, Objective: new(network.Linear)}
		for _, limits := range regimes {
			checkCNF(t, n, limits)
		}
	}
}

func TestCoverOfMixedNetworks(t *testing.T) {
	const networks = 400
	taken := 0
	for seed := range uint64(networks) {
		n := randnet.New(seed)
		if !isModest(n) || slices.ContainsFunc(n.Constraints, func(c network.Constraint) bool { return len(c.Scope()) > 12 }) {
			continue
		}
		key, _ := newKey(t.Context(), networkOf(n), regimes[0])
		p, err := key.Cover(t.Context())
		if errors.Is(err, network.ErrTooLarge) {
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		var got [][]int
		for s, err := range dlx.Solutions(t.Context(), p) {
			values, wrong := key.Decode(func(k int) bool { return slices.Contains(s, k) })
			if err != nil || wrong != nil || p.TotalCost(s) != int64(n.Objective.At(values)) {
				t.Fatal(n, s, err, wrong)
			}
			got = append(got, values)
		}
		if slices.SortFunc(got, slices.Compare); !slices.EqualFunc(got, n.Solutions(), slices.Equal) {
			t.Fatalf("%v\ngot  %v\nwant %v", n, got, n.Solutions())
		}
		taken++
	}
	if taken < networks/2 {
		t.Errorf("exact cover takes only %d of %d networks", taken, networks)
	}
}
