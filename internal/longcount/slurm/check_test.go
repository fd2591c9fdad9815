package slurm

import (
	"os"
	"strings"
	"testing"
)

func TestOptionsThatHideTasksAreRefused(t *testing.T) {
	for option := range strings.FieldsSeq(`-a0-3 --array=1 --arr=1 --wrap --wr=x --test-only --test -W --wait --wai -HW
		-Mother -vvMother --clusters=other --cluster --clust=other -Q -vQ -QH --quiet --qui`) {
		if err := Check([]string{"--time=5", option}); err == nil || !strings.Contains(err.Error(), "refused") {
			t.Errorf("%s: got %v", option, err)
		}
	}
}

func TestOtherOptionsPass(t *testing.T) {
	for option := range strings.FieldsSeq("--wait-all-nodes=1 --cluster-constraint=x --time=5 --account=a -Aa -JWait -pMain -vH -wa1 --qos=long -qQuick all Main - --") {
		if err := checkOption(option); err != nil {
			t.Errorf("%s: got %v", option, err)
		}
	}
}

func TestVariablesThatHideTasksAreRefused(t *testing.T) {
	for settings, refused := range map[string]bool{
		"SBATCH_WAIT=1":                      true,
		"SBATCH_WAIT=":                       true,
		"SBATCH_CLUSTERS=a":                  true,
		"SBATCH_CLUSTERS=a SLURM_CLUSTERS=b": true,
		"SBATCH_CLUSTERS=a SLURM_CLUSTERS=a": false,
		"SLURM_CLUSTERS=a":                   false,
		"SLURM_CLUSTERS=a,b":                 false,
		"SLURM_CLUSTERS=all":                 true,
		"SBATCH_WAIT_ALL_NODES=1":            false,
	} {
		t.Run(settings, func(t *testing.T) {
			for _, name := range []string{"SBATCH_WAIT", "SBATCH_CLUSTERS", "SLURM_CLUSTERS"} {
				t.Setenv(name, "") // so that it is restored
				if err := os.Unsetenv(name); err != nil {
					t.Fatal(err)
				}
			}
			for setting := range strings.FieldsSeq(settings) {
				name, value, _ := strings.Cut(setting, "=")
				t.Setenv(name, value)
			}
			if err := Check(nil); (err != nil && strings.Contains(err.Error(), "refused")) != refused {
				t.Errorf("got %v", err)
			}
		})
	}
}
