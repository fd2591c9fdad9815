package lanes

// Each lane runs a depth-first search of its own. A sweep leaves it in one of
// four states:
//
//	dead     it met a contradiction, and takes its next branch
//	solved   it is counted, and takes its next branch
//	stuck    no cell was settled, so it guesses
//	moving   it needs nothing but another sweep
//
// A lane out of branches takes the next puzzle. When there is none, it takes the
// oldest branch of a busy lane, so a lone hard puzzle still fills the vector.

const allLanes = 1<<width - 1

// A lane is the part of a search that stays out of the vectors.
type lane struct {
	puzzle      int
	bottom, top int // the postponed branches are stack[bottom:top]
	barren      int // guesses since the last solution
	stack       [maxDepth + 1]board
}

// A vector runs the lanes.
type vector struct {
	*block // allocated alone, which aligns it to a cache line
	kernel Kernel
	lanes  [width]lane
	busy   uint32 // the lanes with a board
	tested uint32 // those that have backtracked since they started

	request Request
	answers []Answer
	begun   int // the number of puzzles handed out
}

func newVector(k Kernel) *vector { return &vector{block: new(block), kernel: k} }

// run answers a request. Of several solutions it may give any.
func (v *vector) run(g *guard, r *Request, answers []Answer) error {
	v.request, v.answers, v.begun, v.busy = *r, answers, 0, 0
	err := v.search(g)
	for m := v.busy; m != 0; m &= m - 1 {
		answers[v.lanes[lowest(m)].puzzle].Stopped = true
	}
	abandon(answers[v.begun:])
	v.request, v.answers = Request{}, nil
	return err
}

func (v *vector) search(g *guard) error {
	for sweeps := 1; ; sweeps++ {
		if v.busy != allLanes {
			if v.fill(); v.busy == 0 {
				return nil
			}
		}
		if sweeps%pollInterval == 0 {
			if err := g.poll(); err != nil {
				return err
			}
		}
		alive, quiet, full := v.sweep(v.kernel, v.busy)
		solved, stuck := alive&quiet&full, alive&quiet&^full
		if v.busy&stuck != 0 {
			v.fork(v.kernel, v.busy&stuck)
		}
		for m := v.busy & solved; m != 0; m &= (m - 1) & v.busy {
			v.count(lowest(m))
			g.unreported++
		}
		for m := v.busy & stuck; m != 0; m &= m - 1 {
			i := lowest(m)
			if v.postpone(i); v.lanes[i].barren >= g.patience {
				if err := v.escape(g, i); err != nil {
					return err
				}
			}
		}
		for m := v.busy & (^alive | solved); m != 0; m &= m - 1 {
			v.backtrack(lowest(m))
		}
	}
}

// fill finds work for the idle lanes.
func (v *vector) fill() {
	var root board
	for ; v.busy != allLanes && v.begun < len(v.answers); v.begun++ {
		v.answers[v.begun] = Answer{}
		v.kernel.load(&root, &v.request, v.begun)
		v.start(v.begun, &root)
	}
	if v.request.Solve && v.request.Limit == 1 {
		return // the first solution found is the answer, so no lane may race another
	}
	// A lane that has never backtracked may well reach its limit unaided.
	for m := v.busy & v.tested; m != 0 && v.busy != allLanes; m &= m - 1 {
		if donor := &v.lanes[lowest(m)]; donor.bottom < donor.top {
			v.start(donor.puzzle, &donor.stack[donor.bottom])
			donor.bottom++
		}
	}
}

// start sets an idle lane to search b, a part of a puzzle.
func (v *vector) start(puzzle int, b *board) {
	i := lowest(^v.busy)
	l := &v.lanes[i]
	l.puzzle, l.bottom, l.top, l.barren = puzzle, 0, 0, 0
	v.current.put(i, b)
	v.busy |= 1 << i
	v.tested &^= 1 << i
}

// count records the solution in lane i. At the limit, it frees all lanes that
// work on that puzzle.
func (v *vector) count(i int) {
	l := &v.lanes[i]
	a := &v.answers[l.puzzle]
	if a.Count == 0 && v.request.Solve {
		var solution board
		v.current.get(i, &solution)
		solution.digits(&a.Solution)
	}
	l.barren = 0
	if a.Count++; a.Count < v.request.Limit {
		return
	}
	for j := range v.lanes {
		if v.lanes[j].puzzle == l.puzzle {
			v.busy &^= 1 << j
		}
	}
}

// backtrack moves lane i to its latest postponed branch, or frees it.
func (v *vector) backtrack(i int) {
	l := &v.lanes[i]
	if l.top == l.bottom {
		v.busy &^= 1 << i
		return
	}
	l.top--
	v.tested |= 1 << i
	v.current.put(i, &l.stack[l.top])
}

// postpone stacks the branch that a fork has split off lane i.
func (v *vector) postpone(i int) {
	l := &v.lanes[i]
	v.rest.get(i, &l.stack[l.top])
	l.top++
	l.barren++
	v.answers[l.puzzle].Nodes++
}

// escape backtracks in lane i until its board has a solution.
func (v *vector) escape(g *guard, i int) error {
	l := &v.lanes[i]
	l.barren = 0
	for v.busy>>i&1 != 0 {
		var b board
		v.current.get(i, &b)
		if ok, err := g.solvable(&b, &v.answers[l.puzzle].Nodes); ok || err != nil {
			return err
		}
		v.backtrack(i)
	}
	return nil
}
