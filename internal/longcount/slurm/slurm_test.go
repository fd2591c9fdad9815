package slurm

import (
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/internal/testkit/testenv"
)

func TestScriptKeepsAnyWord(t *testing.T) {
	words := []string{"a b", "it's", `"q"`, "$HOME", "`id`", `back\slash`, "*", "", "two\nlines", "cr\r\nlf", "#x;&"}
	b := Batch{Command: append([]string{"printf", "[%s]"}, words...), Threads: "-j"}
	sh := exec.CommandContext(t.Context(), testenv.Program(t, "sh"), "-c", b.script(1001))
	sh.Env = append(sh.Environ(), "SLURM_ARRAY_TASK_ID=6", "SLURM_CPUS_PER_TASK=4")
	out, err := sh.Output()
	if want := "[" + strings.Join(words, "][") + "][1007][-j][4]"; err != nil || string(out) != want {
		t.Errorf("got %q, %v; want %q", out, err, want)
	}
}

func TestRanges(t *testing.T) {
	if got := Ranges([]int{0, 1, 2, 5, 7, 8}); got != "0-2,5,7-8" {
		t.Errorf("got %s", got)
	}
}

func TestArraySize(t *testing.T) {
	for config, want := range map[string]int{
		"MaxArraySize            = 1001\nMaxJobCount             = 10000\n":                       1001,
		"MaxArraySize            = 100001\nSchedulerParameters     = defer,max_array_tasks=500\n": 500,
		"MaxArraySize            = 0\n":                                                           0,
		"":                                                                                        0,
	} {
		if got, err := arraySize(config); got != want || (err != nil) != (want == 0) {
			t.Errorf("%q: got %d, %v", config, got, err)
		}
	}
}

func TestArraysFitEveryCluster(t *testing.T) {
	sh, dir := testenv.Program(t, "sh"), t.TempDir()
	for program, script := range map[string]string{
		"scontrol": `case $SLURM_CLUSTERS in east) echo MaxArraySize = 100;; west) echo MaxArraySize = 2;; *) exit 1;; esac`,
		"sbatch":   `[ "$SLURM_CLUSTERS" = east,west ] && echo "7;west"`,
	} {
		if err := os.WriteFile(filepath.Join(dir, program), []byte("#!"+sh+"\n"+script+"\n"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir)
	t.Setenv("SLURM_CLUSTERS", "east,west")
	b := Batch{Name: "test", Dir: dir, Command: []string{"true"}}
	if jobs, err := b.Submit(t.Context(), []int{0, 1, 2}); err != nil || !slices.Equal(jobs, []string{"7", "7"}) {
		t.Errorf("got the jobs %v, %v", jobs, err)
	}
}

func TestQueueIsReadByScriptName(t *testing.T) {
	b := Batch{Name: "xsolve-ab"}
	queued := b.parseQueue(`/a b/xsolve-ab-0.sh 0 RUNNING
/a b/xsolve-ab-0.sh 1 TIMEOUT
/a b/xsolve-ab-0.sh 2 PREEMPTED
/a b/xsolve-ab-0.sh 3 FAILED
/a b/xsolve-ab-0.sh 3 PENDING
/a b/xsolve-ab-1001.sh 4 REQUEUE_HOLD
/a b/xsolve-cd-0.sh 5 RUNNING
(null) N/A RUNNING
`)
	if got := slices.Sorted(maps.Keys(queued)); !slices.Equal(got, []int{0, 3, 1005}) {
		t.Errorf("got %v", got)
	}
}
