// Package minizinc joins xsolve to the MiniZinc tools. It installs xsolve as
// one of their solvers, has them flatten a model or solve it with another
// solver, and speaks the protocol of FlatZinc solvers.
package minizinc

import (
	"embed"
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/xsolve/xsolve/internal/base/atomicfile"
)

// The library tells the compiler which constraints to pass through whole.
//
//go:embed library/*.mzn
var library embed.FS

const libraryFolder = "xsolve-mznlib"

// A configuration is the content of a .msc file.
type configuration struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Version     string   `json:"version"`
	Executable  []string `json:"executable"`
	Library     string   `json:"mznlib"`
	Tags        []string `json:"tags"`
	Flags       []string `json:"stdFlags"`
}

// UserFolder returns the folder in which MiniZinc looks for the user's solvers.
func UserFolder() (string, error) {
	if runtime.GOOS == "windows" {
		data, err := os.UserConfigDir()
		return filepath.Join(data, "MiniZinc", "solvers"), err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".minizinc", "solvers"), err
}

// Install writes the library into a folder, and beside it a solver
// configuration, whose path it returns. MiniZinc will run the command, with
// its flags and a FlatZinc file after it.
func Install(folder, version string, command ...string) (string, error) {
	if err := writeLibrary(filepath.Join(folder, libraryFolder)); err != nil {
		return "", err
	}
	content, err := json.MarshalIndent(configuration{
		ID: "org.xsolve.xsolve", Name: "xsolve", Description: "Lazy clause generation for integer and Boolean models",
		Version: version, Executable: command, Library: "./" + libraryFolder,
		Tags:  []string{"cp", "lcg", "int"},
		Flags: []string{"-a", "-i", "-n", "-f", "-p", "-r", "-s", "-t"},
	}, "", "  ")
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, "xsolve.msc")
	return path, atomicfile.WriteBytes(path, append(content, '\n'))
}

// writeLibrary replaces the folder, since a file that only another release has would still take effect.
func writeLibrary(folder string) error {
	files, err := fs.Sub(library, "library")
	if err != nil {
		return err
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	return os.CopyFS(folder, files)
}
