package sat_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/xsolve/xsolve/internal/testkit/testenv"
	"github.com/xsolve/xsolve/sat"
)

func TestOutsideSolvers(t *testing.T) {
	for _, name := range []string{"cadical", "minisat", "picosat", "clasp", "cryptominisat5", "kissat"} {
		t.Run(name, func(t *testing.T) {
			if _, err := exec.LookPath(name); err != nil && (name == "cryptominisat5" || name == "kissat") {
				t.Skip("optional, and not installed")
			}
			testenv.Program(t, name)
			for input, want := range map[string]int64{
				dimacs(must(sat.Encode(queens(6))).Formula): 4,
				"p cnf 0 0\n":             1,
				"p cnf 1 1\n0\n":          0,
				"p cnf 3 2\n1 1 0 2 -2 0": 4,
			} {
				if got, err := sat.Count(t.Context(), parse(input), sat.Engine("sat:"+name)); err != nil || got.Int64() != want {
					t.Errorf("count %v, %v; want %d", got, err, want)
				}
			}
		})
	}
}

func TestClaspCountsTheProblem(t *testing.T) {
	clasp := testenv.Program(t, "clasp")
	for _, encoding := range encodings {
		cmd := exec.Command(clasp, "-n", "0", "-q")
		cmd.Stdin = strings.NewReader(dimacs(must(sat.Encode(queens(8), encoding)).Formula))
		output, _ := cmd.Output() // its exit code is never 0
		if !strings.Contains(strings.Join(strings.Fields(string(output)), " "), "Models : 92 ") {
			t.Errorf("%v: clasp says\n%s", encoding, output)
		}
	}
}

// impostor returns the engine that is this test binary in a role, and checks
// afterwards that no temporary file is left.
func impostor(t *testing.T, role string) sat.Setting {
	t.Helper()
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	t.Setenv(roleVariable, role)
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	t.Cleanup(func() {
		if left := must(os.ReadDir(dir)); len(left) > 0 {
			t.Errorf("files are left: %v", left)
		}
	})
	return sat.Engine("sat:" + must(os.Executable()))
}

func TestFailingSolversNeverMeanNoSolution(t *testing.T) {
	for role, want := range map[string]string{
		"say:1:s UNSATISFIABLE":         "exit status 1",
		"say:10:s UNSATISFIABLE":        "exit status 10",
		"say:20:":                       "exit status 20",
		"say:0:":                        "no verdict",
		"say:0:s UNKNOWN":               sat.ErrGaveUp.Error(),
		"say:10:s SATISFIABLE":          "no model",
		"say:10:s SATISFIABLE\nv -1 0":  sat.ErrWrongAnswer.Error(),
		"say:10:s SATISFIABLE\nv 1 2 0": sat.ErrWrongAnswer.Error(), // the second time
	} {
		_, err := sat.Count(t.Context(), parse("p cnf 2 1\n1 0\n"), impostor(t, role))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: error %v, want %q", role, err, want)
		}
	}
	_, err := sat.Count(t.Context(), parse("1 0"), sat.Engine("sat:no-such-solver"))
	wantError(t, err, exec.ErrNotFound)
}

// The stand-ins print a model only where Glucose does.
func TestGlucoseIsAskedForItsModel(t *testing.T) {
	sh, found := testenv.Program(t, "sh"), 0
	for name, script := range map[string]string{
		"glucose_static": `[ $# = 2 ] && echo "1 -2 0" > "$2"`,
		"glucose-syrup":  `[ "$1" = -model ] && echo "v 1 -2 0"`,
	} {
		path := filepath.Join(t.TempDir(), name)
		if err := os.WriteFile(path, []byte("#!"+sh+"\necho s SATISFIABLE\n"+script+"\nexit 10\n"), 0o700); err != nil {
			t.Fatal(err)
		}
		for m, err := range sat.Solutions(t.Context(), parse("p cnf 2 2\n1 0\n-2 0\n"), sat.Engine("sat:"+path)) {
			if err != nil || !m.True(1) {
				t.Errorf("%s: got %v, %v", name, m, err)
			}
			found++
			break
		}
	}
	if found != 2 {
		t.Errorf("%d of 2 gave a model", found)
	}
}

func TestStopKillsTheSolver(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pid")
	engine := impostor(t, "hang:"+path)
	ctx, cancel := context.WithCancel(t.Context())
	pid := 0
	go func() {
		defer cancel()
		for ; pid == 0 && ctx.Err() == nil; time.Sleep(time.Millisecond) {
			written, _ := os.ReadFile(path)
			pid, _ = strconv.Atoi(string(written))
		}
	}()
	_, err := sat.Count(ctx, parse("1 0"), engine)
	wantError(t, err, context.Canceled)
	if p, err := os.FindProcess(pid); err == nil && p.Signal(syscall.Signal(0)) == nil {
		t.Errorf("process %d lives on", pid)
	}
}

func TestWorkers(t *testing.T) {
	t.Setenv(roleVariable, "worker")
	workers := sat.NewWorkers(must(os.Executable()))
	defer workers.Close()
	settings := []sat.Setting{sat.Engine("sat"), sat.Using(workers)}
	checkAgainstBruteForce(t, 100, settings...)
	checkStops(t, settings...)
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			if n, err := sat.Count(t.Context(), must(sat.Encode(queens(8))).Formula, settings...); err != nil || n.Int64() != 92 {
				t.Errorf("8 queens count %v, %v", n, err)
			}
		})
	}
	group.Wait()
}

func TestBrokenWorkerIsAnError(t *testing.T) {
	t.Setenv(roleVariable, "say:1:")
	workers := sat.NewWorkers(must(os.Executable()))
	defer workers.Close()
	_, err := sat.Count(t.Context(), pigeons(3), sat.Engine("sat"), sat.Using(workers))
	if err == nil || errors.Is(err, sat.ErrNoSolution) {
		t.Errorf("error %v", err)
	}
	if sat.Serve(strings.NewReader("p cnf 1 1\n"), io.Discard) == nil {
		t.Error("Serve took text for a request")
	}
}
