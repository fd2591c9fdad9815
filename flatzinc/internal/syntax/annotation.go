package syntax

import "strings"

// annotations reads those of an item. It offers each by name to known, which
// reads its arguments and returns true, or leaves it to be skipped.
func (p *parser) annotations(known func(name string) bool) {
	for p.accept(colons) {
		if p.accept(quoted) {
			continue
		}
		if name := p.name(); !known(name) && p.accept('(') {
			p.skipArguments(nil)
		}
	}
}

// skipArguments passes the bracket that closes an open one. It offers known, if
// there is one, the name of every call on the way.
func (p *parser) skipArguments(known func(name string) bool) {
	for depth := 1; depth > 0 && p.err == nil; {
		switch p.token {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		case end, ';', stray:
			p.expected("a closing bracket")
		case word:
			if name := p.name(); known != nil && p.token == '(' {
				known(name)
			}
			continue
		}
		p.scan()
	}
}

func (p *parser) annotateDeclaration(d *declaration) {
	p.annotations(func(name string) bool {
		switch name {
		case "var_is_introduced":
			d.Introduced = true
		case "mzn_path":
			p.expect('(')
			d.path = p.string()
			p.expect(')')
		case "output_var":
			d.shown = true
		case "output_array":
			p.expect('(')
			d.shown, d.indices = true, p.indexSets()
			p.expect(')')
		default:
			return false
		}
		return true
	})
}

func (p *parser) indexSets() (sets [][2]int) {
	p.expect('[')
	for first := true; p.more(first, ']'); first = false {
		if p.accept('{') {
			p.expect('}')
			sets = append(sets, [2]int{1, 0})
			continue
		}
		low := p.integer()
		if !p.accept(dots) {
			p.expected(`".."`)
		}
		sets = append(sets, [2]int{low, p.integer()})
	}
	return sets
}

func (p *parser) annotateConstraint(c *Constraint) {
	p.annotations(func(name string) bool {
		var first *string
		switch name {
		case "defines_var":
			p.expect('(')
			if x := p.names.get(p.text()); x.Shape == Scalar && p.terms[x.from].Var {
				v := &p.Variables[p.terms[x.from].Value]
				c.Defines, v.defined = v.Introduced && !v.defined, true
			}
			p.skipArguments(nil)
			return true
		case "mzn_constraint_name", "mzn_expression_name":
			first = &c.Label
		case "mzn_path":
			first = &c.Path
		default:
			return false
		}
		p.expect('(')
		if value := p.string(); *first == "" {
			*first = value
		}
		p.expect(')')
		return true
	})
}

func (p *parser) annotateSolve() {
	p.annotations(func(name string) bool {
		if !p.advice(name) && p.accept('(') {
			p.skipArguments(p.advice)
		}
		return true
	})
}

// advice reads the arguments of a search or a warm start.
func (p *parser) advice(name string) bool {
	search := name == "int_search" || name == "bool_search"
	start := strings.HasPrefix(name, "warm_start") && name != "warm_start_array"
	if !search && !start {
		return false
	}
	p.expect('(')
	vars := p.counted(p.expression())
	p.expect(',')
	if search {
		s := Search{Vars: vars, Select: p.name()}
		if p.accept('(') {
			p.skipArguments(nil)
		}
		p.expect(',')
		s.Choice = p.name()
		p.Solve.Searches = append(p.Solve.Searches, s)
	} else {
		p.Solve.Starts = append(p.Solve.Starts, WarmStart{vars, p.expression()})
	}
	p.skipArguments(nil)
	return true
}
