package solve_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/xsolve/xsolve/internal/testkit/testenv"
	"github.com/xsolve/xsolve/solve"
	"github.com/xsolve/xsolve/sudoku"
)

// No engine can count the grids of an empty Sudoku, so this test ends only if the deadline is heeded.
func TestADeadlineStopsASearch(t *testing.T) {
	for _, size := range []int{9, 12} {
		p := solve.Sudoku(must(sudoku.New(must(sudoku.Standard(size)), make([]int, size*size))))
		for _, engine := range []string{"auto", "propagate", "dlx", "bits", "csp", "cdcl", "lcg"} {
			ctx, cancel := context.WithTimeout(t.Context(), 100*time.Millisecond)
			if n, err := solve.Count(ctx, p, solve.Engine(engine)); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("%s on %dx%[2]d: %v, %v", engine, size, n, err)
			}
			cancel()
		}
	}
}

// Under WebAssembly a timer fires only if the search gives way to it.
func TestADeadlineStopsASearchUnderNode(t *testing.T) {
	const test = "TestADeadlineStopsASearch"
	testenv.Program(t, "node")
	ctx, cancel := context.WithTimeout(t.Context(), 8*time.Minute)
	defer cancel()
	binary := filepath.Join(t.TempDir(), "solve.wasm")
	build := exec.CommandContext(ctx, "go", "test", "-c", "-o", binary)
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	root := strings.TrimSpace(string(must(exec.Command("go", "env", "GOROOT").Output())))
	run := exec.CommandContext(ctx, "node", filepath.Join(root, "lib", "wasm", "wasm_exec_node.js"), binary, "-test.v", "-test.run", test+"$")
	run.Env = []string{} // WebAssembly has little room for an environment.
	if out, err := run.CombinedOutput(); err != nil || !strings.Contains(string(out), "--- PASS: "+test) {
		t.Errorf("%v: %s", err, out)
	}
}
