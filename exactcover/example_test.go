package exactcover_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/xsolve/xsolve/exactcover"
)

func ExampleBuilder() {
	var b exactcover.Builder
	b.Primary("early")
	b.Bounded("late", 1, 2)
	b.Secondary("van")
	b.Add(exactcover.Option{Items: []string{"early"}, Colors: map[string]string{"van": "north"}})
	b.Add(exactcover.Option{Items: []string{"late"}, Colors: map[string]string{"van": "south"}})
	p, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	if _, err := p.Write(os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// | An exact-cover problem, written by xsolve with key format 1.
	// | color van:0 = "north"
	// | color van:1 = "south"
	// early 1:2|late | van
	// early van:0
	// late van:1
}

func ExampleProblem_Verify() {
	p, err := exactcover.Read(strings.NewReader("a b c\na b\nb c\nc\n"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(p.Verify(exactcover.Solution{0, 2}))
	fmt.Println(p.Verify(exactcover.Solution{0, 1}))
	// Output:
	// <nil>
	// item "b" is covered 2 times, not 1
}
