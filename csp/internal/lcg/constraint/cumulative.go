package constraint

// Cumulative resources, by time-tabling (Schutt, Feydy, Stuckey and Wallace, "Explaining the
// Cumulative Propagator", 2011). From its latest start to its earliest end, a task is sure to
// run. Those parts add up to a profile, and no task may run where it would not fit on top.

import (
	"slices"

	"github.com/xsolve/xsolve/csp/internal/lcg/integer"
)

func (m *Model) cumulative(tasks []task, capacity Int) {
	tasks = slices.DeleteFunc(tasks, func(t task) bool {
		return m.IsFalse(t.present) || m.Max(t.length) == 0 || m.Max(t.demand) == 0
	})
	var large []task // no two of these fit side by side
	for _, t := range tasks {
		if m.Max(t.demand) > m.Min(capacity) {
			m.when(m.and(t.present, m.Lit(t.length.AtLeast(1))), func() { m.precede(t.demand, capacity) })
		}
		if 2*m.Min(t.demand) > m.Max(capacity) {
			large = append(large, t)
		}
	}
	m.timetable(tasks, capacity)
	m.edgeFinding(large)
}

func (m *Model) timetable(tasks []task, capacity Int) {
	h := m.Add(&timetable{tasks: tasks, capacity: capacity, parts: make([]part, len(tasks))}, m.guard, integer.Costly)
	for _, t := range tasks {
		m.Watch(h, t.start)
		m.WatchMin(h, t.length, t.demand)
		m.WatchLit(h, t.present)
	}
	m.WatchMin(h, capacity.Neg())
}

type timetable struct {
	tasks    []task
	capacity Int
	parts    []part // by task
	changes  []change
	profile  []part // ascending and apart
	because  []Fact
}

// A part is a use of the resource from begin until before end.
type part struct{ begin, end, height int }

func (p part) covers(q part) bool { return p.begin <= q.begin && q.end <= p.end }

type change struct{ time, height int }

func (p *timetable) Propagate(s *integer.Store) bool {
	peak, tallest := p.build(s)
	if peak.height > s.Min(p.capacity) {
		height, middle := min(peak.height, s.Max(p.capacity)+1), peak.begin+(peak.end-peak.begin)/2
		p.because = p.because[:0]
		p.fill(s, middle, middle+1, height, -1)
		if !s.Deduce(p.capacity.AtLeast(height), p.because...) {
			return false
		}
	}
	capacity := s.Max(p.capacity)
	if len(p.profile) == 0 || peak.height+tallest <= capacity {
		return true
	}
	for i := range p.tasks {
		t := &p.tasks[i]
		if s.IsFalse(t.present) || s.Min(t.length) == 0 || peak.height+s.Max(t.demand) <= capacity {
			continue
		}
		if s.IsOpen(t.present) {
			if !p.refuse(s, i) {
				return false
			}
		} else if !s.Fixed(t.start) && (!p.delay(s, i) || !p.advance(s, i)) || !s.Fixed(t.demand) && !p.shrink(s, i) {
			return false
		}
	}
	return true
}

// build makes the profile. It returns its highest part, and the greatest demand that a task may have.
func (p *timetable) build(s *integer.Store) (peak part, tallest int) {
	p.changes, p.profile = p.changes[:0], p.profile[:0]
	for i := range p.tasks {
		t := &p.tasks[i]
		sure := part{s.Max(t.start), s.Min(t.start) + s.Min(t.length), s.Min(t.demand)}
		if sure.begin < sure.end && sure.height > 0 && s.IsTrue(t.present) {
			p.changes = append(p.changes, change{sure.begin, sure.height}, change{sure.end, -sure.height})
		} else {
			sure = part{}
		}
		p.parts[i], tallest = sure, max(tallest, s.Max(t.demand))
	}
	slices.SortFunc(p.changes, func(a, b change) int { return a.time - b.time })
	s.Steps += int64(2*len(p.tasks) + 4*len(p.changes))
	height := 0
	for i, c := range p.changes {
		if height += c.height; height > 0 && p.changes[i+1].time > c.time {
			next := part{c.time, p.changes[i+1].time, height}
			if p.profile = append(p.profile, next); height > peak.height {
				peak = next
			}
		}
	}
	return peak, tallest
}

// fill says that tasks, one excepted, use at least so much from begin until before end.
func (p *timetable) fill(s *integer.Store, begin, end, height, except int) {
	spare := -height
	for i, sure := range p.parts {
		if i != except && sure.covers(part{begin: begin, end: end}) {
			spare += sure.height
		}
	}
	for i, sure := range p.parts {
		if i == except || !sure.covers(part{begin: begin, end: end}) {
			continue
		}
		if sure.height <= spare {
			spare -= sure.height
			continue
		}
		t := &p.tasks[i]
		p.because = append(p.because, t.start.AtMost(begin), t.start.AtLeast(end-s.Min(t.length)))
		p.size(s, t, sure.height)
		if t.present != integer.True {
			p.because = append(p.because, integer.Is(t.present))
		}
	}
	s.Steps += int64(len(p.parts))
}

