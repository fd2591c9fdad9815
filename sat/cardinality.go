package sat

// Bounds on the number of true literals, as clauses. The product encoding is
// Chen's ("A New SAT Encoding of the At-Most-One Constraint"), the totalizer
// Bailleux and Boufkhad's, and the sequential counter Sinz's: a totalizer whose
// tree is a chain. Here each also has the converse of its implications, which
// the published forms leave out, so that helpers have no freedom.

import "math"

// AtMostOne allows no two of the literals to hold.
func (b *Builder) AtMostOne(literals ...Lit) { b.Between(0, 1, literals...) }

// ExactlyOne requires one of the literals to hold, and no other.
func (b *Builder) ExactlyOne(literals ...Lit) { b.Between(1, 1, literals...) }

// Between requires that at least low and at most high of the literals hold.
// A literal that is listed twice counts twice.
func (b *Builder) Between(low, high int, literals ...Lit) {
	q := newQuota(len(literals), low, high)
	if q.low > q.high {
		b.Add()
		return
	}
	if !b.known(literals) || !b.reserve(b.encoding.size(q)) {
		return
	}
	if q.mirror().reach() < q.reach() {
		q, literals = q.mirror(), negated(literals)
	}
	if q.low == 1 {
		b.Add(literals...)
		q.low = 0
	}
	switch {
	case q.low == 0 && q.high == q.n:
	case q.high == 0:
		for _, l := range literals {
			b.Add(-l)
		}
	default:
		b.count(q, literals)
	}
}

// count encodes a quota that takes more than units or one clause.
func (b *Builder) count(q quota, literals []Lit) {
	var atLeast unary
	switch b.encoding.choose(q) {
	case Pairwise:
		b.pairwise(literals)
	case Product:
		b.product(literals)
	case Adder:
		b.population(q, literals)
	case Sequential:
		atLeast = literals[:1]
		for i := 1; i < len(literals); i++ {
			atLeast = b.merge(q, atLeast, literals[i:i+1])
		}
	default:
		atLeast = b.totalizer(q, literals)
	}
	if q.low > 0 && atLeast != nil {
		b.Add(atLeast[q.low-1])
	}
}

func (b *Builder) pairwise(literals []Lit) {
	for i, x := range literals {
		for _, y := range literals[i+1:] {
			b.Add(-x, -y)
		}
	}
}

// product rests on this: two cells of a grid differ in their row or their column.
func (b *Builder) product(literals []Lit) {
	if len(literals) < 4 {
		b.pairwise(literals)
		return
	}
	width := int(math.Ceil(math.Sqrt(float64(len(literals)))))
	var rows, columns, column []Lit
	for start := 0; start < len(literals); start += width {
		rows = append(rows, b.Or(literals[start:min(start+width, len(literals))]...))
	}
	for start := range width {
		column = column[:0]
		for i := start; i < len(literals); i += width {
			column = append(column, literals[i])
		}
		columns = append(columns, b.Or(column...))
	}
	for _, lines := range [][]Lit{rows, columns} {
		if len(lines) <= maxPairwise {
			b.pairwise(lines)
		} else {
			b.product(lines)
		}
	}
}

// A unary is a count: element i holds exactly when the count exceeds i. Counts
// past the reach of the quota are cut off.
type unary []Lit

func (b *Builder) totalizer(q quota, literals []Lit) unary {
	if len(literals) == 1 {
		return literals
	}
	half := len(literals) / 2
	return b.merge(q, b.totalizer(q, literals[:half]), b.totalizer(q, literals[half:]))
}

// merge returns the sum of two counts, and forbids it to pass the upper bound.
func (b *Builder) merge(q quota, x, y unary) unary {
	sum := make(unary, min(len(x)+len(y), q.reach()))
	for k := range sum {
		sum[k] = b.NewVar()
	}
	var buffer [3]Lit
	for i := 0; i <= len(x); i++ {
		for j := 0; j <= len(y) && i+j <= len(sum)+1; j++ {
			reached := y.appendBelow(x.appendBelow(buffer[:0], i), j)
			switch {
			case i+j > q.high:
				b.Add(reached...)
			case i+j > 0 && i+j <= len(sum):
				b.Add(append(reached, sum[i+j-1])...)
			}
			if i+j < len(sum) {
				b.Add(append(y.appendAbove(x.appendAbove(buffer[:0], i), j), -sum[i+j])...)
			}
		}
	}
	return sum
}

// appendBelow appends the literal "the count is below k", unless that cannot be.
func (u unary) appendBelow(clause []Lit, k int) []Lit {
	if k == 0 {
		return clause
	}
	return append(clause, -u[k-1])
}

// appendAbove appends the literal "the count is above k", unless that cannot be.
func (u unary) appendAbove(clause []Lit, k int) []Lit {
	if k == len(u) {
		return clause
	}
	return append(clause, u[k])
}
