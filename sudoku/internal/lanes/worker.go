package lanes

import "context"

// A worker answers requests on one thread.
type worker struct {
	guard
	kernel Kernel
	scalar scalarSearch
	vector *vector // nil for the Scalar kernel
}

func newWorker(k Kernel) *worker {
	w := &worker{guard: guard{patience: patience}, kernel: k}
	if k != Scalar {
		w.vector = newVector(k)
	}
	return w
}

// run is [Solver.Run] for one thread and a positive limit.
func (w *worker) run(ctx context.Context, r *Request, answers []Answer) error {
	w.ctx = ctx
	if err := w.poll(); err != nil {
		abandon(answers)
		return err
	}
	if w.vector == nil {
		return w.walk(r, answers)
	}
	err := w.vector.run(&w.guard, r, answers)
	if err != nil || !r.Solve {
		return err
	}
	// Which of several solutions a lane meets first depends on the help it had
	// from other lanes. The scalar search's first depends on nothing.
	for i := range answers {
		if a := &answers[i]; a.Count > 1 {
			w.begin(r, i)
			first, err := w.scalar.next(&w.guard)
			if err != nil {
				for j := range answers[i:] {
					answers[i+j].Stopped = answers[i+j].Count > 1
				}
				return err
			}
			first.digits(&a.Solution)
		}
	}
	return nil
}

// begin sets the search at the root of puzzle i.
func (w *worker) begin(r *Request, i int) {
	var root board
	w.kernel.load(&root, r, i)
	w.scalar.start(&root)
}

// walk answers the puzzles one by one.
func (w *worker) walk(r *Request, answers []Answer) error {
	for i := range answers {
		a := &answers[i]
		*a = Answer{}
		w.begin(r, i)
		for a.Count < r.Limit {
			solution, err := w.scalar.next(&w.guard)
			a.Nodes = w.scalar.nodes
			if err != nil {
				a.Stopped = true
				abandon(answers[i+1:])
				return err
			}
			if solution == nil {
				break
			}
			if a.Count == 0 && r.Solve {
				solution.digits(&a.Solution)
			}
			a.Count++
			w.unreported++
		}
	}
	return nil
}

// abandon marks answers whose search never began.
func abandon(answers []Answer) {
	for i := range answers {
		answers[i] = Answer{Stopped: true}
	}
}
