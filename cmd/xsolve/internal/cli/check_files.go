package cli

// The files of check --report.

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/internal/app/kind"
	"github.com/xsolve/xsolve/internal/base/atomicfile"
	charted "github.com/xsolve/xsolve/internal/render/report"
)

// reportFiles gathers a batch's checks for a page and a table. A nil one does nothing.
type reportFiles struct {
	batch    charted.Batch
	operands []operand
	files    []reportFile
}

type reportFile struct {
	*atomicfile.File
	write func(io.Writer) error
}

// createReport opens the files before the work, so that a bad path costs none.
// FILE.html brings FILE.csv with it.
func createReport(path string, operands []operand) (*reportFiles, error) {
	if path == "" {
		return nil, nil
	}
	r := &reportFiles{operands: operands}
	extension := filepath.Ext(path)
	table, writers := path, map[string]func(io.Writer) error{}
	switch strings.ToLower(extension) {
	case ".html", ".htm":
		table, writers[path] = strings.TrimSuffix(path, extension)+".csv", r.batch.WriteHTML
	case ".csv":
	default:
		return nil, fmt.Errorf("--report %s should end in .html, or in .csv for the figures alone", path)
	}
	if holdsOtherData(table) {
		return nil, fmt.Errorf("the report's figures would replace %s, which is not from an earlier report: choose another name", table)
	}
	writers[table] = r.batch.WriteCSV
	for name, write := range writers {
		file, err := atomicfile.Create(name)
		if err != nil {
			r.discard()
			return nil, err
		}
		r.files = append(r.files, reportFile{file, write})
	}
	return r, nil
}

// holdsOtherData reports whether a file has content that is no report's. Lists
// of puzzles often end in .csv.
func holdsOtherData(path string) bool {
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return true
	}
	defer file.Close() //nolint:errcheck // It is only read.
	start := make([]byte, len(charted.CSVHeader))
	_, err = io.ReadFull(file, start)
	return err != nil || string(start) != charted.CSVHeader
}

func (r *reportFiles) add(j *job, checked crosscheck.Report) {
	if r != nil {
		order := slices.IndexFunc(r.operands, func(o operand) bool { return o.name == j.Input })
		r.batch.Add(charted.Source{Input: j.Source(), Order: order, Index: j.Index, Sudoku: kind.AsSudoku(j.Instance)}, checked)
	}
}

func (r *reportFiles) discard() {
	for _, file := range r.files {
		file.Discard()
	}
}

// finish writes the files after a batch that ended in err. What an unfinished
// batch has goes beside them.
func (r *reportFiles) finish(s *session, err error) error {
	if r == nil {
		return err
	}
	defer r.discard()
	if r.batch.Len() == 0 {
		return err
	}
	r.batch.Unchecked, r.batch.Unfinished = max(0, s.problems-r.batch.Len()), err != nil
	for _, file := range r.files {
		if failure := file.save(s, r.batch.Unfinished); failure != nil {
			return errors.Join(failure, err)
		}
	}
	return err
}

func (f reportFile) save(s *session, unfinished bool) error {
	if err := f.write(f); err != nil {
		return err
	}
	if !unfinished {
		return f.Commit()
	}
	name, err := f.CommitBeside(".partial")
	if err == nil && name != "" {
		fmt.Fprintln(s.log, "xsolve: the report so far is in", name)
	}
	return err
}
