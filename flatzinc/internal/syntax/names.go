package syntax

import (
	"maps"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// names gives each declared name its value. Nearly all in a compiler's file are
// X_INTRODUCED_n_, and are used soon after each other, so a table by n stays in
// the processor's cache where a hash table does not.
type names struct {
	numbered []Arg
	spelled  map[string]Arg
}

// slot returns the place of a name in the table, or nil.
func (n *names) slot(name string) *Arg {
	digits, ok := strings.CutPrefix(name, "X_INTRODUCED_")
	last := len(digits) - 1
	if !ok || last < 1 || last > 9 || digits[last] != '_' || digits[0] == '0' && last > 1 {
		return nil
	}
	number := 0
	for i := range last {
		if !isDigit(digits[i]) {
			return nil
		}
		number = 10*number + int(digits[i]-'0')
	}
	if number >= len(n.numbered) {
		return nil
	}
	return &n.numbered[number]
}

// get returns a value that is Missing if the name is not declared.
func (n *names) get(name string) Arg {
	if slot := n.slot(name); slot != nil {
		return *slot
	}
	return n.spelled[name]
}

func (n *names) set(name string, value Arg) {
	if slot := n.slot(name); slot != nil {
		*slot = value
	} else {
		n.spelled[name] = value
	}
}

// suggest is text.Suggest, unless there are more names than a person would have typed.
func (n *names) suggest(name string) string {
	const most = 1000
	if len(n.spelled) > most {
		return ""
	}
	return text.Suggest(name, slices.Values(slices.Sorted(maps.Keys(n.spelled))))
}
