package network

import (
	"math"
	"slices"
)

// A Domain is a set of integers, in constant memory if it has no holes. It is
// empty if Min exceeds Max.
type Domain struct {
	Min, Max int
	Values   []int // ascending; nil if every integer from Min to Max is a member
}

// DomainOf returns the domain of some ascending values, which it may keep.
func DomainOf(values []int) Domain {
	if len(values) == 0 {
		return Domain{Min: 1, Max: 0}
	}
	d := Domain{Min: values[0], Max: values[len(values)-1]}
	if d.Size() != len(values) {
		d.Values = values
	}
	return d
}

// Size returns the number of values, or math.MaxInt if there are more.
func (d *Domain) Size() int {
	switch {
	case d.Values != nil:
		return len(d.Values)
	case d.Min > d.Max:
		return 0
	}
	return int(min(uint(d.Max-d.Min), math.MaxInt-1)) + 1
}

// At returns the value with the given rank, counted from 0.
func (d *Domain) At(rank int) int {
	if d.Values != nil {
		return d.Values[rank]
	}
	return d.Min + rank
}

// Rank returns the rank of a value, if it is a member.
func (d *Domain) Rank(value int) (rank int, ok bool) {
	if d.Values != nil {
		return slices.BinarySearch(d.Values, value)
	}
	return value - d.Min, d.Min <= value && value <= d.Max
}

// Has reports whether the value is a member.
func (d *Domain) Has(value int) bool {
	_, ok := d.Rank(value)
	return ok
}

// List returns the values in a new slice.
func (d *Domain) List() []int {
	values := make([]int, d.Size())
	for rank := range values {
		values[rank] = d.At(rank)
	}
	return values
}

// Magnitude returns the greatest absolute value of a member, or 0 if there is none.
func (d *Domain) Magnitude() uint {
	if d.Min > d.Max {
		return 0
	}
	return max(Magnitude(d.Min), Magnitude(d.Max))
}

// Magnitude returns the absolute value of n, which fits even for math.MinInt.
func Magnitude(n int) uint {
	if n < 0 {
		return -uint(n)
	}
	return uint(n)
}
