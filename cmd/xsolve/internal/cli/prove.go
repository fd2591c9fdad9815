package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/base/atomicfile"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve"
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
	record
	Problem string `json:"problem"`
	Proof   string `json:"proof"`
}

func runProve(ctx context.Context, s *session, operands []string) error {
	if len(operands) != 2 {
		return errors.New("prove takes INPUT and DIR")
	}
	dir := operands[1]
	files := proveRecord{Problem: filepath.Join(dir, "problem.cnf"), Proof: filepath.Join(dir, "proof.drat")}
	if sameFile(operands[0], files.Problem) {
		return fmt.Errorf("%s would replace the input: choose another folder", files.Problem)
	}
	return s.answerOne(ctx, operands[0], func(ctx context.Context, j *job) error {
		if _, err := os.Stat(dir); err != nil {
			if err := os.MkdirAll(dir, 0o777); err != nil {
				return err
			}
			defer os.Remove(dir) //nolint:errcheck // This fails, as it should, if there is a proof in it.
		}
		defer s.progress.spin()()
		solution, err := j.prove(ctx, files)
		if err != nil {
			return err
		}
		return j.printProved(solution, files)
	})
}

// prove writes the files, and returns the only solution, or nil if there is none.
func (j *job) prove(ctx context.Context, files proveRecord) ([]int, error) {
	form, err := j.asCNF(ctx)
	if err != nil {
		return nil, err
	}
	model, err := j.refute(ctx, form.Problem, files)
	if !errors.Is(err, sat.ErrSatisfiable) {
		return nil, err
	}
	solution, err := form.Decode(model)
	if err != nil {
		return nil, err
	}
	others, err := form.Problem.Without(model)
	if err != nil {
		return nil, err
	}
	if _, err = j.refute(ctx, others, files); errors.Is(err, sat.ErrSatisfiable) {
		err = codedError{errors.New(`there is more than one solution, so there is nothing to prove; "xsolve why" shows two`), exitNone}
	}
	return solution, err
}

// refute writes both files, or neither; see sat.Refute.
func (j *job) refute(ctx context.Context, f *sat.Formula, files proveRecord) (model sat.Model, err error) {
	var stats sat.Stats
	err = atomicfile.Write(files.Proof, func(proof io.Writer) error {
		if model, err = sat.Refute(ctx, f, proof, sat.Seed(j.session.seed), sat.Record(&stats)); err != nil {
			return err
		}
		return atomicfile.Write(files.Problem, func(w io.Writer) error { return f.Write(w) })
	})
	j.searched = solve.Stats{Engine: stats.Engine, Nodes: j.searched.Nodes + stats.Nodes}
	return model, err
}

func (j *job) printProved(solution []int, r proveRecord) error {
	switch {
	case j.session.json && solution == nil:
		r.record = j.record(statusNone)
		return writeJSON(j.out, r)
	case j.session.json:
		r.record = j.solutionRecord(solution)
		r.Unique = new(true)
		return writeJSON(j.out, r)
	case solution == nil:
		j.note("%s refutes %s: there is no solution", r.Proof, r.Problem)
		j.printStatus(statusNone)
		return nil
	}
	j.note("%s refutes %s: there is no other solution", r.Proof, r.Problem)
	return j.printSolution(solution, "")
}

// verifyProof answers verify --proof.
func verifyProof(ctx context.Context, s *session, proof string, operands []string) error {
	if operands = input.Operands(operands); len(operands) > 1 || operands[0] == input.Stdin && proof == input.Stdin {
		return errors.New("verify --proof PROOF takes one CNF, and only one of the two may be -")
	}
	return s.answerOne(ctx, operands[0], func(ctx context.Context, j *job) error {
		if j.Kind != input.CNF {
			return fmt.Errorf("%w; give the problem.cnf that was written with the proof", j.Refuse("verify --proof"))
		}
		err := s.readOperand(ctx, proof, func(r io.Reader) error { return sat.CheckProof(ctx, j.Formula, r) })
		if _, malformed := errors.AsType[*sat.InputError](err); err != nil && !malformed && !errors.Is(err, sat.ErrBadProof) {
			return err
		}
		line, r := "ok", verifyRecord{j.record(statusNone), new(err == nil)}
		if err != nil {
			j.raise(exitNone)
			j.say("%v", err)
			line, r.Status, r.Error = "wrong", statusError, err.Error()
		}
		if s.json {
			return writeJSON(j.out, r)
		}
		_, err = fmt.Fprintln(j.out, line)
		return err
	})
}
