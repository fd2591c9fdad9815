package draft

import (
	"fmt"

	"github.com/xsolve/xsolve/csp/internal/expr"
	"github.com/xsolve/xsolve/csp/internal/network"
)

// Runs collects the variables of a scheduling constraint, task by task, and
// ensures what package network asks of them.
type Runs struct {
	Vars             network.Vars
	scope            Scope
	lengths, demands sum
}

// A Run takes the parts of one task.
type Run struct {
	runs    *Runs
	present Scope
}

// Runs starts a scheduling constraint.
func (s Scope) Runs() *Runs { return &Runs{scope: s} }

// Next starts the run of a task that is present where a condition holds.
func (r *Runs) Next(present expr.Expr) Run {
	r.Vars = append(r.Vars, r.scope.truth(r.scope.literal(present)))
	return Run{r, r.scope.If(present)}
}

// Span adds a start and a length.
func (r Run) Span(start, length expr.Expr) {
	s := r.present
	x, y := s.Variable(start), s.Natural(length)
	if s.Variables[x].Magnitude()+s.Variables[y].Magnitude() > uint(network.MaxSum) {
		s.Overflow(fmt.Sprintf("the end of the task that starts at %q", s.Variables[x].Name))
	}
	s.addTerm(&r.runs.lengths, 1, y)
	r.runs.Vars = append(r.runs.Vars, x, y)
}

// Demand adds a demand.
func (r Run) Demand(demand expr.Expr) {
	x := r.present.Natural(demand)
	r.present.addTerm(&r.runs.demands, 1, x)
	r.runs.Vars = append(r.runs.Vars, x)
}
