// Package portfolio is the engine "auto": it says which engines suit a problem,
// and shares a search among them.
//
// Each kind of problem has an engine that lists and counts it best. But where
// only a few solutions are wanted, that engine can lose itself in a part of the
// tree that clause learning leaves at once, so a search that overruns a budget
// goes to the others in turn. Budgets count work, not time: on one thread, runs
// repeat. The package knows engines only by name, and its callers run them.
package portfolio

// The engines, with the units of their budgets.
const (
	Cover     = "cover"     // package dlx's own choice of techniques; work, of about a nanosecond
	LP        = "lp"        // the same unit
	CDCL      = "cdcl"      // conflicts
	LCG       = "lcg"       // conflicts
	Model     = "model"     // package csp's turns between LCG and Propagate; takes no budget
	Propagate = "propagate" // nodes
	Lanes     = "lanes"     // takes no budget
)

// An Entry is an engine with its first budget.
type Entry struct {
	Engine string
	Budget int64 // 0 for none
}

// A Portfolio holds the engines for one problem.
type Portfolio struct {
	// Lister lists and counts the solutions.
	Lister string
	// Finders take turns at a search for a few solutions. There is at least one.
	Finders []Entry
	// ExpectFew sends even a whole listing to the finders first.
	ExpectFew bool
	// Optimizers take turns at the least cost. Without any, that is the Lister's.
	Optimizers []Entry
}

// The usual first budgets.
const (
	coverWork = 1_000_000_000
	nodes     = 400_000
	conflicts = 2_000
)

// Only returns the portfolio of one engine.
func Only(engine string) Portfolio {
	return Portfolio{Lister: engine, Finders: []Entry{{engine, 0}}}
}

// ForFormula returns the portfolio for CNF, which may have weights.
func ForFormula() Portfolio {
	p := Only(CDCL)
	p.Optimizers = []Entry{{LCG, 0}}
	return p
}

// ForCover returns the portfolio for exact cover. Multiplicities are where
// backtracking is at its worst: it gives the first shifts of a roster to the first
// people, and tries every arrangement of the rest before it sees that they do not fit.
func ForCover(multiplicities bool) Portfolio {
	p := Only(Cover)
	p.Finders = []Entry{{Cover, coverWork}, {CDCL, conflicts}}
	if multiplicities {
		p.Finders = []Entry{{Cover, coverWork / 8}, {LP, coverWork / 8}, {CDCL, conflicts}}
	}
	return p
}

// ForModel returns the portfolio for a constraint model that both of its engines
// take, given how many domains "propagate" may visit at a node. Whichever finds the
// first solutions lists the rest. Least cost is for "lcg".
func ForModel(nodeWork int64) Portfolio {
	const (
		visits      = 10_000_000 // some hundredths of a second
		fewestNodes = 200        // With less, "propagate" would spend its first turn on setting up.
	)
	brief := Entry{Propagate, 1 + visits/(1+nodeWork)}
	if brief.Budget < fewestNodes {
		return Portfolio{Finders: []Entry{{LCG, 4 * conflicts}, brief}, Optimizers: []Entry{{LCG, 0}, brief}}
	}
	return Portfolio{Finders: []Entry{brief, {LCG, conflicts}}, Optimizers: []Entry{{LCG, 0}, brief}}
}

type sized interface{ NumVariables() int }

// A Grid is a Sudoku, as far as the choice of engines looks at it.
type Grid[M sized] interface {
	Model() (M, error)
	IsClassic() bool
	Givens() []int
	Allowed(cell int) []int
}

// ForSudoku returns the portfolio for a Sudoku with so many digits and extra rules.
func ForSudoku[M sized](g Grid[M], digits, rules int) Portfolio {
	p := Portfolio{Lister: Propagate, Finders: []Entry{{Propagate, nodes}, {CDCL, conflicts}}, ExpectFew: true}
	switch {
	case g.IsClassic() && restsOnMarks(g):
		p.Lister = Lanes
	case g.IsClassic():
		return Only(Lanes)
	case rules > 0 && hasHelpers(g): // Rules that branch, as an "or" does, are where learning pays.
		p.Finders = []Entry{{Propagate, nodes / 400}, {LCG, 4 * conflicts}, {CDCL, conflicts}}
		return p
	case digits > 16, digits > 9 && rules == 0: // Propagation ends soon or never.
		p.Finders = []Entry{{Propagate, nodes / 200}, {CDCL, 25 * conflicts}}
	case digits > 9:
		p.Finders = []Entry{{Propagate, nodes / 16}, {CDCL, conflicts}}
	}
	if digits > 9 && rules > 0 { // Sums of many large digits make poor clauses.
		p.Finders = append(p.Finders, Entry{LCG, conflicts})
	}
	return p
}

// hasHelpers reports whether a grid's model has more variables than it has cells.
func hasHelpers[M sized](g Grid[M]) bool {
	m, err := g.Model()
	return err == nil && m.NumVariables() > len(g.Givens())
}

// restsOnMarks reports whether a grid has pencil marks and next to no digits.
// The hardest of those need branching that learns from its failures.
func restsOnMarks[M sized](g Grid[M]) bool {
	const fewDigits = 9
	digits, marked := 0, false
	for i, given := range g.Givens() {
		if allowed := g.Allowed(i); given != 0 || len(allowed) == 1 {
			digits++
		} else if allowed != nil {
			marked = true
		}
	}
	return marked && digits < fewDigits
}
