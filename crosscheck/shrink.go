package crosscheck

// The simplifications of an exact-cover problem. Each removes something, so
// shrinking ends. Options and items go first, and options also two at a time,
// since a fault often needs a pair to go together.

import (
	"errors"
	"iter"
	"slices"

	"github.com/xsolve/xsolve/exactcover"
)

// An editable is a problem that can be edited.
type editable struct {
	items   []exactcover.Item
	options []editableOption
	colors  []string
}

type editableOption struct {
	entries             []exactcover.Entry
	cost                int64
	required, forbidden bool
}

// simplerCovers yields the problems that are one change simpler than p.
func simplerCovers(p *exactcover.Problem) iter.Seq[*exactcover.Problem] {
	return func(yield func(*exactcover.Problem) bool) {
		e := editableOf(p)
		for _, change := range slices.Concat(e.removals(), e.weakenings()) {
			if simpler, err := e.edited(change).build(); err == nil && !yield(simpler) {
				return
			}
		}
	}
}

func editableOf(p *exactcover.Problem) editable {
	var e editable
	for i := range p.NumItems() {
		e.items = append(e.items, p.Item(i))
	}
	for c := range p.NumColors() {
		e.colors = append(e.colors, p.ColorName(c+1))
	}
	for k := range p.NumOptions() {
		e.options = append(e.options, editableOption{entries: slices.Collect(p.Entries(k)), cost: p.Cost(k), forbidden: !p.Usable(k)})
	}
	for _, k := range p.Required() {
		e.options[k].required = true
	}
	return e
}

var errNoPrimaryItem = errors.New("no primary item")

func (e editable) build() (*exactcover.Problem, error) {
	if !slices.ContainsFunc(e.items, func(item exactcover.Item) bool { return item.Primary }) {
		return nil, errNoPrimaryItem // Knuth's format could not hold it.
	}
	var b exactcover.Builder
	for _, item := range e.items {
		if item.Primary {
			b.Bounded(item.Name, item.Min, item.Max)
		} else {
			b.Secondary(item.Name)
		}
	}
	for _, name := range e.colors {
		b.Color(name)
	}
	var required, forbidden []int
	for k, o := range e.options {
		b.Add(exactcover.Option{Entries: o.entries, Cost: o.cost})
		if o.required {
			required = append(required, k)
		}
		if o.forbidden {
			forbidden = append(forbidden, k)
		}
	}
	p, err := b.Build()
	if err == nil {
		p, err = p.Require(required...)
	}
	if err == nil && forbidden != nil {
		p, err = p.Forbid(forbidden...)
	}
	return p, err
}

// edited returns a copy of e with a change made to it.
func (e editable) edited(change func(*editable)) editable {
	e.items, e.options = slices.Clone(e.items), slices.Clone(e.options)
	for k := range e.options {
		e.options[k].entries = slices.Clone(e.options[k].entries)
	}
	change(&e)
	return e
}

// removals lists the changes that take options or an item away.
func (e editable) removals() (changes []func(*editable)) {
	n := len(e.options)
	for size := n; size > 0; size /= 2 {
		for from := 0; from+size <= n; from += size {
			changes = append(changes, func(e *editable) { e.options = slices.Delete(e.options, from, from+size) })
		}
	}
	for i := range e.items {
		changes = append(changes, func(e *editable) { e.removeItem(i) }, func(e *editable) {
			e.options = slices.DeleteFunc(e.options, func(o editableOption) bool {
				return slices.ContainsFunc(o.entries, func(entry exactcover.Entry) bool { return entry.Item == i })
			})
			e.removeItem(i)
		})
	}
	const fewOptions = 20 // above this, pairs are too many
	for k := range min(n, fewOptions) {
		for j := range k {
			changes = append(changes, func(e *editable) { e.options = slices.Delete(slices.Delete(e.options, k, k+1), j, j+1) })
		}
	}
	return changes
}

func (e *editable) removeItem(i int) {
	e.items = slices.Delete(e.items, i, i+1)
	for k := range e.options {
		o := &e.options[k]
		o.entries = slices.DeleteFunc(o.entries, func(entry exactcover.Entry) bool { return entry.Item == i })
		for at := range o.entries {
			if o.entries[at].Item > i {
				o.entries[at].Item--
			}
		}
	}
}

// weakenings lists the changes that take a feature or an entry away.
func (e editable) weakenings() (changes []func(*editable)) {
	offer := func(applies bool, change func(*editable)) {
		if applies {
			changes = append(changes, change)
		}
	}
	for i, item := range e.items {
		offer(item.Primary && (item.Min != 1 || item.Max != 1), func(e *editable) { e.items[i].Min, e.items[i].Max = 1, 1 })
		offer(item.Max > 1, func(e *editable) { e.items[i].Min, e.items[i].Max = max(item.Min-1, 0), item.Max-1 })
	}
	for k, o := range e.options {
		offer(o.required || o.forbidden, func(e *editable) { e.options[k].required, e.options[k].forbidden = false, false })
		offer(o.cost != 0, func(e *editable) { e.options[k].cost = 0 })
		offer(o.cost/2 != 0, func(e *editable) { e.options[k].cost /= 2 })
		for at, entry := range o.entries {
			offer(true, func(e *editable) { e.options[k].entries = slices.Delete(e.options[k].entries, at, at+1) })
			offer(entry.Color != 0, func(e *editable) { e.options[k].entries[at].Color = 0 })
		}
	}
	return changes
}
