package searchtree_test

import (
	"context"
	"fmt"
	"log"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/searchtree"
)

// Three neighbors cannot share two colors. AC-3 does not see that, so the
// search has to try.
func ExampleOf() {
	var b csp.Builder
	b.AllDifferent(b.Range("x", 1, 2), b.Range("y", 1, 2), b.Range("z", 1, 2))
	m, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	tree, err := searchtree.Of(context.Background(), m)
	if err != nil {
		log.Fatal(err)
	}
	nodes := tree.Nodes()
	for _, n := range nodes[1:] {
		fmt.Println("step", n.Step, "tries", n.Label, "under", nodes[n.Parent].Label)
	}
	// Output:
	// step 1 tries x=1 under start
	// step 4 tries y=2 under x=1
	// step 8 tries x=2 under start
	// step 11 tries y=1 under x=2
}

func ExampleTree_UpTo() {
	var b csp.Builder
	b.AllDifferent(b.Range("x", 1, 3), b.Range("y", 1, 3))
	m, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	whole, err := searchtree.Of(context.Background(), m)
	if err != nil {
		log.Fatal(err)
	}
	early, err := whole.UpTo(3)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(whole.Nodes()), whole.Cut())
	fmt.Printf("%+v %v\n", early.Nodes()[2], early.Cut())
	// Output:
	// 10 false
	// {Parent:1 Label:y=2 Step:3 Solution:true} true
}
