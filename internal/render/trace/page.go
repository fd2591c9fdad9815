package trace

import (
	"cmp"
	"embed"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/svg"
	"github.com/xsolve/xsolve/internal/render/draw"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/tiling"
)

// The most that a page shows beside the tree. A larger problem is replayed in
// words and as a tree alone.
const (
	MaxShownEntries = 500_000 // of a matrix
	MaxShownValues  = 20_000  // of the variables in a table
)

//go:embed page
var assets embed.FS

// A scene is what the steps act on. Any part may be missing.
type scene struct {
	variables []variable
	spell     func(x csp.Var, value int) string
	afterAC3  int // the last step of AC-3
	cover     *exactcover.Problem
	sudoku    *sudoku.Puzzle
	tiling    *tiling.Puzzle
}

type variable struct {
	Name   string   `json:"name"`
	Domain []int    `json:"domain"`
	Labels []string `json:"labels,omitempty"` // of the values, for a table
}

// A replay is the data of a page. Long lists are stored column by column.
type replay struct {
	Ending string  `json:"ending"` // for a last step that is no solution
	Events []event `json:"events"`
	Steps  struct {
		Event []int `json:"event"`
		Node  []int `json:"node"`
		Prior []int `json:"prior"`
	} `json:"steps"`
	Nodes struct {
		Parent   []int    `json:"parent"`
		Label    []string `json:"label"`
		Step     []int    `json:"step"`
		SolvedAt []int    `json:"solvedAt"`
	} `json:"nodes"`
	Variables []variable `json:"variables,omitempty"`
	Grid      *grid      `json:"grid,omitempty"`
	Matrix    *matrix    `json:"matrix,omitempty"`
	Board     *board     `json:"board,omitempty"`
}

// A grid says where the cells of a Sudoku are in its picture.
type grid struct {
	draw.Lettering
	Side    int           `json:"side"`
	Cells   []sudoku.Cell `json:"cells"`
	Givens  []int         `json:"givens"`
	Lowest  int           `json:"lowest"` // the digit of the first symbol
	Symbols []string      `json:"symbols"`
	Singles bool          `json:"singles"` // a cell's last digit is written large
}

type matrix struct {
	Items    []exactcover.Item `json:"items"`
	Options  [][]int           `json:"options"` // the items of each
	Colors   [][]int           `json:"colors"`  // and their colors, or nothing if none has any
	Names    []string          `json:"names"`
	Palette  []string          `json:"palette"` // the colors' names
	Unusable []int             `json:"unusable,omitempty"`
	Required []int             `json:"required,omitempty"`
}

// A board says how each option of a tiling looks.
type board struct {
	Outlines []svg.Path `json:"outlines"`
	Colors   []string   `json:"colors"`
}

// WriteHTML writes a page that replays the trace and needs nothing else.
func (t *Trace) WriteHTML(w io.Writer) error {
	page, err := template.ParseFS(assets, "page/page.html")
	if err != nil {
		return err
	}
	data := t.replay()
	picture, err := t.scene.picture(data)
	if err != nil {
		return err
	}
	style, err := concatenate("style.css")
	if err != nil {
		return err
	}
	script, err := concatenate("state.js", "views.js", "matrix.js", "tree.js", "player.js")
	if err != nil {
		return err
	}
	return page.Execute(w, struct {
		Title, Method, Summary string
		Steps, AfterAC3        int
		HasAC3, Cut            bool
		Data                   *replay
		Picture                template.HTML // Package svg has escaped its text.
		Style                  template.CSS
		Script                 template.JS
	}{
		cmp.Or(t.Title, "A search"), methods[t.Engine], t.Summary(), t.Steps(), min(t.scene.afterAC3, t.Steps()),
		t.Engine == "csp" || t.Engine == "ac3", t.Unfinished(),
		data, template.HTML(picture), template.CSS(style), template.JS(script),
	})
}

func (t *Trace) ending() string {
	switch {
	case t.Unfinished():
		return "The replay is cut here."
	case t.Outcome == Stalled:
		return "The method stalls here."
	case t.solutions == 0:
		return "There is no solution."
	}
	return "The search is complete."
}

