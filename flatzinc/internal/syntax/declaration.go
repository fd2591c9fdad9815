package syntax

import (
	"fmt"

	"github.com/xsolve/xsolve/internal/base/text"
)

// A declaration introduces a name. Its Variable describes each entry of an array.
type declaration struct {
	Variable
	shape   Shape
	path    string
	length  int // of an array
	isVar   bool
	shown   bool
	indices [][2]int // of an array that is shown
}

func (p *parser) declaration() {
	d := declaration{shape: Scalar}
	p.declaredType(&d)
	p.expect(':')
	d.At = p.place()
	d.Name = p.name()
	p.annotateDeclaration(&d)
	var value Arg
	if !d.isVar || p.token == '=' {
		p.expect('=')
		value = p.expression()
		p.checkValue(&d, value)
	}
	if p.names.get(d.Name).Shape != Missing {
		p.failAt(d.At, "%s is declared twice", text.Quote(d.Name))
	}
	if p.err != nil {
		return
	}
	if d.isVar {
		value = p.variables(&d, value)
	}
	p.names.set(d.Name, value)
	if d.shown {
		p.Outputs = append(p.Outputs, p.checked(Output{Name: d.Name, Value: value, Indices: d.indices, Bool: d.Bool}, d.At))
	}
}

func (p *parser) declaredType(d *declaration) {
	if p.acceptWord("array") {
		p.expect('[')
		at := p.place()
		if p.integer() != 1 || !p.accept(dots) {
			p.failAt(at, "the indices of an array must be 1..n")
		}
		d.shape, d.length = Array, max(p.integer(), 0)
		p.expect(']')
		p.expectWord("of")
	}
	d.isVar = p.acceptWord("var")
	switch {
	case p.acceptWord("int"):
	case p.acceptWord("bool"):
		d.Bool = true
	case p.text() == "float":
		p.refuseFloat()
	case p.text() == "set" && d.isVar:
		p.failAt(p.place(), "set variables must be turned into Booleans: give xsolve the MiniZinc model, or flatten it with --solver xsolve")
	case p.acceptWord("set"):
		p.expectWord("of")
		if !p.acceptWord("int") {
			p.domain()
		}
		if d.shape == Array {
			d.shape = Sets
		} else {
			d.shape = Set
		}
	default:
		d.Domain = p.domain()
	}
}

func (p *parser) domain() Arg {
	if p.token != integer && p.token != float && p.token != '{' {
		p.expected("a type")
	}
	set := p.basic()
	if set.Shape != Set {
		p.expected(`".."`)
	}
	return set
}

// checkValue fails unless the value has the declared type.
func (p *parser) checkValue(d *declaration, value Arg) {
	fits := value.Shape == d.shape || d.shape == Sets && value.Shape == Array && value.len() == 0
	if d.shape == Scalar || d.shape == Array {
		for _, t := range p.Terms(value) {
			fits = fits && t.Bool == d.Bool && (d.isVar || !t.Var)
		}
	}
	if !fits {
		p.failAt(value.At, "this value does not have the type of %s", text.Quote(d.Name))
	} else if d.shape == Array && value.len() != d.length {
		p.failAt(value.At, "%s is declared with %s, and given %d", text.Quote(d.Name), text.Plural(d.length, "value"), value.len())
	}
}

// variables returns what a declaration with "var" stands for, given the value that it assigns.
func (p *parser) variables(d *declaration, value Arg) Arg {
	from := len(p.terms)
	switch {
	case d.shape == Array && value.Shape != Missing:
		for k := 0; k < d.length && d.Domain.Shape == Set && p.err == nil; k++ {
			p.imply(d, "set_in", entry(value, k), d.Domain)
		}
		return value
	case len(p.Variables)+max(d.length, 1) > MaxVariables:
		p.failAt(d.At, "%v", text.TooMany("variables", "MaxVariables", MaxVariables))
	case d.shape == Array:
		for k := 0; k < d.length && p.err == nil; k++ {
			v := d.Variable
			v.Name, v.Domain = fmt.Sprintf("%s[%d]", d.Name, k+1), p.counted(d.Domain)
			p.declare(v)
		}
	default:
		if p.declare(d.Variable); value.Shape != Missing {
			p.imply(d, "int_eq", p.since(from, Scalar, d.At), value)
		}
	}
	return p.since(from, d.shape, d.At)
}

func (p *parser) declare(v Variable) {
	p.terms = append(p.terms, Term{Value: len(p.Variables), Var: true, Bool: v.Bool})
	p.Variables = append(p.Variables, v)
}
