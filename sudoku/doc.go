// Package sudoku describes Sudoku puzzles of any size, shape and rules, checks
// their solutions, and lowers them for the engines.
//
// A [Puzzle] is a [Layout] with givens, pencil marks and rules. A solution is a
// []int, the cells' digits in reading order. [Puzzle.Verify] checks one directly.
// [Puzzle.Model] lowers the puzzle to a constraint model, from which package solve
// makes its exact-cover and CNF forms. Package rule has the rules of variant Sudoku,
// package format reads and writes puzzles, and package generate makes them.
//
// [New] makes most puzzles, and a [Builder] any. A puzzle never changes: [Puzzle.With]
// and [Puzzle.Without] return one with more rules or fewer clues, and [Puzzle.Require]
// and [Puzzle.Forbid] narrow it by option, as they do an exact-cover problem.
package sudoku
