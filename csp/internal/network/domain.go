package network

// A Domain is a set of integers, in constant memory if it has no holes. It is
// empty if Min exceeds Max.
type Domain struct {
	Min, Max int
	Values   []int // ascending; nil if every integer from Min to Max is a member
}
