package crosscheck_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/solve"
)

func ExampleCheck() {
	p, err := exactcover.Read(strings.NewReader("a b\na |1\nb |2\na b |4\n"))
	if err != nil {
		log.Fatal(err)
	}
	solvers := []crosscheck.Solver{crosscheck.Engine("dlx"), crosscheck.Engine("sat"), crosscheck.Engine("ac3")}
	report := crosscheck.Check(context.Background(), solve.Cover(p), solvers)
	for _, result := range report.Results {
		fmt.Printf("%s: %s\n", result.Solver, result.Answer())
	}
	fmt.Println(report.Verdict)
	// Output:
	// dlx: 2, cost 3
	// sat: 2, cost 3
	// ac3: stalled
	// agree
}
