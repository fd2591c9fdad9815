package simplex

// Bounds confine the sum of a row.
type Bounds struct {
	Lower, Upper float64
}

// A Row is a weighted sum of columns.
type Row struct {
	Bounds
	Columns []int32
	Weights []float64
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
// costs[j] and lies in the rows columns[j]. The bounds are natural numbers.
func NewProgram(rows []Bounds, costs []int64, columns [][]int32) *Program {
	p := &Program{costs: costs, bounds: rows, dearest: 1, byColumn: lists{start: []int32{0}}}
	for j, column := range columns {
		p.byColumn.add(vector{places: column})
		p.dearest, p.longest = max(p.dearest, costs[j], -costs[j]), max(p.longest, len(column))
	}
	for i := range rows {
		p.byColumn.add(vector{places: []int32{int32(i)}})
	}
	p.byRow.transpose(&p.byColumn, len(rows))
	return p
}

// NewWeightedProgram returns a program whose entries need not be 0 or 1. Its
// solvers give [Solver.Multipliers], but no certificates.
func NewWeightedProgram(rows []Row, costs []int64) *Program {
	p := &Program{costs: costs, byRow: lists{start: []int32{0}}}
	for i, row := range rows {
		p.bounds = append(p.bounds, row.Bounds)
		p.byRow.places = append(append(p.byRow.places, row.Columns...), int32(len(costs)+i))
		p.byRow.weights = append(append(p.byRow.weights, row.Weights...), 1)
		p.byRow.start = append(p.byRow.start, int32(len(p.byRow.places)))
	}
	p.byColumn.transpose(&p.byRow, p.variables())
	return p
}

func (p *Program) rows() int      { return len(p.bounds) }
func (p *Program) variables() int { return len(p.costs) + len(p.bounds) }
