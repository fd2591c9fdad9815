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

// A draft is a problem that can be edited.
type draft struct {
	items   []exactcover.Item
	options []draftOption
	colors  []string
}

type draftOption struct {
	entries             []exactcover.Entry
	cost                int64
	required, forbidden bool
}

// simplerCovers yields the problems that are one change simpler than p.
func simplerCovers(p *exactcover.Problem) iter.Seq[*exactcover.Problem] {
	return func(yield func(*exactcover.Problem) bool) {
		d := draftOf(p)
		for _, change := range slices.Concat(d.removals(), d.flattenings()) {
			if simpler, err := d.edited(change).build(); err == nil && !yield(simpler) {
				return
			}
		}
	}
}

func draftOf(p *exactcover.Problem) draft {
	var d draft
	for i := range p.NumItems() {
		d.items = append(d.items, p.Item(i))
	}
	for c := range p.NumColors() {
		d.colors = append(d.colors, p.ColorName(c+1))
	}
	for k := range p.NumOptions() {
		d.options = append(d.options, draftOption{entries: slices.Collect(p.Entries(k)), cost: p.Cost(k), forbidden: !p.Usable(k)})
	}
	for _, k := range p.Required() {
		d.options[k].required = true
	}
	return d
}

var errNoPrimaryItem = errors.New("no primary item")

func (d draft) build() (*exactcover.Problem, error) {
	if !slices.ContainsFunc(d.items, func(item exactcover.Item) bool { return item.Primary }) {
		return nil, errNoPrimaryItem // Knuth's format could not hold it.
	}
	var b exactcover.Builder
	for _, item := range d.items {
		if item.Primary {
			b.Bounded(item.Name, item.Min, item.Max)
		} else {
			b.Secondary(item.Name)
		}
	}
	for _, name := range d.colors {
		b.Color(name)
	}
	var required, forbidden []int
	for k, o := range d.options {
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

// edited returns a copy of d with a change made to it.
func (d draft) edited(change func(*draft)) draft {
	d.items, d.options = slices.Clone(d.items), slices.Clone(d.options)
	for k := range d.options {
		d.options[k].entries = slices.Clone(d.options[k].entries)
	}
	change(&d)
	return d
}

// removals lists the changes that take options or an item away.
func (d draft) removals() (changes []func(*draft)) {
	n := len(d.options)
	for size := n; size > 0; size /= 2 {
		for from := 0; from+size <= n; from += size {
			changes = append(changes, func(d *draft) { d.options = slices.Delete(d.options, from, from+size) })
		}
	}
	for i := range d.items {
		changes = append(changes, func(d *draft) { d.removeItem(i) }, func(d *draft) {
			d.options = slices.DeleteFunc(d.options, func(o draftOption) bool {
				return slices.ContainsFunc(o.entries, func(e exactcover.Entry) bool { return e.Item == i })
			})
			d.removeItem(i)
		})
	}
	const fewOptions = 20 // above this, pairs are too many
	for k := range min(n, fewOptions) {
		for j := range k {
			changes = append(changes, func(d *draft) { d.options = slices.Delete(slices.Delete(d.options, k, k+1), j, j+1) })
		}
	}
	return changes
}

func (d *draft) removeItem(i int) {
	d.items = slices.Delete(d.items, i, i+1)
	for k := range d.options {
		o := &d.options[k]
		o.entries = slices.DeleteFunc(o.entries, func(e exactcover.Entry) bool { return e.Item == i })
		for at := range o.entries {
			if o.entries[at].Item > i {
				o.entries[at].Item--
			}
		}
	}
}

// flattenings lists the changes that take a feature or an entry away.
func (d draft) flattenings() (changes []func(*draft)) {
	offer := func(applies bool, change func(*draft)) {
		if applies {
			changes = append(changes, change)
		}
	}
	for i, item := range d.items {
		offer(item.Primary && (item.Min != 1 || item.Max != 1), func(d *draft) { d.items[i].Min, d.items[i].Max = 1, 1 })
		offer(item.Max > 1, func(d *draft) { d.items[i].Min, d.items[i].Max = max(item.Min-1, 0), item.Max-1 })
	}
	for k, o := range d.options {
		offer(o.required || o.forbidden, func(d *draft) { d.options[k].required, d.options[k].forbidden = false, false })
		offer(o.cost != 0, func(d *draft) { d.options[k].cost = 0 })
		offer(o.cost/2 != 0, func(d *draft) { d.options[k].cost /= 2 })
		for at, e := range o.entries {
			offer(true, func(d *draft) { d.options[k].entries = slices.Delete(d.options[k].entries, at, at+1) })
			offer(e.Color != 0, func(d *draft) { d.options[k].entries[at].Color = 0 })
		}
	}
	return changes
}
