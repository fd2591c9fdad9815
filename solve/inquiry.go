package solve

import "context"

// An inquiry asks an engine many questions about one subject.
type inquiry struct {
	subject
	settings
	ctx     context.Context
	problem *Problem
}

func newInquiry(ctx context.Context, p *Problem, with []Setting) (*inquiry, error) {
	q := &inquiry{settings: newSettings(with), ctx: ctx, problem: p}
	q.progress = nil // It would start again with each question.
	var err error
	if q.subject, err = p.subject(); err == nil {
		_, err = p.engine(q.engine)
	}
	return q, err
}

// list returns the solutions of a problem derived from the subject, up to a
// limit, and adds the work to the stats.
func (q *inquiry) list(p *Problem, limit int64) (found [][]int, err error) {
	if err := q.ctx.Err(); err != nil {
		return nil, err
	}
	e, err := p.engine(q.engine)
	if err != nil {
		e = autoEngine{} // The engine takes the subject, but this lacks its costs, say.
	}
	s := q.settings
	s.limit, s.stats = limit, new(Stats)
	err = e.each(q.ctx, p, s, collect(&found))
	q.stats.Engine, q.stats.Nodes = s.stats.Engine, q.stats.Nodes+s.stats.Nodes
	return found, err
}
