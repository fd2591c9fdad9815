package checkpoint

// The stored form of an exact-cover problem has just what a count depends on,
// so no names, labels or costs. Items and options keep their numbers, from 0.
//
//	items     a list; each is 0 if secondary, or else its upper and lower bounds
//	options   a list of lists of entries; each is an item, and if that is
//	          secondary its color, with 0 for none
//	required  a list of options
//	unusable  a list of options: forbidden, or without a primary item

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/sealed"
)

// An Input is what the user asks to count.
type Input struct {
	Hash  sealed.Hash // of its text and flags, which no lowering changes
	Lower func(context.Context) (*exactcover.Problem, error)
}

// A Problem is an input as some release lowered it. Cubes mean something only
// beside the very problem that they were cut from, so it is stored with them.
type Problem struct {
	input  sealed.Hash
	stored []byte
	cover  *exactcover.Problem // nil until it is needed
}

// NewProblem lowers an input.
func NewProblem(ctx context.Context, in Input) (*Problem, error) {
	cover, err := in.Lower(ctx)
	if err != nil {
		return nil, err
	}
	return &Problem{input: in.Hash, stored: encode(cover), cover: cover}, nil
}

// ReadProblem reads what [Problem.Write] wrote.
func ReadProblem(r *sealed.Reader) *Problem { return &Problem{input: r.Hash(), stored: r.Bytes()} }

// Write writes the input's hash, and the stored form as a list of bytes.
func (p *Problem) Write(w *sealed.Writer) {
	w.Hash(p.input)
	w.Bytes(p.stored)
}

// Matches reports whether p has the count of an input: the input is the one it
// came from, or is written differently but lowers to the same problem.
func (p *Problem) Matches(ctx context.Context, in Input) (bool, error) {
	if in.Hash == p.input {
		return true, nil
	}
	other, err := NewProblem(ctx, in)
	return err == nil && bytes.Equal(other.stored, p.stored), err
}

// Cover returns the problem for the engines.
func (p *Problem) Cover() (cover *exactcover.Problem, err error) {
	if p.cover == nil {
		p.cover, err = decode(p.stored)
	}
	return p.cover, err
}

func encode(p *exactcover.Problem) []byte {
	w := make(sealed.Writer, 0, 2*(p.NumItems()+p.NumOptions()+p.NumEntries()))
	secondary := make([]bool, p.NumItems())
	w.Int(p.NumItems())
	for i := range secondary {
		if item := p.Item(i); item.Primary {
			w.Int(item.Max)
			w.Int(item.Min)
		} else {
			secondary[i] = true
			w.Int(0)
		}
	}
	var entries []exactcover.Entry
	var unusable []int
	w.Int(p.NumOptions())
	for k := range p.NumOptions() {
		entries = slices.AppendSeq(entries[:0], p.Entries(k))
		w.Int(len(entries))
		for _, e := range entries {
			if w.Int(e.Item); secondary[e.Item] {
				w.Int(e.Color)
			}
		}
		if !p.Usable(k) {
			unusable = append(unusable, k)
		}
	}
	w.Ints(p.Required())
	w.Ints(unusable)
	return w
}

func decode(stored []byte) (*exactcover.Problem, error) {
	d := decoder{Reader: sealed.NewReader(stored), colors: map[int]int{0: 0}}
	for range d.Len() {
		d.item()
	}
	for range d.Len() {
		d.option()
	}
	required, unusable := d.Ints(), d.Ints()
	if err := d.Close(); err != nil {
		return nil, err
	}
	p, err := d.builder.Build()
	if err == nil && required != nil {
		p, err = p.Require(required...)
	}
	if err == nil && unusable != nil {
		p, err = p.Forbid(unusable...)
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", sealed.ErrDamaged, err)
	}
	return p, nil
}

type decoder struct {
	*sealed.Reader
	builder   exactcover.Builder
	secondary []bool      // by item
	colors    map[int]int // from the stored number to the builder's
	entries   []exactcover.Entry
}

func (d *decoder) item() {
	most := d.Int()
	if d.secondary = append(d.secondary, most == 0); most == 0 {
		d.builder.Secondary("")
	} else {
		d.builder.Bounded("", d.Int(), most)
	}
}

func (d *decoder) option() {
	d.entries = d.entries[:0]
	for range d.Len() {
		e := exactcover.Entry{Item: d.Int()}
		if d.Require(e.Item < len(d.secondary)) && d.secondary[e.Item] {
			e.Color = d.color(d.Int())
		}
		d.entries = append(d.entries, e)
	}
	d.builder.Add(exactcover.Option{Entries: d.entries})
}

func (d *decoder) color(stored int) int {
	c, known := d.colors[stored]
	if !known {
		c = d.builder.Color(strconv.Itoa(stored))
		d.colors[stored] = c
	}
	return c
}
