package syntax

import (
	"slices"

	"github.com/xsolve/xsolve/internal/base/text"
)

// since returns the terms that were added to the pool since it had from of them.
func (p *parser) since(from int, shape Shape, at Place) Arg {
	return Arg{Shape: shape, At: at, from: int32(from), to: int32(len(p.terms))}
}

// store adds terms to the pool.
func (p *parser) store(shape Shape, at Place, terms ...Term) Arg {
	p.terms = append(p.terms, terms...)
	return p.since(len(p.terms)-len(terms), shape, at)
}

// entry returns the k-th term of an array, from 0.
func entry(array Arg, k int) Arg {
	return Arg{Shape: Scalar, At: array.At, from: array.from + int32(k), to: array.from + int32(k) + 1}
}

func (a Arg) len() int { return int(a.to - a.from) }

// expression reads an array literal or a basic expression.
func (p *parser) expression() Arg {
	at, from, shape := p.place(), len(p.terms), Array
	if !p.accept('[') {
		return p.basic()
	}
	for first := true; p.more(first, ']'); first = false {
		before := len(p.terms)
		switch a := p.basic(); a.Shape {
		case Scalar:
			p.terms = append(p.terms[:before], p.terms[a.from])
		case Set:
			shape = Sets
		default:
			p.failAt(a.At, "an array cannot hold an array")
		}
	}
	if shape == Sets {
		p.terms = p.terms[:from]
	}
	return p.since(from, shape, at)
}

// basic reads a literal that is no array, or a name.
func (p *parser) basic() Arg {
	at := p.place()
	switch p.token {
	case integer, float:
		low := p.integer()
		if !p.accept(dots) {
			return p.store(Scalar, at, Term{Value: low})
		}
		if high := p.integer(); low <= high {
			return p.store(Set, at, Term{Value: low}, Term{Value: high})
		}
		return p.store(Set, at)
	case '{':
		return p.listedSet()
	case word:
		return p.reference()
	}
	p.expected("a value")
	return Arg{}
}

func (p *parser) listedSet() Arg {
	at, from := p.place(), len(p.terms)
	p.scan()
	p.members = p.members[:0]
	for first := true; p.more(first, '}'); first = false {
		p.members = append(p.members, p.integer())
	}
	slices.Sort(p.members)
	for i, member := range p.members {
		if i > 0 && member <= p.members[i-1]+1 {
			p.terms[len(p.terms)-1].Value = member
		} else {
			p.terms = append(p.terms, Term{Value: member}, Term{Value: member})
		}
	}
	return p.since(from, Set, at)
}

// reference reads a name, and the index that older FlatZinc may put after it.
func (p *parser) reference() Arg {
	at, name := p.place(), p.name()
	a := p.names.get(name)
	if a.Shape == Missing {
		p.failAt(at, "%s is not declared%s", text.Quote(name), p.names.suggest(name))
	}
	if a.At = at; a.Shape != Array || !p.accept('[') {
		return a
	}
	index := p.integer()
	p.expect(']')
	if index < 1 || index > a.len() {
		p.failAt(at, "%s has the indices 1..%d, and not %d", text.Quote(name), a.len(), index)
		return Arg{}
	}
	return entry(a, index-1)
}
