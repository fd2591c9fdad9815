package flatzinc

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/flatzinc/internal/syntax"
)

// ruleName returns the name under which a constraint, on a line of the
// FlatZinc, appears in an explanation. Constraints that come from one call in
// the MiniZinc model get the same.
func ruleName(c *syntax.Constraint, line int) string {
	place := origin(c.Path)
	switch {
	case place != "":
	case c.Declared:
		place = fmt.Sprintf("the declaration on line %d", line)
	case c.Label == "":
		place = fmt.Sprintf("%s on line %d", c.Predicate, line)
	default:
		place = fmt.Sprintf("line %d", line)
	}
	if c.Label == "" {
		return place
	}
	return fmt.Sprintf("%s (%s)", c.Label, place)
}

// origin turns a path annotation into "roster.mzn:12, n=3, d=5". A path lists the
// expressions that the compiler was within, from the outermost, each as
// "file|first line|column|last line|column|what;". The line is that of the
// last before the path leaves the constraint item, for a predicate's body.
func origin(path string) string {
	var file string
	var first, last, line int
	var loops []string
	for step := range strings.SplitSeq(path, ";") {
		fields := strings.Split(step, "|")
		if len(fields) < 6 || fields[0] == "" {
			continue
		}
		from, _ := strconv.Atoi(fields[1])
		if file == "" {
			file, first = fields[0], from
			last, _ = strconv.Atoi(fields[3])
		}
		if fields[0] != file || from < first || from > max(first, last) {
			break
		}
		if line = from; strings.Contains(fields[5], "=") && !slices.Contains(loops, fields[5]) {
			loops = append(loops, fields[5])
		}
	}
	if file == "" {
		return ""
	}
	return strings.Join(append([]string{fmt.Sprintf("%s:%d", filepath.Base(file), line)}, loops...), ", ")
}
