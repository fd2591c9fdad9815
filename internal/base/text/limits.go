package text

import "fmt"

// The limits on one problem. Each lies far above real use, and low enough
// that every index fits in 32 bits.
const (
	MaxItems     = 4_000_000   // items of an exact-cover problem
	MaxOptions   = 20_000_000  // options of an exact-cover problem
	MaxEntries   = 200_000_000 // items in all options, or literals in all clauses
	MaxVariables = 50_000_000  // variables of a formula
	MaxLineBytes = 128 << 20   // one line of text
	MaxDocument  = 16 << 20    // bytes of a link, JSON or YAML document, unpacked
)

// A gzip stream may unpack to any size, since batches of puzzles stream. It is
// refused once it has given more than UnpackedAllowance bytes at more than
// MaxUnpackRatio to one, which no real input reaches.
const (
	UnpackedAllowance = 64 << 20
	MaxUnpackRatio    = 600
)

// Limits lowers the limits for one read. A field that is zero, or above the
// built-in limit, means the built-in limit.
type Limits struct {
	Items     int // items of an exact-cover problem
	Options   int // options of an exact-cover problem
	Entries   int // items in all options, or literals in all clauses
	Variables int // variables of a formula
	LineBytes int // one line of text
	Document  int // bytes of a link, JSON or YAML document, unpacked
}

// Resolve returns l with the built-in limits filled in.
func Resolve(l Limits) Limits {
	lower := func(asked, builtIn int) int {
		if asked <= 0 {
			return builtIn
		}
		return min(asked, builtIn)
	}
	return Limits{
		Items:     lower(l.Items, MaxItems),
		Options:   lower(l.Options, MaxOptions),
		Entries:   lower(l.Entries, MaxEntries),
		Variables: lower(l.Variables, MaxVariables),
		LineBytes: lower(l.LineBytes, MaxLineBytes),
		Document:  lower(l.Document, MaxDocument),
	}
}

// TooMany returns the refusal for going past a limit, as in
// TooMany("items", "MaxItems", 4000000). [At] gives it a place.
func TooMany(what, name string, limit int) error {
	return &Error{Message: fmt.Sprintf("more than %d %s: past the limit %s", limit, what, name)}
}
