package cli

import (
	"fmt"
	"testing"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/testkit/testenv"
	"github.com/xsolve/xsolve/solve"
)

func TestVerbsAndFlags(t *testing.T) {
	var lines []string
	for _, v := range verbs() {
		lines = append(lines, v.name)
		flags, _ := new(commonFlags).flagsOf(v)
		flags.VisitAll(func(f *pflag.Flag) {
			line := fmt.Sprintf("%s --%s", v.name, f.Name)
			if f.NoOptDefVal == "" {
				line += " VALUE"
			}
			if lines = append(lines, line); f.Shorthand != "" {
				lines = append(lines, fmt.Sprintf("%s -%s is --%s", v.name, f.Shorthand, f.Name))
			}
		})
	}
	for _, name := range solve.Engines(nil) {
		lines = append(lines, "--engine "+name)
	}
	for _, f := range input.Formats() {
		lines = append(lines, "--format "+f.Name)
	}
	testenv.Promises(t, "testdata/flags.txt", lines)
}
