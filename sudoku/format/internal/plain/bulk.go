package plain

import (
	"bytes"
	"encoding/binary"
)

// Lists of millions of puzzles are read here, straight from the input buffer.
// These functions take only lines that Next would read as a classic puzzle
// without a warning, and leave the scanner as Next would.

// Givens fills dst from the 81-character lines that have arrived. It returns their
// number and the line number of the last.
func (s *Scanner) Givens(dst [][81]uint8) (n, last int) {
	rest := s.listed()
	taken := 0
	for ; n < len(dst); n++ {
		if len(rest)-taken <= 81 || !parseGivens(&dst[n], (*[81]byte)(rest[taken:])) {
			break
		}
		length := lineLength(rest[taken:], 81)
		if length == 0 {
			length = lengthWithColumns(rest[taken:], &dst[n])
		}
		if length == 0 {
			break
		}
		taken += length
	}
	return n, s.skip(taken, n, 81)
}

// Marks is Givens for lines of 729 pencil marks. Digit d is bit d-1.
func (s *Scanner) Marks(dst [][81]uint16) (n, last int) {
	rest := s.listed()
	taken := 0
	for ; n < len(dst); n++ {
		length := lineLength(rest[taken:], 729)
		if length == 0 || !parseMarks(&dst[n], (*[729]byte)(rest[taken:])) {
			break
		}
		taken += length
	}
	return n, s.skip(taken, n, 729)
}

// listed returns the buffered input, if a list of one-line puzzles is under way.
func (s *Scanner) listed() []byte {
	if s.last != OneLine || s.lastJigsaw || s.titled || s.variant != "" || s.inNotes {
		return nil
	}
	return s.in.Buffered()
}

func (s *Scanner) skip(bytes, lines, length int) (last int) {
	if lines == 0 {
		return 0
	}
	s.lastLength, s.lastTitled = length, false
	return s.in.Skip(bytes, lines)
}

// lineLength returns the length with its ending of a first line of that width, or 0.
func lineLength(b []byte, width int) int {
	switch {
	case len(b) > width && b[width] == '\n':
		return width + 1
	case len(b) <= width+1 || b[width] != '\r':
		return 0
	case b[width+1] == '\n':
		return width + 2
	}
	return width + 1
}

// lengthWithColumns is lineLength for givens that are followed by their solution,
// by a remark too short to be another grid, or by both.
func lengthWithColumns(b []byte, givens *[81]uint8) int {
	end := 81
	if len(b) > 2*81+1 && isSeparator(b[end]) && isSolution((*[81]byte)(b[end+1:]), givens) {
		end += 1 + 81
	}
	if isSeparator(b[end]) {
		// A + may be part of a rounded number.
		for last := min(len(b), end+longestRow); end < last && b[end] != '+' && (b[end] >= ' ' && b[end] <= '~' || b[end] == '\t'); {
			end++
		}
	}
	return lineLength(b, end)
}

func isSeparator(c byte) bool { return c == ',' || c == ' ' || c == '\t' || c == ';' || c == ':' }

// isSolution reports whether line completes the givens, and cannot be a jigsaw's regions.
func isSolution(line *[81]byte, givens *[81]uint8) bool {
	var wrong, equal, previous uint8
	for i, c := range line {
		digit := c - '0'
		if digit-1 > 8 {
			return false
		}
		if digit == previous {
			equal++
		}
		wrong |= (digit ^ givens[i]) * min(givens[i], 1)
		previous = digit
	}
	return wrong == 0 && equal < 9
}

const eachByte = 0x0101010101010101

// digitsOf turns eight characters into digits, with 0 for a dot. The other results
// have the low bit of each dot's byte set, and some bit if a character is neither.
func digitsOf(characters uint64) (digits, dots, bad uint64) {
	x := characters ^ '0'*eachByte
	dots = x >> 4 & eachByte
	digits = x ^ dots*('.'^'0')
	return digits, dots, digits&(dots*0xff) | (digits|(digits+(0x80-10)*eachByte))&(0x80*eachByte)
}

// filled has the high bit of each byte set whose digit is not 0.
func filled(digits uint64) uint64 { return (digits + 0x7f*eachByte) & (0x80 * eachByte) }

func parseGivens(dst *[81]uint8, line *[81]byte) bool {
	// The last word overlaps the one before it.
	last, anyDot, anyBad := digitsOf(binary.LittleEndian.Uint64(line[81-8:]))
	binary.LittleEndian.PutUint64(dst[81-8:], last)
	for i := 0; i < 80; i += 8 {
		digits, dots, bad := digitsOf(binary.LittleEndian.Uint64(line[i:]))
		binary.LittleEndian.PutUint64(dst[i:], digits)
		anyDot, anyBad = anyDot|dots, anyBad|bad
	}
	// Two kinds of blank, or a long tail of zeros, may call for a warning. A line
	// with hardly a blank may be a jigsaw's regions.
	if anyDot != 0 {
		return anyBad == 0 && bytes.IndexByte(line[:], '0') < 0
	}
	if bytes.Count(line[:], []byte{'0'}) <= 9 && isRegionMap(string(line[:])) {
		return false
	}
	return anyBad == 0 && last|binary.LittleEndian.Uint64(dst[65:])|binary.LittleEndian.Uint64(dst[57:]) != 0
}

func parseMarks(dst *[81]uint16, line *[729]byte) bool {
	const inOrder = 0x0807060504030201
	for i := range dst {
		digits, _, bad := digitsOf(binary.LittleEndian.Uint64(line[9*i:]))
		present := filled(digits) >> 7
		ninth := line[9*i+8]
		if bad != 0 || digits != present*0xff&inOrder || ninth != '9' && ninth != '.' && ninth != '0' {
			return false
		}
		// The product gathers the low bit of each byte in the top one. Of . 0 and 9, only 9 is odd.
		dst[i] = uint16(present*0x0102040810204080>>56) | uint16(ninth&1)<<8
	}
	return true
}
