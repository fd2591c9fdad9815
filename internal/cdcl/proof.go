package cdcl

import (
	"bufio"
	"strconv"
)

// Log makes the solver write a DRAT proof, as text, of every clause it derives
// or drops. Call it before adding clauses; errors stay in w until it is flushed.
func (e *engine) Log(w *bufio.Writer) { e.proof = &proof{w} }

// A proof that is nil writes nothing.
type proof struct{ w *bufio.Writer }

func (p *proof) add(clause []Lit) {
	if p != nil {
		p.write("", clause)
	}
}

func (p *proof) remove(clause []Lit) {
	if p != nil {
		p.write("d ", clause)
	}
}

func (p *proof) write(prefix string, clause []Lit) {
	line := append(p.w.AvailableBuffer(), prefix...)
	for _, l := range clause {
		line = append(strconv.AppendInt(line, int64(l.dimacs()), 10), ' ')
	}
	p.w.Write(append(line, "0\n"...))
}
