package cycles

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
)

var problem = func() *exactcover.Problem {
	p, err := exactcover.Read(strings.NewReader("a b c 0,1 0,2 f(x) #m | x y\na x:red\nb y:blue"))
	if err != nil {
		panic(err)
	}
	return p
}()

func respell(input string) (string, error) {
	permutations, _, err := Read(strings.NewReader(input), problem)
	var lines []string
	for _, s := range permutations {
		lines = append(lines, Format(problem, s))
	}
	return strings.Join(lines, "\n"), err
}

var spellings = map[string]string{
	"(b c a)(x y)": "(a b c)(x y)",
	"\uFEFF| title\r\n\r\n (a\tb) ( x y ) \r\n": "(a b)(x y)",
	"# GAP\n[ (a,b,\n  c), (x, y) ];":           "(a b c)\n(x y)",
	"(a b) | why\n()\n(c)":                      "(a b)\n()\n()",
	"[ (a,b)\n  (x,y), (b,c) ]":                 "(a b)(x y)\n(b c)",
	"(0,1 0,2,a)":                               `(a "0,1" "0,2")`,
	`("f(x)" #m)`:                               `("f(x)" #m)`,
	"(x:red x:blue)":                            "(x:red x:blue)",
	"(x:red y:blue)(x:blue y:red)":              "(x y)(x:red y:blue)(x:blue y:red)",
}

func TestSpellings(t *testing.T) {
	for input, want := range spellings {
		if got, err := respell(input); err != nil || got != want {
			t.Errorf("%q: got %q, %v; want %q", input, got, err, want)
		}
	}
}

func TestFaults(t *testing.T) {
	for input, want := range map[string]string{
		"":                       "no permutation",
		"b a c":                  "line 1, column 1: want a cycle",
		"()\n(a d)":              `line 2, column 4: the problem has no item "d"`,
		"(x:green)":              `column 4: the problem has no color "green"`,
		"(a b)(b c)":             `column 7: "b" is in this permutation twice`,
		"(a b\n(x y)":            "line 2, column 1: the cycle before",
		"(a b":                   "the last cycle",
		"(x y:red)":              "either all its items",
		"(x y)(x:red x:blue)":    `item "x" goes both to "y" and to "x"`,
		"[ (a b)":                "the list lacks",
		"(a b))":                 "column 6: want a cycle",
		"(a b)(x:red y:red)(a:)": "no color",
	} {
		if _, err := respell(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", input, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for input := range spellings {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		permutations, _, err := Read(strings.NewReader(input), problem)
		if _, placed := errors.AsType[*text.Error](err); err != nil && !placed {
			t.Fatalf("%v is not a fault in the text", err)
		}
		for _, s := range permutations {
			again, _, err := Read(strings.NewReader(Format(problem, s)), problem)
			if err != nil || !slices.Equal(again[0].Items, s.Items) || Format(problem, again[0]) != Format(problem, s) {
				t.Fatalf("%s reads back as %v, %v", Format(problem, s), again, err)
			}
		}
	})
}
