package dlx_test

import (
	"context"
	"fmt"
	"log"

	"github.com/xsolve/xsolve/dlx"
)

const shifts = `early late | ann bob
	early ann |3
	late ann |5
	early bob |4
	late bob |9
	early late bob |11`

func ExampleCheapest() {
	best, err := dlx.Cheapest(context.Background(), read(shifts))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(best.Solution, "costs", best.Cost)
	// Output: [1 2] costs 9
}

func ExampleByCost() {
	p := read(shifts)
	solutions, err := dlx.ByCost(context.Background(), p, 2)
	if err != nil {
		log.Fatal(err)
	}
	for _, s := range solutions {
		fmt.Println(s, "costs", p.TotalCost(s))
	}
	// Output:
	// [1 2] costs 9
	// [4] costs 11
}
