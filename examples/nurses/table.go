package main

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// A row holds cells by the names of their columns.
type row map[string]string

// readTable passes each row of a CSV file that is not empty. The table starts at
// the row that names the columns, in any order and case; others are ignored.
func readTable(path string, columns []string, add func(row) error) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	text, _, err := transform.String(transform.Chain(unicode.BOMOverride(unicode.UTF8.NewDecoder()), norm.NFC), string(content))
	if err != nil || strings.ContainsAny(text, "\ufffd\x00") {
		return fmt.Errorf("%s is not UTF-8 text: save it as CSV UTF-8", path)
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for _, separator := range ",;\t" {
		r := csv.NewReader(strings.NewReader(text))
		r.Comma, r.FieldsPerRecord = separator, -1
		header := findHeader(r, columns)
		if header == nil {
			continue
		}
		if err := readRows(r, header, add); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
		return nil
	}
	return fmt.Errorf("%s: no line names each of the columns %s once, between commas, semicolons or tabs", path, strings.Join(columns, ", "))
}

func findHeader(r *csv.Reader, columns []string) []string {
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var named []string
		for i, cell := range cells {
			if cells[i] = strings.ToLower(tidy(cell)); slices.Contains(columns, cells[i]) {
				named = append(named, cells[i])
			}
		}
		if slices.Sort(named); slices.Equal(named, slices.Sorted(slices.Values(columns))) {
			return cells
		}
	}
}

func readRows(r *csv.Reader, header []string, add func(row) error) error {
	for {
		cells, err := r.Read()
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return err
		case tidy(strings.Join(cells, "")) == "":
			continue
		}
		line, _ := r.FieldPos(0)
		named := row{}
		for i, cell := range cells {
			if i < len(header) {
				named[header[i]] = tidy(cell)
			} else if tidy(cell) != "" {
				return fmt.Errorf("line %d: %q is in no column", line, cell)
			}
		}
		if err := add(named); err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
	}
}

func tidy(cell string) string { return strings.Join(strings.Fields(cell), " ") }

func (r row) number(column string, low, high int) (int, error) {
	n, err := strconv.ParseFloat(r[column], 64)
	if err != nil || n != math.Trunc(n) || n < float64(low) || n > float64(high) {
		return 0, fmt.Errorf("%s is %q, not a whole number from %d to %d", column, r[column], low, high)
	}
	return int(n), nil
}

// choice returns the place of a cell among some words.
func (r row) choice(column string, words ...string) (int, error) {
	i := slices.Index(words, strings.ToLower(r[column]))
	if i < 0 {
		return 0, fmt.Errorf("%s is %q, not one of %s", column, r[column], strings.Join(words, ", "))
	}
	return i, nil
}
