package sat

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"
)

// Write writes f as strict DIMACS: the comments, an exact header, a "c p show"
// line if f is projected, and one clause a line.
func (f *Formula) Write(w io.Writer) error {
	out := bufio.NewWriterSize(w, 64<<10)
	for comment := range f.Comments() {
		out.WriteString(strings.TrimSpace("c " + inert(comment)))
		out.WriteByte('\n')
	}
	fmt.Fprintf(out, "p cnf %d %d\n", f.variables, f.NumClauses())
	if f.shown != nil {
		out.WriteString("c p show ")
		out.Write(appendClause(nil, f.shown))
	}
	for i := range f.ends {
		if _, err := out.Write(appendClause(out.AvailableBuffer(), f.Clause(i))); err != nil {
			return err
		}
	}
	return out.Flush()
}

func appendClause(line []byte, clause []Lit) []byte {
	for _, l := range clause {
		line = append(strconv.AppendInt(line, int64(l), 10), ' ')
	}
	return append(line, "0\n"...)
}

// inert makes a comment one line that no reader takes for a projection, nor
// cadical for one of its options.
func inert(comment string) string {
	comment = strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, comment))
	for _, directive := range [...]string{"p ", "ind ", "--"} {
		if strings.HasPrefix(comment, directive) {
			return "> " + comment
		}
	}
	return comment
}

// WriteModel writes a model as the SAT competition asks: an "s" line, then "v"
// lines that end in 0.
func WriteModel(w io.Writer, m Model) error {
	const width = 70
	out := bufio.NewWriter(w)
	out.WriteString("s SATISFIABLE\n")
	line := []byte("v")
	for _, l := range m {
		if line = strconv.AppendInt(append(line, ' '), int64(l), 10); len(line) > width {
			out.Write(append(line, '\n'))
			line = line[:1]
		}
	}
	out.Write(append(line, " 0\n"...))
	return out.Flush()
}
