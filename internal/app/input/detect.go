package input

// An input's format comes from --format, else from an extension that tells,
// else from its first lines: each format says how well they fit it, and the
// best fit wins.

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku/format"
	"github.com/xsolve/xsolve/tiling"
)

// A Format is a value of --format.
type Format struct {
	Name string
	Kind *kind.Kind
}

// A detector tells one format from a file's name or from its first lines.
type detector struct {
	Format
	owns func(file string) bool
	fit  func(head) fit
}

// A head is the first whole lines of a text.
type head struct {
	text   []byte
	cut    bool                       // more lines follow
	covers func() []exactcover.Format // those that it looks like
}

func newHead(lines []byte, cut bool) head {
	return head{lines, cut, sync.OnceValue(func() []exactcover.Format { return exactcover.Detect(lines) })}
}

// A fit says how well a head suits a format. One that has a fault can still
// win, so that the message comes from the reader that was meant.
type fit int

const (
	unlike    fit = iota
	strained      // the format is a last resort
	resembles     // some lines look like the format's
	broken        // most do, but there is a fault
	marked        // there is a fault, but also a header, key or link that only the format has
	reads         // there is no fault; two such fits are a tie
	certain       // there is no fault, and that can be no accident
)

// extensions returns the test for a file that ends in one of them, packed or not.
func extensions(telling ...string) func(file string) bool {
	return func(file string) bool {
		return slices.Contains(telling, filepath.Ext(strings.TrimSuffix(strings.ToLower(file), ".gz")))
	}
}

// Formats lists the values of --format.
func Formats() (all []Format) {
	for _, d := range detectors {
		all = append(all, d.Format)
	}
	for _, f := range format.Formats() {
		if f != format.Any {
			all = append(all, Format{string(f), kind.Sudoku})
		}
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

// declaredFormat returns the format that is named, or else the one that a file's
// extension tells. If there is neither, its Kind is nil.
func declaredFormat(named, file string) (Format, error) {
	if named != "" {
		return findFormat(named)
	}
	for _, d := range detectors {
		if d.owns(file) {
			return d.Format, nil
		}
	}
	return Format{}, nil
}

// detectFormat tells the format from the first lines.
func detectFormat(ahead *text.Head, file string) (Format, error) {
	if f, ok := leadingSudoku(ahead); ok {
		return f, nil
	}
	const headLines = 1000
	lines, err := ahead.Extend(headLines)
	if err != nil {
		return Format{}, err
	}
	if bytes.IndexByte(lines, 0) >= 0 {
		return Format{}, errors.New("this is not plain text: save it as CSV or text, in UTF-8")
	}
	if extensions(".yaml", ".yml")(file) { // Only two kinds are written in YAML.
		if tiling.Detect(lines) {
			return findFormat("tiling")
		}
		return findFormat(string(format.Any))
	}
	h := newHead(lines, !ahead.IsWhole())
	switch found, best := bestFits(h); {
	case best == unlike:
		return Format{}, whyUnknown(h)
	case best == reads && len(found) > 1:
		return Format{}, fmt.Errorf("this reads both as %s (--format %s) and as %s (--format %s): say which",
			found[0].Kind, found[0].Name, found[1].Kind, found[1].Name)
	default:
		return found[0], nil
	}
}

// bestFits returns the formats that a head fits best, and how well.
func bestFits(h head) (found []Format, best fit) {
	for _, d := range detectors {
		switch f := d.fit(h); {
		case f == certain:
			return []Format{d.Format}, f
		case f > best:
			found, best = []Format{d.Format}, f
		case f == best:
			found = append(found, d.Format)
		}
	}
	return found, best
}

// leadingSudoku reads no further than a Sudoku that opens the text, so that a
// program can send one and wait. It is the first line, or ends at an empty one.
func leadingSudoku(ahead *text.Head) (Format, bool) {
	const mostLines = 100
	before, first := 0, true
	for n := 1; n <= mostLines; n++ {
		lines, err := ahead.Extend(n)
		if err != nil || len(lines) == before {
			break
		}
		line, enough := bytes.TrimSpace(lines[before:]), marked
		before = len(lines)
		switch {
		case len(line) == 0 && !first:
		case len(line) == 0 || line[0] == '#' || !first:
			continue
		default:
			if first = false; !mayBeWholePuzzle(line) {
				continue
			}
		}
		if bytes.ContainsAny(lines, ",;\t|") { // The mark may be in a matrix's names, or in a comment.
			enough = reads
		}
		if found, best := bestFits(newHead(lines, false)); best >= enough && len(found) == 1 && found[0].Kind == kind.Sudoku {
			return found[0], true
		}
	}
	return Format{}, false
}

// mayBeWholePuzzle reports whether a line opens with a word that is neither a
// name or comment in Knuth's format nor the row of a matrix.
func mayBeWholePuzzle(line []byte) bool {
	const longestName = 15 // Less than a 4x4 grid, and more than Knuth allows.
	word, _, _ := bytes.Cut(line, []byte(" "))
	return len(word) > longestName && word[0] != '|' && len(bytes.Trim(word, "01,;\t[]{}")) > 0
}

func whyUnknown(h head) error {
	switch blank := len(bytes.TrimSpace(h.text)) == 0; {
	case blank && h.cut:
		return errors.New("the input starts with too many blank lines to tell its format; --format names it")
	case blank:
		return errors.New("the input is empty")
	}
	why := "it has no option"
	if _, err := exactcover.Read(bytes.NewReader(h.text), exactcover.WithFormat(exactcover.DLX)); err != nil {
		why = err.Error()
	}
	return fmt.Errorf("this is in no format that xsolve knows; --format names one. As an exact-cover problem: %s", why)
}

// LooksPasted reports whether an operand that names no file is a problem's text.
func LooksPasted(operand string) bool {
	const longestFileName = 64 // that a person would type
	_, match := format.Detect([]byte(operand))
	isPath := strings.ContainsAny(operand, `/\`) || len(operand) <= longestFileName && strings.ContainsFunc(operand, unicode.IsLetter)
	isArray := strings.ContainsAny(operand, "[{") && len(exactcover.Detect([]byte(operand))) > 0
	return isArray || match >= format.Reads || match == format.Resembles && !isPath || strings.Contains(strings.TrimSpace(operand), "\n")
}
