package sudoku_test

import (
	"context"
	"fmt"
	"log"

	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

func small(rules ...sudoku.Rule) *sudoku.Puzzle {
	layout, err := sudoku.Standard(4)
	if err != nil {
		log.Fatal(err)
	}
	p, err := sudoku.New(layout, []int{
		1, 0, 0, 0,
		0, 0, 1, 2,
		0, 0, 4, 0,
		0, 3, 0, 0,
	}, rules...)
	if err != nil {
		log.Fatal(err)
	}
	return p
}

func ExampleSolutions() {
	p := small()
	for digits, err := range sudoku.Solutions(context.Background(), p) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(p.Line(digits))
	}
	// Output: 1234341221434321
}

func ExampleBuilder() {
	layout, err := sudoku.Boxed(2, 2)
	if err != nil {
		log.Fatal(err)
	}
	b := sudoku.NewBuilder(layout)
	b.Given(sudoku.Cell{Row: 0, Column: 0}, 1)
	b.Allow(sudoku.Cell{Row: 0, Column: 1}, 2, 3)
	b.Add(rule.Diagonal{}, rule.Diagonal{Rising: true})
	p, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(sudoku.Count(context.Background(), p))
	// Output: 8 <nil>
}

func ExamplePuzzle_Verify() {
	p := small(rule.Even{Cell: sudoku.Cell{Row: 0, Column: 2}})
	fmt.Println(p.Verify([]int{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1}))
	// Output: even at r1c3 is broken by r1c3=3
}

func ExampleLee() {
	p := small()
	r := sudoku.Lee(p, nil)
	fmt.Println(p.Line(r.Digits), r.Solved, r.Passes)
	// Output: 1234341221434321 true 1
}

func ExampleRate() {
	fmt.Println(sudoku.Rate(context.Background(), small()))
	// Output: easy <nil>
}
