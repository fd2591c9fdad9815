package kind

import (
	"bytes"
	"fmt"
	"io"

	"github.com/xsolve/xsolve/sat"
)

// WCNF is the kind of weighted formulas, as MaxSAT solvers take them. A solution
// satisfies the hard clauses, and costs the weights of the soft ones that it falsifies.
var WCNF = &Kind{
	Noun:    "a weighted CNF formula",
	Clausal: true,
	Read: func(r io.Reader, _ string) (Instance, error) {
		f, err := sat.ReadWeighted(r)
		return formula{f: f}, err
	},
	Closing: CNF.Closing,
}

// writeWeighted writes a model as the MaxSAT Evaluations ask: its cost, the verdict, and a bit for each variable.
func writeWeighted(w io.Writer, m sat.Model, cost int64, optimal bool) error {
	verdict, bits := "SATISFIABLE", bytes.Repeat([]byte("0"), len(m))
	if optimal {
		verdict = "OPTIMUM FOUND"
	}
	for i, l := range m {
		if l > 0 {
			bits[i] = '1'
		}
	}
	_, err := fmt.Fprintf(w, "o %d\ns %s\nv %s\n", cost, verdict, bits)
	return err
}
