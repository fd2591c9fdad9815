package csp_test

import (
	"context"
	"fmt"
	"log"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/dlx"
)

// Three different digits, in rising order, that add up to 9.
func rising() *csp.Model {
	var b csp.Builder
	x, y, z := b.Range("x", 1, 9), b.Range("y", 1, 9), b.Range("z", 1, 9)
	less := func(a, b int) bool { return a < b }
	b.Relation(x, y, less)
	b.Relation(y, z, less)
	b.Sum([]csp.Var{x, y, z}, csp.Equal, 9)
	m, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	return m
}

func ExampleSolutions() {
	for s, err := range csp.Solutions(context.Background(), rising(), csp.Engine("csp")) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(s)
	}
	// Output:
	// [1 2 6]
	// [1 3 5]
	// [2 3 4]
}

// The fewest coins of 1, 7 and 10 that make 34.
func ExampleCheapest() {
	var b csp.Builder
	var worth, number []csp.Term
	for _, coin := range []int{1, 7, 10} {
		n := b.Range(fmt.Sprint("coins of ", coin), 0, 34)
		worth, number = append(worth, csp.Term{Coeff: coin, Var: n}), append(number, csp.Term{Coeff: 1, Var: n})
	}
	b.Linear(worth, csp.Equal, 34)
	b.Minimize(number...)
	m, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	best, err := csp.Cheapest(context.Background(), m)
	fmt.Println(best.Solution, best.Cost, err)
	// Output: [0 2 2] 4 <nil>
}

func ExampleAC3() {
	m, err := csp.AC3(context.Background(), rising())
	if err != nil {
		log.Fatal(err)
	}
	for x := range csp.Var(m.NumVariables()) {
		fmt.Println(m.Name(x), m.Domain(x))
	}
	// Output:
	// x [1 2 3 4]
	// y [2 3 4 5]
	// z [3 4 5 6]
}

func ExampleObserve() {
	m := rising()
	_, err := csp.First(context.Background(), m, csp.Observe(func(s csp.Step) {
		switch {
		case s.Kind == csp.Assign:
			fmt.Println("try", m.Name(s.Var), "=", s.Value)
		case s.Kind == csp.Revise && s.Depth > 0:
			fmt.Println(" ", m.Name(s.Var), "loses", s.Removed)
		}
	}))
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// try y = 2
	//   x loses [2 3 4]
	//   z loses [3 4 5]
	// try x = 1
	// try z = 6
}

func ExampleModel_Narrow() {
	even := rising().Narrow(func(x csp.Var, value int) bool { return x != 2 || value%2 == 0 })
	fmt.Println(csp.Count(context.Background(), even))
	// Output: 2 <nil>
}

func ExampleModel_Verify() {
	fmt.Println(rising().Verify([]int{1, 4, 4}))
	// Output: csp: the relation on (y=4, z=4) does not hold
}

func ExampleToCover() {
	ctx := context.Background()
	cover, err := csp.ToCover(ctx, rising())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(dlx.Count(ctx, cover.Problem))
	// Output: 3 <nil>
}
