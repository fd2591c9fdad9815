package auto

import (
	"encoding/binary"
	"errors"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/search"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/cube"
)

// A listing passes on each solution once, though several searches take turns.
// It remembers what each has shown, and one that has shown a great deal is seen through.
type listing struct {
	yield func(exactcover.Solution) bool

	recent  []byte              // the keys of what the latest search has shown, each after its length
	earlier map[string]struct{} // those of the searches before it
}

// settle ends a turn, so that its solutions will be known again.
func (l *listing) settle() {
	for len(l.recent) > 0 {
		if l.earlier == nil {
			l.earlier = make(map[string]struct{})
		}
		end := 4 + binary.LittleEndian.Uint32(l.recent)
		l.earlier[string(l.recent[4:end])], l.recent = struct{}{}, l.recent[end:]
	}
}

// show returns the Show of one more search of m.
func (l *listing) show(m *matrix.Matrix, p plan) func([]int32) bool {
	shown := 0
	return func(options []int32) bool {
		remember := shown < search.MaxTrialShown
		shown += search.SizeShown(options)
		solution := p.solution(m, options)
		return !l.isNew(solution, remember) || l.yield(solution)
	}
}

// offer passes on a solution that has turned up outside the searches, and reports whether to go on.
func (l *listing) offer(solution exactcover.Solution) bool {
	l.settle()
	return !l.isNew(solution, true) || l.yield(solution)
}

// isNew reports whether a solution has not been passed on before, and if asked,
// remembers it.
func (l *listing) isNew(solution exactcover.Solution, remember bool) bool {
	if !remember && len(l.earlier) == 0 {
		return true
	}
	start := len(l.recent)
	l.recent = binary.LittleEndian.AppendUint32(l.recent, uint32(4*len(solution)))
	for _, k := range solution {
		l.recent = binary.LittleEndian.AppendUint32(l.recent, uint32(k))
	}
	_, seen := l.earlier[string(l.recent[start+4:])]
	if seen || !remember {
		l.recent = l.recent[:start]
	}
	return !seen
}

// List passes each solution of the input that m stands for to yield, until that
// returns false.
func (s *Session) List(m *matrix.Matrix, yield func(exactcover.Solution) bool) error {
	inst := newListing(m, yield)
	if err := s.attempt(inst); !errors.Is(err, search.ErrTrial) {
		return err
	}
	inst = s.reduced(inst)
	parts := s.partsOf(inst.m)
	if parts == nil {
		return s.finish(inst)
	}
	s.picked = append(s.picked, factoring)
	inst.list.settle()
	return s.listProduct(inst.m, parts, func(solution exactcover.Solution) bool {
		return !inst.list.isNew(solution, false) || yield(solution)
	})
}

func newListing(m *matrix.Matrix, yield func(exactcover.Solution) bool) *instance {
	inst := newInstance(m, cube.Whole())
	inst.list = &listing{yield: yield}
	return inst
}
