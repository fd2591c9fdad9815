package cycles

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/solve"
)

// MaxImages bounds the number of permutations in a text times that of the items.
const MaxImages = 1 << 26

// Read returns the permutations of a text, and the line on which each ends. It does
// not check that they are automorphisms. A fault in the text is a *text.Error.
func Read(from io.Reader, p *exactcover.Problem) (permutations []solve.Permutation, lines []int, _ error) {
	decoded, err := text.Decode(from)
	if err != nil {
		return nil, nil, err
	}
	r := &reader{Lines: text.NewLines(decoded, text.Limits{}), p: p, items: map[string]int{}, colors: map[string]int{}}
	for i := range p.NumItems() {
		r.items[p.Item(i).Name] = i
	}
	for c := 1; c <= p.NumColors(); c++ {
		r.colors[p.ColorName(c)] = c
	}
	for r.Scan() {
		r.rest = string(r.Bytes())
		if err := r.line(); err != nil {
			return nil, nil, r.At(len(r.Bytes())-len(r.rest), err)
		}
	}
	switch {
	case r.Err() != nil:
		return nil, nil, r.Err()
	case r.open:
		return nil, nil, text.Errorf(r.Number(), 0, `the last cycle lacks its ")"`)
	case r.inList:
		return nil, nil, text.Errorf(r.Number(), 0, `the list lacks its "]"`)
	case len(r.read) == 0:
		return nil, nil, text.Errorf(0, 0, `there is no permutation; "()" is the one that moves nothing`)
	}
	return r.read, r.lines, nil
}

type reader struct {
	*text.Lines
	p             *exactcover.Problem
	items, colors map[string]int
	rest          string // of the line

	inList bool // whether within square brackets, where only a comma ends a permutation
	open   bool // whether a cycle is, which may go on in the next line
	cycle  []exactcover.Entry
	named  map[exactcover.Entry]bool // in the current permutation; nil before it begins
	images map[int]int
	shades map[exactcover.Entry]int

	read  []solve.Permutation
	lines []int
}

func (r *reader) line() (err error) {
	for err == nil {
		r.rest = strings.TrimLeftFunc(r.rest, unicode.IsSpace)
		next, size := utf8.DecodeRuneInString(r.rest)
		switch {
		case r.open && size == 0:
			return nil
		case r.open && next == ')':
			err = r.endCycle()
		case r.open && next == '(':
			return errors.New(`the cycle before this lacks its ")"; a name with a bracket needs double quotes`)
		case r.open && next != ',':
			err, size = r.point(), 0
		case r.open:
		case size == 0 || next == '|' || next == '#':
			if r.inList {
				return nil
			}
			return r.endPermutation()
		case next == '(':
			if r.open = true; r.named == nil {
				r.named, r.images, r.shades = map[exactcover.Entry]bool{}, map[int]int{}, map[exactcover.Entry]int{}
			}
		case strings.ContainsRune(",;[]", next):
			r.inList = next == '[' || r.inList && next != ']'
			err = r.endPermutation()
		default:
			return fmt.Errorf(`want a cycle of items such as (a b c), or a comment after "|", but found %s`, text.Quote(r.rest))
		}
		if err == nil {
			r.rest = r.rest[size:]
		}
	}
	return err
}

func (r *reader) point() (err error) {
	var e exactcover.Entry
	start := r.rest
	if e.Item, err = r.name("item", r.items); err != nil {
		return err
	}
	if rest, colored := strings.CutPrefix(r.rest, ":"); colored {
		r.rest = rest
		if e.Color, err = r.name("color", r.colors); err != nil {
			return err
		}
	}
	switch spelling := text.Quote(start[:len(start)-len(r.rest)]); {
	case r.named[e]:
		err = fmt.Errorf("%s is in this permutation twice; give each permutation a line of its own", spelling)
	case len(r.cycle) > 0 && (e.Color == 0) != (r.cycle[0].Color == 0):
		err = fmt.Errorf("%s cannot join this cycle: either all its items have a color or none has", spelling)
	default:
		r.named[e], r.cycle = true, append(r.cycle, e)
		return nil
	}
	r.rest = start
	return err
}

// name reads one of some names. Without quotes, it takes the longest that ends at a
// comma or at the end of the word, since a name may have commas in it.
func (r *reader) name(what string, known map[string]int) (int, error) {
	word := r.rest
	if end := strings.IndexFunc(word, endsName); end >= 0 {
		word = word[:end]
	}
	if quoted, err := strconv.QuotedPrefix(r.rest); err == nil && quoted[0] == '"' {
		word, _ = strconv.Unquote(quoted) // QuotedPrefix has checked it.
		if n, ok := known[word]; ok {
			r.rest = r.rest[len(quoted):]
			return n, nil
		}
	} else {
		for end := len(word); end > 0; end = strings.LastIndexByte(word[:min(end, maxCommaName)], ',') {
			if n, ok := known[word[:end]]; ok {
				r.rest = r.rest[end:]
				return n, nil
			}
		}
		word, _, _ = strings.Cut(word, ",")
	}
	return 0, fmt.Errorf("the problem has no %s %s%s", what, text.Quote(word), text.Suggest(word, maps.Keys(known)))
}

// maxCommaName is the length past which a name that a comma follows needs quotes.
const maxCommaName = 256

// endCycle maps each point of a cycle to the next. A cycle of colors moves its items too.
func (r *reader) endCycle() error {
	for k, from := range r.cycle {
		to := r.cycle[(k+1)%len(r.cycle)]
		if image, moved := r.images[from.Item]; moved && image != to.Item {
			return fmt.Errorf("item %s goes both to %s and to %s",
				text.Quote(r.p.Item(from.Item).Name), text.Quote(r.p.Item(image).Name), text.Quote(r.p.Item(to.Item).Name))
		}
		if r.images[from.Item] = to.Item; from.Color != to.Color {
			r.shades[from] = to.Color
		}
	}
	r.open, r.cycle = false, r.cycle[:0]
	return nil
}

func (r *reader) endPermutation() error {
	if r.named == nil {
		return nil
	}
	if len(r.read) >= MaxImages/max(r.p.NumItems(), 1) {
		return text.TooMany("permutations for so many items", "MaxImages", len(r.read))
	}
	s := solve.Permutation{Items: make([]int, r.p.NumItems()), Colors: r.shades}
	for i := range s.Items {
		s.Items[i] = i
	}
	for i, image := range r.images {
		s.Items[i] = image
	}
	r.read, r.lines, r.named = append(r.read, s), append(r.lines, r.Number()), nil
	return nil
}
