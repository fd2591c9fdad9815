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

// An offer is an engine's line in the table: its name, and the problems that it accepts.
type offer struct {
	name   string
	engine engine
	scope
}

type scope struct {
	accepts func(*Problem) bool
	refusal string // why not, where it does not accept a problem
}

var (
	anything      = scope{accepts: is[kind]}
	allButCNF     = scope{is[lowerable], "does not take CNF formulas"}
	modelledKinds = scope{is[modelled], "does not take CNF formulas without weights"}
	anySudoku     = scope{is[sudokuKind], "takes only Sudoku"}
	classic       = scope{isClassic, "takes only classic 9x9 Sudoku"}
	costedCovers  = scope{func(p *Problem) bool { return is[coverKind](p) && p.HasCosts() }, "takes only exact-cover problems with costs"}
)

// table lists every engine but the outside SAT solvers.
var table = func() []offer {
	t := []offer{{"auto", autoEngine{}, anything}}
	for _, name := range coverEngineNames() {
		t = append(t, offer{name, coverEngine(name), allButCNF})
	}
	return append(t,
		offer{"lp", lpEngine{"bits"}, costedCovers},
		offer{"sat", satEngine("sat"), anything},
		offer{"cdcl", satEngine("cdcl"), anything},
		offer{"csp", modelEngine("csp"), allButCNF},
		offer{"propagate", modelEngine("propagate"), allButCNF},
		offer{"lcg", modelEngine("lcg"), modelledKinds},
		offer{"ac3", ac3Engine{}, allButCNF},
		offer{"lee", leeEngine{}, anySudoku},
		offer{"direct", puzzleEngine("direct"), anySudoku},
		offer{"lanes", puzzleEngine("lanes"), classic},
	)
}()

// Engines returns the names of the built-in engines that take p, or of them all
// if p is nil.
func Engines(p *Problem) []string {
	var names []string
	for _, l := range table {
		if p == nil || l.accepts(p) {
			names = append(names, l.name)
		}
	}
	return names
}

// engine finds the named engine, if it takes p.
func (p *Problem) engine(name string) (engine, error) {
	if k, ok := p.kind.(projectedKind); ok {
		e, err := Model(k.m).engine(name)
		return projectingEngine{e, k}, err
	}
	if strings.HasPrefix(name, "sat:") {
		return satEngine(name), nil
	}
	at := slices.IndexFunc(table, func(l offer) bool { return l.name == name })
	switch {
	case at < 0:
		return nil, fmt.Errorf("unknown engine %s%s", text.Quote(name), text.Suggest(name, slices.Values(Engines(nil))))
	case !table[at].accepts(p):
		return nil, fmt.Errorf("engine %s %s", name, table[at].refusal)
	}
	return table[at].engine, nil
}

// collect returns a visit that appends to a list.
func collect(list *[][]int) func([]int) bool {
	return func(solution []int) bool {
		*list = append(*list, solution)
		return true
	}
}

// visitAll reports whether visit took every solution.
func visitAll(solutions [][]int, visit func([]int) bool) bool {
	return !slices.ContainsFunc(solutions, func(solution []int) bool { return !visit(solution) })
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
