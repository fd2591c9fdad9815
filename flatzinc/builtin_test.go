package flatzinc

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/csp"
)

// A meaning says whether a predicate holds. A scalar is a list of one value, and a set that of its members.
type meaning func(a [][]int) bool

func sum(coeffs, values []int) (total int) {
	for i, value := range values {
		total += coeffs[i] * value
	}
	return total
}

func pow(x, y int) (int, bool) {
	z := 1
	for range max(y, -y) {
		z *= x
	}
	if y >= 0 {
		return z, true
	} else if z == 0 {
		return 0, false
	}
	return 1 / z, true
}

// meanings states the built-ins as the MiniZinc Handbook does, without their reified forms.
func meanings() map[string]meaning {
	element := func(a [][]int) bool { return a[0][0] >= 1 && a[0][0] <= len(a[1]) && a[1][a[0][0]-1] == a[2][0] }
	power := func(a [][]int) bool { z, ok := pow(a[0][0], a[1][0]); return ok && z == a[2][0] }
	differ := func(a [][]int) bool { return a[0][0] != a[1][0] }
	m := map[string]meaning{
		"int_plus":          func(a [][]int) bool { return a[0][0]+a[1][0] == a[2][0] },
		"int_minus":         func(a [][]int) bool { return a[0][0]-a[1][0] == a[2][0] },
		"int_times":         func(a [][]int) bool { return a[0][0]*a[1][0] == a[2][0] },
		"int_div":           func(a [][]int) bool { return a[1][0] != 0 && a[0][0]/a[1][0] == a[2][0] },
		"int_mod":           func(a [][]int) bool { return a[1][0] != 0 && a[0][0]%a[1][0] == a[2][0] },
		"int_min":           func(a [][]int) bool { return min(a[0][0], a[1][0]) == a[2][0] },
		"int_max":           func(a [][]int) bool { return max(a[0][0], a[1][0]) == a[2][0] },
		"int_abs":           func(a [][]int) bool { return max(a[0][0], -a[0][0]) == a[1][0] },
		"array_int_minimum": func(a [][]int) bool { return len(a[1]) > 0 && slices.Min(a[1]) == a[0][0] },
		"array_int_maximum": func(a [][]int) bool { return len(a[1]) > 0 && slices.Max(a[1]) == a[0][0] },
		"set_in":            func(a [][]int) bool { return slices.Contains(a[1], a[0][0]) },
		"bool2int":          func(a [][]int) bool { return a[0][0] == a[1][0] },
		"bool_and":          func(a [][]int) bool { return a[0][0]+a[1][0] == 2 },
		"bool_or":           func(a [][]int) bool { return a[0][0]+a[1][0] > 0 },
		"array_bool_and":    func(a [][]int) bool { return !slices.Contains(a[0], 0) },
		"array_bool_or":     func(a [][]int) bool { return slices.Contains(a[0], 1) },
		"array_bool_xor":    func(a [][]int) bool { return sum(a[0], a[0])%2 == 1 },
		"bool_clause":       func(a [][]int) bool { return slices.Contains(a[0], 1) || slices.Contains(a[1], 0) },

		"int_pow": power, "int_pow_fixed": power, "bool_not": differ, "bool_xor": differ,
		"array_int_element": element, "array_bool_element": element, "array_var_int_element": element, "array_var_bool_element": element,
	}
	for name, outcomes := range map[string]string{"eq": "=", "ne": "<>", "lt": "<", "le": "<=", "gt": ">", "ge": ">="} {
		holds := func(difference int) bool {
			return strings.IndexByte(outcomes, "<=>"[1+max(-1, min(1, difference))]) >= 0
		}
		plain := func(a [][]int) bool { return holds(a[0][0] - a[1][0]) }
		linear := func(a [][]int) bool { return holds(sum(a[0], a[1]) - a[2][0]) }
		m["int_"+name], m["bool_"+name], m["int_lin_"+name], m["bool_lin_"+name] = plain, plain, linear, linear
	}
	return m
}

// A sketch is a random model of one constraint.
type sketch struct {
	*rand.Rand
	text    strings.Builder
	domains [][]int
	boolean []bool
	args    [][]func(values []int) int
}

func (s *sketch) subset() (members []int) {
	low := s.IntN(6) - 4
	for value := low; value < low+6; value++ {
		if s.IntN(4) > 0 {
			members = append(members, value)
		}
	}
	return members
}

