package lcg

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
	"github.com/xsolve/xsolve/csp/internal/randnet"
)

var networks = flag.Uint64("networks", 2000, "how many random networks each test tries")

// forNetworks runs a test on random networks: mixed ones, and ones of a single kind of constraint.
func forNetworks(t *testing.T, test func(p *Problem, solutions [][]int, random *rand.Rand) error) {
	t.Helper()
	for seed := range *networks {
		net := randnet.New(seed)
		if seed%2 == 1 {
			net = randnet.Of(randnet.Kind(seed/2%uint64(randnet.NumKinds)), seed)
		}
		p := &Problem{Domains: net.Domains, Constraints: net.Constraints, Objective: net.Objective}
		random := rand.New(rand.NewPCG(seed, 1))
		if len(p.Domains) > 0 && random.IntN(2) == 0 {
			x := random.IntN(len(p.Domains))
			p.Guidance = network.Guidance{
				Hint: []network.Assignment{{Var: x, Value: p.Domains[x].Min + random.IntN(3)}},
				Branchings: []network.Branching{{
					Vars: random.Perm(len(p.Domains))[x:], Select: network.Selection(random.IntN(6)), Split: network.Split(random.IntN(6)),
				}},
			}
		}
		if err := test(p, net.Solutions(), random); err != nil {
			t.Fatalf("seed %d: %v\n%v", seed, err, net)
		}
	}
}

func among(solutions [][]int, values []int) bool {
	_, found := slices.BinarySearchFunc(solutions, values, slices.Compare)
	return found
}

func TestEnumerateListsEachProjectionOnce(t *testing.T) {
	forNetworks(t, func(p *Problem, solutions [][]int, random *rand.Rand) error {
		shown := random.Perm(len(p.Domains))
		if random.IntN(3) == 0 {
			shown = shown[:random.IntN(len(shown)+1)]
			p.Shown = shown
		}
		project := func(values []int) (projection []int) {
			for _, x := range shown {
				projection = append(projection, values[x])
			}
			return projection
		}
		var got, want [][]int
		var wrong []int
		_, err := Enumerate(t.Context(), p, Settings{Seed: random.Uint64N(3), Guided: random.IntN(4) == 0}, func(values []int) bool {
			if got = append(got, project(values)); !among(solutions, values) {
				wrong = slices.Clone(values)
			}
			return true
		})
		for _, values := range solutions {
			want = append(want, project(values))
		}
		slices.SortFunc(got, slices.Compare)
		slices.SortFunc(want, slices.Compare)
		if want = slices.CompactFunc(want, slices.Equal); err != nil || wrong != nil || !slices.EqualFunc(got, want, slices.Equal) {
			return fmt.Errorf("showing %v: got %v, want %v; wrong %v, error %w", shown, got, want, wrong, err)
		}
		return nil
	})
}

func leastCost(p *Problem, solutions [][]int) int {
	least := network.Unbounded
	for _, values := range solutions {
		least = min(least, p.Objective.At(values))
	}
	return least
}

func TestMinimizeFindsTheLeastCost(t *testing.T) {
	forNetworks(t, func(p *Problem, solutions [][]int, random *rand.Rand) (wrong error) {
		least, last := leastCost(p, solutions), network.Unbounded
		got, err := Minimize(t.Context(), p, Settings{Guided: random.IntN(4) == 0}, func(o Outcome) bool {
			if !among(solutions, o.Best) || o.Cost != p.Objective.At(o.Best) || o.Cost >= last || o.Bound > least {
				wrong = fmt.Errorf("after cost %d came %+v; the least is %d", last, o, least)
			}
			last = o.Cost
			return true
		})
		if err != nil || (got.Best == nil) != (len(solutions) == 0) || got.Cost != least || got.Bound != least || last != least {
			return fmt.Errorf("got %+v, want cost %d; error %w", got, least, err)
		}
		return wrong
	})
}

