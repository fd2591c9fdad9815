package cli

// Checking and spelling a 9x9 grid at the kernel's pace. The check works from the
// rules of the game on plain cells, and shares nothing with the kernel.

import (
	"encoding/binary"

	"github.com/xsolve/xsolve/internal/app/input"
	"github.com/xsolve/xsolve/sudoku"
)

const eachByte = 0x01_01_01_01_01_01_01_01

// markOf gives a digit's pencil mark, and none for any other byte.
var markOf = [256]uint16{0, 1 << 0, 1 << 1, 1 << 2, 1 << 3, 1 << 4, 1 << 5, 1 << 6, 1 << 7, 1 << 8}

// solvesPuzzleOf reports whether grid is a solution of puzzle i of a run.
func solvesPuzzleOf(run *input.Run, i int, grid *sudoku.Digits81) bool {
	if len(run.Marks) > 0 {
		return housesAreFull(grid) && keepsMarks(grid, &run.Marks[i])
	}
	return housesAreFull(grid) && keepsGivens(grid, &run.Givens[i])
}

// housesAreFull reports whether every row, column and box has all nine digits.
func housesAreFull(grid *sudoku.Digits81) bool {
	// A word holds the marks of three cells side by side, 16 bits apart. The
	// lowest field of gather has the marks of all three.
	const all, allInThree = 0x1FF, 0x01FF_01FF_01FF
	three := func(row *[9]uint8, at int) uint64 {
		return uint64(markOf[row[at]]) | uint64(markOf[row[at+1]])<<16 | uint64(markOf[row[at+2]])<<32
	}
	gather := func(marks uint64) uint64 { return marks | marks>>16 | marks>>32 }

	common := uint64(all) // the digits that every row and box so far has
	var left, middle, right uint64
	for band := range 3 {
		var leftBox, middleBox, rightBox uint64
		for r := range 3 {
			row := (*[9]uint8)(grid[27*band+9*r:])
			a, b, c := three(row, 0), three(row, 3), three(row, 6)
			common &= gather(a | b | c)
			leftBox, middleBox, rightBox = leftBox|a, middleBox|b, rightBox|c
		}
		common &= gather(leftBox) & gather(middleBox) & gather(rightBox)
		left, middle, right = left|leftBox, middle|middleBox, right|rightBox
	}
	return common == all && left&middle&right == allInThree
}

// keepsGivens reports whether grid has each given, eight cells at a time.
func keepsGivens(grid, givens *sudoku.Digits81) bool {
	var changed uint64
	for i := 0; i < 80; i += 8 {
		given := binary.LittleEndian.Uint64(givens[i:])
		filled := (given + 0x0F*eachByte) >> 4 & eachByte
		changed |= (given ^ binary.LittleEndian.Uint64(grid[i:])) & (filled * 0xFF)
	}
	return changed == 0 && (givens[80] == 0 || givens[80] == grid[80])
}

func keepsMarks(grid *sudoku.Digits81, marks *sudoku.Marks81) bool {
	for i, digit := range grid {
		if marks[i]&markOf[digit] == 0 {
			return false
		}
	}
	return true
}

// appendDigits spells a full grid, eight cells at a time.
func appendDigits(line []byte, grid *sudoku.Digits81) []byte {
	var text [81]byte
	for i := 0; i < 80; i += 8 {
		binary.LittleEndian.PutUint64(text[i:], binary.LittleEndian.Uint64(grid[i:])+'0'*eachByte)
	}
	text[80] = '0' + grid[80]
	return append(line, text[:]...)
}