// size says that a task has its least length, and the given demand.
func (p *timetable) size(s *integer.Store, t *task, demand int) {
	if length := s.Min(t.length); length > s.RootMin(t.length) {
		p.because = append(p.because, t.length.AtLeast(length))
	}
	if demand > s.RootMin(t.demand) {
		p.because = append(p.because, t.demand.AtLeast(demand))
	}
}

// crowded says that task i, if it has the given demand, cannot run at any time from begin until before end.
func (p *timetable) crowded(s *integer.Store, i, demand, begin, end int) {
	capacity := s.Max(p.capacity)
	p.because = append(p.because, p.capacity.AtMost(capacity))
	p.fill(s, begin, end, capacity+1-demand, i)
}

// blocks reports whether task i does not fit on a part of the profile.
func (p *timetable) blocks(s *integer.Store, at part, i int) bool {
	return at.height+s.Min(p.tasks[i].demand) > s.Max(p.capacity) && !p.parts[i].covers(at)
}

// from returns the place of the first part of the profile that ends after a time.
func (p *timetable) from(time int) int {
	k, _ := slices.BinarySearchFunc(p.profile, time, func(at part, time int) int { return at.end - 1 - time })
	return k
}

// delay raises the start of task i past the parts that it would meet and not fit on.
func (p *timetable) delay(s *integer.Store, i int) bool {
	t := &p.tasks[i]
	for _, at := range p.profile[p.from(s.Min(t.start)):] {
		length, start := s.Min(t.length), s.Min(t.start)
		if at.begin >= start+length {
			break
		}
		if s.Steps++; at.end <= start || !p.blocks(s, at, i) {
			continue
		}
		met := min(at.end, start+length) - 1
		p.because = append(p.because[:0], integer.Is(t.present), t.start.AtLeast(met+1-length))
		p.size(s, t, s.Min(t.demand))
		if p.crowded(s, i, s.Min(t.demand), met, at.end); !s.Deduce(t.start.AtLeast(at.end), p.because...) {
			return false
		}
	}
	return true
}

// advance is delay with time running backwards.
func (p *timetable) advance(s *integer.Store, i int) bool {
	t := &p.tasks[i]
	for k := min(p.from(s.Max(t.start)+s.Min(t.length)-1), len(p.profile)-1); k >= 0; k-- {
		at, length, start := p.profile[k], s.Min(t.length), s.Max(t.start)
		if at.end <= start {
			break
		}
		if s.Steps++; at.begin >= start+length || !p.blocks(s, at, i) {
			continue
		}
		met := max(at.begin, start)
		p.because = append(p.because[:0], integer.Is(t.present), t.start.AtMost(met))
		p.size(s, t, s.Min(t.demand))
		if p.crowded(s, i, s.Min(t.demand), at.begin, met+1); !s.Deduce(t.start.AtMost(at.begin-length), p.because...) {
			return false
		}
	}
	return true
}

// certain calls deduce with each part of the profile that task i runs in if it is present, cut to one moment.
func (p *timetable) certain(s *integer.Store, i int, deduce func(at part) bool) bool {
	t := &p.tasks[i]
	begin, end := s.Max(t.start), s.Min(t.start)+s.Min(t.length)
	for _, at := range p.profile[p.from(begin):] {
		if at.begin = max(at.begin, begin); at.begin >= end {
			break
		}
		at.end = at.begin + 1
		p.because = append(p.because[:0], t.start.AtMost(at.begin), t.start.AtLeast(at.end-s.Min(t.length)))
		if !deduce(at) {
			return false
		}
	}
	return true
}

// refuse leaves task i out if it would not fit.
func (p *timetable) refuse(s *integer.Store, i int) bool {
	t := &p.tasks[i]
	return p.certain(s, i, func(at part) bool {
		if !p.blocks(s, at, i) {
			return true
		}
		p.size(s, t, s.Min(t.demand))
		p.crowded(s, i, s.Min(t.demand), at.begin, at.end)
		return s.Deduce(integer.Is(t.present.Not()), p.because...)
	})
}

// shrink limits the demand of task i to what the others leave.
func (p *timetable) shrink(s *integer.Store, i int) bool {
	t := &p.tasks[i]
	return p.certain(s, i, func(at part) bool {
		room := s.Max(p.capacity) - at.height
		if p.parts[i].covers(at) {
			room += p.parts[i].height
		}
		if room >= s.Max(t.demand) {
			return true
		}
		p.because = append(p.because, integer.Is(t.present))
		p.size(s, t, 0)
		p.crowded(s, i, room+1, at.begin, at.end)
		return s.Deduce(t.demand.AtMost(room), p.because...)
	})
}
