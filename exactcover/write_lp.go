package exactcover

// Writing an integer program in the CPLEX LP format. The binary variable xk
// says that option k, from 1, is chosen. A primary item bounds the sum of its
// options. A secondary item has a variable for each of its colors, at least as
// large as every option of that color, and allows one color or one uncolored
// option in all.

import (
	"bufio"
	"fmt"
	"io"
)

// WriteLP writes p, with its costs, as an integer program in the CPLEX LP
// format that glpsol, CBC, HiGHS, SCIP and Gurobi read. The variable xk is
// option k, counted from 1.
func (p *Problem) WriteLP(w io.Writer) error {
	lp := lpWriter{Problem: p, out: bufio.NewWriter(w)}
	fmt.Fprintln(lp.out, `\ An exact-cover problem, written by xsolve. xk is 1 when option k is chosen.`)
	lp.writeObjective()
	fmt.Fprintln(lp.out, "Subject To")
	fmt.Fprintln(lp.out, " nothing: zero = 0") // It stands in sums that have no other term.
	for i, uses := range p.usesByItem() {
		fmt.Fprintf(lp.out, "\\ item %d is %s\n", i+1, lpComment(p.itemName(i)))
		if p.items[i].Primary {
			lp.writePrimary(i, uses)
		} else {
			lp.writeSecondary(i, uses)
		}
	}
	lp.writeRestrictions()
	fmt.Fprintln(lp.out, "Binary")
	for k := range p.NumOptions() {
		fmt.Fprintf(lp.out, " x%d", k+1)
		if label := p.Label(k); label != "" {
			fmt.Fprintf(lp.out, " \\ %s", lpComment(label))
		}
		lp.out.WriteByte('\n')
	}
	fmt.Fprintln(lp.out, "End")
	return lp.out.Flush()
}

// lpComment keeps a user's text on one short line of ASCII.
func lpComment(s string) string { return fmt.Sprintf("%+.20q", s) }

type lpWriter struct {
	*Problem
	out   *bufio.Writer
	terms int // in the current sum
}

// An itemUse is an entry seen from its item.
type itemUse struct{ option, color int32 }

func (p *Problem) usesByItem() [][]itemUse {
	uses := make([][]itemUse, p.NumItems())
	for k := range p.NumOptions() {
		for e := range p.Entries(k) {
			uses[e.Item] = append(uses[e.Item], itemUse{option: int32(k), color: int32(e.Color)})
		}
	}
	return uses
}

// term adds to the current sum. Some readers limit a line's length.
func (lp *lpWriter) term(format string, args ...any) {
	const termsPerLine = 6
	if lp.terms++; lp.terms%termsPerLine == 0 {
		lp.out.WriteString("\n ")
	}
	fmt.Fprintf(lp.out, format, args...)
}

func (lp *lpWriter) endSum(relation string) {
	if lp.terms == 0 {
		lp.out.WriteString(" zero")
	}
	lp.terms = 0
	lp.out.WriteString(relation + "\n")
}

func (lp *lpWriter) writeObjective() {
	lp.out.WriteString("Minimize\n cost:")
	for k := range lp.NumOptions() {
		lp.term(" %+d x%d", lp.Cost(k), k+1)
	}
	lp.endSum("")
}

func (lp *lpWriter) writePrimary(i int, uses []itemUse) {
	bound := func(name, relation string, value int) {
		fmt.Fprintf(lp.out, " %s%d:", name, i+1)
		for _, use := range uses {
			lp.term(" + x%d", use.option+1)
		}
		lp.endSum(fmt.Sprintf(" %s %d", relation, value))
	}
	if item := lp.items[i]; item.Min == item.Max {
		bound("item", "=", item.Min)
	} else {
		bound("least", ">=", item.Min)
		bound("most", "<=", item.Max)
	}
}

func (lp *lpWriter) writeSecondary(i int, uses []itemUse) {
	for _, use := range uses {
		if use.color != 0 {
			fmt.Fprintf(lp.out, " x%d - color%d_%d <= 0\n", use.option+1, i+1, use.color)
		}
	}
	fmt.Fprintf(lp.out, " item%d:", i+1)
	listed := map[int32]bool{}
	for _, use := range uses {
		if use.color == 0 {
			lp.term(" + x%d", use.option+1)
		} else if !listed[use.color] {
			listed[use.color] = true
			lp.term(" + color%d_%d", i+1, use.color)
		}
	}
	lp.endSum(" <= 1")
}

func (lp *lpWriter) writeRestrictions() {
	for k := range lp.NumOptions() {
		if !lp.Usable(k) {
			fmt.Fprintf(lp.out, " unusable%d: x%d = 0\n", k+1, k+1)
		}
	}
	for _, k := range lp.required {
		fmt.Fprintf(lp.out, " required%d: x%d = 1\n", k+1, k+1)
	}
}
