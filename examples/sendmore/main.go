// Sendmore gives each letter of SEND + MORE = MONEY its own digit so that the
// sum is right. The whole sum is one linear constraint.
package main

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/xsolve/xsolve/csp"
)

func main() {
	var b csp.Builder
	digit := map[rune]csp.Var{}
	var letters []csp.Var
	for _, letter := range "SENDMORY" {
		digit[letter] = b.Range(string(letter), 0, 9)
		letters = append(letters, digit[letter])
	}
	b.AllDifferent(letters...)

	var terms []csp.Term
	add := func(word string, place int) {
		b.Sum([]csp.Var{digit[rune(word[0])]}, csp.NotEqual, 0)
		for i := len(word) - 1; i >= 0; i, place = i-1, place*10 {
			terms = append(terms, csp.Term{Coeff: place, Var: digit[rune(word[i])]})
		}
	}
	add("SEND", 1)
	add("MORE", 1)
	add("MONEY", -1)
	b.Linear(terms, csp.Equal, 0)

	m, err := b.Build()
	if err != nil {
		log.Fatal(err)
	}
	for solution, err := range csp.Solutions(context.Background(), m) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(strings.Map(func(r rune) rune {
			if x, ok := digit[r]; ok {
				return '0' + rune(solution[x])
			}
			return r
		}, "SEND + MORE = MONEY"))
	}
}
