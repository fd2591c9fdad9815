package csp

import "github.com/xsolve/xsolve/csp/internal/draft"

// Extend returns a Builder that starts with all that m has, to build a model
// with more. The variables keep their numbers, and m stays as it is.
func (m *Model) Extend() *Builder {
	return &Builder{view: draft.Scope{Draft: draft.Resume(m.net, m.current(), m.notes)}}
}
