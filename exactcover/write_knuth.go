package exactcover

// Writing Knuth's format within the limits of his programs: a name has at most
// eight bytes and a color one. Longer ones are replaced, with a key in comments
// (see key.go). An item with more colors than there are characters becomes several
// items, one for each digit of the color's number: two options agree on all of
// them exactly when they agree on the color.

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
)

const (
	knuthNameBytes = 8
	knuthMaxBound  = 9_999_999
	colorDigits    = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
)

// Write writes p in Knuth's format, so that his programs accept it and find
// the same solutions. Options that are not usable are left out, and a required
// one gets an item of its own. Labels, and names that are too long, go into
// comments, from which [Read] restores them. The warnings name any features that
// none of his programs has; Read takes those too.
func (p *Problem) Write(w io.Writer) ([]Warning, error) {
	k := knuthWriter{Problem: p, out: bufio.NewWriter(w), taken: map[string]bool{}}
	fmt.Fprintln(k.out, keyHeader)
	k.nameItems()
	k.nameColors()
	k.writeItems()
	for option := range p.NumOptions() {
		if p.Usable(option) {
			k.writeOption(option)
		}
	}
	if k.filler != "" {
		fmt.Fprintln(k.out, k.filler)
	}
	return p.beyondKnuth(), k.out.Flush()
}

type knuthWriter struct {
	*Problem
	out     *bufio.Writer
	taken   map[string]bool
	fresh   int              // the last number tried in making a name
	names   [][]string       // by item: its name, then those for further color digits
	codes   map[Entry]string // a character for each name of the item; absent where the color's own name serves
	demands map[int]string   // by required option: the item that only it holds
	filler  string           // an item, and its option, for a problem with no primary item
	line    []byte           // the option being written
}

