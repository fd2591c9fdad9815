package exactcover

// The key: comments in which [Problem.Write] keeps what Knuth's format cannot.
//
//	| An exact-cover problem, written by xsolve with key format 1.
//	| item _1 = "mon early"
//	| color van:0 = "north"
//	_1 | van
//	| label 54ad1825 = "north run"
//	_1 van:0
//
// Comments are a key only after that header, which stands before the items. The
// file is first read as Knuth would read it, and the key then only renames, so
// it cannot change the solutions. The file may have been edited since. So a
// label carries the CRC-32 of its option's line, and a name is restored only
// where that leaves distinct things distinct.

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

const keyHeader = "| An exact-cover problem, written by xsolve with key format 1."

// appendChecksum appends the word that ties a label to its option's line.
func appendChecksum(to, line []byte) []byte {
	var sum [4]byte
	binary.BigEndian.PutUint32(sum[:], crc32.ChecksumIEEE(bytes.TrimSpace(line)))
	return hex.AppendEncode(to, sum[:])
}

// A key holds what the comments have said so far.
type key struct {
	found    bool              // the header has passed
	items    map[string]string // names by their stand-ins; "" where the key gives two
	colors   map[string]string // likewise, by item:color
	label    string            // for the next option
	checksum []byte            // of the line that it is for
	labelAt  int               // the line of the label that waits, or 0
	strayAt  int               // the line of the first label that fitted no option, or 0
}

// readComment takes note of a comment on a line with the given number.
func (k *key) readComment(line []byte, number int, inOptions bool) {
	if line = bytes.TrimSpace(line); !k.found {
		if k.found = !inOptions && string(line) == keyHeader; k.found {
			k.items, k.colors = map[string]string{}, map[string]string{}
		}
		return
	}
	if inOptions {
		if checksum, label, ok := cutKeyLine(line, "| label "); ok {
			k.dropLabel()
			k.label, k.checksum, k.labelAt = label, append(k.checksum[:0], checksum...), number
		}
	} else if word, name, ok := cutKeyLine(line, "| item "); ok {
		define(k.items, string(word), name)
	} else if word, name, ok := cutKeyLine(line, "| color "); ok {
		define(k.colors, string(word), name)
	}
}

// cutKeyLine takes apart a prefix, a word, " = " and a quoted name. It refuses a
// name that would break the line on which it is printed.
func cutKeyLine(line []byte, prefix string) (word []byte, name string, ok bool) {
	rest, hasPrefix := bytes.CutPrefix(line, []byte(prefix))
	word, rest, _ = bytes.Cut(rest, []byte(" "))
	quoted, hasName := bytes.CutPrefix(rest, []byte("= "))
	if !hasPrefix || !hasName {
		return nil, "", false
	}
	name, err := strconv.Unquote(string(quoted))
	return word, name, err == nil && utf8.ValidString(name) && !strings.ContainsFunc(name, unicode.IsControl)
}

func define(names map[string]string, word, name string) {
	if earlier, twice := names[word]; twice && earlier != name {
		name = ""
	}
	names[word] = name
}

// labelOf returns the label that waits, if it was written for this line.
func (k *key) labelOf(line []byte) string {
	var buffer [8]byte
	if k.labelAt == 0 || !bytes.Equal(k.checksum, appendChecksum(buffer[:0], line)) {
		k.dropLabel()
		return ""
	}
	k.labelAt = 0
	return k.label
}

func (k *key) dropLabel() {
	if k.strayAt == 0 {
		k.strayAt = k.labelAt
	}
	k.labelAt = 0
}

// restore gives the items and colors of a whole problem their names.
func (k *key) restore(b *Builder) {
	if k.dropLabel(); k.strayAt > 0 {
		b.warn("stale-label", "the label on line %d is ignored, as is any other whose option has been edited or moved", k.strayAt)
	}
	if len(k.colors) > 0 {
		k.restoreColors(b)
	}
	if len(k.items) > 0 {
		k.restoreItems(b)
	}
}

func (k *key) restoreItems(b *Builder) {
	for i := range b.m.items {
		item := &b.m.items[i]
		name := k.items[item.Name]
		if _, taken := b.itemNamed([]byte(name)); name != "" && !taken {
			item.Name = name
			b.names.add(i, name)
		}
	}
}

// restoreColors numbers the colors anew, since a stand-in means something else
// on each item. An item on which two colors would get one name keeps its stand-ins.
func (k *key) restoreColors(b *Builder) {
	m := &b.m
	type use struct{ item, color int32 }
	var uses []use // each once, in the order of the entries
	index := map[use]int32{}
	for at, color := range m.entryColor {
		if color == 0 {
			continue
		}
		u := use{m.entryItem[at], color}
		if m.entryColor[at] = index[u]; m.entryColor[at] == 0 {
			uses = append(uses, u)
			m.entryColor[at], index[u] = int32(len(uses)), int32(len(uses))
		}
	}

	type meaning struct {
		item int32
		name string
	}
	standIns, names := m.colorNames, make([]string, len(uses))
	seen, merges := map[meaning]bool{}, map[int32]bool{}
	for n, u := range uses {
		standIn := standIns[u.color-1]
		names[n] = cmp.Or(k.colors[m.items[u.item].Name+":"+standIn], standIn)
		if seen[meaning{u.item, names[n]}] {
			merges[u.item] = true
		}
		seen[meaning{u.item, names[n]}] = true
	}

	m.colorNames = nil
	clear(b.colors)
	colors := make([]int32, len(uses)+1) // by the numbers now in the entries
	for n, u := range uses {
		if merges[u.item] {
			names[n] = standIns[u.color-1]
		}
		colors[n+1] = int32(b.Color(names[n]))
	}
	for at, n := range m.entryColor {
		m.entryColor[at] = colors[n]
	}
}
