package exactcover

// Splitting a matrix's lines into cells, and reading one cell.

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"
	"strings"
)

// Besides a character, cells can be separated by these.
const (
	bySpace   rune = -1
	byNothing rune = -2
)

// separatorOf picks the separator that most lines of head use.
func separatorOf(head []byte) rune {
	votes := map[rune]int{}
	for line := range bytes.Lines(head) {
		if line = bytes.TrimSpace(line); len(line) == 0 {
			continue
		}
		for _, separator := range "\t;," {
			if bytes.ContainsRune(line, separator) {
				votes[separator]++
			}
		}
		words := bytes.Fields(line)
		if last := words[len(words)-1]; len(last) > 1 && len(bytes.Trim(last, "01")) == 0 {
			votes[byNothing]++
		} else if len(words) > 1 {
			votes[bySpace]++
		}
	}
	best := bySpace
	for _, separator := range []rune{byNothing, ',', ';', '\t'} {
		if votes[separator] > 0 && votes[separator] >= votes[best] {
			best = separator
		}
	}
	return best
}

// splitCells returns the cells of a line, without the space around them and
// the brackets that NumPy prints. A comment has none.
func splitCells(line string, separator rune) ([]string, error) {
	switch bare := strings.TrimSpace(line); {
	case bare == "", strings.HasPrefix(bare, "# "), strings.HasPrefix(bare, "sep="), strings.HasPrefix(bare, "```"):
		return nil, nil
	case bare[0] == '[' || bare == "]":
		line = strings.Trim(bare, "[], ")
	}
	switch separator {
	case bySpace:
		return strings.Fields(line), nil
	case byNothing:
		words := strings.Fields(line)
		if last := len(words) - 1; last >= 0 && strings.Trim(words[last], "0123456789") == "" {
			return append(words[:last], strings.Split(words[last], "")...), nil
		}
		return words, nil
	}
	cells, err := splitQuoted(line, separator)
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells, err
}

func splitQuoted(line string, separator rune) ([]string, error) {
	if !strings.Contains(line, `"`) {
		return strings.Split(line, string(separator)), nil
	}
	r := csv.NewReader(strings.NewReader(line))
	r.Comma, r.TrimLeadingSpace = separator, separator != '\t'
	cells, err := r.Read()
	if fault, ok := errors.AsType[*csv.ParseError](err); ok {
		return nil, fault.Err
	}
	return cells, err
}

func isFilled(cell string) bool { return cell != "" }

func isBit(cell string) bool {
	_, ok := parseBit(cell)
	return ok
}

// parseBit reads a cell as 0 or 1, in any spelling of the number or as a truth
// value. An empty cell is 0.
func parseBit(cell string) (one, ok bool) {
	switch {
	case cell == "1", strings.EqualFold(cell, "true"):
		return true, true
	case cell == "0", cell == "", strings.EqualFold(cell, "false"):
		return false, true
	case len(cell) < 2 || !strings.ContainsRune(".,eE", rune(cell[1])):
		return false, false
	}
	value, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return value == 1, err == nil && (value == 0 || value == 1)
}
