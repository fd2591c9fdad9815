package input

// An input's format comes from --format, else from an extension that tells,
// else from its first lines, in this order:
//
//  1. A first line that is a whole Sudoku in one word, or a link. Nothing more
//     is read, so a program that sends one puzzle gets its answer.
//  2. A DIMACS header.
//  3. A tiling's YAML keys.
//  4. Whichever of Sudoku, the exact-cover formats and DIMACS without a header
//     reads it. If two do, that is a tie, and an error.
//  5. If they are all preamble, and more follows, the format of that preamble.
//  6. Whatever it resembles, for the sake of that reader's error message.

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/tiling"
)

// A Format is a value of --format.
type Format struct {
	Name string
	Kind Kind
}

var (
	knuthFormat  = Format{string(exactcover.DLX), Cover}
	cnfFormat    = Format{"cnf", CNF}
	tilingFormat = Format{"tiling", Tiling}
	sudokuFormat = Format{string(format.Any), Sudoku}
)

// Formats lists the values of --format.
func Formats() []Format {
	all := []Format{knuthFormat, {string(exactcover.Miniexact), Cover}, {string(exactcover.Matrix), Cover}, cnfFormat, tilingFormat}
	for _, f := range format.Formats() {
		all = append(all, Format{string(f), Sudoku})
	}
	return all
}

func findFormat(name string) (Format, error) {
	var names []string
	for _, f := range Formats() {
		if strings.EqualFold(f.Name, name) {
			return f, nil
		}
		names = append(names, f.Name)
	}
	return Format{}, fmt.Errorf("unknown format %s: the formats are %s", text.Quote(name), strings.Join(names, ", "))
}

func chooseFormat(named, file string, head *text.Head) (Format, error) {
	if named != "" {
		return findFormat(named)
	}
	switch extension := filepath.Ext(strings.TrimSuffix(strings.ToLower(file), ".gz")); {
	case extension == ".dlx":
		return knuthFormat, nil
	case extension == ".cnf" || extension == ".dimacs":
		return cnfFormat, nil
	case format.HasExtension(file):
		return sudokuFormat, nil
	}
	return sniff(head)
}

// sniff reads no more lines than it needs.
func sniff(head *text.Head) (Format, error) {
	const promptLines, mostLines = 100, 1000
	before, first := 0, true
	for n := 1; n <= promptLines; n++ {
		lines, err := head.Extend(n)
		if err != nil || len(lines) == before {
			break
		}
		line := bytes.TrimSpace(lines[before:])
		before = len(lines)
		switch {
		case len(line) == 0 && !first: // A grid may have ended.
			if slices.Equal(readings(lines), []Format{sudokuFormat}) {
				return sudokuFormat, nil
			}
		case len(line) > 0 && first && line[0] != '#':
			if first = false; isWholePuzzle(line) {
				return sudokuFormat, nil
			}
		}
	}
	lines, err := head.Extend(mostLines)
	if err != nil {
		return Format{}, err
	}
	switch found := readings(lines); len(found) {
	case 0:
		if f, ok := preamble(lines); ok && !head.IsWhole() {
			return f, nil
		}
		if len(bytes.TrimSpace(lines)) == 0 && !head.IsWhole() {
			return Format{}, errors.New("the input starts with too many blank lines to tell its format; --format names it")
		}
		return resemblance(lines)
	case 1:
		return found[0], nil
	default:
		return Format{}, fmt.Errorf("this reads both as %s (--format %s) and as %s (--format %s): say which",
			found[0].Kind, found[0].Name, found[1].Kind, found[1].Name)
	}
}

// isWholePuzzle reports whether a line is a Sudoku and can be nothing else.
func isWholePuzzle(line []byte) bool {
	const longestName = 15 // Less than a 4x4 grid, and more than Knuth allows.
	word, _, _ := bytes.Cut(line, []byte(" "))
	if len(word) <= longestName || len(bytes.Trim(word, "01,;\t")) == 0 {
		return false
	}
	_, match := format.Detect(line)
	return match >= format.Reads
}

// readings returns the formats that read the first lines of a text.
func readings(head []byte) []Format {
	mayBeCNF, isCNF := sat.Detect(head)
	switch {
	case isCNF:
		return []Format{cnfFormat}
	case tiling.Detect(head):
		return []Format{tilingFormat}
	}
	var found []Format
	_, match := format.Detect(head)
	if match >= format.Reads {
		found = append(found, sudokuFormat)
	}
	for _, f := range exactcover.Detect(head) {
		// A broken matrix that resembles a Sudoku is one if it has digits above 1.
		mayBeBroken := match == format.NoMatch || match == format.Resembles && (f != exactcover.Matrix || !manyDigits(head))
		if mayBeBroken || match < format.Certain && readsAsCover(head, f) {
			found = append(found, Format{string(f), Cover})
		}
	}
	if mayBeCNF {
		found = append(found, cnfFormat)
	}
	return found
}

func manyDigits(head []byte) bool {
	seen := 0
	for _, digit := range []byte("23456789") {
		seen += bytes.Count(head, []byte{digit})
	}
	return seen > bytes.Count(head, []byte("1"))
}

func readsAsCover(head []byte, f exactcover.Format) bool {
	_, err := exactcover.Read(bytes.NewReader(head), exactcover.WithFormat(f))
	return err == nil
}

// preamble returns the format that opens with these lines, if they are only
// comments, or in Knuth's format comments and the line of items. An export starts
// with a comment for each name or variable.
func preamble(head []byte) (Format, bool) {
	dimacs, knuth, others := 0, 0, 0
	for line := range bytes.Lines(head) {
		switch line = bytes.TrimSpace(line); {
		case len(line) == 0:
		case line[0] == '|' || bytes.HasPrefix(line, []byte("//")):
			knuth++
		case line[0] == 'c' && (len(line) == 1 || text.IsSpace(line[1])):
			dimacs++
		default:
			others++
		}
	}
	if dimacs > 1 && knuth+others == 0 {
		return cnfFormat, true
	}
	return knuthFormat, knuth > 0 && dimacs+others <= 1
}

func resemblance(head []byte) (Format, error) {
	if len(bytes.TrimSpace(head)) == 0 {
		return Format{}, errors.New("the input is empty")
	}
	if _, match := format.Detect(head); match == format.Resembles {
		return sudokuFormat, nil
	}
	why := "it has no option"
	if _, err := exactcover.Read(bytes.NewReader(head), exactcover.WithFormat(exactcover.DLX)); err != nil {
		why = err.Error()
	}
	return Format{}, fmt.Errorf("this is in no format that xsolve knows; --format names one. As an exact-cover problem: %s", why)
}

// LooksPasted reports whether an operand that names no file is a problem's text.
func LooksPasted(operand string) bool {
	const longestFileName = 64 // that a person would type
	_, match := format.Detect([]byte(operand))
	isPath := strings.ContainsAny(operand, `/\`) || len(operand) <= longestFileName && strings.ContainsFunc(operand, unicode.IsLetter)
	return match >= format.Reads || match == format.Resembles && !isPath || strings.Contains(strings.TrimSpace(operand), "\n")
}
