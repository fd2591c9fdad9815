package rule_test

import (
	"context"
	"fmt"
	"log"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func Example() {
	layout, err := sudoku.Standard(4)
	if err != nil {
		log.Fatal(err)
	}
	p, err := sudoku.New(layout, nil,
		rule.Skyscraper{Clue: sudoku.Cell{Row: 0, Column: -1}, Count: 4},
		rule.Thermometer{Line: []sudoku.Cell{{Row: 2, Column: 1}, {Row: 2, Column: 0}, {Row: 1, Column: 0}}},
		rule.Cage{Cells: []sudoku.Cell{{Row: 1, Column: 2}, {Row: 2, Column: 2}}, Sum: 5},
		rule.Odd{Cell: sudoku.Cell{Row: 1, Column: 0}},
	)
	if err != nil {
		log.Fatal(err)
	}
	for digits, err := range sudoku.Solutions(context.Background(), p) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(p.Line(digits))
	}
	// Output: 1234341221434321
}

func ExampleVariant() {
	fmt.Println(rule.Variant("hyper,x"))
	// Output: [hyper window falling diagonal rising diagonal] <nil>
}
