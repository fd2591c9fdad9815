package constraint

// Constraints that make a result one of several integers: element, minimum, maximum and absolute value.

import (
	"cmp"
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

func (m *Model) element(c *network.Element) {
	index, entries, result := m.Int(c.Vars[0]), c.Vars[1:len(c.Vars)-1], m.Int(c.Vars[len(c.Vars)-1])
	places := m.valuesIn(index, c.First, c.First+len(entries)-1)
	options := make([]option, len(places))
	for i, place := range places {
		options[i] = option{place.Lit, m.Int(entries[place.Value-c.First])}
	}
	if !slices.ContainsFunc(options, func(o option) bool { return !m.Fixed(o.x) }) {
		for i, o := range options {
			places[i].Value = m.Min(o.x)
		}
		m.mapping(places, result)
		return
	}
	mirrored := make([]option, len(options))
	for i, o := range options {
		m.when(o.chosen, func() { m.equate(o.x, result) })
		mirrored[i] = option{o.chosen, o.x.Neg()}
	}
	m.envelope(result, options)
	m.envelope(result.Neg(), mirrored)
}

// mapping makes y the value whose literal is true, of which there is exactly one. It reorders them.
func (m *Model) mapping(values []integer.Value, y Int) {
	m.relaxMapping(values, y)
	slices.SortStableFunc(values, func(a, b integer.Value) int { return cmp.Compare(a.Value, b.Value) })
	results := make([]int, len(values))
	for i, v := range values {
		results[i] = v.Value
	}
	m.within(y, intervals(results))
	for len(values) > 0 {
		var causes []Lit
		value := values[0].Value
		for ; len(values) > 0 && values[0].Value == value; values = values[1:] {
			causes = append(causes, values[0].Lit)
		}
		spare := integer.False
		if len(causes) == 1 && m.unconditional() {
			spare = causes[0]
		}
		effect := m.EqualAs(y, value, spare)
		for _, cause := range causes {
			m.support(cause.Not(), effect)
		}
		m.support(append(causes, effect.Not())...)
	}
	if m.unconditional() {
		m.MarkEncoded(y)
	}
}

// maxMapped is the most values of an argument for which a function is stated value by value.
const maxMapped = 64

// function states y = f(x) value by value, if x has few, and reports whether it did.
func (m *Model) function(x, y Int, f func(int) int) bool {
	if !m.Within(x, maxMapped) || !m.affords(2*min(m.Size(x), maxMapped)) {
		return false
	}
	values := m.Values(x)
	for i, v := range values {
		values[i].Value = f(v.Value)
	}
	m.mapping(values, y)
	return true
}

func (m *Model) extremum(c *network.Extremum) {
	xs := m.Ints(c.Vars)
	if c.Greatest {
		for i, x := range xs {
			xs[i] = x.Neg()
		}
	}
	m.minimum(xs[len(xs)-1], xs[:len(xs)-1]...)
}

func (m *Model) minimum(result Int, xs ...Int) {
	var options []option
	for _, x := range xs {
		m.precede(result, x)
	}
	for _, x := range xs {
		if m.Min(x) <= m.Max(result) {
			options = append(options, option{integer.True, x})
		}
	}
	if len(options) == 1 {
		m.precede(options[0].x, result)
	} else {
		m.envelope(result, options)
	}
}

func (m *Model) abs(x, result Int) {
	m.require(result.AtLeast(0))
	m.function(x, result, abs)
	m.minimum(result.Neg(), x, x.Neg())
}

// An option is an integer that a result may equal, unless it is known not to be chosen.
type option struct {
	chosen Lit
	x      Int
}

// An envelope keeps a result from falling below all of its options.
type envelope struct {
	result  Int
	options []option
	support int // the option that was last found low enough
	because []Fact
}

func (m *Model) envelope(result Int, options []option) {
	h := m.Add(&envelope{result: result, options: options}, m.guard, integer.Cheap)
	for _, o := range options {
		m.WatchMin(h, o.x)
		m.WatchLit(h, o.chosen.Not())
	}
	if len(options) > 0 && options[0].chosen == integer.True {
		m.WatchMin(h, result.Neg())
	}
}

func (p *envelope) Propagate(s *integer.Store) bool {
	low, high := s.Min(p.result), s.Max(p.result)
	least, reaching, n := high+1, 0, len(p.options)
	for step, k := 0, p.support; step < n; step, k = step+1, k+1 {
		if k == n {
			k = 0
		}
		s.Steps++
		o := &p.options[k]
		v := s.Min(o.x)
		if v > high || s.IsFalse(o.chosen) {
			continue
		}
		if reaching++; v < least {
			least, p.support = v, k
		}
		if least <= low && (reaching > 1 || o.chosen != integer.True) {
			return true
		}
	}
	if least > low && !s.Deduce(p.result.AtLeast(least), p.allAbove(s, least, -1)...) {
		return false
	}
	if reaching != 1 || s.Max(p.options[p.support].x) <= high {
		return true
	}
	return s.Deduce(p.options[p.support].x.AtMost(high), append(p.allAbove(s, high+1, p.support), p.result.AtMost(high))...)
}

// allAbove says why no option but the one excepted is below a bound.
func (p *envelope) allAbove(s *integer.Store, bound, except int) []Fact {
	p.because = p.because[:0]
	for k, o := range p.options {
		switch {
		case k == except || s.RootMin(o.x) >= bound:
		case s.IsFalse(o.chosen):
			p.because = append(p.because, integer.Is(o.chosen.Not()))
		default:
			p.because = append(p.because, o.x.AtLeast(bound))
		}
	}
	return p.because
}
