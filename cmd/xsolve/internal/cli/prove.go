package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/atomicfile"
)

func proveVerb() verb {
	return verb{
		name: "prove", operands: "INPUT DIR", common: allCommon &^ withEngine,
		summary: "write a proof that there is no solution, or no second one",
		about: `DIR gets problem.cnf, which is the export and a clause that blocks the printed solution if there
is one, and proof.drat, which refutes it. "xsolve verify --proof" and drat-trim check the pair.
If there are several solutions, nothing is written and the exit code is 1.`,
		examples: []example{
			{"xsolve prove --require 1,13 examples/queens8.dlx proof", "only one solution has these two queens"},
			{"xsolve verify --proof proof/proof.drat proof/problem.cnf", "prints ok"},
		},
		setUp: func(*pflag.FlagSet) action { return runProve },
	}
}

// A proveRecord also tells where the files are.
type proveRecord struct {
	app.Record
	Problem string `json:"problem"`
	Proof   string `json:"proof"`
}

// store writes both files, or neither.
func (r proveRecord) store(proof, formula func(io.Writer) error) error {
	return atomicfile.Write(r.Proof, func(w io.Writer) error {
		if err := proof(w); err != nil {
			return err
		}
		return atomicfile.Write(r.Problem, formula)
	})
}

func runProve(ctx context.Context, s *session, args []string) error {
	o, dir, ok := operandAndFile(args)
	if !ok {
		return errors.New("prove takes INPUT and DIR")
	}
	r := proveRecord{Problem: filepath.Join(dir, "problem.cnf"), Proof: filepath.Join(dir, "proof.drat")}
	for _, path := range []string{r.Problem, r.Proof} {
		if isAmong(path, args) {
			return fmt.Errorf("%s would replace the input: choose another folder", path)
		}
	}
	return s.answerOne(ctx, o, func(ctx context.Context, j *job) (err error) {
		if _, err := os.Stat(dir); err != nil {
			if err := os.MkdirAll(dir, 0o777); err != nil {
				return err
			}
			defer os.Remove(dir) //nolint:errcheck // This fails, as it should, if there is a proof in it.
		}
		defer s.progress.spin()()
		r.Record, err = app.Prove(ctx, app.ProveRequest{Request: j.request(), Store: r.store})
		return j.show(r, err, func() error {
			if r.Status == kind.None {
				j.note("%s refutes %s: there is no solution", r.Proof, r.Problem)
			} else {
				j.note("%s refutes %s: there is no other solution", r.Proof, r.Problem)
			}
			return j.printAnswer(r.Record)
		})
	})
}
