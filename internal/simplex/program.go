package simplex

// Bounds confine the sum of a row. Neither is negative.
type Bounds struct {
	Lower, Upper int32
}

// A Program asks for the cheapest values of its columns, each between 0 and 1,
// that keep the sum of every row within bounds. Solvers may share it.
type Program struct {
	costs           []int64
	bounds          []Bounds
	byColumn, byRow lists // the logicals are included
	dearest         int64 // the greatest absolute cost, and at least 1
	longest         int   // the most rows in a column
}

// NewProgram returns the program with the given rows, in which column j costs
// costs[j] and lies in the rows columns[j].
func NewProgram(rows []Bounds, costs []int64, columns [][]int32) *Program {
	p := &Program{costs: costs, bounds: rows, dearest: 1, byColumn: lists{start: []int32{0}}}
	for j, column := range columns {
		p.byColumn.add(column...)
		p.dearest, p.longest = max(p.dearest, costs[j], -costs[j]), max(p.longest, len(column))
	}
	for i := range rows {
		p.byColumn.add(int32(i))
	}
	p.byRow.transpose(&p.byColumn, len(rows))
	return p
}

func (p *Program) rows() int      { return len(p.bounds) }
func (p *Program) variables() int { return len(p.costs) + len(p.bounds) }

// lists holds many lists of numbers, end to end.
type lists struct {
	start, values []int32
}

func (l *lists) of(k int32) []int32 { return l.values[l.start[k]:l.start[k+1]] }

func (l *lists) add(values ...int32) {
	l.values = append(l.values, values...)
	l.start = append(l.start, int32(len(l.values)))
}

// transpose makes l into n lists, of which list i tells the lists of from that
// contain i.
func (l *lists) transpose(from *lists, n int) {
	l.start = append(l.start[:0], make([]int32, n+1)...)
	l.values = append(l.values[:0], from.values...)
	for _, i := range from.values {
		l.start[i]++
	}
	for i := range n {
		l.start[i+1] += l.start[i]
	}
	for k := int32(len(from.start)) - 2; k >= 0; k-- {
		for _, i := range from.of(k) {
			l.start[i]--
			l.values[l.start[i]] = k
		}
	}
}

// dot returns the sum of v at the given places.
func dot[T int64 | float64](v []T, places []int32) (sum T) {
	for _, i := range places {
		sum += v[i]
	}
	return sum
}

// scatter adds a value to v at the given places.
func scatter(v []float64, places []int32, value float64) {
	for _, i := range places {
		v[i] += value
	}
}

// largest returns the greatest absolute value in v.
func largest(v []float64) (most float64) {
	for _, x := range v {
		most = max(most, x, -x)
	}
	return most
}