var methods = map[string]string{
	"csp": "AC-3, then backtracking", "ac3": "AC-3", "lee": "Lee's method", "dlx": "Algorithm X on dancing links",
}

func concatenate(names ...string) (string, error) {
	var all strings.Builder
	for _, name := range names {
		content, err := assets.ReadFile("page/" + name)
		if err != nil {
			return "", err
		}
		all.Write(content)
	}
	return all.String(), nil
}

func (t *Trace) replay() *replay {
	r := &replay{Ending: t.ending()}
	events := 0
	for _, s := range t.steps {
		r.Steps.Event, r.Steps.Node = append(r.Steps.Event, s.event), append(r.Steps.Node, s.node)
		r.Steps.Prior, events = append(r.Steps.Prior, s.prior), max(events, s.event+1)
	}
	r.Events = t.events[:events]
	for _, n := range t.Nodes {
		r.Nodes.Parent, r.Nodes.Label = append(r.Nodes.Parent, n.Parent), append(r.Nodes.Label, n.Label)
		r.Nodes.Step, r.Nodes.SolvedAt = append(r.Nodes.Step, n.Step), append(r.Nodes.SolvedAt, n.SolvedAt)
	}
	s, values := t.scene, 0
	for _, x := range s.variables {
		values += len(x.Domain)
	}
	if s.cover != nil && s.cover.NumEntries() <= MaxShownEntries {
		r.Matrix = matrixOf(s.cover)
	}
	if r.Matrix != nil || s.sudoku != nil {
		r.Variables = s.variables
	} else if s.cover == nil && values <= MaxShownValues {
		r.Variables = s.table()
	}
	if s.sudoku != nil && (r.Matrix != nil || r.Variables != nil) {
		r.Grid = gridOf(s.sudoku)
		r.Grid.Singles = t.Engine == "csp" || t.Engine == "ac3"
	}
	if s.tiling != nil && r.Matrix != nil {
		r.Board = new(board)
		r.Board.Outlines, r.Board.Colors = draw.Outlines(s.tiling)
	}
	return r
}

// table returns the variables with their values spelled out.
func (s scene) table() []variable {
	table := slices.Clone(s.variables)
	for x := range table {
		for _, value := range table[x].Domain {
			table[x].Labels = append(table[x].Labels, s.spell(csp.Var(x), value))
		}
	}
	return table
}

// picture returns the empty grid or board that the page fills in, if it has one.
func (s scene) picture(r *replay) (string, error) {
	var picture strings.Builder
	var err error
	switch {
	case r.Grid != nil:
		err = draw.Sudoku(&picture, s.sudoku, draw.Marks{Candidates: make([][]int, len(r.Grid.Cells)), Untitled: true})
	case r.Board != nil:
		err = draw.Board(&picture, s.tiling)
	}
	return picture.String(), err
}

func gridOf(p *sudoku.Puzzle) *grid {
	g := &grid{Lettering: draw.LetteringOf(p), Side: draw.CellSide, Cells: p.Layout().Cells(), Givens: p.Givens(), Lowest: p.Layout().Lowest()}
	for d := range p.Layout().Size() {
		g.Symbols = append(g.Symbols, p.Symbol(g.Lowest+d))
	}
	return g
}

func matrixOf(p *exactcover.Problem) *matrix {
	m := &matrix{Items: []exactcover.Item{}, Options: make([][]int, p.NumOptions()), Required: p.Required()}
	for i := range p.NumItems() {
		m.Items = append(m.Items, p.Item(i))
	}
	for c := range p.NumColors() + 1 {
		m.Palette = append(m.Palette, p.ColorName(c))
	}
	for k := range m.Options {
		items, colors := []int{}, []int{}
		for e := range p.Entries(k) {
			items, colors = append(items, e.Item), append(colors, e.Color)
		}
		m.Options[k], m.Names = items, append(m.Names, optionName(p, k))
		if p.NumColors() > 0 {
			m.Colors = append(m.Colors, colors)
		}
		if !p.Usable(k) {
			m.Unusable = append(m.Unusable, k)
		}
	}
	return m
}
