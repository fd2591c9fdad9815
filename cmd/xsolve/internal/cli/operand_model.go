package cli

// A MiniZinc model is one input together with its data files, and is read as
// the FlatZinc that the program minizinc makes of them.

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/minizinc"
)

func extensionOf(name string) string {
	return filepath.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
}

// withData gives each data file to the model before it, and those at the start to the first.
func withData(operands []operand) (grouped []operand) {
	for _, o := range operands {
		var last *operand
		if len(grouped) > 0 {
			last = &grouped[len(grouped)-1]
		}
		switch extension := extensionOf(o.name); {
		case last == nil:
			grouped = append(grouped, o)
		case extension == ".dzn", extension == ".json" && extensionOf(last.name) == ".mzn":
			last.data = append(last.data, o.name)
		case extension == ".mzn" && extensionOf(last.name) == ".dzn":
			last.name, last.data = o.name, append([]string{last.name}, last.data...)
		default:
			grouped = append(grouped, o)
		}
	}
	return grouped
}

// dataAmong returns those arguments that are a model's data files.
func dataAmong(args []string) (data []string) {
	operands := make([]operand, len(args))
	for i, arg := range args {
		operands[i].name = arg
	}
	for _, o := range withData(operands) {
		data = append(data, o.data...)
	}
	return data
}

// isMiniZinc reports whether the operand is to be flattened.
func (o operand) isMiniZinc(format string) bool {
	return strings.EqualFold(format, kind.MiniZinc) || format == "" && extensionOf(o.name) == ".mzn"
}

// checkData refuses data files that have no model.
func (o operand) checkData(format string) error {
	switch {
	case o.isMiniZinc(format):
	case len(o.data) > 0:
		return fmt.Errorf("%s is data for a MiniZinc model, and this input is none", o.data[0])
	case format == "" && extensionOf(o.name) == ".dzn":
		return errors.New("this is MiniZinc data: give the .mzn file of its model too")
	}
	return nil
}

// flatten returns the FlatZinc of a model.
func (s *session) flatten(ctx context.Context, o operand) ([]byte, error) {
	folder, err := os.MkdirTemp("", "xsolve-model")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder) //nolint:errcheck // It lies in the system's temporary folder.
	source := append(minizinc.Source{o.name}, o.data...)
	for i, name := range source {
		extension := extensionOf(name)
		if i == 0 {
			extension = ".mzn"
		}
		// MiniZinc takes only plain files with the usual extensions.
		if _, err := os.Stat(name); err != nil && name != input.Stdin {
			return nil, fmt.Errorf("%s: %w", name, errors.Unwrap(err))
		} else if filepath.Ext(name) != extension {
			source[i] = filepath.Join(folder, fmt.Sprint("input", i, extension))
			if _, err := await(ctx, func() (int64, error) { return copyText(operand{name: name}, source[i]) }); err != nil {
				return nil, err
			}
		}
	}
	flat, warnings, err := source.Flatten(ctx, s.traced)
	if warnings != "" && err == nil && !s.quiet {
		fmt.Fprintln(s.log, "minizinc:", warnings)
	}
	return flat, err
}

func copyText(from operand, to string) (int64, error) {
	file, _, err := from.open()
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // It is only read.
	decoded, err := text.Decode(file)
	if err != nil {
		return 0, err
	}
	target, err := os.Create(to)
	if err != nil {
		return 0, err
	}
	n, err := io.Copy(target, decoded)
	return n, errors.Join(err, target.Close())
}
