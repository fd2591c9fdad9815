package sat

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/xsolve/xsolve/internal/base/process"
)

// The exit codes of the SAT competition. Clasp adds the two when its model is the only one.
const (
	exitSatisfiable   = 10
	exitUnsatisfiable = 20
	exitLastModel     = exitSatisfiable + exitUnsatisfiable
)

const (
	// pipeGrace is how long a solver's own children may hold its output open after it.
	pipeGrace = 50 * time.Millisecond
	// maxComplaint is how much of a solver's standard error is quoted.
	maxComplaint = 300
)

// A program is an outside solver. It starts afresh for each model.
type program struct {
	name, path string
	formula    Formula
}

func newProgram(name string, variables int) (engine, error) {
	path, err := exec.LookPath(name)
	if err != nil {
		return nil, fmt.Errorf("cannot run the SAT solver %q: %w", name, errors.Unwrap(err))
	}
	return &program{name: name, path: path, formula: Formula{variables: variables}}, nil
}

func (p *program) add(clause []Lit) { p.formula.add(clause) }
func (p *program) close()           {}

func (p *program) solve(ctx context.Context) (Model, int64, error) {
	m, err := p.run(ctx)
	switch {
	case ctx.Err() != nil:
		return nil, 0, ctx.Err()
	case err != nil:
		return nil, 0, fmt.Errorf("%s: %w", p.name, err)
	}
	if err := p.formula.Verify(m); err != nil { // with the blocking clauses, so that no model counts twice
		return nil, 0, fmt.Errorf("%s: %w: %w", p.name, ErrWrongAnswer, err)
	}
	return m, 0, nil
}

// run runs the program on the clauses so far. It believes an answer only
// if the exit code does not speak against it.
func (p *program) run(ctx context.Context) (Model, error) {
	input, err := newScratch()
	if err != nil {
		return nil, err
	}
	defer input.discard()
	if err := p.formula.Write(stoppable{ctx, input}); err != nil {
		return nil, err
	}
	output, err := newScratch()
	if err != nil {
		return nil, err
	}
	defer output.discard()

	var complaint excerpt
	cmd := exec.CommandContext(ctx, p.path, input.path)
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = output.File, &complaint, pipeGrace
	switch name := strings.ToLower(filepath.Base(p.path)); {
	case strings.HasPrefix(name, "glucose") && strings.Contains(name, "syrup"): // It prints a model only on request.
		cmd.Args = []string{p.path, "-model", input.path}
	case strings.HasPrefix(name, "minisat"), strings.HasPrefix(name, "glucose"): // They write it to a second file.
		cmd.Args, cmd.Stdout = append(cmd.Args, output.path), nil
	}
	if err := process.Run(cmd); cmd.ProcessState == nil {
		return nil, err
	}
	m, err := ReadModel(io.NewSectionReader(output, 0, math.MaxInt64), p.formula.variables)
	switch code := cmd.ProcessState.ExitCode(); {
	case code == 0 && len(complaint.text) == 0, code == 0 && unlessExhausted(err) == nil:
		return m, err
	case code == exitUnsatisfiable && errors.Is(err, ErrNoSolution):
		return nil, err
	case (code == exitSatisfiable || code == exitLastModel) && !errors.Is(err, ErrNoSolution):
		return m, err
	}
	return nil, fmt.Errorf("it ended with %v and no answer to match%s", cmd.ProcessState, complaint.quote())
}

// A scratch is a temporary file, and a path by which other processes can open it.
type scratch struct {
	*os.File
	path string
}

// newScratch makes a file that, where /proc can stand in for its name, has none:
// then not even a killed process leaves it behind.
func newScratch() (scratch, error) {
	file, err := os.CreateTemp("", "xsolve-*.cnf")
	if err != nil {
		return scratch{}, err
	}
	alias := fmt.Sprintf("/proc/%d/fd/%d", os.Getpid(), file.Fd())
	if target, err := os.Readlink(alias); err == nil && target == file.Name() && os.Remove(target) == nil {
		return scratch{file, alias}, nil
	}
	return scratch{file, file.Name()}, nil
}

func (s scratch) discard() {
	_ = s.Close() // its contents no longer matter
	if s.path == s.Name() {
		_ = os.Remove(s.path)
	}
}

// A stoppable is a writer that fails once its context has ended.
type stoppable struct {
	ctx context.Context
	w   io.Writer
}

func (s stoppable) Write(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.w.Write(p)
}

// An excerpt keeps the start of what is written to it.
type excerpt struct{ text []byte }

func (e *excerpt) Write(p []byte) (int, error) {
	e.text = append(e.text, p[:min(len(p), maxComplaint-len(e.text))]...)
	return len(p), nil
}

func (e *excerpt) quote() string {
	if len(e.text) == 0 {
		return ""
	}
	return fmt.Sprintf(": %q", bytes.TrimSpace(e.text))
}
