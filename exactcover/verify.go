package exactcover

import (
	"fmt"

	"github.com/xsolve/xsolve/internal/text"
)

// Verify returns nil if s solves p, and otherwise the first fault that it
// finds. It follows the definition and shares no code with any engine. The
// options may come in any order; messages number them from 1.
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
				return fmt.Errorf("options %d and %d clash on the secondary item %s",
					last.option+1, k+1, text.Quote(p.itemName(e.Item)))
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
			return fmt.Errorf("there is no option %d", k+1)
		case chosen[k]:
			return fmt.Errorf("option %d is chosen twice", k+1)
		case !p.holdsPrimary(k):
			return fmt.Errorf("option %d has no primary item", k+1)
		case !p.Usable(k):
			return fmt.Errorf("option %d is forbidden", k+1)
		}
		chosen[k] = true
	}
	for _, k := range p.required {
		if !chosen[k] {
			return fmt.Errorf("option %d is required, but not chosen", k+1)
		}
	}
	return nil
}

func describeBounds(item Item) string {
	if item.Min == item.Max {
		return fmt.Sprint(item.Min)
	}
	return fmt.Sprintf("%d to %d", item.Min, item.Max)
}
