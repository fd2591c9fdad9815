// Package lzstring packs and unpacks the payload of a link to f-puzzles, SudokuPad or SudokuMaker.
//
// The format is that of Pieroxy's lz-string (compressToBase64): LZW over
// UTF-16 code units, with a dictionary that starts empty and codes that widen
// as it grows. Three codes are reserved: two introduce a unit that has not
// been seen yet, and one ends the stream. A code is written lowest bit first
// into characters that hold six bits each, highest bit first, so the text is
// not RFC 4648 base64 although it has the same alphabet.
package lzstring

import (
	"errors"
	"math/bits"
	"strings"
	"unicode/utf16"
)

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

const (
	narrowUnit = iota // an 8-bit unit follows
	wideUnit          // a 16-bit unit follows
	endOfStream
	firstPhrase
)

// The ways in which Unpack fails.
var (
	ErrCutShort = errors.New("it is cut short")
	ErrCorrupt  = errors.New("it is damaged")
	ErrTooLong  = errors.New("it unpacks to too much text")
)

// A span is a dictionary phrase, held as its first occurrence in the output.
type span struct{ start, end int }

// Unpack returns the text of a payload, or ErrTooLong as soon as that would
// exceed limit code units.
func Unpack(payload string, limit int) (string, error) {
	units, err := unpack(&bitReader{text: strings.TrimRight(payload, "=$")}, limit)
	if err != nil {
		return "", err
	}
	return string(utf16.Decode(units)), nil
}

// unpack returns the code units up to the end of the stream, or up to a fault.
func unpack(in *bitReader, limit int) (out []uint16, err error) {
	var (
		phrases  = make([]span, firstPhrase)
		previous span
	)
	for {
		// The packer is one phrase ahead: the previous one, extended by the
		// first unit of the one about to be read.
		if len(out) > 0 {
			phrases = append(phrases, span{previous.start, previous.end + 1})
		}
		code, start := in.read(codeWidth(len(phrases))), len(out)
		switch {
		case in.err != nil:
			return out, in.err
		case code == endOfStream:
			return out, nil
		case code < endOfStream:
			out = append(out, uint16(in.read(8<<code)))
			phrases = append(phrases, span{start, start + 1})
			if n := len(phrases); start > 0 { // a new unit is numbered before the extended phrase
				phrases[n-2], phrases[n-1] = phrases[n-1], phrases[n-2]
			}
		case code >= len(phrases):
			return out, ErrCorrupt
		default:
			// Unit by unit, since the newest phrase ends in its own copy.
			for i := phrases[code].start; i < phrases[code].end; i++ {
				out = append(out, out[i])
			}
		}
		if len(out) > limit {
			return out, ErrTooLong
		}
		previous = span{start, len(out)}
	}
}

// Pack returns the payload that holds text.
func Pack(text string) string {
	type extension struct {
		phrase int // 0 for the empty phrase
		unit   uint16
	}
	var (
		out   bitWriter
		codes = map[extension]int{}
		units = utf16.Encode([]rune(text))
	)
	size := firstPhrase
	number := func(e extension) {
		codes[e] = size
		size++
	}
	previous := 0
	for i := 0; i < len(units); {
		unit := extension{0, units[i]}
		isNew := codes[unit] == 0
		width := codeWidth(size + min(i, 1))
		if isNew {
			number(unit)
		}
		if i > 0 {
			number(extension{previous, units[i]})
		}
		if isNew {
			out.writeUnit(units[i], width)
			previous = codes[unit]
			i++
			continue
		}
		for previous = 0; i < len(units) && codes[extension{previous, units[i]}] != 0; i++ {
			previous = codes[extension{previous, units[i]}]
		}
		out.write(previous, width)
	}
	out.write(endOfStream, codeWidth(size+min(len(units), 1)))
	return out.finish()
}

// codeWidth returns the number of bits in a code when there are n codes.
func codeWidth(n int) int { return bits.Len(uint(n - 1)) }

type bitReader struct {
	text string
	at   int // in bits
	err  error
}

func (r *bitReader) read(width int) (value int) {
	for i := range width {
		if r.at/6 >= len(r.text) {
			r.err = ErrCutShort
			return 0
		}
		c := r.text[r.at/6]
		if c == '-' { // the variant for URI components
			c = '/'
		}
		six := strings.IndexByte(alphabet, c)
		if six < 0 {
			r.err = ErrCorrupt
			return 0
		}
		value |= six >> (5 - r.at%6) & 1 << i
		r.at++
	}
	return value
}

type bitWriter struct {
	text      []byte
	six, used int
}

func (w *bitWriter) write(value, width int) {
	for i := range width {
		w.six = w.six<<1 | value>>i&1
		if w.used++; w.used == 6 {
			w.text = append(w.text, alphabet[w.six])
			w.six, w.used = 0, 0
		}
	}
}

func (w *bitWriter) writeUnit(unit uint16, width int) {
	kind := narrowUnit
	if unit > 0xff {
		kind = wideUnit
	}
	w.write(kind, width)
	w.write(int(unit), 8<<kind)
}

func (w *bitWriter) finish() string {
	w.write(0, 6-w.used)
	return string(w.text) + "==="[:-len(w.text)&3]
}