func isKnuthName(name string) bool {
	return len(name) <= knuthNameBytes && !strings.HasPrefix(name, "//") && name != `\` &&
		!strings.ContainsFunc(name, func(c rune) bool { return !isGraphicASCII(c) || c == ':' || c == '|' })
}

func isGraphicASCII(c rune) bool { return '!' <= c && c <= '~' }

func (k *knuthWriter) freshName(prefix string) string {
	for {
		k.fresh++
		if name := prefix + strconv.FormatInt(int64(k.fresh), 36); !k.taken[name] {
			return name
		}
	}
}

func (k *knuthWriter) nameItems() {
	k.names = make([][]string, k.NumItems())
	for i := range k.names {
		if name := k.itemName(i); isKnuthName(name) && !k.taken[name] {
			k.names[i], k.taken[name] = []string{name}, true
		}
	}
	hasPrimary := false
	for i, item := range k.items {
		hasPrimary = hasPrimary || item.Primary
		if k.names[i] != nil {
			continue
		}
		prefix := "_"
		if strings.HasPrefix(item.Name, "#") {
			prefix = "#_" // Some of his programs branch by this mark.
		}
		k.names[i] = []string{k.freshName(prefix)}
		fmt.Fprintf(k.out, "| item %s = %q\n", k.names[i][0], k.itemName(i))
	}
	k.demands = map[int]string{}
	for _, option := range k.required {
		k.demands[option] = k.freshName("_")
		fmt.Fprintf(k.out, "| item %s requires option %d of the original\n", k.demands[option], option+1)
	}
	if !hasPrimary {
		k.filler = k.freshName("_")
		fmt.Fprintf(k.out, "| item %s is there since the format needs a primary item\n", k.filler)
	}
}

func (k *knuthWriter) nameColors() {
	k.codes = map[Entry]string{}
	for i, colors := range k.colorsByItem() {
		if k.areKnuthColors(colors) {
			continue
		}
		for room := len(colorDigits); room < len(colors); room *= len(colorDigits) {
			k.names[i] = append(k.names[i], k.freshName("_"))
		}
		for n, color := range colors {
			code := make([]byte, len(k.names[i]))
			for place := range code {
				code[place], n = colorDigits[n%len(colorDigits)], n/len(colorDigits)
			}
			e := Entry{Item: i, Color: color}
			k.codes[e] = string(code)
			fmt.Fprintf(k.out, "| color %s = %q\n", k.appendEntry(nil, e), k.ColorName(color))
		}
	}
}

func (k *knuthWriter) areKnuthColors(colors []int) bool {
	for _, color := range colors {
		if name := k.ColorName(color); len(name) != 1 || !isGraphicASCII(rune(name[0])) {
			return false
		}
	}
	return true
}

// colorsByItem lists the colors that usable options give each item.
func (p *Problem) colorsByItem() [][]int {
	colors, seen := make([][]int, p.NumItems()), map[Entry]bool{}
	for k := range p.NumOptions() {
		if !p.Usable(k) {
			continue
		}
		for e := range p.Entries(k) {
			if e.Color != 0 && !seen[e] {
				seen[e] = true
				colors[e.Item] = append(colors[e.Item], e.Color)
			}
		}
	}
	return colors
}

func (k *knuthWriter) writeItems() {
	var primary, secondary []string
	for i, item := range k.items {
		if item.Primary {
			primary = append(primary, k.boundsPrefix(item)+k.names[i][0])
		} else {
			secondary = append(secondary, k.names[i]...)
		}
	}
	for _, option := range k.required {
		primary = append(primary, k.demands[option])
	}
	if k.filler != "" {
		primary = append(primary, k.filler)
	}
	k.out.WriteString(strings.Join(primary, " "))
	if len(secondary) > 0 { // A bar with nothing after it makes SSXCC miscount.
		k.out.WriteString(" | " + strings.Join(secondary, " "))
	}
	k.out.WriteByte('\n')
}

func (k *knuthWriter) boundsPrefix(item Item) string {
	if ceiling := max(knuthMaxBound, k.NumOptions()+1); item.Max > ceiling {
		item.Min, item.Max = min(item.Min, ceiling), ceiling
	}
	switch {
	case item.Min != item.Max:
		return fmt.Sprintf("%d:%d|", item.Min, item.Max)
	case item.Max != 1:
		return fmt.Sprintf("%d|", item.Max)
	}
	return ""
}

func (k *knuthWriter) writeOption(option int) {
	line := k.line[:0]
	for e := range k.Entries(option) {
		if len(line) > 0 {
			line = append(line, ' ')
		}
		line = k.appendEntry(line, e)
	}
	if demand, ok := k.demands[option]; ok {
		line = append(append(line, ' '), demand...)
	}
	if cost := k.Cost(option); cost != 0 {
		line = strconv.AppendInt(append(line, " |"...), cost, 10)
	}
	if label := k.Label(option); label != "" {
		fmt.Fprintf(k.out, "| label %s = %q\n", appendChecksum(nil, line), label)
	}
	line = append(line, '\n')
	k.line = line
	k.out.Write(line)
}

func (k *knuthWriter) appendEntry(line []byte, e Entry) []byte {
	names := k.names[e.Item]
	if e.Color == 0 {
		return append(line, names[0]...) // This alone clashes with every other use.
	}
	code, ok := k.codes[e]
	if !ok {
		code = k.ColorName(e.Color)
	}
	for place, name := range names {
		if place > 0 {
			line = append(line, ' ')
		}
		line = append(append(line, name...), ':', code[place])
	}
	return line
}

// beyondKnuth warns of features that none of Knuth's programs reads.
func (p *Problem) beyondKnuth() []Warning {
	var bounded, negative bool
	for _, item := range p.items {
		bounded = bounded || item.Primary && (item.Min != 1 || item.Max != 1)
	}
	for _, cost := range p.costs {
		negative = negative || cost < 0
	}
	var warnings []Warning
	if bounded && p.HasCosts() {
		warnings = append(warnings, text.Warningf("beyond-knuth", "none of Knuth's programs takes multiplicities and costs together"))
	}
	if negative {
		warnings = append(warnings, text.Warningf("beyond-knuth", "none of Knuth's programs takes negative costs"))
	}
	return warnings
}
