package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/render/draw"
	"github.com/xsolve/xsolve/solve"
)

func whyVerb() verb {
	return verb{
		name: "why", operands: "[INPUT...]", common: allCommon,
		summary: "say why there is no solution, or why there are several",
		about: `With no solution: a minimal set of items that cannot all be covered, or of clues that clash.
With several: two of them, and where they differ. For a sound Sudoku: the clues it could spare.`,
		examples: []example{
			{"xsolve why examples/understaffed.dlx", "a counting argument"},
			{"xsolve why 1.3..4...2.3..2.", "the clues that clash"},
			{"xsolve why 12343412........", "where two solutions differ"},
		},
		setUp: func(*pflag.FlagSet) action {
			return func(ctx context.Context, s *session, operands []string) error {
				return s.each(ctx, operands, handler{answer: answerWhy})
			}
		},
	}
}

type whyRecord struct {
	record
	Core        []string        `json:"core,omitzero"`
	Clashing    []int           `json:"clashing,omitzero"`
	Shortage    *shortageRecord `json:"shortage,omitzero"`
	Second      []int           `json:"second,omitzero"`
	Differences []string        `json:"differences,omitzero"`
	Spare       []string        `json:"spare,omitzero"`
	Explanation string          `json:"explanation"`
}

type shortageRecord struct {
	Items  []string `json:"items"`
	Need   int      `json:"need"`
	Room   int      `json:"room"`
	Limits []string `json:"limits"`
}

func answerWhy(ctx context.Context, j *job) error {
	if j.Kind == input.CNF {
		return j.Refuse("why")
	}
	e, err := solve.Why(ctx, j.Solvable(), j.settings()...)
	if e == nil || err != nil && !solve.Stopped(err) {
		return err
	}
	if err != nil {
		j.stopped(err, "")
	}
	var r whyRecord
	switch len(e.Solutions) {
	case 0:
		r = whyRecord{record: j.record(statusNone), Core: e.Core, Shortage: (*shortageRecord)(e.Shortage), Explanation: j.tellWhyNone(e)}
		if e.Clashing != nil {
			r.Clashing = renumber(j.Problem, e.Clashing, +1)
		}
	case 1:
		r = whyRecord{record: j.solutionRecord(e.Solutions[0]), Spare: e.Spare, Explanation: j.tellWhyOne(e)}
		r.Unique = new(true)
	default:
		r = whyRecord{record: j.solutionRecord(e.Solutions[0]), Second: renumber(j.Problem, e.Solutions[1], +1)}
		r.Unique, r.Differences = new(false), j.differences(e.Solutions[0], e.Solutions[1])
		r.Explanation = "There are several solutions. Two of them differ in " + j.listed(r.Differences) + "."
	}
	if r.Complete = &e.Complete; j.session.json {
		printJSON(j.out, r)
		return nil
	}
	if len(e.Solutions) == 2 && j.Kind == input.Sudoku && !j.session.terminal {
		// One line a puzzle keeps a batch in step.
		r.Explanation += fmt.Sprintf(" They are %s and %s.", j.Sudoku.Line(e.Solutions[0]), j.Sudoku.Line(e.Solutions[1]))
		e.Solutions = nil
	}
	fmt.Fprintln(j.out, r.Explanation)
	if len(e.Solutions) == 2 {
		fmt.Fprintln(j.out)
		return errors.Join(j.printBeside(e.Solutions[0], e.Solutions[1]), j.printBeside(e.Solutions[1], e.Solutions[0]))
	}
	return nil
}

// printBeside prints a solution. A drawn grid marks where it differs from the other.
func (j *job) printBeside(solution, other []int) error {
	if j.Kind != input.Sudoku {
		return j.printSolution(solution, "")
	}
	_, err := fmt.Fprint(j.out, draw.Terminal{Color: j.session.colored(), Other: other}.Sudoku(j.Sudoku, solution))
	return err
}

// listed joins names. They may hold spaces, and a clue's may hold commas.
func (j *job) listed(names []string) string {
	if slices.ContainsFunc(names, func(name string) bool { return strings.ContainsAny(name, " ,") }) {
		return strings.Join(names, "; ")
	}
	return strings.Join(names, ", ")
}

func (j *job) tellWhyNone(e *solve.Explanation) string {
	if j.Kind == input.Tiling {
		if err := j.Tiling.CheckArea(); err != nil {
			return fmt.Sprintf("There is no solution: %v.", err)
		}
	}
	sentence := "There is no solution. "
	if s := e.Shortage; s != nil && s.Room > 0 {
		sentence += tellShortage(s) + " "
	}
	names := e.Core
	switch n, isSudoku := len(e.Core), j.Kind == input.Sudoku; {
	case n == 0 && isSudoku:
		return sentence + "The grid has none even without its clues."
	case len(e.Clashing) == 1:
		return sentence + "This required option is forbidden, or has no primary item: " + j.nameOption(e.Clashing[0]) + "."
	case n == 0:
		for _, k := range e.Clashing {
			names = append(names, j.nameOption(k))
		}
		sentence += fmt.Sprintf("These %d required options cannot all be chosen: ", len(names))
	case n == 1 && isSudoku:
		sentence += "This clue cannot hold: "
	case n == 1:
		sentence += "This item cannot be covered as it must be: "
	case isSudoku:
		sentence += fmt.Sprintf("These %d clues cannot all hold: ", n)
	default:
		sentence += fmt.Sprintf("These %d items cannot all be covered: ", n)
	}
	switch sentence += j.listed(names) + "."; {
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

func (j *job) tellWhyOne(e *solve.Explanation) string {
	sentence := "There is exactly one solution."
	switch {
	case len(e.Spare) > 0:
		sentence += " It stays the only one without any one of these clues: " + j.listed(e.Spare) + "."
	case j.Kind == input.Sudoku && e.Complete:
		sentence += " It needs every clue."
	}
	if !e.Complete {
		sentence += " The search was stopped before every clue had been tried."
	}
	return sentence
}

// differences names the cells, or the options, in which two solutions differ.
func (j *job) differences(a, b []int) (names []string) {
	if j.Kind == input.Sudoku {
		for i := range a {
			if a[i] != b[i] {
				names = append(names, fmt.Sprintf("%v=%d/%d", j.Sudoku.Layout().Cell(i), a[i], b[i]))
			}
		}
		return names
	}
	for _, k := range slices.Sorted(slices.Values(slices.Concat(a, b))) {
		_, inA := slices.BinarySearch(a, k)
		if _, inB := slices.BinarySearch(b, k); inA != inB {
			names = append(names, j.nameOption(k))
		}
	}
	return names
}

func (j *job) nameOption(k int) string {
	return fmt.Sprintf("option %d (%s)", k+1, cmp.Or(j.Cover.Label(k), string(appendOption(nil, j.Cover, k))))
}
