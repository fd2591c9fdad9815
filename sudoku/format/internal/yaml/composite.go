package yaml

// The rules that hold other rules.

import (
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/base/yamldoc"
	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
)

// within returns the rules of some entries, without adding them to the puzzle.
func (r *reader) within(entries ...yamldoc.Node) (rules []sudoku.Rule, err error) {
	before, keeping, inside := len(r.added), r.keeping, r.inside
	r.inside = true
	err = r.readEntries(entries)
	for _, a := range r.added[before:] {
		rules = append(rules, a.rule)
	}
	r.added, r.keeping, r.inside = r.added[:before], keeping, inside
	return rules, err
}

// readComposite refuses a branch of several rules, which may as well have been meant as several branches.
func (r *reader) readComposite(k *spec.Kind, n yamldoc.Node) error {
	var c spec.Clue
	for _, entry := range n.List() {
		rules, err := r.within(entry)
		if err != nil {
			return err
		}
		if len(rules) != 1 && k.Name == "or" {
			return entry.Errorf(`or: this entry makes %d rules: give each an entry of its own, or put them under "and"`, len(rules))
		}
		c.Rules = append(c.Rules, rules...)
	}
	r.add(n, k.Make(c))
	return nil
}

// readReplicate reads rules that are written for the first of some cells, and adds them for each.
func (r *reader) readReplicate(n yamldoc.Node) error {
	fields, err := required(n, "at", "rules")
	if err != nil {
		return err
	}
	written, err := joined(fields["at"])
	if err != nil {
		return err
	}
	places, weights, err := parseCells(written, spec.Group)
	if err != nil {
		return at(fields["at"], err)
	} else if weights != nil {
		return fields["at"].Errorf("these cells take no weights")
	}
	before := r.counted
	rules, err := r.within(fields["rules"].List()...)
	if err != nil {
		return err
	}
	if r.counted += (r.counted - before) * (len(places) - 1); r.counted > 2*sudoku.MaxRules {
		return at(n, text.TooMany("rules", "MaxRules", sudoku.MaxRules))
	}
	for _, to := range places {
		for _, one := range rules {
			r.added = append(r.added, added{spec.Move(one, to.Row-places[0].Row, to.Column-places[0].Column), n, r.keeping})
		}
	}
	return nil
}
