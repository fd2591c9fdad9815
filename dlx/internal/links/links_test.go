package links

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/testkit/brute"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// check returns the first broken invariant of a search, between two steps.
func (s *Search) check(m *matrix.Matrix) error {
	for i := range int32(m.NumItems()) {
		var length int32
		for x := s.nodes[i].down; x != i; x = s.nodes[x].down {
			length++
			if n := s.nodes[x]; n.item != i || s.nodes[n.up].down != x || s.nodes[n.down].up != x {
				return fmt.Errorf("node %d is badly linked in column %d", x, i)
			}
			if i < s.head && s.active(i) && !m.Fits(s.chosen, s.option[x]) {
				return fmt.Errorf("option %d is on offer, but clashes with %v", s.option[x], s.chosen)
			}
		}
		if length != s.size[i] {
			return fmt.Errorf("column %d has %d nodes, and size %d", i, length, s.size[i])
		}
	}
	listed := make([]bool, s.head)
	for i := s.items[s.head].next; i != s.head; i = s.items[i].next {
		listed[i] = true
	}
	for i := range s.head {
		if s.active(i) != listed[i] || listed[i] && s.items[i].room <= 0 {
			return fmt.Errorf("item %d: active %v, listed %v, room %d", i, s.active(i), listed[i], s.items[i].room)
		}
	}
	return nil
}

// walk runs s to the end, checking it after every step.
func walk(t *testing.T, m *matrix.Matrix, s *Search) (found []exactcover.Solution) {
	t.Helper()
	for s.forward || len(s.levels) > 0 {
		switch {
		case !s.forward:
			s.forward = s.backtrack()
		case s.solved():
			found, s.forward = append(found, m.Solution(s.Chosen())), false
		default:
			s.forward = s.descend()
		}
		if err := s.check(m); err != nil {
			t.Fatal(err)
		}
	}
	return found
}

func solutions(t *testing.T, m *matrix.Matrix, s *Search) (found []exactcover.Solution) {
	t.Helper()
	for {
		ok, err := s.Next(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if !ok {
			return found
		}
		found = append(found, m.Solution(s.Chosen()))
	}
}

func TestAgainstBruteForce(t *testing.T) {
	for seed := range uint64(2000) {
		p := randcover.Problem(rand.New(rand.NewPCG(seed, 1)), randcover.Mixed())
		m := matrix.New(p)
		scanning, ranked := New(m), New(m)
		ranked.ranking = newRanking(ranked.head)
		got := walk(t, m, scanning)
		if !reflect.DeepEqual(got, solutions(t, m, ranked)) || scanning.Nodes() != ranked.Nodes() {
			t.Fatalf("seed %d: the tournament and the scan choose differently", seed)
		}
		if fresh := New(m); !slices.Equal(scanning.nodes, fresh.nodes) || !slices.Equal(scanning.items, fresh.items) {
			t.Fatalf("seed %d: the search did not put the links back", seed)
		}
		if want := brute.Solutions(p); !brute.Same(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

func TestCeilingKeepsCheapSolutions(t *testing.T) {
	for seed := range uint64(1000) {
		p := randcover.Problem(rand.New(rand.NewPCG(seed, 2)), randcover.Mixed())
		m, costs := matrix.New(p), brute.Costs(p)
		if len(costs) == 0 {
			continue
		}
		s, ceiling := NewPriced(m), costs[len(costs)/3]
		if s.Floor() > costs[0] {
			t.Fatalf("seed %d: floor %d, but a solution costs %d", seed, s.Floor(), costs[0])
		}
		s.SetCeiling(ceiling)
		dear := func(s exactcover.Solution) bool { return p.TotalCost(s) > ceiling }
		got, want := slices.DeleteFunc(walk(t, m, s), dear), slices.DeleteFunc(brute.Solutions(p), dear)
		if !brute.Same(got, want) {
			t.Fatalf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

// pairs returns a matrix of n items with two options each.
func pairs(t *testing.T, n int) *matrix.Matrix {
	t.Helper()
	var b exactcover.Builder
	for range n {
		o := exactcover.Option{Entries: []exactcover.Entry{{Item: b.Primary("")}}}
		b.Add(o)
		b.Add(o)
	}
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return matrix.New(p)
}

func TestLongSolution(t *testing.T) {
	const n = 200_000
	s := New(pairs(t, n))
	if ok, err := s.Next(t.Context()); !ok || len(s.Chosen()) != n || s.Nodes() != n {
		t.Errorf("found %v, %v: %d options in %d nodes", ok, err, len(s.Chosen()), s.Nodes())
	}
}

func TestStopAndResume(t *testing.T) {
	const n = 15
	s, count, stops := New(pairs(t, n)), 0, 0
	stopped, cancel := context.WithCancel(t.Context())
	cancel()
	for {
		ok, err := s.Next(stopped)
		if errors.Is(err, context.Canceled) {
			stops++
			ok, _ = s.Next(t.Context())
		}
		if !ok {
			break
		}
		count++
	}
	if count != 1<<n || stops < 2 {
		t.Errorf("%d solutions and %d stops; want %d and several", count, stops, 1<<n)
	}
}
