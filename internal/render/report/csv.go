package report

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"
	"time"
)

// CSVHeader is the first line of the figures. Later releases may add columns.
const CSVHeader = "version,input,index,title,verdict,engine,outcome,answer,nodes,seconds,ac3_seconds,search_seconds,blanks,filled"

const csvVersion = "1"

// WriteCSV writes a row for each problem and engine.
func (b *Batch) WriteCSV(w io.Writer) error {
	out := csv.NewWriter(w)
	_ = out.Write(strings.Split(CSVHeader, ",")) // Error returns the first failure.
	for _, c := range b.inOrder() {
		for _, r := range c.runs {
			var ac3Time, searchTime, blanks, filled string
			if r.engine == backtracking {
				ac3Time, searchTime = seconds(r.ac3), seconds(r.search)
			}
			if r.blanks > 0 {
				blanks, filled = strconv.Itoa(r.blanks), strconv.Itoa(r.filled)
			}
			_ = out.Write([]string{
				csvVersion, asText(c.input), strconv.Itoa(c.index), asText(c.title), string(c.verdict),
				asText(r.engine), string(r.outcome), asText(r.answer), strconv.FormatInt(r.nodes, 10),
				seconds(r.time), ac3Time, searchTime, blanks, filled,
			})
		}
	}
	out.Flush()
	return out.Error()
}

func seconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 9, 64) }

// asText puts an apostrophe before what a spreadsheet would take for a formula.
func asText(s string) string {
	if start := strings.TrimSpace(s); start != "" && strings.ContainsRune("=+-@", rune(start[0])) {
		return "'" + s
	}
	return s
}
