//go:build unix

package cli

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// A process is the command at work, with pipes that the test holds open.
type process struct {
	*exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

// launch starts xsolve and sends it some input. One that hangs is killed.
func launch(t *testing.T, input string, args ...string) process {
	t.Helper()
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "xsolve", args...)
	in, err := cmd.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
	out, err := cmd.StdoutPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err == nil {
		_, err = io.WriteString(in, input)
	}
	if err != nil {
		t.Fatal(err)
	}
	return process{cmd, in, bufio.NewReader(out)}
}

func (p process) expectLine(t *testing.T, want string) {
	t.Helper()
	if line, err := p.out.ReadString('\n'); !strings.Contains(line, want) {
		t.Errorf("got the line %q, %v; want %q", line, err, want)
	}
}

func (p process) expectExit(t *testing.T, want exitCode) {
	t.Helper()
	if err := p.Wait(); p.ProcessState.ExitCode() != int(want) {
		t.Errorf("it ended with %v; want the exit code %d", err, want)
	}
}

func TestTheTimeLimitStopsReading(t *testing.T) {
	for _, c := range []struct{ args, input, want string }{
		{"count --format dlx", "a\na\n", "unknown"},
		{"count --format dlx --json", "a\na\n", `"status":"unknown","count":"0","complete":false`},
		{"solve --format dlx --json --all", "a\na\n", `"status":"unknown","count":"0","complete":false`},
		{"solve --format cnf", "p cnf 1 1\n", "s UNKNOWN"},
		{"why --format dlx", "a\na\n", "unknown"},
		{"count", "", "unknown"},
		{"count --json", "a\na\n", `"status":"unknown"`},
		{"solve", "sudoku: 1\nrules:\n", "unknown"},
		{"count --format grid", "1 2 3 4\n", "unknown"},
		{"check --format dlx", "a\n", "unknown"},
		{"check", "a\n", "unknown"},
		{"export --to cnf", "a\na\n", ""},
		{"export --to line", "12\n", "unknown"},
		{"verify - 1234341221434321", "a\n", "unknown"},
		{"verify 12343412........ -", "", ""},
		{"verify 12343412........ -", "1234341221434321\n", "unknown"},
		{"decode 12343412........ -", "s SATISFIABLE\n", "unknown"},
		{"draw", "a\n", ""},
		{"prove --format dlx - " + t.TempDir(), "a\na\n", ""},
	} {
		t.Run(c.args, func(t *testing.T) {
			p := launch(t, c.input, append(strings.Fields(c.args), "--timeout=10ms")...)
			p.expectLine(t, c.want)
			p.expectExit(t, exitStopped)
		})
	}
}

func TestTheTimeLimitStopsAListThatStalls(t *testing.T) {
	p := launch(t, "22"+strings.Repeat(".", 79)+"\n12", "count", "--timeout=1s")
	p.expectLine(t, "0")
	p.expectLine(t, "unknown")
	p.expectExit(t, exitStopped)
}

func TestAProgramGetsEachAnswerBeforeItSendsTheNextPuzzle(t *testing.T) {
	p := launch(t, "12"+strings.Repeat(".", 79)+"\n", "count", "--limit=4")
	p.expectLine(t, "4+")
	fmt.Fprintln(p.in, "22"+strings.Repeat(".", 79))
	p.expectLine(t, "0")
	_ = p.in.Close()
	p.expectExit(t, exitAnswered)
}

// pigeons is a problem with one solution at the start of an endless search.
func pigeons() string {
	const holes = 30
	var items, spaces, options []string
	for i := range holes + 1 {
		items = append(items, fmt.Sprint("p", i))
		for hole := range holes {
			options = append(options, fmt.Sprintf("p%d h%d", i, hole))
		}
	}
	for hole := range holes {
		spaces = append(spaces, fmt.Sprint("h", hole))
	}
	all := strings.Join(items, " ")
	return fmt.Sprintf("%s | %s\n%s\n%s\n", all, strings.Join(spaces, " "), all, strings.Join(options, "\n"))
}

func TestASolutionDoesNotWaitForTheRestOfTheSearch(t *testing.T) {
	p := launch(t, pigeons(), "solve", "--all", "--engine=dlx")
	_ = p.in.Close()
	p.expectLine(t, "p0 p1 p2")
	_ = p.Process.Signal(os.Interrupt)
	p.expectLine(t, "")
	p.expectLine(t, "unknown")
	p.expectExit(t, exitStopped)
}

func TestASignalEndsARunWhoseOutputNobodyReads(t *testing.T) {
	p := launch(t, "", "solve", "--all", strings.Repeat(".", 81))
	p.expectLine(t, "9")
	time.Sleep(time.Second) // for the pipe to fill
	_ = p.Process.Signal(syscall.SIGTERM)
	p.expectExit(t, exitStopped)
}

func TestAnInterruptedRunLeavesTheOldFileAndSaysSo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s, path := newSession(), filepath.Join(t.TempDir(), "answers")
	if err := s.dispatch(ctx, []string{"export", "--to=dlx", "-o", path, "12343412........"}); err != nil {
		t.Fatal(err)
	}
	cancel()
	if err := s.finish(ctx, nil); err == nil || codeOf(err) != exitStopped {
		t.Errorf("got %v", err)
	}
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) > 0 {
		t.Errorf("it left %v", files)
	}
}

func TestAClosedPipeKeepsTheVerdict(t *testing.T) {
	s := newSession()
	s.raise(exitWrong)
	if err := s.finish(t.Context(), syscall.EPIPE); err != nil || s.code != exitWrong {
		t.Errorf("got %v and the exit code %d", err, s.code)
	}
}

func TestOutputToTheStandardOutputsOwnFileAddsToIt(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	script := `echo old > "$0"; xsolve count -o /dev/stdout 12343412........ >> "$0"; cat "$0"`
	if got, err := exec.CommandContext(t.Context(), "sh", "-c", script, path).Output(); string(got) != "old\n4\n" {
		t.Errorf("got %q, %v", got, err)
	}
}
