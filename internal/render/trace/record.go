package trace

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/dlx"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/tiling"
)

// Each function here returns a trace together with the error of a context that
// ended, and no trace with any other error.

// Model records engine "csp" on a constraint model. Values are written as spell
// says, or as numbers if that is nil.
func Model(ctx context.Context, m *csp.Model, spell func(x csp.Var, value int) string, settings Settings) (*Trace, error) {
	return modelRun{model: m, engine: "csp", verify: m.Verify, spell: spell}.record(ctx, settings)
}

// Cover records engine "dlx", "csp" or "ac3" on an exact-cover problem.
func Cover(ctx context.Context, p *exactcover.Problem, engine string, settings Settings) (t *Trace, err error) {
	switch engine {
	case "dlx":
		t, err = recordLinks(ctx, p, p.Verify, settings)
	case "csp", "ac3":
		run := modelRun{engine: engine, verify: func(values []int) error { return p.Verify(csp.Chosen(p, values)) }}
		if run.model, err = csp.FromCover(p); err != nil {
			return nil, err
		}
		t, err = run.record(ctx, settings)
	default:
		return nil, refuse(engine)
	}
	if t != nil {
		t.scene.cover = p
	}
	return t, err
}

// Tiling is Cover, shown on the board.
func Tiling(ctx context.Context, p *tiling.Puzzle, engine string, settings Settings) (*Trace, error) {
	t, err := Cover(ctx, p.Cover(), engine, settings)
	if t != nil {
		t.Title, t.scene.tiling = p.Title(), p
	}
	return t, err
}

// Sudoku records engine "csp", "ac3", "lee" or "dlx" on a Sudoku.
func Sudoku(ctx context.Context, p *sudoku.Puzzle, engine string, settings Settings) (t *Trace, err error) {
	cells := p.Layout().NumCells()
	switch engine {
	case "lee":
		t = recordLee(p, settings)
	case "csp", "ac3":
		run := modelRun{engine: engine, verify: func(values []int) error { return p.Verify(values[:cells]) }}
		run.spell = func(x csp.Var, value int) string {
			if int(x) < cells {
				return p.Symbol(value)
			}
			return strconv.Itoa(value)
		}
		if run.model, err = p.Model(); err != nil {
			return nil, err
		}
		t, err = run.record(ctx, settings)
	case "dlx":
		t, err = sudokuLinks(ctx, p, settings)
	default:
		return nil, refuse(engine)
	}
	if t != nil {
		t.Title, t.scene.sudoku = p.Title(), p
	}
	return t, err
}

func refuse(engine string) error {
	if engine == "lee" {
		return errors.New("engine lee takes only Sudoku")
	}
	return fmt.Errorf("engine %s cannot be traced: only csp, ac3, lee and dlx can", text.Quote(engine))
}

func wrongAnswer(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", sat.ErrWrongAnswer, err)
}

// finish ends a trace with the error that ended its run, if any did.
func (t *Trace) finish(ctx context.Context, err error) (*Trace, error) {
	switch {
	case err == nil || t.Outcome == Cut:
		return t, nil
	case ctx.Err() != nil && !errors.Is(err, sat.ErrWrongAnswer):
		t.Outcome = Stopped
		return t, err
	}
	return nil, err
}

func sudokuLinks(ctx context.Context, p *sudoku.Puzzle, settings Settings) (*Trace, error) {
	m, err := p.Model()
	if err != nil {
		return nil, err
	}
	cover, err := csp.ToCover(ctx, m)
	if err != nil {
		return nil, err
	}
	t, err := recordLinks(ctx, cover.Problem, func(s exactcover.Solution) error {
		values, err := cover.Decode(s)
		if err != nil {
			return err
		}
		return p.Verify(values[:p.Layout().NumCells()])
	}, settings)
	if t != nil {
		t.scene.cover = cover.Problem
	}
	return t, err
}

// recordLinks makes a step of each node. Backing up belongs to the step that follows.
func recordLinks(ctx context.Context, p *exactcover.Problem, verify func(exactcover.Solution) error, settings Settings) (*Trace, error) {
	t := newTrace("dlx", "Algorithm X starts. It always branches on the item with the fewest options.", settings)
	path := []int{0}
	for s, err := range dlx.Steps(ctx, p) {
		if err == nil && s.Kind == dlx.Solved {
			err = wrongAnswer(verify(s.Solution))
		}
		switch {
		case err != nil:
			return t.finish(ctx, err)
		case s.Kind == dlx.Solved && !t.solved(path[s.Depth]), s.Kind == dlx.Choose && !t.admit():
			return t, nil
		case s.Kind == dlx.Choose:
			line, label := describeChoice(p, s)
			if levels := len(path) - 1 - s.Depth; levels > 0 {
				line = fmt.Sprintf("Back up %s. %s", text.Plural(levels, "level"), line)
			}
			parent := path[s.Depth]
			t.branch(event{Kind: choose, Text: line, Subject: s.Item, Values: []int{s.Option}}, label, parent, t.Nodes[parent].Step)
			path = append(path[:s.Depth+1], t.current())
		}
	}
	return t, nil
}

func describeChoice(p *exactcover.Problem, s dlx.Step) (line, label string) {
	item := p.Item(s.Item).Name
	if s.Option < 0 {
		return fmt.Sprintf("Take no more options for item %s.", item), "no more " + item
	}
	label = optionName(p, s.Option)
	if p.Label(s.Option) != "" {
		return fmt.Sprintf("Cover item %s with %s.", item, label), label
	}
	var held []int
	for e := range p.Entries(s.Option) {
		held = append(held, e.Item)
	}
	names := list(held, func(i int) string { return p.Item(i).Name })
	return fmt.Sprintf("Cover item %s with %s, which holds %s.", item, label, names), label
}

func optionName(p *exactcover.Problem, k int) string {
	if label := p.Label(k); label != "" {
		return label
	}
	return "option " + strconv.Itoa(k+1)
}

// list writes the first few of some things, and how many more there are.
func list[T ~int](things []T, name func(T) string) string {
	const most = 9
	var names []string
	for _, thing := range things[:min(len(things), most)] {
		names = append(names, name(thing))
	}
	if len(things) > most {
		names = append(names, fmt.Sprint(len(things)-most, " more"))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
