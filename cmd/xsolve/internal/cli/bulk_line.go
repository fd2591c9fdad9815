package cli

// The usual answers of the fast path, spelled without allocating. A test holds
// them to the output of the general path.

import (
	"bytes"
	"strconv"

	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/sudoku"
)

// appendAnswer adds the line of the next answer, unless it calls for more than a
// line: a warning, a picture or another exit code.
func (t *bulkTask) appendAnswer(a *sudoku.Answer) bool {
	switch {
	case t.solving && (a.Count != 1 || !solvesPuzzleOf(t.run, t.printed, &a.Solution)):
		return false
	case t.session.json:
		t.lines = t.appendRecord(t.lines, a)
	case t.solving && t.session.terminal:
		return false
	case t.solving:
		t.lines = appendDigits(t.lines, &a.Solution)
	default:
		if t.lines = strconv.AppendInt(t.lines, a.Count, 10); t.reachedLimit(a) {
			t.lines = append(t.lines, '+')
		}
	}
	t.lines = append(t.lines, '\n')
	return true
}

func (t *bulkTask) reachedLimit(a *sudoku.Answer) bool { return t.limit > 0 && a.Count == t.limit }

// appendRecord spells the next answer as a record.
func (t *bulkTask) appendRecord(line []byte, a *sudoku.Answer) []byte {
	if t.opening == nil {
		var name bytes.Buffer
		printJSON(&name, t.run.Input)
		t.opening = []byte(`{"input":` + string(bytes.TrimSpace(name.Bytes())) + `,"index":`)
		t.closing = []byte(`,"seconds":` + strconv.FormatFloat(app.Seconds(t.share), 'f', -1, 64) + "}")
	}
	line = strconv.AppendInt(append(line, t.opening...), int64(t.run.Index+t.printed), 10)
	if a.Count == 0 {
		line = append(line, `,"status":"`+kind.None+`"`...)
	} else {
		line = append(line, `,"status":"`+kind.Solved+`"`...)
	}
	if t.solving {
		line = append(line, `,"solution":[`...)
		for _, digit := range &a.Solution {
			line = append(line, '0'+digit, ',')
		}
		line = append(line[:len(line)-1], `],"unique":true`...)
	} else {
		line = strconv.AppendInt(append(line, `,"count":"`...), a.Count, 10)
		line = strconv.AppendBool(append(line, `","complete":`...), !t.reachedLimit(a))
	}
	line = strconv.AppendInt(append(line, `,"engine":"`+app.BatchEngine+`","nodes":`...), a.Nodes, 10)
	return append(line, t.closing...)
}
