package lzstring

import (
	"strings"
	"unicode/utf16"
)

// Some servers turn the // in a path into /. A lost character puts all later codes
// out of step, and one of them soon names no phrase: so the place to mend is a
// slash shortly before the fault.
const (
	reach       = 256     // characters before a fault
	mendingWork = 1 << 22 // characters read and written, over all tries
)

// UnpackCollapsed returns the text of a payload in which runs of slashes have been
// shortened. The format has no checksum, so sound must tell the right text from noise.
func UnpackCollapsed(payload string, limit int, sound func(text string) bool) (string, bool) {
	m := mender{min(limit, mendingWork), sound, mendingWork}
	return m.mend(strings.TrimRight(payload, "=$"), 0)
}

type mender struct {
	limit int
	sound func(string) bool
	work  int // that is left
}

// mend tries the payload, and then doubles each likely slash from an offset on.
func (m *mender) mend(payload string, from int) (string, bool) {
	in := &bitReader{text: payload}
	units, err := unpack(in, m.limit)
	m.work -= len(payload) + len(units)
	if err == nil {
		if text := string(utf16.Decode(units)); m.sound(text) {
			return text, true
		}
	}
	fault := min(in.at/6, len(payload)-1)
	for i := fault; i >= max(from, fault-reach) && m.work > 0; i-- {
		if payload[i] != '/' {
			continue
		}
		if text, ok := m.mend(payload[:i+1]+payload[i:], i+1); ok {
			return text, true
		}
	}
	return "", false
}
