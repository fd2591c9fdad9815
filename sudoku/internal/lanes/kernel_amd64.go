//go:build !purego

package lanes

import "golang.org/x/sys/cpu"

//go:generate go run -C ../../../tools ./asm/lanes -out ../sudoku/internal/lanes/kernel_amd64.s

// Best returns the fastest kernel that this processor runs. The settings
// GODEBUG=cpu.avx512f=off and GODEBUG=cpu.avx2=off lower it.
func Best() Kernel {
	switch {
	case !cpu.X86.HasAVX2:
		return Scalar
	case !cpu.X86.HasAVX512F:
		return AVX2
	default:
		return AVX512
	}
}

// sweepAVX512 propagates all lanes once. It returns the lanes in which it met no
// contradiction, those in which it settled no cell, and those with no open cell.
//
//go:noescape
func sweepAVX512(b *block) (alive, quiet, full uint32)

// sweepAVX2 is sweepAVX512 for the eight lanes from first.
//
//go:noescape
func sweepAVX2(b *block, first int) (alive, quiet, full uint32)

// forkAVX512 splits the board of each lane that the last sweep left alive, quiet
// and not full, at the cell of [board.chooseFork]. The first branch stays current.
//
//go:noescape
func forkAVX512(b *block)

// forkAVX2 is forkAVX512 for the eight lanes from first.
//
//go:noescape
func forkAVX2(b *block, first int)

// setDigitsAVX2 is [board.setDigits].
//
//go:noescape
func setDigitsAVX2(b *board, givens *Digits)

// setMarksAVX2 is [board.setMarks].
//
//go:noescape
func setMarksAVX2(b *board, marks *Marks)
