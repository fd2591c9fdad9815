package syntax

import "github.com/xsolve/xsolve/internal/base/text"

// output reads the rest of a call xsolve_output(name, isBool, shape, members, absent, values).
func (p *parser) output(at Place) {
	o := Output{Name: p.string()}
	next := func() []Term {
		p.expect(',')
		o.Value = p.expression()
		return p.Terms(o.Value)
	}
	isBool := next()
	o.Bool = len(isBool) == 1 && isBool[0].Value == 1
	for shape := next(); len(shape) >= 2; shape = shape[2:] {
		o.Indices = append(o.Indices, [2]int{shape[0].Value, shape[1].Value})
	}
	if members := next(); len(members) == 2 {
		o.Members = &[2]int{members[0].Value, members[1].Value}
	}
	if absent := next(); len(absent) == 1 {
		o.Absent = new(absent[0].Value)
	}
	next()
	p.expect(')')
	p.annotations(func(string) bool { return false })
	p.stated = append(p.stated, p.checked(o, at))
}

// checked returns o, and fails unless it has as many terms as its shape needs.
func (p *parser) checked(o Output, at Place) Output {
	times := func(size int, span [2]int) int {
		return int(min(int64(size)*int64(min(max(span[1]-span[0]+1, 0), MaxBytes)), MaxBytes))
	}
	entries := 1
	for _, span := range o.Indices {
		entries = times(entries, span)
	}
	size := entries
	if o.Members != nil {
		size = times(size, *o.Members)
	}
	if o.Value.Shape > Array || size != p.counted(o.Value).len() || entries > MaxVariables {
		p.failAt(at, "the output annotation does not fit %s", text.Quote(o.Name))
	}
	return o
}
