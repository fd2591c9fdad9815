package constraint

// Tasks that may not overlap. Each pair has literals for its order, on which the search can
// branch and learn. Overload checking and edge finding (Carlier and Pinson 1989; Vilím 2004)
// see what no pair can.

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
	"github.com/xsolve/xsolve/csp/internal/network"
)

type task struct {
	present               Lit
	start, length, demand Int
}

// tasks reads the runs of a scheduling constraint. A task that has no demand of its own has 1.
func (m *Model) tasks(vars []int, run int) []task {
	var tasks []task
	for v := range slices.Chunk(vars, run) {
		t := task{m.literal(network.Literal{Var: v[network.Present]}), m.Int(v[network.Start]), m.Int(v[network.Length]), integer.Constant(1)}
		if run == network.CumulativeVars {
			t.demand = m.Int(v[network.Demand])
		}
		tasks = append(tasks, t)
	}
	return tasks
}

// orders returns the ways, of those that are possible, for two tasks to be apart. It reports if they always are.
func (m *Model) orders(a, b task) (ways []func(), always bool) {
	for _, pair := range [][2]task{{a, b}, {b, a}} {
		overlap := m.sum([]int{1, 1, -1}, pair[0].start, pair[0].length, pair[1].start)
		least, most := m.extent(overlap)
		if always = always || most <= 0; least <= 0 {
			ways = append(ways, func() { m.atMost(overlap, 0) })
		}
	}
	return ways, always
}

// maxPairedTasks is the most tasks of one constraint whose pairs all get literals.
const maxPairedTasks = 400

func (m *Model) noOverlap(c *network.NoOverlap) {
	tasks := m.tasks(c.Vars, network.TaskVars)
	for i, a := range tasks {
		for _, b := range tasks[:i] {
			if len(tasks) > maxPairedTasks && m.Min(a.length) > 0 && m.Min(b.length) > 0 {
				continue
			}
			if ways, always := m.orders(a, b); !always {
				m.when(m.and(a.present, b.present), func() { m.either(ways...) })
			}
		}
	}
	if len(tasks) > maxPairedTasks {
		m.timetable(tasks, integer.Constant(1))
	}
	m.edgeFinding(tasks)
}

func (m *Model) noOverlap2D(c *network.NoOverlap2D) {
	across := m.tasks(c.Vars, network.BoxVars)
	down := slices.Clone(across)
	for i := range across {
		run := c.Vars[i*network.BoxVars:]
		down[i].start, down[i].length = m.Int(run[network.Start2]), m.Int(run[network.Length2])
		across[i].demand, down[i].demand = down[i].length, across[i].length
		for j := range i {
			ways, always := m.orders(across[i], across[j])
			if more, surely := m.orders(down[i], down[j]); !always && !surely {
				m.when(m.and(across[i].present, across[j].present), func() { m.either(append(ways, more...)...) })
			}
		}
	}
	if len(across) > 2 {
		m.timetable(across, m.breadth(down))
		m.timetable(down, m.breadth(across))
	}
}

// breadth returns the distance from the earliest start to the latest end.
func (m *Model) breadth(tasks []task) Int {
	first, last := network.Unbounded, -network.Unbounded
	for _, t := range tasks {
		first, last = min(first, m.Min(t.start)), max(last, m.Max(t.start)+m.Max(t.length))
	}
	return integer.Constant(last - first)
}

func (m *Model) edgeFinding(tasks []task) {
	if len(tasks) < 3 {
		return
	}
	h := m.Add(&edgeFinder{tasks: tasks}, m.guard, integer.Redundant)
	for _, t := range tasks {
		m.Watch(h, t.start)
		m.WatchMin(h, t.length)
		m.WatchLit(h, t.present)
	}
}

// An edgeFinder takes each task at its least length. If a task cannot be done with a set
// of others before their deadline, it comes after all of them.
type edgeFinder struct {
	tasks   []task
	windows []window // by rising release
	because []Fact
}

// A window is the time in which a task must be done, with time running forwards or backwards.
type window struct {
	*task
	begin                   Int
	size, release, deadline int
	finish                  int // the earliest end of the tasks from here on that are due
}

func (p *edgeFinder) Propagate(s *integer.Store) bool {
	p.windows = p.windows[:0]
	for i := range p.tasks {
		if t := &p.tasks[i]; s.IsTrue(t.present) && s.Min(t.length) > 0 {
			p.windows = append(p.windows, window{task: t, begin: t.start, size: s.Min(t.length)})
		}
	}
	if !p.sweep(s) {
		return false
	}
	for i, w := range p.windows {
		p.windows[i].begin = w.begin.Plus(w.size).Neg()
	}
	return p.sweep(s)
}

func (p *edgeFinder) sweep(s *integer.Store) bool {
	windows := p.windows
	for i := range windows {
		w := &windows[i]
		w.release, w.deadline = s.Min(w.begin), s.Max(w.begin)+w.size
	}
	slices.SortFunc(windows, func(a, b window) int { return a.release - b.release })
	s.Steps += int64(len(windows) * (len(windows) + 8))
	for j := range windows {
		due := windows[j].deadline
		work, finish, critical := 0, -2*network.Unbounded, 0 // critical is where the tasks that finish last begin
		for i := len(windows) - 1; i >= 0; i-- {
			w := &windows[i]
			if w.deadline <= due {
				if work += w.size; w.release+work > finish {
					finish, critical = w.release+work, i
				}
			}
			w.finish = w.release + work
		}
		if finish > due {
			p.because = p.because[:0]
			p.confine(critical, due, windows[critical].release, finish-1)
			return s.Fail(p.because...)
		}
		from := 0 // where the tasks that finish last begin, of those up to i
		for i := range windows {
			w := &windows[i]
			if w.finish > windows[from].finish {
				from = i
			}
			if w.deadline <= due || s.Min(w.begin) >= finish || windows[from].finish+w.size <= due {
				continue
			}
			if !p.after(s, w, from, due) {
				return false
			}
		}
	}
	return true
}

// after puts w after the tasks from a place on that are due, as it does not fit among them.
func (p *edgeFinder) after(s *integer.Store, w *window, from, due int) bool {
	last := -1
	for i := from; i < len(p.windows); i++ {
		if p.windows[i].deadline <= due && (last < 0 || p.windows[i].finish > p.windows[last].finish) {
			last = i
		}
	}
	if last < 0 || p.windows[last].finish <= s.Min(w.begin) {
		return true
	}
	release := p.windows[from].release
	p.because = append(p.because[:0], integer.Is(w.present), w.length.AtLeast(w.size), w.begin.AtLeast(release))
	p.confine(from, due, release, p.windows[from].finish+w.size-1)
	for _, other := range p.windows[last:] {
		if other.deadline <= due {
			p.because = append(p.because, other.begin.AtLeast(p.windows[last].release))
		}
	}
	return s.Deduce(w.begin.AtLeast(p.windows[last].finish), p.because...)
}

// confine says that the tasks from a place on that are due lie between two times.
func (p *edgeFinder) confine(from, due, begin, end int) {
	for _, w := range p.windows[from:] {
		if w.deadline <= due {
			p.because = append(p.because, integer.Is(w.present), w.length.AtLeast(w.size), w.begin.AtLeast(begin), w.begin.AtMost(end-w.size))
		}
	}
}
