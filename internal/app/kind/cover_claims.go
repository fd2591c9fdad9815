package kind

// Reading back the solutions of an exact-cover problem.

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
)

// Claims reads solutions that are one option a line, then an empty line.
func (c cover) Claims(_ context.Context, t *Transcript) iter.Seq[Claim] {
	p := c.p
	return func(yield func(Claim) bool) {
		keyOf := keyOfLines(p)
		spellings := spellOptions(p, keyOf)
		for ; !t.Ended; t.Advance() {
			found := Claim{Line: t.Number(), Solution: []int{}}
			if t.atStatus() && spellings[t.Line] == nil {
				found.Solution, found.Status = nil, Status(t.Line)
			} else {
				t.readOptions(&found, spellings, keyOf)
			}
			stray := found.Solution != nil && len(found.Solution) == 0 && found.Err == nil && p.Verify(nil) != nil
			if !stray && !yield(found) {
				return
			}
		}
	}
}

func (t *Transcript) readOptions(found *Claim, spellings map[string][]int, keyOf func(string) string) {
	used := map[string]int{}
	for ; t.Line != ""; t.Advance() {
		key := keyOf(t.Line)
		switch twins := spellings[key]; {
		case found.Err != nil:
		case twins == nil:
			found.Line, found.Err = t.Number(), fmt.Errorf("the problem has no option %s", text.Quote(t.Line))
		default:
			found.Solution = append(found.Solution, twins[min(used[key], len(twins)-1)])
			found.MayRepeat = found.MayRepeat || len(twins) > 1
			used[key]++
		}
	}
}

// spellOptions lists the options that each line may mean: first the required
// ones, last those that are not usable.
func spellOptions(p *exactcover.Problem, keyOf func(string) string) map[string][]int {
	spellings, listed := map[string][]int{}, make([]bool, p.NumOptions())
	list := func(k int) {
		if !listed[k] {
			key := keyOf(string(appendOption(nil, p, k)))
			spellings[key], listed[k] = append(spellings[key], k), true
		}
	}
	for _, k := range p.Required() {
		list(k)
	}
	for _, usable := range []bool{true, false} {
		for k := range p.NumOptions() {
			if p.Usable(k) == usable {
				list(k)
			}
		}
	}
	return spellings
}

// keyOfLines returns what gives the same key to lines that mean the same option.
// Where names hold spaces, the same words in another order may be other items.
func keyOfLines(p *exactcover.Problem) func(line string) string {
	spaced := false
	for i := range p.NumItems() {
		spaced = spaced || strings.ContainsFunc(p.Item(i).Name, unicode.IsSpace)
	}
	for color := range p.NumColors() {
		spaced = spaced || strings.ContainsFunc(p.ColorName(color+1), unicode.IsSpace)
	}
	if spaced {
		return func(line string) string { return strings.Join(strings.Fields(line), " ") }
	}
	return sortedWords
}

// sortedWords makes the order of an option's items not matter.
func sortedWords(line string) string {
	return strings.Join(slices.Sorted(strings.FieldsSeq(line)), " ")
}
