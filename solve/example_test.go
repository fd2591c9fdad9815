package solve_test

import (
	"context"
	"fmt"
	"log"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/solve"
)

func Example() {
	var b exactcover.Builder
	b.Primary("early")
	b.Primary("late")
	b.Secondary("ann")
	b.Secondary("bob")
	b.Add(exactcover.Option{Label: "ann early", Items: []string{"early", "ann"}, Cost: 9})
	b.Add(exactcover.Option{Label: "ann late", Items: []string{"late", "ann"}, Cost: 1})
	bobEarly := b.Add(exactcover.Option{Label: "bob early", Items: []string{"early", "bob"}, Cost: 1})
	bobLate := b.Add(exactcover.Option{Label: "bob late", Items: []string{"late", "bob"}, Cost: 9})
	roster, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}

	ctx := context.Background()
	best, err := solve.Cheapest(ctx, solve.Cover(roster))
	if err != nil {
		log.Fatal(err)
	}
	for _, k := range best.Solution {
		fmt.Println(roster.Label(k))
	}

	withoutBob, err := roster.Forbid(bobEarly, bobLate)
	if err != nil {
		log.Fatal(err)
	}
	why, err := solve.Why(ctx, solve.Cover(withoutBob))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("without bob, these clash:", why.Core)
	// Output:
	// ann late
	// bob early
	// without bob, these clash: [early late]
}
