// Package project holds the tests that are about the repository as a whole.
package project

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

const module = "github.com/xsolve/xsolve/"

func load(t *testing.T, mode packages.LoadMode) []*packages.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Mode: mode}, module+"...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("cannot load the packages: ", err)
	}
	return loaded
}

// layers lists the folders in the order of docs/architecture.md. A package
// imports only from its own layer and those before it.
var layers = []string{
	"internal/base", "internal/cdcl", "internal/simplex", "exactcover", "internal/testkit",
	"dlx", "sat", "csp", "flatzinc", "internal/minizinc", "sudoku internal/sudoku", "tiling", "solve", "crosscheck",
	"internal/render", "searchtree", "internal/longcount", "internal/app", "internal/web", "cmd",
	"examples", "bench", "internal/project",
}

func layerOf(t *testing.T, path string) int {
	t.Helper()
	layer := slices.IndexFunc(layers, func(folders string) bool {
		return slices.ContainsFunc(strings.Fields(folders), func(folder string) bool { return strings.HasPrefix(path+"/", module+folder+"/") })
	})
	if layer < 0 {
		t.Fatalf("%s has no place among the layers", path)
	}
	return layer
}

func TestImportsRunOneWay(t *testing.T) {
	for _, p := range load(t, packages.NeedName|packages.NeedImports) {
		for imported := range p.Imports {
			if strings.HasPrefix(imported, module) && layerOf(t, imported) > layerOf(t, p.PkgPath) {
				t.Errorf("%s imports %s, which stands after it", p.PkgPath, imported)
			}
			if strings.HasPrefix(p.PkgPath, module+"sudoku/internal/") && p.Name != "sudokutest" && imported == module+"sudoku" {
				t.Errorf("%s imports sudoku, but its engines take plain arrays", p.PkgPath)
			}
		}
	}
}
