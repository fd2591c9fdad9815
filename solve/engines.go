package solve

import (
	"context"
	"fmt"
	"iter"
	"math/big"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// An engine is one way to search. It calls visit with each solution, verified,
// until that returns false or the limit is reached, and fills in the stats.
// The interfaces after it are for what an engine does faster than by listing.
type engine interface {
	each(ctx context.Context, p *Problem, s settings, visit func([]int) bool) error
}

type counter interface {
	count(ctx context.Context, p *Problem, s settings) (*big.Int, error)
}

type optimizer interface {
	cheapest(ctx context.Context, p *Problem, s settings) (Optimum, error)
}

type ranker interface {
	byCost(ctx context.Context, p *Problem, k int, s settings) ([][]int, error)
}

// A listing is a line in the table of engines.
type listing struct {
	name    string
	engine  engine
	takes   func(*Problem) bool
	refusal string // why not, where it does not take a problem
}

// table lists every engine but the outside SAT solvers.
var table = func() []listing {
	anything := func(*Problem) bool { return true }
	noFormula := func(p *Problem) bool { return p.formula == nil }
	isSudoku := func(p *Problem) bool { return p.puzzle != nil }
	isClassic := func(p *Problem) bool { return p.puzzle != nil && p.puzzle.IsClassic() }
	hasCosts := func(p *Problem) bool { return p.cover != nil && p.cover.HasCosts() }
	const notCNF, onlySudoku = "does not take CNF formulas", "takes only Sudoku"

	t := []listing{{"auto", autoEngine{}, anything, ""}}
	for _, name := range coverEngineNames() {
		t = append(t, listing{name, coverEngine(name), noFormula, notCNF})
	}
	return append(t,
		listing{"lp", lpEngine{"bits"}, hasCosts, "takes only exact-cover problems with costs"},
		listing{"sat", satEngine("sat"), anything, ""},
		listing{"cdcl", satEngine("cdcl"), anything, ""},
		listing{"csp", modelEngine("csp"), noFormula, notCNF},
		listing{"propagate", modelEngine("propagate"), noFormula, notCNF},
		listing{"ac3", ac3Engine{}, noFormula, notCNF},
		listing{"lee", leeEngine{}, isSudoku, onlySudoku},
		listing{"direct", puzzleEngine("direct"), isSudoku, onlySudoku},
		listing{"lanes", puzzleEngine("lanes"), isClassic, "takes only classic 9x9 Sudoku"},
	)
}()

// Engines returns the names of the built-in engines that take p, or of them all
// if p is nil.
func Engines(p *Problem) []string {
	var names []string
	for _, l := range table {
		if p == nil || l.takes(p) {
			names = append(names, l.name)
		}
	}
	return names
}

// engine finds the named engine, if it takes p.
func (p *Problem) engine(name string) (engine, error) {
	if strings.HasPrefix(name, "sat:") {
		return satEngine(name), nil
	}
	at := slices.IndexFunc(table, func(l listing) bool { return l.name == name })
	switch {
	case at < 0:
		return nil, fmt.Errorf("unknown engine %s%s", text.Quote(name), text.Suggest(name, slices.Values(Engines(nil))))
	case !table[at].takes(p):
		return nil, fmt.Errorf("engine %s %s", name, table[at].refusal)
	}
	return table[at].engine, nil
}

// relay decodes an engine's solutions and passes them to visit.
func relay[S any](solutions iter.Seq2[S, error], decode func(S) ([]int, error), visit func([]int) bool) error {
	for raw, err := range solutions {
		if err != nil {
			return err
		}
		solution, err := decode(raw)
		if err != nil || !visit(solution) {
			return err
		}
	}
	return nil
}

// decodeAll decodes what a ranker found, and passes its error on.
func decodeAll[S any](found []S, err error, decode func(S) ([]int, error)) ([][]int, error) {
	solutions := make([][]int, len(found))
	for i, raw := range found {
		var wrong error
		if solutions[i], wrong = decode(raw); wrong != nil {
			return nil, wrong
		}
	}
	return solutions, err
}

// decodeOptimum decodes what an optimizer found, and passes its error on.
func decodeOptimum[S ~[]int](best Optimum, err error, decode func(S) ([]int, error)) (Optimum, error) {
	if best.Solution != nil {
		var wrong error
		if best.Solution, wrong = decode(best.Solution); wrong != nil {
			return unbounded, wrong
		}
	}
	return best, err
}
