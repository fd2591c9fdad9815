package cli

// Printing a verb's result, as JSON or as text, and the messages that go with it.

import (
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"

	"golang.org/x/term"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/render/draw"
)

// show prints what a verb returned: as JSON, or else by plain, which may be nil.
// It passes on the verb's error.
func (j *job) show(result app.Result, err error, plain func() error) error {
	r := result.Common()
	if j.record = r; err != nil {
		return err
	}
	if r.Stopped != "" {
		if j.raise(exitStopped); !j.session.quiet {
			j.say("%s", r.Stopped)
		}
	}
	if j.session.json {
		printJSON(j.out, result)
		return nil
	}
	if plain != nil {
		err = plain()
	}
	if err == nil && r.Note != "" {
		j.note("%s", r.Note)
	}
	return err
}

// showSolved is show for a verb that seeks a solution, and fails if there is none.
func (j *job) showSolved(r app.Record, err error) error {
	if r.Status == kind.None {
		j.raise(exitNone)
	}
	return j.show(r, err, func() error { return j.printAnswer(r) })
}

// printListed writes one solution of several.
func (j *job) printListed(r app.Record) error {
	if j.session.json {
		return app.WriteJSON(j.out, r)
	}
	if r.Note != "" {
		j.note("%s", r.Note)
	}
	return j.printAnswer(r)
}

// printAnswer writes a record's solution and its closing line, if it has them.
func (j *job) printAnswer(r app.Record) (err error) {
	drawer, drawn := j.Instance.(kind.TextDrawer)
	switch {
	case r.Solution.IsZero():
	case drawn && j.session.terminal:
		width, _, _ := term.GetSize(int(os.Stdout.Fd())) // 0 if it cannot be told
		err = j.printTagged(drawer.DrawText(draw.Terminal{Color: j.session.colored(), Width: width}, r.Solution.Values), r.Tag)
	case r.Tag != "":
		err = j.printTagged(kind.AsSudoku(j.Instance).Line(r.Solution.Values), r.Tag)
	default:
		err = j.Instance.WriteSolution(j.out, r.Solution.Values, r.Optimal != nil && *r.Optimal)
	}
	if r.Closing != "" {
		fmt.Fprintln(j.out, r.Closing)
	}
	return err
}

// printTagged writes some lines, with a tag at the end of the last.
func (j *job) printTagged(lines, tag string) error {
	if lines = strings.TrimSuffix(lines, "\n"); tag != "" {
		lines += " " + tag
	}
	_, err := fmt.Fprintln(j.out, lines)
	return err
}

// printStats answers --stats on standard error, unless JSON has.
func (j *job) printStats() {
	r, s := j.record, j.record.Stats
	if s == nil || j.session.json || r.Engine == "" {
		return
	}
	parts := []string{"engine " + r.Engine, text.Plural(r.Nodes, "node")}
	if s.Steps > 0 {
		parts = append(parts, text.Plural(s.Steps, "step"))
	}
	parts = append(parts, fmt.Sprintf("%.6f s", r.Seconds))
	if s.AC3Seconds != nil {
		parts = append(parts, fmt.Sprintf("AC-3 %.6f s, search %.6f s", *s.AC3Seconds, *s.SearchSeconds))
	}
	if s.FirstPass != nil {
		parts = append(parts, fmt.Sprintf("passes %d, visits %d, first pass sufficed: %t", s.Passes, s.Visits, *s.FirstPass))
	}
	if s.Difficulty != "" {
		parts = append(parts, "difficulty "+s.Difficulty)
	}
	if s.Plan != "" {
		parts = append(parts, "plan: "+s.Plan)
	}
	j.say("%s", strings.Join(parts, ", "))
}

// say writes a message about the problem to standard error.
func (j *job) say(format string, args ...any) {
	fmt.Fprintf(j.log, "xsolve: %s: %s\n", j.Place(), fmt.Sprintf(format, args...))
}

// note is say for what --quiet silences, and what JSON tells in its own way.
func (j *job) note(format string, args ...any) {
	if !j.session.quiet && !j.session.json {
		j.say(format, args...)
	}
}

func (j *job) warn(w text.Warning) {
	if !j.session.quiet {
		fmt.Fprintf(j.log, "xsolve: %s: warning: %s\n", j.PlaceOf(w), w.Message)
	}
}

// fail reports a problem that has no answer.
func (j *job) fail(err error, silent bool) {
	r := j.record.Failed(err)
	j.raise(codeOf(err))
	if j.say("%s", r.Error); j.session.json {
		printJSON(j.out, r)
	} else if !silent && (j.inBatch || r.Status == kind.Unknown) {
		fmt.Fprintln(j.out, r.Status)
	}
}

// tell writes a message that is about no one problem.
func (s *session) tell(format string, args ...any) {
	fmt.Fprintf(s.log, "xsolve: %s\n", fmt.Sprintf(format, args...))
}

// remark is tell for what --quiet silences.
func (s *session) remark(format string, args ...any) {
	if !s.quiet {
		s.tell(format, args...)
	}
}

// printTable aligns rows whose cells are separated by tabs.
func printTable(w io.Writer, rows []string) {
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, strings.Join(rows, "\n"))
	_ = table.Flush() // The error stays in the output's buffer.
}

// printJSON writes an object where no long work follows. An error stays in the
// output's buffer, for its Flush to return.
func printJSON[R any](w io.Writer, r R) { _ = app.WriteJSON(w, r) }
