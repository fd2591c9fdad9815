package dlx_test

import (
	"context"
	"fmt"
	"log"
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
