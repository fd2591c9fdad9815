// Package slurm runs numbered tasks as Slurm job arrays, through sbatch, squeue
// and scontrol. What it assumes is in their manual pages, and in slurm.conf(5).
//
// It keeps no record of its own that could go out of date. A job's script has
// the batch's name and its first task in its file name, and squeue prints that,
// so the queue alone tells which tasks are on their way.
package slurm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/atomicfile"
	"github.com/xsolve/xsolve/internal/base/process"
)

// A Batch is a command to be run once for each of some task numbers.
type Batch struct {
	Name    string   // unique among the user's batches; letters, digits and hyphens
	Dir     string   // the absolute path of a folder for scripts and logs
	Command []string // the task's number is added as its last argument
	Threads string   // unless empty, a flag of Command that is given the task's CPUs
	Options []string // for sbatch

	arraySize int // 0 until it is known
}

// Submit submits tasks, given in rising order, and returns the IDs of the jobs.
// An array's indices are bounded, so each job has a window of the task numbers.
func (b *Batch) Submit(ctx context.Context, tasks []int) (jobs []string, err error) {
	if b.arraySize == 0 {
		config, err := configurations(ctx)
		if err != nil {
			return nil, err
		}
		if b.arraySize, err = arraySize(config); err != nil {
			return nil, err
		}
	}
	for len(tasks) > 0 {
		first := b.window(tasks[0])
		var indices []int
		for ; len(tasks) > 0 && b.window(tasks[0]) == first; tasks = tasks[1:] {
			indices = append(indices, tasks[0]-first)
		}
		job, err := b.submitArray(ctx, first, indices)
		if err != nil {
			return jobs, err
		}
		jobs = append(jobs, job)
	}
	return jobs, nil
}

// configurations returns the settings of every cluster that sbatch may choose.
// Unlike sbatch and squeue, scontrol takes only one at a time.
func configurations(ctx context.Context) (all string, err error) {
	clusters := strings.FieldsFunc(os.Getenv("SLURM_CLUSTERS"), func(c rune) bool { return c == ',' })
	if len(clusters) == 0 {
		return run(ctx, nil, "scontrol", "show", "config")
	}
	for _, cluster := range clusters {
		config, err := run(ctx, []string{"SLURM_CLUSTERS=" + cluster}, "scontrol", "show", "config")
		if err != nil {
			return "", err
		}
		all += config
	}
	return all, nil
}

// window returns the task that has index 0 in the same array as a task.
func (b *Batch) window(task int) int { return task - task%b.arraySize }

// arraySize finds the most tasks of one array in the output of "scontrol show config".
func arraySize(config string) (int, error) {
	var limits []int
	for _, match := range regexp.MustCompile(`(?i)(?:MaxArraySize\s*=\s*|max_array_tasks=)(\d{1,9})`).FindAllStringSubmatch(config, -1) {
		n, _ := strconv.Atoi(match[1])
		limits = append(limits, n)
	}
	if len(limits) == 0 || slices.Min(limits) == 0 {
		return 0, errors.New(`this Slurm takes no job arrays: see MaxArraySize in "scontrol show config"`)
	}
	return slices.Min(limits), nil
}

func (b *Batch) submitArray(ctx context.Context, first int, indices []int) (job string, err error) {
	if err := os.MkdirAll(b.Dir, 0o777); err != nil {
		return "", err
	}
	script := filepath.Join(b.Dir, fmt.Sprintf("%s-%d.sh", b.Name, first))
	if err := atomicfile.WriteBytes(script, []byte(b.script(first))); err != nil {
		return "", err
	}
	// The last of an option counts, so the user's override only the first few.
	out, err := run(ctx, nil, "sbatch", slices.Concat(
		[]string{"--job-name=" + b.Name, "--output=" + b.logPattern(first), "--open-mode=append"},
		b.Options,
		[]string{"--parsable", "--array=" + Ranges(indices), script},
	)...)
	if err != nil {
		return "", err
	}
	match := regexp.MustCompile(`(?m)^(\d+)(;.*)?$`).FindStringSubmatch(out)
	if match == nil {
		return "", fmt.Errorf("sbatch gave no job ID: %s", strings.TrimSpace(out))
	}
	return match[1], nil
}

// Queued returns the tasks that wait, run, or may yet do so.
func (b *Batch) Queued(ctx context.Context) (map[int]bool, error) {
	out, err := run(ctx, nil, "squeue", "--me", "--all", "--array", "--noheader", "--states=all", "--format=%o %K %T")
	return b.parseQueue(out), err
}

func (b *Batch) parseQueue(out string) map[int]bool {
	queued := map[int]bool{}
	for _, match := range regexp.MustCompile(`(?m)`+b.Name+`-(\d{1,9})\.sh (\d{1,9}) (\w+)$`).FindAllStringSubmatch(out, -1) {
		switch match[3] {
		case "BOOT_FAIL", "CANCELLED", "COMPLETED", "DEADLINE", "FAILED", "NODE_FAIL", "OUT_OF_MEMORY", "PREEMPTED", "TIMEOUT":
		default:
			first, _ := strconv.Atoi(match[1])
			index, _ := strconv.Atoi(match[2])
			queued[first+index] = true
		}
	}
	return queued
}

// run returns the output of one of Slurm's programs, with some variables changed.
func run(ctx context.Context, variables []string, program string, args ...string) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	// The user's preferences for squeue would hide jobs, or change their lines.
	cmd.Env = slices.DeleteFunc(append(os.Environ(), variables...), func(v string) bool { return strings.HasPrefix(v, "SQUEUE_") })
	switch err := process.Run(cmd); {
	case ctx.Err() != nil:
		return "", ctx.Err()
	case err != nil:
		return "", fmt.Errorf("%s failed: %w\n%s", program, err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout.String(), nil
}
