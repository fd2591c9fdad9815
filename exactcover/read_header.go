package exactcover

// What stands above a matrix's first row: titles, then a header.

import (
	"slices"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

// maxTitles is how many lines may stand above the header.
const maxTitles = 5

// A heading is a title or a header.
type heading struct {
	line  int
	cells []string
}

func (h heading) names() []string {
	return slices.DeleteFunc(slices.Clone(h.cells), func(cell string) bool { return !isFilled(cell) })
}

func (h heading) costColumn() int {
	return slices.IndexFunc(h.cells, func(name string) bool { return strings.EqualFold(name, "cost") || strings.EqualFold(name, "costs") })
}

// addHeading takes h as the header if it is names. An earlier header thereby
// turns out to have been a title.
func (t *table) addHeading(h heading) bool {
	names := h.names()
	corner := !isFilled(h.cells[0]) && len(names) == len(h.cells)-1
	// A row can pass for names if it has a label and nothing else, or numbers among which is its cost.
	if len(t.header.cells) == len(h.cells) && len(h.cells) > 2 && !slices.Contains(t.header.cells[1:], "") &&
		(len(names) == 1 || t.header.costColumn() >= 0 && countFunc(h.cells, t.isBit) >= len(h.cells)-2) {
		return false
	}
	isHeader := countFunc(names, t.isBit) == 0 || !t.isBit(names[0]) && countsUp(names[1:], false) || countsUp(names, corner) ||
		t.areNames(names) && countFunc(h.cells[1:], t.isBit) < len(h.cells)-1
	if !isHeader || len(t.titles) == maxTitles {
		return false
	}
	t.dropHeader()
	t.header = h
	return true
}

// dropHeader makes a title of the header, if there is one.
func (t *table) dropHeader() {
	if t.header.cells != nil {
		t.titles, t.header = append(t.titles, t.header), heading{}
	}
}

// setWidth fits the header to the first row.
func (t *table) setWidth(width int) {
	t.width = width
	switch header := t.header.cells; {
	case header == nil:
	case len(t.header.names()) == 1 && width > 2, len(header) < width-1:
		t.dropHeader()
	case len(header) == width-1:
		t.header.cells, t.cornerless = slices.Insert(header, 0, ""), true
	default:
		for len(header) > width && !isFilled(header[len(header)-1]) {
			header = header[:len(header)-1]
		}
		t.header.cells, t.width = header, len(header)
	}
	t.costColumn = t.header.costColumn()
	t.filled, t.gaps = make([]bool, t.width), make([]int, t.width)
	for column, name := range t.header.cells {
		t.filled[column] = isFilled(name)
	}
}

// skipTitles warns of each title. It refuses numbers that could count columns and
// are not plainly the matrix's size: some programs declare secondary columns so.
func (t *table) skipTitles(b *Builder, labelled bool) error {
	rows, columns := len(t.rows), t.width
	if labelled {
		columns--
	}
	for _, title := range t.titles {
		numbers := numbersIn(strings.Join(title.cells, " "))
		isSize := slices.Equal(numbers, []int{rows, columns}) || len(numbers) == 1 && (numbers[0] == rows || numbers[0] == columns)
		if len(numbers) > 0 && !isSize && slices.Min(numbers) <= columns {
			return text.Errorf(title.line, 0, `these numbers are not the matrix's %s and %s: if they are a title, start the line with "# "; `+
				"if they declare secondary columns, use Knuth's format, since every column of a matrix is primary",
				text.Plural(rows, "row"), text.Plural(columns, "column"))
		}
		b.warn("title", "line %d is taken for a title and skipped", title.line)
	}
	return nil
}

// numbersIn returns the words of a text if all are whole numbers.
func numbersIn(s string) (numbers []int) {
	for word := range strings.FieldsSeq(s) {
		n, err := strconv.Atoi(word)
		if err != nil {
			return nil
		}
		numbers = append(numbers, n)
	}
	return numbers
}
