package kind

// The sentences about an unsatisfiable core, which the kinds share.

import (
	"fmt"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
)

const noSolution = "There is no solution. "

// Listed joins names. They may hold spaces, and a clue's may hold commas.
func Listed(names []string) string {
	if slices.ContainsFunc(names, func(name string) bool { return strings.ContainsAny(name, " ,") }) {
		return strings.Join(names, "; ")
	}
	return strings.Join(names, ", ")
}

// tellCore lists the names of a core's members. One and many open the sentence
// for so many members, and many has a %d for their number.
func tellCore(e *solve.Explanation, names []string, one, many string) string {
	sentence := one
	if len(names) != 1 {
		sentence = fmt.Sprintf(many, len(names))
	}
	switch sentence += ": " + Listed(names) + "."; {
	case !e.Complete && e.Shortage != nil:
		return sentence + " This set may not be minimal."
	case !e.Complete:
		return sentence + " The search was stopped, so this set may not be minimal."
	case len(names) > 1:
		return sentence + " No fewer of them clash, but there may be other clashes."
	}
	return sentence
}

func tellShortage(s *solve.Shortage) string {
	some := func(names []string) string {
		const shown = 3
		if len(names) > shown+1 {
			return strings.Join(names[:shown], ", ") + ", ..."
		}
		return strings.Join(names, ", ")
	}
	obstacle := "only " + text.Plural(s.Room, "option") + " can serve"
	if len(s.Limits) > 0 {
		obstacle = fmt.Sprintf("the upper bounds on %s (%s) leave room for %d", text.Plural(len(s.Limits), "other"), some(s.Limits), s.Room)
	}
	return fmt.Sprintf("By counting: %s (%s) must be covered %s in all, but %s.",
		text.Plural(len(s.Items), "item"), some(s.Items), text.Plural(s.Need, "time"), obstacle)
}
