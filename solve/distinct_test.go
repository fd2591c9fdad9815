package solve_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/tiling"
)

func ExampleCountDistinct() {
	p, err := tiling.Read(strings.NewReader("board: 3x3x3\npieces: soma"))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(solve.CountDistinct(context.Background(), p))
	fmt.Println(solve.CountDistinct(context.Background(), p, solve.Limit(10)))
	// Output:
	// 240 <nil>
	// 10 <nil>
}
