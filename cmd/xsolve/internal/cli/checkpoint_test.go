//go:build unix

package cli

import (
	"bytes"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// A child is a program that runs beside the test.
type child struct {
	*exec.Cmd
	stdout, stderr bytes.Buffer
	ended          chan struct{}
}

func startChild(t *testing.T, program string, args ...string) *child {
	t.Helper()
	c := &child{Cmd: exec.CommandContext(t.Context(), program, args...), ended: make(chan struct{})}
	c.Stdout, c.Stderr, c.Env = &c.stdout, &c.stderr, append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	if err := c.Start(); err != nil {
		t.Fatal(err)
	}
	go func() {
		_ = c.Wait() // The exit code tells.
		close(c.ended)
	}()
	return c
}

// await returns once a condition holds, or the child has ended.
func (c *child) await(condition func() bool) {
	for !condition() {
		select {
		case <-c.ended:
			return
		case <-time.After(time.Millisecond):
		}
	}
}

// expect waits for the child's end, checks it, and returns its messages.
func (c *child) expect(t *testing.T, code int, stdout string) string {
	t.Helper()
	if <-c.ended; c.ProcessState.ExitCode() != code || c.stdout.String() != stdout {
		t.Fatalf("%q: %v with %q, want code %d with %q\n%s", c.Args, c.ProcessState, &c.stdout, code, stdout, &c.stderr)
	}
	return c.stderr.String()
}

func queensFile(t *testing.T, n int) string {
	t.Helper()
	var content bytes.Buffer
	if _, err := randcover.Queens(n).Write(&content); err != nil {
		t.Fatal(err)
	}
	return scratchFile(t, content.Bytes())
}

func scratchFile(t *testing.T, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "it's a file")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// contentOf returns what a file holds, or nil if there is none.
func contentOf(path string) []byte {
	content, _ := os.ReadFile(path)
	return content
}

// Each run takes over from the last, with another engine and number of threads,
// and is killed. A copy of what it leaves is then counted to the end.
func TestCheckpointSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	const kills = 25
	rng := rand.New(rand.NewPCG(10, 1))
	queens, path, midway := queensFile(t, 14), filepath.Join(t.TempDir(), "count"), 0
	for range kills {
		engine, threads := []string{"sparse", "sparse", "handover", "memo", "auto"}[rng.IntN(5)], strconv.Itoa(1+rng.IntN(3))
		c := startChild(t, "xsolve", "count", queens, "--checkpoint", path, "--checkpoint-every=1ms", "-e", engine, "-j", threads)
		for range rng.IntN(6) {
			before := contentOf(path)
			c.await(func() bool { return !bytes.Equal(contentOf(path), before) })
		}
		time.Sleep(time.Duration(rng.IntN(8000)) * time.Microsecond)
		_ = c.Process.Kill() // It may have finished.
		<-c.ended
		left := contentOf(path)
		if left == nil {
			continue
		}
		says := startChild(t, "xsolve", "count", queens, "--checkpoint", scratchFile(t, left)).expect(t, 0, "365596\n")
		if strings.Contains(says, "resuming") {
			midway++
		} else if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
	}
	if midway == 0 {
		t.Error("no run was killed midway")
	}
	t.Logf("%d of %d kills came midway", midway, kills)
}

// stoppedCount signals a count of 17 queens that would not save for an hour.
func stoppedCount(t *testing.T, signal syscall.Signal) (args []string, path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "count")
	args = []string{"count", queensFile(t, 17), "--engine=dlx", "--checkpoint", path}
	c := startChild(t, "xsolve", append(args, "--checkpoint-every=1h")...)
	c.await(func() bool { return contentOf(path) != nil })
	first := contentOf(path)
	time.Sleep(200 * time.Millisecond)
	_ = c.Process.Signal(signal) // The exit code tells.
	if says := c.expect(t, 3, "unknown\n"); !strings.Contains(says, "saved in") || bytes.Equal(contentOf(path), first) {
		t.Fatalf("nothing was saved on %v: %s", signal, says)
	}
	return args, path
}

func TestCheckpointIsSavedOnSIGINT(t *testing.T) {
	t.Parallel()
	stoppedCount(t, syscall.SIGINT)
}

// A limit on the size of files stands in for a full disk.
func TestCheckpointSurvivesAFullDisk(t *testing.T) {
	t.Parallel()
	args, path := stoppedCount(t, syscall.SIGTERM)
	good := contentOf(path)
	limited := append([]string{"-c", `ulimit -f 1 && exec xsolve "$@" --checkpoint-every=1ms --timeout=1m`, "sh"}, args...)
	says := startChild(t, "sh", limited...).expect(t, 2, "")
	files, _ := os.ReadDir(filepath.Dir(path))
	if !strings.Contains(says, "file too large") || !bytes.Equal(contentOf(path), good) || len(files) != 1 {
		t.Errorf("left %v, and said %s", files, says)
	}
}
