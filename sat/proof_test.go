package sat_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/internal/testkit/testenv"
	"github.com/xsolve/xsolve/sat"
)

func TestEveryRefutationChecks(t *testing.T) {
	formulas := []*sat.Formula{pigeons(7)}
	for seed := range 150 {
		formulas = append(formulas, untidy(seeded(seed)), threshold(seeded(seed), 10+seed/2))
	}
	for _, f := range formulas {
		var proof bytes.Buffer
		_, err := sat.Refute(t.Context(), f, &proof)
		if err == nil {
			if !bytes.HasSuffix(append([]byte("\n"), proof.Bytes()...), []byte("\n0\n")) {
				t.Fatalf("no empty clause ends the proof of\n%s", dimacs(f))
			}
			err = sat.CheckProof(t.Context(), f, &proof)
		}
		if err != nil && !errors.Is(err, sat.ErrSatisfiable) {
			t.Fatalf("%v, for\n%s", err, dimacs(f))
		}
	}
}

const square = "p cnf 3 8\n1 2 3 0\n1 2 -3 0\n1 -2 3 0\n1 -2 -3 0\n-1 2 3 0\n-1 2 -3 0\n-1 -2 3 0\n-1 -2 -3 0\n"

func TestEveryNeededLineIsMissed(t *testing.T) {
	steps := []string{"1 2 0", "1 0", "2 0"}
	check := func(steps []string) error {
		return sat.CheckProof(t.Context(), parse(square), strings.NewReader(strings.Join(steps, "\n")+"\n0\n"))
	}
	wantError(t, check(steps), nil)
	wantError(t, check(nil), sat.ErrBadProof)
	wantError(t, check(steps[:2]), sat.ErrBadProof)
	wantError(t, check(slices.Delete(slices.Clone(steps), 1, 2)), sat.ErrBadProof)
	wantError(t, check(append([]string{"d 3 2 1 0", "d 1 2 -3 0"}, steps...)), sat.ErrBadProof)
}

func TestProofForms(t *testing.T) {
	for proof, want := range map[string]string{
		"c hi\r\n1\r\n2 0 1 0\r\nd 1 2 0\r\n2 0\r\n":    "<nil>",
		"a\x02\x04\x00a\x02\x00d\x04\x02\x00a\x04\x00":  "<nil>",
		"d\x20\x00a\x02\x04\x00a\x02\x00a\x04\x00a\x00": "<nil>",
		"9 -1 0\n-9 1 0\n9 2 0\n9 0\n2 0\n":             "<nil>", // 9 is a new name for 1, by RAT
		"-9 1 0\n-9 -1 0\n9 0\n":                        "line 3 does not follow",
		"a\x00":                                         "line 1 does not follow",
		"":                                              "without a contradiction",
		"1 2 0\n1 x 0\n":                                `line 2, column 3: "x" is not a literal`,
		"1 2 0\n1":                                      "cut short",
		"a\x02\x04\x00a\x82":                            "step 2 of the binary proof is damaged",
		"a\x02\x04\x00b":                                "not 'a' or 'd'",
	} {
		err := sat.CheckProof(t.Context(), parse(square), strings.NewReader(proof))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: error %v, want %q", proof, err, want)
		}
	}
}

// Random steps, each kept if the checker allows it, must never refute a formula that has a model.
func TestNoProofRefutesASatisfiableFormula(t *testing.T) {
	for seed := range 100 {
		rng := seeded(seed)
		f := untidy(rng)
		if len(allModels(f)) == 0 {
			continue
		}
		proof := ""
		for range 40 {
			step := strings.Trim(fmt.Sprint(randomLiterals(rng, f.NumVariables()+1, rng.IntN(3))), "[]")
			if n := f.NumClauses(); n > 0 && rng.IntN(4) == 0 {
				step = "d " + strings.Trim(fmt.Sprint(f.Clause(rng.IntN(n))), "[]")
			}
			err := sat.CheckProof(t.Context(), f, strings.NewReader(proof+step+" 0\n"))
			if !errors.Is(err, sat.ErrBadProof) {
				t.Fatalf("%v for the proof\n%s%s 0\nof\n%s", err, proof, step, dimacs(f))
			}
			if strings.Contains(err.Error(), "without a contradiction") {
				proof += step + " 0\n"
			}
		}
	}
}

func FuzzCheckProof(f *testing.F) {
	satisfiable := parse(strings.Replace(square, "1 2 3 0", "1 -1 0", 1))
	f.Add("1 2 0\n1 0\nd 1 2 0\n2 0\n0\n")
	f.Add("a\x02\x04\x00a\x02\x00a\x04\x00")
	f.Fuzz(func(t *testing.T, proof string) {
		if sat.CheckProof(t.Context(), satisfiable, strings.NewReader(proof)) == nil {
			t.Error("a satisfiable formula was refuted")
		}
	})
}

func TestCadicalsProofsCheck(t *testing.T) {
	cadical, f := testenv.Program(t, "cadical"), pigeons(7)
	for _, form := range []string{"--binary", "--no-binary"} {
		path := filepath.Join(t.TempDir(), "proof")
		cmd := exec.Command(cadical, form, "-", path)
		cmd.Stdin = strings.NewReader(dimacs(f))
		if output, _ := cmd.Output(); cmd.ProcessState.ExitCode() != 20 {
			t.Fatalf("cadical says %s", output)
		}
		wantError(t, sat.CheckProof(t.Context(), f, bytes.NewReader(must(os.ReadFile(path)))), nil)
	}
}

func TestWithoutExcludesOneSolution(t *testing.T) {
	for seed := range 200 {
		f := untidy(seeded(seed))
		if models := allModels(f); len(models) > 0 {
			g := must(f.Without(models[0]))
			if got, want := len(projections(g, allModels(g))), len(projections(f, models))-1; got != want {
				t.Fatalf("seed %d: %d solutions are left, want %d", seed, got, want)
			}
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, os.ErrPermission }

func TestRefuteStopsWhenItCannotWrite(t *testing.T) {
	_, err := sat.Refute(t.Context(), pigeons(14), fullDisk{})
	wantError(t, err, os.ErrPermission)
}
