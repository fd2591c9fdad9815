package slurm

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
)

const ownArray = "xsolve submits the script and numbers the array"

// refusals are the options of sbatch that a batch cannot take.
var refusals = []struct{ long, short, why string }{
	{"--array", "a", ownArray},
	{"--wrap", "", ownArray},
	{"--test-only", "", ownArray},
	{"--wait", "W", `put --wait before the "--"`},
	{"--quiet", "Q", "sbatch would not print the job's ID"},
	{"--clusters", "M", "set SLURM_CLUSTERS, which squeue heeds too"},
}

// switches are sbatch's other letters that take no value, so more may follow them in one word.
const switches = "hHOsvV"

// Check refuses the sbatch options and variables that would put tasks where
// Queued cannot see them, or make Submit wait or miss the job's ID, and a machine without Slurm.
func Check(options []string) error {
	for _, option := range options {
		if err := checkOption(option); err != nil {
			return err
		}
	}
	if err := checkVariables(); err != nil {
		return err
	}
	if _, err := exec.LookPath("sbatch"); err != nil {
		return fmt.Errorf("this needs Slurm: %w", err)
	}
	return nil
}

// checkOption reads a word as getopt does, for which any start of a long name will do.
func checkOption(word string) error {
	name, _, _ := strings.Cut(word, "=")
	letters, dashed := strings.CutPrefix(word, "-")
	letters = strings.TrimLeft(letters, switches)
	for _, r := range refusals {
		long := len(name) > len("--") && strings.HasPrefix(r.long, name)
		short := dashed && r.short != "" && strings.HasPrefix(letters, r.short)
		switch {
		case name == r.long:
			return fmt.Errorf("sbatch option %s is refused: %s", name, r.why)
		case long || short:
			return fmt.Errorf("sbatch option %s is refused, as %s is: %s", name, r.long, r.why)
		}
	}
	return nil
}

// checkVariables need not mind SBATCH_ARRAY_INX, which Submit's --array overrides.
func checkVariables() error {
	if _, set := os.LookupEnv("SBATCH_WAIT"); set {
		return errors.New("the variable SBATCH_WAIT is refused: unset it, and give xsolve --wait")
	}
	if strings.EqualFold(os.Getenv("SLURM_CLUSTERS"), "all") {
		return errors.New("SLURM_CLUSTERS=all is refused: name the clusters, so that each can be asked for its limits")
	}
	if clusters := os.Getenv("SBATCH_CLUSTERS"); clusters != "" && clusters != os.Getenv("SLURM_CLUSTERS") {
		return errors.New("the variable SBATCH_CLUSTERS is refused: unset it, and set SLURM_CLUSTERS, which squeue heeds too")
	}
	return nil
}
