package lcg

// Branch and bound with the linear relaxation, which bounds the cost at each node and picks the decisions.

import (
	"context"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/lcg/relaxation"
)

type linearSearch struct{ *worker }

func newLinearSearch(w *worker) strategy {
	var terms []integer.Term
	constant := w.constant
	if w.objective != nil {
		for _, t := range w.terms() {
			terms, constant = append(terms, integer.Term{Var: t.x.Var, Coeff: t.weight}), constant+t.weight*t.x.Offset
		}
	}
	if w.relaxation = relaxation.New(w.Model, w.cost, terms, constant); w.relaxation == nil {
		return nil
	}
	return linearSearch{w}
}

func (l linearSearch) advance(ctx context.Context, until int64) {
	l.synchronize(ctx)
	for l.busy(ctx, until) {
		if l.run(ctx, until) == solved {
			l.keep()
		}
	}
}
