package lcg

// Branch and bound with the linear relaxation, which bounds the cost at each node and picks the decisions.

import (
	"context"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/lcg/relaxation"
)

type linearSearch struct {
	*worker
	relaxation *relaxation.Relaxation
}

func newLinearSearch(w *worker) strategy {
	var terms []integer.Term
	constant := w.constant
	if w.objective != nil {
		for _, t := range w.terms() {
			terms, constant = append(terms, integer.Term{Var: t.x.Var, Coeff: t.weight}), constant+t.weight*t.x.Offset
		}
	}
	r := relaxation.New(w.Model, w.cost, terms, constant)
	if r == nil {
		return nil
	}
	w.advise, w.following = func() (integer.Fact, bool) { return r.Advise(w.Store) }, true
	return &linearSearch{w, r}
}

func (l *linearSearch) advance(ctx context.Context, until int64) {
	l.relaxation.Context = ctx
	l.synchronize(ctx)
	l.relaxation.Resume(l.Store)
	for l.busy(ctx, until) {
		if l.run(ctx, until) == solved {
			l.keep()
		}
	}
}
