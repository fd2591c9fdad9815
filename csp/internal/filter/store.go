// Package filter holds the domains during a search, and the plain algorithms
// that remove from them the values which a constraint rules out. They work on
// any domain; the strong engine has faster twins for small ones.
package filter

import (
	"math/bits"

	"github.com/xsolve/xsolve/csp/internal/network"
)

// A Store is a set of domains with a trail of the changes made to them. The
// methods that remove values report whether the variable has any left.
type Store struct {
	Vars    []network.Variable
	Domains network.Domains
	Trail   []Change

	// Scratch space for filters. support is all zero between calls.
	support network.Domains
	reached []uint8
	tuple   []int
}

// A Change records the bits that a word of a variable's domain lost.
type Change struct {
	Var, Word int32
	Lost      uint64
}

// NewStore returns a store for net. Call Reset before using it.
func NewStore(net *network.Network) *Store {
	s := &Store{Vars: net.Variables, Domains: net.Declared()}
	s.support = make(network.Domains, len(s.Domains))
	return s
}

// Reset starts over from a copy of domains, and reports whether every variable
// has a value.
func (s *Store) Reset(domains network.Domains) bool {
	copy(s.Domains, domains)
	s.Trail = s.Trail[:0]
	for x := range s.Vars {
		if s.Size(x) == 0 {
			return false
		}
	}
	return true
}

// Undo takes back the changes made since the trail had the length mark.
func (s *Store) Undo(mark int) {
	Rewind(s.Domains, s.Trail[mark:])
	s.Trail = s.Trail[:mark]
}

// Rewind takes back the changes in domains.
func Rewind(domains network.Domains, changes []Change) {
	for _, c := range changes {
		domains[c.Word] |= c.Lost
	}
}

// Domain returns the domain of x, which must not be changed directly.
func (s *Store) Domain(x int) network.Set { return s.Domains.Of(&s.Vars[x]) }

// Size returns the number of values that x has left.
func (s *Store) Size(x int) int {
	if word := s.Domains[x]; word != 0 { // a wide variable leaves this word 0
		return bits.OnesCount64(word)
	}
	return s.Domain(x).Len()
}

// Min returns the least value that x has left.
func (s *Store) Min(x int) int { return s.Vars[x].Value(s.Domain(x).Min()) }

// Max returns the greatest value that x has left.
func (s *Store) Max(x int) int { return s.Vars[x].Value(s.Domain(x).Max()) }

// Values returns a new slice with the least value of each variable.
func (s *Store) Values() []int {
	values := make([]int, len(s.Vars))
	for x := range values {
		values[x] = s.Min(x)
	}
	return values
}

// Remove takes the value with the given bit from x.
func (s *Store) Remove(x, bit int) bool {
	word := s.Vars[x].First + int(uint(bit)/network.WordBits)
	return s.mask(x, word, ^(1<<(uint(bit)%network.WordBits))) != 0 || s.Size(x) > 0
}

// RemoveSmall takes a set of values from a small variable.
func (s *Store) RemoveSmall(x int, values uint64) bool { return s.mask(x, x, ^values) != 0 }

// RemoveValue takes a value from x, if x has it.
func (s *Store) RemoveValue(x, value int) bool {
	bit, ok := s.Vars[x].Find(value)
	return !ok || s.Remove(x, bit)
}

// Assign leaves x only the value with the given bit.
func (s *Store) Assign(x, bit int) bool { return s.keepBits(x, bit, bit) }

// keepBits leaves x only the bits from low to high.
func (s *Store) keepBits(x, low, high int) bool {
	var left uint64
	for word, v := s.Vars[x].First, &s.Vars[x]; word < v.End; word++ {
		left |= s.mask(x, word, bitsBelow(high+1)&^bitsBelow(low))
		low, high = low-network.WordBits, high-network.WordBits
	}
	return left != 0
}

func bitsBelow(n int) uint64 { return 1<<uint(max(n, 0)) - 1 }

// supported returns the scratch set in which a filter collects values of x.
func (s *Store) supported(x int) network.Set { return s.support.Of(&s.Vars[x]) }

// keepSupported leaves x only the values collected for it, and forgets those.
func (s *Store) keepSupported(x int) bool {
	var left uint64
	for word, v := s.Vars[x].First, &s.Vars[x]; word < v.End; word++ {
		left |= s.mask(x, word, s.support[word])
		s.support[word] = 0
	}
	return left != 0
}

// mask intersects a word of the domain of x with keep, and returns the result.
func (s *Store) mask(x, word int, keep uint64) uint64 {
	old := s.Domains[word]
	if old&^keep != 0 {
		s.Trail = append(s.Trail, Change{int32(x), int32(word), old &^ keep})
		s.Domains[word] = old & keep
	}
	return old & keep
}