func braced(values []int) string {
	return "{" + strings.ReplaceAll(strings.Trim(fmt.Sprint(values), "[]"), " ", ",") + "}"
}

// term returns a constant, a new variable, or one that has been used.
func (s *sketch) term(letter byte) string {
	last, boolean := &s.args[len(s.args)-1], letter == 'b'
	if value := s.IntN(7) - 3; letter == 'k' || s.IntN(6) == 0 {
		written := fmt.Sprint(value)
		if boolean {
			value &= 1
			written = fmt.Sprint(value == 1)
		}
		*last = append(*last, func([]int) int { return value })
		return written
	}
	x := s.IntN(4*len(s.domains) + 1)
	if x >= len(s.domains) || s.boolean[x] != boolean {
		domain, written := []int{0, 1}, "bool"
		if x = len(s.domains); !boolean {
			domain = s.subset()
			written = braced(domain)
		}
		s.domains, s.boolean = append(s.domains, domain), append(s.boolean, boolean)
		fmt.Fprintf(&s.text, "var %s: x%d;\n", written, x)
	}
	*last = append(*last, func(values []int) int { return values[x] })
	return fmt.Sprint("x", x)
}

func (s *sketch) call(name, types string) {
	var written []string
	length := s.IntN(4)
	if types[0] == 'B' && len(types) <= 2 {
		length = s.IntN(7)
	}
	for _, letter := range []byte(types) {
		s.args = append(s.args, nil)
		switch {
		case letter == 's':
			members := s.subset()
			for _, member := range members {
				s.args[len(s.args)-1] = append(s.args[len(s.args)-1], func([]int) int { return member })
			}
			written = append(written, braced(members))
		case letter >= 'a':
			written = append(written, s.term(letter))
		default:
			entries := make([]string, length)
			for i := range entries {
				entries[i] = s.term(letter | 0x20)
			}
			written = append(written, "["+strings.Join(entries, ",")+"]")
		}
	}
	fmt.Fprintf(&s.text, "constraint %s(%s);\nsolve satisfy;\n", name, strings.Join(written, ","))
}

// count tries every assignment that extends the given values.
func (s *sketch) count(values []int, holds meaning) (n int) {
	if len(values) < len(s.domains) {
		for _, value := range s.domains[len(values)] {
			n += s.count(append(values, value), holds)
		}
		return n
	}
	if holds(s.evaluate(values)) {
		return 1
	}
	return 0
}

func (s *sketch) evaluate(values []int) [][]int {
	args := make([][]int, len(s.args))
	for k, terms := range s.args {
		for _, term := range terms {
			args[k] = append(args[k], term(values))
		}
	}
	return args
}

func TestEveryBuiltInMeansWhatTheHandbookSays(t *testing.T) {
	known, random := meanings(), rand.New(rand.NewPCG(1, 2))
	for _, name := range slices.Sorted(maps.Keys(predicates)) {
		if strings.HasPrefix(name, "xsolve_") || strings.HasSuffix(name, "all_different_int") {
			continue // The tests of the library hold these to MiniZinc's own definitions.
		}
		base := strings.TrimSuffix(strings.TrimSuffix(name, "_reif"), "_imp")
		plain := predicates[base][len(predicates[base])-1]
		for _, f := range predicates[name] {
			holds := known[base]
			if len(f.types) > len(plain.types) {
				holds = func(a [][]int) bool {
					truth := a[len(a)-1][0] == 1
					return truth == known[base](a) || !truth && strings.HasSuffix(name, "_imp")
				}
			}
			for range 30 {
				s := &sketch{Rand: random}
				s.call(name, f.types)
				s.check(t, holds)
			}
		}
	}
}

func (s *sketch) check(t *testing.T, holds meaning) {
	t.Helper()
	source := s.text.String()
	for x := range s.domains {
		source = strings.Replace(source, fmt.Sprintf(": x%d;", x), fmt.Sprintf(": x%d :: output_var;", x), 1)
	}
	m, found := read(t, source), 0
	for solution, err := range csp.Solutions(t.Context(), m.CSP()) {
		if err != nil {
			t.Fatalf("%s%v", source, err)
		}
		var values []int
		for _, o := range m.outputs {
			values = append(values, solution[o.entries[0][0]])
		}
		if found++; !holds(s.evaluate(values)) {
			t.Fatalf("%sadmits %v", source, values)
		}
	}
	if want := s.count(nil, holds); found != want {
		t.Fatalf("%shas %d solutions, want %d", source, found, want)
	}
}
