package dlx_test

import (
	"context"
	"errors"
	"fmt"
	"log"
	"math/big"
	"strings"

	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
)

// read returns the problem written in Knuth's format.
func read(text string) *exactcover.Problem {
	p, err := exactcover.Read(strings.NewReader(text))
	if err != nil {
		log.Fatal(err)
	}
	return p
}

func ExampleSolutions() {
	p := read(`soup fish cake
		soup fish
		fish cake
		cake`)
	for s, err := range dlx.Solutions(context.Background(), p) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(s)
	}
	// Output: [0 2]
}

func ExampleCount() {
	// Two or three of the four options must be chosen.
	p := read("2:3|seat\nseat\nseat\nseat\nseat")
	fmt.Println(dlx.Count(context.Background(), p))
	fmt.Println(dlx.Count(context.Background(), p, dlx.Limit(2)))
	// Output:
	// 10 <nil>
	// 2 <nil>
}

func ExampleResume() {
	p := read("2:3|seat\nseat\nseat\nseat\nseat")

	// However often a count is stopped, no solution is lost or counted twice.
	tally, err := dlx.NewTally(), dlx.ErrBudget
	for errors.Is(err, dlx.ErrBudget) {
		tally, err = dlx.Resume(context.Background(), p, tally, dlx.Budget(500))
	}
	fmt.Println(tally.Count, len(tally.Cubes), err)
	// Output: 10 0 <nil>
}

func ExampleSplit() {
	ctx, p := context.Background(), read("2:3|seat\nseat\nseat\nseat\nseat")
	tally, _, err := dlx.Split(ctx, p, 3)
	if err != nil {
		log.Fatal(err)
	}
	total := tally.Count
	for _, cube := range tally.Cubes { // each could go to another machine
		part, err := dlx.Resume(ctx, p, dlx.Tally{Count: new(big.Int), Cubes: []dlx.Cube{cube}})
		if err != nil {
			log.Fatal(err)
		}
		total.Add(total, part.Count)
	}
	fmt.Println(total)
	// Output: 10
}