// The portfolio ends so small a search before any helper has a turn, so each is run alone here.
func TestEachHelperKeepsToTheLeastCost(t *testing.T) {
	forNetworks(t, func(p *Problem, solutions [][]int, random *rand.Rand) error {
		if len(solutions) == 0 {
			return nil
		}
		least := leastCost(p, solutions)
		for i := range helpers(newStructure(p, p.Objective)) {
			team := newPortfolio(p, p.Objective, Settings{})
			team.best.closed = func() {}
			first := solutions[random.IntN(len(solutions))]
			team.best.offer(first, p.Objective.At(first), -network.Unbounded)
			team.members = team.members[1+i:][:1]
			for turns := 0; turns < 100 && !team.best.settled() && !team.members[0].retired; turns++ {
				if err := team.turn(t.Context(), nil); err != nil {
					return err
				}
			}
			got := team.outcome()
			if !among(solutions, got.Best) || got.Bound > least || !team.members[0].retired && got.Cost != least {
				return fmt.Errorf("helper %d: got %+v, want cost %d", i, got, least)
			}
		}
		return nil
	})
}

func TestSolverAnswersUnderAssumptions(t *testing.T) {
	forNetworks(t, func(p *Problem, solutions [][]int, random *rand.Rand) error {
		solver, _ := NewSolver(t.Context(), p, Settings{})
		if random.IntN(2) == 0 { // So small a question would never get to the search with the relaxation.
			solver.plain, _ = newInquiry(t.Context(), solver.plain.structure, 0, true)
		}
		satisfies := func(assumptions []Assumption) func([]int) bool {
			return func(values []int) bool {
				return !slices.ContainsFunc(assumptions, func(a Assumption) bool { return (a.Min <= values[a.Var] && values[a.Var] <= a.Max) == a.Negated })
			}
		}
		for range 6 {
			var assumptions, core []Assumption
			for range random.IntN(1 + min(4, len(p.Domains))) {
				x := random.IntN(len(p.Domains))
				low := p.Domains[x].Min + random.IntN(4) - 1
				assumptions = append(assumptions, Assumption{x, low, low + random.IntN(4), random.IntN(3) == 0})
			}
			values, err := solver.Solve(t.Context(), assumptions)
			for _, k := range solver.Core() {
				core = append(core, assumptions[k])
			}
			if err != nil || values == nil && slices.ContainsFunc(solutions, satisfies(core)) ||
				values != nil && (!among(solutions, values) || !satisfies(assumptions)(values)) {
				return fmt.Errorf("assuming %v: got %v with core %v; error %w", assumptions, values, core, err)
			}
			solver.Hint(p.Guidance.Hint)
		}
		return nil
	})
}

// One store makes random decisions, and has every deduction explained. A second, loaded in the same
// way, is given each solution that brute force finds, and must satisfy each of those implications.
func TestExplanationsHoldInEverySolution(t *testing.T) {
	explained := 0
	forNetworks(t, func(p *Problem, solutions [][]int, random *rand.Rand) error {
		st := newStructure(p, nil)
		s, _ := newSearch(t.Context(), st, 0, false)
		witness, _ := newSearch(t.Context(), st, 0, false)
		var implications [][]integer.Fact // the conclusion, then the premises
		s.Audit = func(conclusion integer.Fact, premises []integer.Fact) {
			implications = append(implications, append([]integer.Fact{conclusion}, premises...))
		}
		for step := 0; step < 60 && len(p.Domains) > 0 && !s.Refuted(); step++ {
			if conflict, _, _ := s.Propagate(); conflict != nil {
				s.Learn(conflict)
				continue
			}
			for _, l := range s.Trail() {
				s.Blame(integer.Is(l))
			}
			x := random.IntN(len(p.Domains))
			if low, high := s.Bounds(x); low < high {
				s.decide(s.split(x, network.Split(random.IntN(6))))
			} else if random.IntN(4) == 0 {
				s.Backtrack(0)
			}
		}
		explained += len(implications)
		for _, values := range solutions {
			var facts []integer.Fact
			for x, value := range values {
				facts = witness.fixing(facts, x, value)
			}
			if witness.assume(facts); witness.run(t.Context(), never) != solved {
				return fmt.Errorf("the solution %v is rejected", values)
			}
			for _, facts := range implications {
				if !witness.Holds(facts[0]) && !slices.ContainsFunc(facts[1:], func(f integer.Fact) bool { return !witness.Holds(f) }) {
					return fmt.Errorf("%v does not follow from %v in the solution %v", facts[0], facts[1:], values)
				}
			}
		}
		return nil
	})
	if explained < int(*networks) {
		t.Errorf("only %d explanations were tested", explained)
	}
}
