package isswrite

import (
	"reflect"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/internal/sudoku/spec"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/format/internal/cell"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// rule returns a rule's constraints, and reports whether the format can hold it.
func (w *writer) rule(r sudoku.Rule) (string, bool) {
	k, c := spec.Of(r)
	switch {
	case k == nil:
		return w.byConditions(r)
	case k.Shape == spec.Composite:
		return w.composite(r, c.Rules)
	case k.Shape == spec.Law && w.strict[r] != "" && !w.lacks(r):
		return w.strict[r], true
	}
	if written, ok := w.native(r); ok {
		return written, true
	}
	if written, ok := w.irregular(r); ok {
		return written, true
	}
	return w.byConditions(r)
}

// native writes a clue as its own type, if ISS takes that in the same sense.
func (w *writer) native(r sudoku.Rule) (string, bool) {
	k, c := spec.Of(r)
	written, spot := w.byShape(k, c)
	if w.lacks(r) || w.taken[spot] || !w.readsBack(written, k, c) {
		return "", false
	}
	w.taken[spot] = spot != ""
	return written + w.amendment(r), true
}

// composite writes an Or with an And round each branch, and an And as just its parts.
func (w *writer) composite(r sudoku.Rule, parts []sudoku.Rule) (string, bool) {
	_, isOr := r.(rule.Or)
	all := ""
	for _, part := range parts {
		inner := *w
		if isOr {
			inner.taken, inner.depth = make(map[string]bool), w.depth+1
		}
		written, ok := inner.rule(part)
		switch {
		case !ok:
			return "", false
		case !isOr:
			all += written
		case written == "": // this branch always holds
			return "", true
		default:
			all += ".And" + written + ".End"
		}
	}
	if isOr {
		all = ".Or" + all + ".End"
	}
	return all, true
}

// readsBack reports whether constraints are just one clue. Two numbers that stand for the same are the same.
func (w *writer) readsBack(constraints string, k *spec.Kind, c spec.Clue) bool {
	p := w.read(constraints)
	if p == nil || len(p.Rules()) != 1 || len(p.Clues()) != 1 {
		return false
	}
	kind, back := spec.Of(p.Rules()[0])
	c.Number, back.Number = k.Value(c, w.Size()), k.Value(back, w.Size())
	return kind == k && reflect.DeepEqual(back, c) && (k.Shape != spec.Law || !k.Contextual || k.Name == "strictly-non-consecutive")
}

// findStrict notes the negative rules that ISS has. It bans just the usual dots, and both colors at once.
func (w *writer) findStrict(rules []sudoku.Rule) {
	white, black := false, false
	usualDots, usualMarks := true, true
	for _, r := range rules {
		switch k, c := spec.Of(r); r := r.(type) {
		case rule.NonConsecutive:
			white = white || r.ExceptDots
		case rule.NegativeDifference:
			white = true
		case rule.NegativeRatio:
			black = true
		case rule.Difference, rule.Ratio:
			written, _ := w.byShape(k, c)
			usualDots = usualDots && w.readsBack(written, k, c)
		case rule.Or, rule.And: // the marks inside exempt their cells in one program and not in the other
			usualDots, usualMarks = false, false
		case rule.XV:
			written, _ := w.byShape(k, c)
			usualMarks = usualMarks && w.readsBack(written, k, c)
		}
	}
	w.strict = make(map[sudoku.Rule]string)
	for _, r := range []sudoku.Rule{rule.NonConsecutive{ExceptDots: true}, rule.NegativeDifference{}, rule.NegativeRatio{}} {
		if white && black && usualDots {
			w.strict[r] = ".StrictKropki"
		}
	}
	if usualMarks {
		w.strict[rule.NegativeXV{}] = ".StrictXV"
	}
}

// byShape spells a clue as those of its shape are. It also names the spot, if that has room for one clue only.
func (w *writer) byShape(k *spec.Kind, c spec.Clue) (written, spot string) {
	head, number := k.ISS.Type, strconv.Itoa(k.Value(c, w.Size()))
	switch k.Rule.(type) {
	case rule.FullRank: // whether ranks may tie is in the header
		head = "FullRank"
	case rule.SumLoop:
		return w.constraint("SumLine~"+number, c.Cells) + "~LOOP", ""
	case rule.Arrow:
		if len(c.Cells) > 1 {
			head = "PillArrow~" + strconv.Itoa(len(c.Cells))
		}
	case rule.LookAndSay:
		head += "~" + join(c.List, "")
	case rule.Regex:
		return w.regex(c.Text, c.Cells), ""
	case rule.SameDigits, rule.Clone:
		head += "~2"
	}
	if k.ISS.Flag != "" {
		head += "~" + k.ISS.Flag
	}
	switch k.Shape {
	case spec.Corner:
		spot = w.constraint(head, c.Cells[:1])
		return spot + "~" + join(c.List, "~"), spot
	case spec.Diagonal:
		spot = w.name(c.Cells[0].Move(c.Direction.Step()))
		return "." + head + "~" + number + "~" + spot, spot
	case spec.Outside:
		line, far := w.lineOf(c.Cells[0])
		if !k.ISS.BothEnds {
			return "." + head + "~" + number + "~" + line, head + line
		}
		if spot = "." + head + "~" + line + "~"; far {
			spot += "~"
		}
		return spot + number, spot
	}
	if k.List == spec.Weights && c.List != nil {
		number += "_=_" + join(c.List, "_")
	}
	if k.Number != "" && k.Shape != spec.Edge {
		head += "~" + number
	}
	return w.constraint(head, c.Cells, c.Onward), ""
}

// lineOf names the row or column that a clue stands beside, and reports whether it stands after it.
func (w *writer) lineOf(clue sudoku.Cell) (name string, far bool) {
	if clue.Row < 0 || clue.Row >= w.Shape().Rows {
		return "C" + numeral(clue.Column+1), clue.Row >= 0
	}
	return "R" + numeral(clue.Row+1), clue.Column >= 0
}

// irregular writes a rule in a notation of its own, or as others with the same solutions.
func (w *writer) irregular(r sudoku.Rule) (written string, ok bool) {
	if k, c := spec.Of(r); k.CountsOnce && len(distinct(c.Cells)) < len(c.Cells) {
		c.Cells = distinct(c.Cells)
		return w.rule(k.Make(c))
	}
	switch r := r.(type) {
	case rule.Relation:
		head := map[bool]string{false: "Pair~", true: "PairX~"}[r.AllPairs]
		_, twice := cell.Repeated(r.Cells)
		return w.constraint(head+w.truthTable(r.Pairs)+"~_"+escape(r.Name), r.Cells), len(r.Cells) > 1 && !twice && !w.lacks(r)
	case rule.Quadruple:
		return w.constraint("ContainAtLeast~"+join(r.Digits, "_"), r.Cells), 0 < len(r.Digits) && len(r.Digits) <= len(r.Cells)
	case rule.Arrow:
		return w.arrow(r)
	case rule.Automaton:
		return w.machine(r)
	case rule.SumLoop:
		if last := len(r.Line) - 1; last > 0 && r.Line[0] == r.Line[last] {
			return w.rule(rule.SumLoop{Line: r.Line[:last], Sum: r.Sum})
		}
	case rule.Sandwich:
		if _, far := w.lineOf(r.Clue); far { // it reads the same from both ends
			return w.rule(rule.Sandwich{Clue: w.near(r.Clue), Sum: r.Sum})
		}
	case rule.LittleKiller:
		return w.littleKiller(r)
	}
	return "", false
}

// distinct returns some cells, each once.
func distinct(cells []sudoku.Cell) (once []sudoku.Cell) {
	for _, c := range cells {
		if !slices.Contains(once, c) {
			once = append(once, c)
		}
	}
	return once
}

// near returns the place before the row or column that a clue stands after.
func (w *writer) near(clue sudoku.Cell) sudoku.Cell {
	if clue.Row >= w.Shape().Rows {
		return sudoku.Cell{Row: -1, Column: clue.Column}
	}
	return sudoku.Cell{Row: clue.Row, Column: -1}
}

// arrow writes a weighted sum, which needs digits of one figure.
func (w *writer) arrow(r rule.Arrow) (string, bool) {
	if w.Highest() > 9 {
		return "", false
	}
	weights := slices.Repeat([]int{1}, len(r.Line))
	for i, power := 0, 1; i < len(r.Bulb); i, power = i+1, power*10 {
		weights = slices.Insert(weights, 0, -power)
	}
	return w.rule(rule.Sum{Cells: slices.Concat(r.Bulb, r.Line), Weights: weights})
}

// littleKiller writes the clue at the diagonal's other end, or else a sum.
func (w *writer) littleKiller(r rule.LittleKiller) (string, bool) {
	var cells []sudoku.Cell
	down, right := r.Direction.Step()
	end := r.Clue.Move(down, right)
	for ; w.Contains(end); end = end.Move(down, right) {
		cells = append(cells, end)
	}
	if written, ok := w.native(rule.LittleKiller{Clue: end, Direction: rule.UpLeft + rule.DownRight - r.Direction, Sum: r.Sum}); ok {
		return written, true
	}
	return w.rule(rule.Sum{Cells: cells, Total: r.Sum})
}
