package sat

import (
	"bufio"
	"context"
	"io"

	"github.com/xsolve/xsolve/exactcover"
)

// WriteEncoded writes what [Formula.Write] would write of the formula that [Encode] makes,
// but never holds the clauses. It makes them twice, since the header must give their number.
// So if the formula is too large, nothing is written.
func WriteEncoded(ctx context.Context, w io.Writer, p *exactcover.Problem, encoding Encoding) error {
	c := &Cover{problem: p}
	b := NewBuilder(p.NumOptions(), encoding)
	b.stream = func([]Lit) {}
	if err := c.state(ctx, b); err != nil {
		return err
	}
	out := bufio.NewWriterSize(w, 64<<10)
	b.formula.writeHeader(out, b.unstored.clauses)
	again := NewBuilder(p.NumOptions(), encoding)
	again.stream = func(clause []Lit) {
		if _, err := out.Write(appendClause(out.AvailableBuffer(), clause)); err != nil {
			again.fail(err)
		}
	}
	if err := c.state(ctx, again); err != nil {
		return err
	}
	return out.Flush()
}
