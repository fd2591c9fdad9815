// Package rule holds the rules of variant Sudoku. Each is a plain value that
// implements sudoku.Rule, and stands for one clue (a cage, a line, a dot) or one
// law for the whole board.
//
// Cells count from 0. N is the number of digits. A clue outside the grid stands in
// row or column -1, or just past the last. A rule that does not fit its board is
// refused when the puzzle is built; one that fits but cannot be met makes a puzzle
// without a solution.
package rule
