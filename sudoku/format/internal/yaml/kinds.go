package yaml

import (
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// laws name the rules for the whole board, one each, as rule.Variant does.
var laws = []string{
	"diagonal+", "diagonal-", "hyper", "disjoint-groups", "anti-knight", "anti-king",
	"non-consecutive", "strictly-non-consecutive", "negative-difference", "negative-ratio", "negative-xv",
}

// A kind is a type of rule that is placed by a clue. Its two functions are inverses.
type kind struct {
	name     string
	syntax   syntax
	toRule   func(clue) sudoku.Rule
	fromRule func(sudoku.Rule) (clue, bool)
}

type cells = []sudoku.Cell

var kinds = []kind{
	define("cage", isPatch|mayNumber,
		func(c clue) rule.Cage { return rule.Cage{Cells: c.cells, Sum: c.number()} },
		func(r rule.Cage) clue { return clue{cells: r.Cells, numbers: optional(r.Sum)} }),
	define("sum", mayWeigh|hasNumber,
		func(c clue) rule.Sum { return rule.Sum{Cells: c.cells, Weights: c.weights, Total: c.number()} },
		func(r rule.Sum) clue { return clue{cells: r.Cells, weights: r.Weights, numbers: []int{r.Total}} }),
	define("extra-region", 0,
		func(c clue) rule.ExtraRegion { return rule.ExtraRegion{Cells: c.cells} },
		func(r rule.ExtraRegion) clue { return clue{cells: r.Cells} }),
	define("arrow", isPath|hasOnward,
		func(c clue) rule.Arrow { return rule.Arrow{Bulb: c.cells, Line: c.onward} },
		func(r rule.Arrow) clue { return clue{cells: r.Bulb, onward: r.Line} }),
	define("clone", hasOnward,
		func(c clue) rule.Clone { return rule.Clone{Cells: c.cells, Copy: c.onward} },
		func(r rule.Clone) clue { return clue{cells: r.Cells, onward: r.Copy} }),
	define("quadruple", hasNumbers,
		func(c clue) rule.Quadruple { return rule.Quadruple{Cells: c.cells, Digits: c.numbers} },
		func(r rule.Quadruple) clue { return clue{cells: r.Cells, numbers: append([]int{}, r.Digits...)} }),

	dot[rule.Difference]("difference"),
	dot[rule.Ratio]("ratio"),
	xv("x", rule.X),
	xv("v", rule.V),
	define("greater-than", isPath|twoCells,
		func(c clue) rule.GreaterThan { return rule.GreaterThan{A: c.cells[0], B: c.cells[1]} },
		func(r rule.GreaterThan) clue { return clue{cells: cells{r.A, r.B}} }),

	mark[rule.Odd]("odd"),
	mark[rule.Even]("even"),
	mark[rule.Minimum]("minimum"),
	mark[rule.Maximum]("maximum"),
	mark[rule.RowIndexer]("row-indexer"),
	mark[rule.ColumnIndexer]("column-indexer"),
	mark[rule.BoxIndexer]("box-indexer"),

	line[rule.Thermometer]("thermometer"),
	line[rule.SlowThermometer]("slow-thermometer"),
	line[rule.Palindrome]("palindrome"),
	line[rule.Between]("between"),
	line[rule.Renban]("renban"),
	line[rule.RegionSum]("region-sum"),
	line[rule.Entropic]("entropic"),
	line[rule.Nabner]("nabner"),
	line[rule.DoubleArrow]("double-arrow"),
	line[rule.Zipper]("zipper"),
	gappedLine[rule.Whispers]("whispers"),
	gappedLine[rule.Lockout]("lockout"),
	define("modular", isPath|mayNumber,
		func(c clue) rule.Modular { return rule.Modular{Line: c.cells, Modulus: c.number()} },
		func(r rule.Modular) clue { return clue{cells: r.Line, numbers: optional(r.Modulus)} }),

	outsideSum[rule.Sandwich]("sandwich"),
	outsideSum[rule.XSum]("x-sum"),
	define("skyscraper", oneCell|hasNumber,
		func(c clue) rule.Skyscraper { return rule.Skyscraper{Clue: c.cells[0], Count: c.number()} },
		func(r rule.Skyscraper) clue { return clue{cells: cells{r.Clue}, numbers: []int{r.Count}} }),
	define("little-killer", oneCell|hasDirection|hasNumber,
		func(c clue) rule.LittleKiller {
			return rule.LittleKiller{Clue: c.cells[0], Direction: c.direction, Sum: c.number()}
		},
		func(r rule.LittleKiller) clue {
			return clue{cells: cells{r.Clue}, direction: r.Direction, numbers: []int{r.Sum}}
		}),
}

func define[R sudoku.Rule](name string, s syntax, toRule func(clue) R, fromRule func(R) clue) kind {
	return kind{name, s,
		func(c clue) sudoku.Rule { return toRule(c) },
		func(some sudoku.Rule) (clue, bool) {
			r, ok := some.(R)
			return fromRule(r), ok
		}}
}

// optional leaves out a 0, which stands for a rule's default.
func optional(n int) []int {
	if n == 0 {
		return nil
	}
	return []int{n}
}

// The shapes that several rules share.
type (
	markFields = struct{ Cell sudoku.Cell }
	lineFields = struct{ Line cells }
	dotFields  = struct {
		A, B  sudoku.Cell
		Value int
	}
	gapFields = struct {
		Line cells
		Gap  int
	}
	sumFields = struct {
		Clue sudoku.Cell
		Sum  int
	}
)

func mark[R interface {
	~markFields
	sudoku.Rule
}](name string) kind {
	return define(name, eachCell,
		func(c clue) R { return R{Cell: c.cells[0]} },
		func(r R) clue { return clue{cells: cells{markFields(r).Cell}} })
}

func line[R interface {
	~lineFields
	sudoku.Rule
}](name string) kind {
	return define(name, isPath,
		func(c clue) R { return R{Line: c.cells} },
		func(r R) clue { return clue{cells: lineFields(r).Line} })
}

func gappedLine[R interface {
	~gapFields
	sudoku.Rule
}](name string) kind {
	return define(name, isPath|mayNumber,
		func(c clue) R { return R{Line: c.cells, Gap: c.number()} },
		func(r R) clue { return clue{cells: gapFields(r).Line, numbers: optional(gapFields(r).Gap)} })
}

func outsideSum[R interface {
	~sumFields
	sudoku.Rule
}](name string) kind {
	return define(name, oneCell|hasNumber,
		func(c clue) R { return R{Clue: c.cells[0], Sum: c.number()} },
		func(r R) clue { return clue{cells: cells{sumFields(r).Clue}, numbers: []int{sumFields(r).Sum}} })
}

func dot[R interface {
	~dotFields
	sudoku.Rule
}](name string) kind {
	return define(name, isPath|twoCells|mayNumber,
		func(c clue) R { return R{A: c.cells[0], B: c.cells[1], Value: c.number()} },
		func(r R) clue {
			d := dotFields(r)
			return clue{cells: cells{d.A, d.B}, numbers: optional(d.Value)}
		})
}

func xv(name string, sum int) kind {
	return kind{name, isPath | twoCells,
		func(c clue) sudoku.Rule { return rule.XV{A: c.cells[0], B: c.cells[1], Sum: sum} },
		func(r sudoku.Rule) (clue, bool) {
			mark, ok := r.(rule.XV)
			return clue{cells: cells{mark.A, mark.B}}, ok && mark.Sum == sum
		}}
}
