package syntax

import (
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

type parser struct {
	scanner
	names   names
	stated  []Output // by calls of xsolve_output
	members []int    // of the set being read
	entries int      // terms in all constraints and annotations, a named array's at each use
}

// Parse reads a model of at most MaxBytes. The result refers to source.
func Parse(source string) (*File, error) {
	declarations := min(strings.Count(source, "\nvar "), MaxVariables)
	constraints := strings.Count(source, "\nconstraint ")
	p := parser{names: names{spelled: map[string]Arg{}, numbered: make([]Arg, 2*declarations+constraints)}}
	p.File = &File{
		source:      source,
		Variables:   make([]Variable, 0, declarations),
		Constraints: make([]Constraint, 0, constraints),
		terms:       make([]Term, 0, declarations+2*constraints+min(strings.Count(source, ","), len(source)/16)),
		args:        make([]Arg, 0, 4*constraints),
	}
	p.names.set("false", p.store(Scalar, 0, Term{Value: 0, Bool: true}))
	p.names.set("true", p.store(Scalar, 0, Term{Value: 1, Bool: true}))
	for p.scan(); p.err == nil && p.text() != "solve"; p.expect(';') {
		p.item()
	}
	p.solve()
	if p.accept(';'); p.token != end {
		p.expected("the end of the file after the solve item")
	}
	if p.err != nil {
		return nil, p.err
	}
	if p.stated != nil {
		p.Outputs = p.stated
	}
	return p.File, nil
}

func (p *parser) item() {
	switch p.text() {
	case "constraint":
		p.constraint()
	case "var", "array", "int", "bool", "set", "float":
		p.declaration()
	case "predicate":
		p.scan()
		p.name()
		p.expect('(')
		p.skipArguments(nil)
	case "":
		p.expected("a solve item")
	case "include", "enum", "output", "function":
		p.failAt(p.place(), "%s is MiniZinc, not FlatZinc: a MiniZinc model is a file that ends in .mzn", text.Quote(p.text()))
	default:
		p.expected("a declaration, a constraint or a solve item")
	}
}

func (p *parser) constraint() {
	c := Constraint{At: p.place(), from: int32(len(p.args))}
	p.scan()
	c.Predicate = p.name()
	if p.expect('('); c.Predicate == "xsolve_output" {
		p.output(c.At)
		return
	}
	for first := true; p.more(first, ')'); first = false {
		p.args = append(p.args, p.counted(p.expression()))
	}
	c.to = int32(len(p.args))
	p.annotateConstraint(&c)
	p.Constraints = append(p.Constraints, c)
}

// counted returns a, whose terms the model will copy.
func (p *parser) counted(a Arg) Arg {
	if p.entries += a.len(); p.entries > text.MaxEntries {
		p.failAt(a.At, "%v", text.TooMany("entries in the arguments of constraints", "MaxEntries", text.MaxEntries))
	}
	return a
}

// imply adds a constraint that a declaration states.
func (p *parser) imply(d *declaration, predicate string, a, b Arg) {
	from := int32(len(p.args))
	p.args = append(p.args, a, p.counted(b))
	p.Constraints = append(p.Constraints, Constraint{Predicate: predicate, Path: d.path, At: d.At, Declared: true, from: from, to: from + 2})
}

func (p *parser) solve() {
	s := &p.Solve
	s.At = p.place()
	p.scan()
	p.annotateSolve()
	switch {
	case p.acceptWord("satisfy"):
		return
	case p.acceptWord("minimize"):
		s.Goal = Minimize
	case p.acceptWord("maximize"):
		s.Goal = Maximize
	default:
		p.expected(`"satisfy", "minimize" or "maximize"`)
	}
	if objective := p.basic(); objective.Shape == Scalar {
		s.Objective = p.terms[objective.from]
	} else {
		p.failAt(objective.At, "the objective must be a variable or an integer")
	}
}
