package dlx_test

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

func ExampleSteps() {
	p := read("a b c\na b\na c\nb c\nb")
	for step, err := range dlx.Steps(context.Background(), p) {
		if err != nil {
			log.Fatal(err)
		}
		if step.Kind == dlx.Solved {
			fmt.Println("solved by", step.Solution)
			break
		}
		if step.Kind == dlx.Choose {
			fmt.Println(p.Item(step.Item).Name, "gets option", step.Option)
		}
	}
	// Output:
	// a gets option 0
	// a gets option 1
	// b gets option 3
	// solved by [1 3]
}

func TestStepsReplayTheSearch(t *testing.T) {
	for seed := range uint64(300) {
		p := randcover.Problem(rand.New(rand.NewPCG(seed, 1)), randcover.Mixed())
		var path []int
		var nodes, solved int64
		for step, err := range dlx.Steps(t.Context(), p) {
			if step.Kind == dlx.Backtrack {
				path = path[:len(path)-1]
			}
			if err != nil || step.Depth != len(path) {
				t.Fatalf("seed %d: %+v, %v after %v", seed, step, err, path)
			}
			switch step.Kind {
			case dlx.Choose:
				path, nodes = append(path, step.Option), nodes+1
			case dlx.Solved:
				solved++
				options := slices.DeleteFunc(append(p.Required(), path...), func(k int) bool { return k < 0 })
				if slices.Sort(options); !slices.Equal(options, step.Solution) {
					t.Fatalf("seed %d: path %v, solution %v", seed, path, step.Solution)
				}
			}
		}
		var stats dlx.Stats
		if n, err := dlx.Count(t.Context(), p, dlx.Engine("dlx"), dlx.Record(&stats)); err != nil || n.Int64() != solved || stats.Nodes != nodes {
			t.Fatalf("seed %d: %d solutions in %d steps; Count gives %v, %v in %d", seed, solved, nodes, n, err, stats.Nodes)
		}
	}
}
