package minizinc

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/process"
)

// A Source names the files of a model and of its data.
type Source []string

// Flatten has MiniZinc compile the source for xsolve, and returns the FlatZinc
// and the compiler's warnings. Every variable that the compiler introduces for
// a condition is true exactly where that holds, so costs are exact in every
// solution. If traced, the compiler simplifies nothing away, and says where
// each constraint comes from.
func (s Source) Flatten(ctx context.Context, traced bool) (flat []byte, warnings string, err error) {
	folder, err := os.MkdirTemp("", "xsolve-minizinc")
	if err != nil {
		return nil, "", err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // It lies in the system's temporary folder.
	config, err := Install(folder, "0")
	if err != nil {
		return nil, "", err
	}
	described, _, err := s.run(ctx, "--solver", config, "--model-interface-only")
	if err != nil {
		return nil, "", err
	}
	// A model may trace to the standard output, so the FlatZinc goes to a file.
	shown, target := filepath.Join(folder, "shown.mzn"), filepath.Join(folder, "model.fzn")
	if err := os.WriteFile(shown, showing(described), 0o600); err != nil {
		return nil, "", err
	}
	args := []string{"--solver", config, "--compile", "--no-half-reifications", "--output-mode", "dzn", "--no-output-ozn", "--fzn", target}
	if traced {
		args = append(args, "-g", "--keep-paths")
	}
	if _, warnings, err = append(slices.Clip(s), shown).run(ctx, args...); err != nil {
		return nil, "", err
	}
	flat, err = os.ReadFile(target)
	return flat, warnings, err
}

// showing returns the model that library/xsolve_output.mzn describes, for a model's
// interface. It is empty if an output has a type that the file does not know.
func showing(described []byte) []byte {
	var model struct {
		Output map[string]struct {
			Type string
			Dim  int
		}
	}
	if json.Unmarshal(described, &model) != nil {
		return nil
	}
	place := func(name string) int { return bytes.Index(described, []byte(`"`+name+`": {"type"`)) }
	calls := []byte("include \"xsolve_output.mzn\";\n")
	for _, name := range slices.SortedFunc(maps.Keys(model.Output), func(a, b string) int { return cmp.Or(place(a)-place(b), cmp.Compare(a, b)) }) {
		v, quoted := model.Output[name], "'"+strings.Trim(name, "'")+"'"
		if v.Type != "int" && v.Type != "bool" {
			return nil
		}
		shape, entries := []string{"[]"}, "["+quoted+"]"
		for k := range v.Dim {
			indices := fmt.Sprintf("index_set_%dof%d", k+1, v.Dim)
			if v.Dim == 1 {
				indices = "index_set"
			}
			shape, entries = append(shape, "xsolve_ends("+indices+"("+quoted+"))"), "array1d("+quoted+")"
		}
		calls = fmt.Appendf(calls, "constraint xsolve_show(%q, %s, %s);\n", name, strings.Join(shape, " ++ "), entries)
	}
	return calls
}

// run returns what minizinc prints on its standard output and its standard error.
func (s Source) run(ctx context.Context, args ...string) ([]byte, string, error) {
	for _, path := range s {
		if strings.HasPrefix(path, "-") {
			path = "./" + path
		}
		args = append(args, path)
	}
	var stdout, stderr bytes.Buffer
	cmd := exec.CommandContext(ctx, "minizinc", args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	err := process.Run(cmd)
	said := strings.TrimSpace(stderr.String())
	switch {
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case errors.Is(err, exec.ErrNotFound):
		err = errors.New("a MiniZinc model needs the program minizinc on the PATH; FlatZinc does not")
	case err != nil:
		err = fmt.Errorf("minizinc: %s", cmp.Or(said, err.Error()))
	}
	return stdout.Bytes(), said, err
}
