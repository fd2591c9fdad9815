package sudoku

import (
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/sudoku/internal/logic"
)

// logicBoard states a layout and its rules for package logic.
func logicBoard(board *Board, rules []checkedRule) *logic.Board {
	names := make([]string, len(board.cells))
	for i, c := range board.cells {
		names[i] = c.String()
	}
	groups := make([]logic.Group, len(board.houses))
	for k, h := range board.houses {
		groups[k] = logic.Group{Name: h.name, Kind: logic.Column, Cells: h.cells}
		if k >= board.numLines {
			groups[k].Kind = logic.Box
		} else if k%(board.shape.Rows+board.shape.Columns) < board.shape.Rows {
			groups[k].Kind = logic.Row
		}
	}
	return logic.NewBoard(names, uint64(board.allDigits()), groups, logicRules(board, rules))
}

// logicRules returns the constraints that each rule lowers to, since they show its
// form. Where some speak of more than cells, the rule's conditions stand in for those.
func logicRules(board *Board, rules []checkedRule) []logic.Rule {
	if len(rules) == 0 {
		return nil
	}
	m := newModel(board)
	for k, r := range rules {
		r.Lower(&Model{Builder: m.Rule(strconv.Itoa(k)), Board: board})
	}
	stated, partial := make([]logic.Rule, len(rules)), make([]bool, len(rules))
	if model, err := m.Build(); err == nil {
		for c := range model.Constraints() {
			switch k, err := strconv.Atoi(c.Rule); {
			case err != nil || k < 0 || k >= len(rules): // It is the layout's, or defines a helper.
			case slices.ContainsFunc(c.Vars, func(x csp.Var) bool { return int(x) >= len(board.cells) }):
				partial[k] = true
			default:
				stated[k].Constraints = append(stated[k].Constraints, c)
			}
		}
	}
	for k, r := range rules {
		if stated[k].Name = r.String(); partial[k] || stated[k].Constraints == nil {
			stated[k].Constraints = append(stated[k].Constraints, asConstraints(m, r.conditions)...)
		}
	}
	return stated
}

func asConstraints(m *Model, conditions []Condition) (constraints []csp.Constraint) {
	for _, c := range conditions {
		if c.Distinct {
			constraints = append(constraints, csp.Constraint{Vars: m.Cells(c.Cells...), Distinct: true})
		}
		if c.Holds != nil {
			constraints = append(constraints, csp.Constraint{Vars: m.Cells(c.Cells...), Holds: c.Holds})
		}
	}
	return constraints
}
