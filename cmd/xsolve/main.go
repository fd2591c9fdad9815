// Xsolve solves exact-cover problems, Sudoku and its variants, tilings and
// CNF formulas. Run "xsolve help" for its verbs.
package main

import (
	"os"

	"github.com/xsolve/xsolve/cmd/xsolve/internal/cli"
)

func main() { os.Exit(cli.Main()) }
