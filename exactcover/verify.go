package exactcover

import (
	"fmt"

	"github.com/xsolve/xsolve/internal/base/text"
)

// Verify returns nil if s solves p, and otherwise the first fault that it
// finds. It follows the definition and shares no code with any engine. The
// options may come in any order. Like every message, its own name an option by
// its number from 1, which is its index plus 1, and by its label if it has one.
func (p *Problem) Verify(s Solution) error {
	if err := p.verifyChoice(s); err != nil {
		return err
	}
	type use struct{ times, option, color int32 } // option and color of the last use
	uses := make([]use, p.NumItems())
	for _, k := range s {
		for e := range p.Entries(k) {
			last := uses[e.Item]
			if !p.items[e.Item].Primary && last.times > 0 && (e.Color == 0 || e.Color != int(last.color)) {
				return fmt.Errorf("options %s and %s clash on the secondary item %s",
					p.describe(int(last.option)), p.describe(k), text.Quote(p.itemName(e.Item)))
			}
			uses[e.Item] = use{times: last.times + 1, option: int32(k), color: int32(e.Color)}
		}
	}
	for i, item := range p.items {
		if times := int(uses[i].times); item.Primary && (times < item.Min || times > item.Max) {
			return fmt.Errorf("item %s is covered %s, not %s",
				text.Quote(p.itemName(i)), text.Plural(times, "time"), describeBounds(item))
		}
	}
	return nil
}

// verifyChoice checks that s is a set of usable options with all the required ones.
func (p *Problem) verifyChoice(s Solution) error {
	chosen := make(map[int]bool, len(s))
	for _, k := range s {
		switch {
		case k < 0 || k >= p.NumOptions():
			return fmt.Errorf("there is no option %d (index %d): the problem has %d", k+1, k, p.NumOptions())
		case chosen[k]:
			return fmt.Errorf("option %s is chosen twice", p.describe(k))
		case !p.holdsPrimary(k):
			return fmt.Errorf("option %s has no primary item", p.describe(k))
		case !p.Usable(k):
			return fmt.Errorf("option %s is forbidden", p.describe(k))
		}
		chosen[k] = true
	}
	for _, k := range p.required {
		if !chosen[k] {
			return fmt.Errorf("option %s is required, but not chosen", p.describe(k))
		}
	}
	return nil
}

func (p *Problem) describe(k int) string { return describeOption(k, p.Label(k)) }

func describeBounds(item Item) string {
	if item.Min == item.Max {
		return fmt.Sprint(item.Min)
	}
	return fmt.Sprintf("%d to %d", item.Min, item.Max)
}
