//go:build unix

package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/internal/testkit/testenv"
)

// useSlurm puts the clients of the Slurm that .ci/slurm has started first on the
// PATH. The tests never use any other that the machine may have.
func useSlurm(t *testing.T) {
	t.Helper()
	bin := filepath.Join(os.Getenv("XSOLVE_TEST_SLURM"), "bin")
	if _, err := os.Stat(filepath.Join(bin, "..", "munge.socket")); err != nil || !filepath.IsAbs(bin) {
		testenv.Missing(t, "XSOLVE_TEST_SLURM names no running Slurm: see .ci/slurm")
	}
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))
}

func scancel(t *testing.T, args ...string) {
	t.Helper()
	startChild(t, "scancel", args...).expect(t, 0, "")
}

// The first tasks get an engine that is far too slow, so they are sure to be in
// mid-run when they are killed. Those that --wait resubmits get the fast one.
func TestSlurmWithTasksKilled(t *testing.T) {
	useSlurm(t)
	t.Setenv("SQUEUE_PARTITION", "elsewhere")
	dir := filepath.Join(t.TempDir(), `it's a "job" for $USER at 100%a`)
	submit := func(flags ...string) []string {
		return append([]string{"cluster", "submit", queensFile(t, 16), dir, "--shards=5"}, flags...)
	}
	out, err := exec.CommandContext(t.Context(), "xsolve", submit("--json", "--engine=sparse", "--checkpoint-every=50ms", "--", "--time=5", "--job-name=slow")...).Output()
	var first jobRecord
	if err != nil || json.Unmarshal(out, &first) != nil || len(first.Jobs) != 2 {
		t.Fatalf("got %s, %v; want two arrays, as MaxArraySize is 4", out, err)
	}
	t.Cleanup(func() { _ = exec.Command("scancel", first.Jobs...).Run() }) // Usually they have ended.
	startChild(t, "squeue", "--noheader", "--partition=test", "--jobs", first.Jobs[1], "--format=%j %l").expect(t, 0, "slow 5:00\n")

	if says := startChild(t, "xsolve", submit("--wait", "--timeout=1s")...).expect(t, 3, ""); strings.Contains(says, "as job") {
		t.Fatalf("queued shards were submitted again: %s", says)
	}
	waiting := startChild(t, "xsolve", submit("--wait", "--timeout=5m")...)
	for k := range 5 {
		waiting.await(func() bool { return contentOf(filepath.Join(dir, "shards", fmt.Sprint(k), "progress")) != nil })
	}
	scancel(t, "--batch", "--signal=KILL", first.Jobs[0])
	scancel(t, first.Jobs[1]) // by SIGTERM, as at a time limit
	if says := waiting.expect(t, 0, "14772512\n"); !strings.Contains(says, "as job") {
		t.Errorf("nothing was resubmitted: %s", says)
	}
	if log := contentOf(filepath.Join(dir, "slurm", "4+0.log")); !strings.Contains(string(log), "shard 4: interrupted; it is saved") {
		t.Errorf("the log of shard 4 is %q", log)
	}
}

func TestSlurmRefusesAnOption(t *testing.T) {
	useSlurm(t)
	c := startChild(t, "xsolve", "cluster", "submit", queensFile(t, 8), t.TempDir(), "--wait", "--", "--partition=none")
	if says := c.expect(t, 2, ""); !strings.Contains(says, "invalid partition") {
		t.Errorf("got %s", says)
	}
}
