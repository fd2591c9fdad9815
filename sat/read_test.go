package sat_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/sat"
)

func TestReadTakesFilesAsTheyCome(t *testing.T) {
	const want = "p cnf 3 2\n1 -2 0\n2 3 0\n"
	for _, c := range []struct{ input, warnings string }{
		{want, ""},
		{"\ufeffp  cnf\t3 2 \r\n\r\n 1\t-2 0\r\n+2 3 0", ""},
		{"p cnf 3 2\r1 -2 0 2 3 0\r\x1a", ""},
		{"p cnf 3 2\n1\n-2\n0\n2\n3 0\n", ""},
		{"p cnf 3 2\n1 -2 0 c why\n2 3 0\n%\n0\n\n", ""},
		{"1 -2 0\n2 3 0\n", "no-header"},
		{"p cnf 3 9\n1 -2 0\n2 3 0\n", "wrong-clause-count"},
		{"p cnf 2 1\n1 -2 0\n2 3 0\n", "wrong-clause-count wrong-variable-count"},
		{"p cnf 3 2\n1 -2 0\n2 3\n", "missing-zero"},
	} {
		f := parse(c.input)
		var codes []string
		for _, w := range f.Warnings() {
			codes = append(codes, w.Code)
		}
		if got := dimacs(f); got != want || strings.Join(codes, " ") != c.warnings {
			t.Errorf("%q reads as %q with warnings %v", c.input, got, codes)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for input, want := range map[string]string{
		"":                                 "no formula",
		"p cnf 2 1\n1 2 0\n0\n":            "line 3: this 0 is an empty clause",
		"p cnf 2 3\n1 0\n1 2\n-1 -2 0\n":   "line 3: this line lacks its 0",
		"1 2\n-1 -2\n":                     "line 1: no 0 ends",
		"p cnf 2 5\n1 2 0\n-1":             "line 3: the file is cut short",
		"p cnf 2 1\n1 two 0\n":             `line 2, column 3: "two" is not a literal`,
		"p cnf 2 1\nx1 2 0\n":              `"x1" is not a literal`,
		"p wcnf 2 1 9\n":                   `"wcnf"`,
		"p cnf 2\n":                        "line 1: the header must read",
		"p cnf 1 0\np cnf 1 0\n":           "line 2: a second header",
		"p cnf 2000000000 1\n":             "MaxVariables",
		"99999999999999999999999 0\n":      "MaxVariables",
		"p cnf 2 2\n1 0\n%\n2 0\n":         "line 4: there is more after",
		"p cnf 2 0\nc p show 1 3 0\n":      "line 2: variable 3 is shown",
		"p cnf 2 0\nc p show 1 -2 0\n":     `"-2" is not a variable`,
		"p cnf 2 0\nc p show 1 0 2 0\n":    `"0" is not a variable`,
		"p cnf 2 1\n1 2 1 2 1 2 1 2 1 0\n": "MaxEntries",
	} {
		_, err := sat.Read(strings.NewReader(input), sat.WithLimits(sat.Limits{Entries: 8}))
		if _, typed := errors.AsType[*sat.InputError](err); !typed || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error %v, want %q", input, err, want)
		}
	}
}

func TestProjections(t *testing.T) {
	for input, want := range map[string]int64{
		"p cnf 3 1\n1 2 3 0\n":                             7,
		"c ind 1 0\np cnf 3 1\n1 2 3 0\n":                  2,
		"p cnf 3 1\nc p show 2 0\n1 2 3 0\nc p show 1 2\n": 4,
		"p cnf 3 1\nc p show 0\n1 2 3 0\n":                 1,
		"p cnf 3 1\n0\n":                                   0,
		"p cnf 0 0\n":                                      1,
	} {
		if got := must(sat.Count(t.Context(), parse(input))); got.Int64() != want {
			t.Errorf("%q counts %v, want %d", input, got, want)
		}
	}
}

func TestDetect(t *testing.T) {
	for head, want := range map[string][2]bool{
		"c hello\np cnf 1 1\n": {true, true},
		"1 -2 0\n2 0\n":        {true, false},
		"1 0\n1 0\n":           {},
		"a b c\na b\n":         {},
		"p xc 2 0\n1 -2 0\n":   {},
	} {
		if may, sure := sat.Detect([]byte(head)); [2]bool{may, sure} != want {
			t.Errorf("%q: %v, %v", head, may, sure)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("c hi\np cnf 3 2\nc p show 1 2 0\n1 -2 0\n2\n3 0\n%\n0\n")
	f.Add("c --quiet\nc ind 1 0\n1 0 0")
	f.Fuzz(func(t *testing.T, input string) {
		formula, err := sat.Read(strings.NewReader(input))
		if err != nil {
			return
		}
		written := dimacs(formula)
		if again := parse(written); dimacs(again) != written || len(again.Warnings()) > 0 {
			t.Errorf("%q reads back as %q, %v", written, dimacs(again), again.Warnings())
		}
	})
}

func TestReadModel(t *testing.T) {
	for _, output := range []string{
		"c banner\ns SATISFIABLE\nv 1 -2\nv 3 -4 0\nc exit 10\n",
		"c Answer: 1\nv 1 -2 3 -4 0\nc Answer: 2\nv 1 2 3 4 0\ns SATISFIABLE\n",
		"SAT\r\n1 -2 3 0\r\n",
		"3 1 9",
	} {
		if m, err := sat.ReadModel(strings.NewReader(output), 4); err != nil || !slices.Equal(m, sat.Model{1, -2, 3, -4}) {
			t.Errorf("%q: %v, %v", output, m, err)
		}
	}
	for output, want := range map[string]string{
		"s UNSATISFIABLE\n":           sat.ErrNoSolution.Error(),
		"UNSAT\n":                     sat.ErrNoSolution.Error(),
		"INDET\n":                     sat.ErrGaveUp.Error(),
		"c UNKNOWN\n":                 sat.ErrGaveUp.Error(),
		"v 1 3 -1 0\n":                "both 1 and -1",
		"v 1 x 0\n":                   `line 1: "x" is not a literal`,
		"SATISFIABLE\n":               "no model",
		"s UNSATISFIABLE\nv 1 3 0\n":  "contradicts itself",
		"Segmentation fault (core)\n": "no verdict",
	} {
		if _, err := sat.ReadModel(strings.NewReader(output), 4); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: error %v, want %q", output, err, want)
		}
	}
}

func FuzzReadModel(f *testing.F) {
	f.Add("s SATISFIABLE\nv 1 -2 3 0\n")
	f.Fuzz(func(t *testing.T, output string) {
		m, err := sat.ReadModel(strings.NewReader(output), 40)
		if err != nil {
			return
		}
		var written strings.Builder
		if err := sat.WriteModel(&written, m); err != nil {
			t.Fatal(err)
		}
		if again := must(sat.ReadModel(strings.NewReader(written.String()), 40)); !slices.Equal(again, m) {
			t.Errorf("%v reads back as %v", m, again)
		}
	})
}
