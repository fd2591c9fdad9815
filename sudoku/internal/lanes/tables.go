package lanes

// The tables of the scalar search. A set of triads is nine bits, three to a row.
var (
	// triadsOfRow gives the triads that a row's cells touch.
	triadsOfRow = tabulate(func(row uint32) uint8 {
		return uint8(min(row&0o007, 1) | min(row&0o070, 1)<<1 | min(row&0o700, 1)<<2)
	})

	// viableCells gives, for the triads open to a digit, the cells of those that
	// it can use: it needs one triad in each row and each box.
	viableCells = tabulate(func(triads uint32) (viable uint32) {
		for _, p := range [...]uint32{0o124, 0o142, 0o214, 0o241, 0o412, 0o421} {
			for rest := p; rest != 0 && triads&p == p; rest &= rest - 1 {
				viable |= 7 << (3 * lowest(rest))
			}
		}
		return viable
	})

	// claimedColumns gives, for the columns open to a digit in one band, the
	// cells that it loses in the others: a box's only column is taken.
	claimedColumns = tabulate(func(columns uint32) (claimed uint32) {
		for box := uint32(7); box < firstRow; box <<= 3 {
			if c := columns & box; c&(c-1) == 0 {
				claimed |= c * firstColumn
			}
		}
		return claimed
	})

	// byteOfBit moves bit i of a byte to the foot of byte i.
	byteOfBit = tabulate(func(x uint32) (bytes uint64) {
		for i := range 8 {
			bytes |= uint64(x>>i&1) << (8 * i)
		}
		return bytes
	})
)

func tabulate[T uint8 | uint32 | uint64](f func(uint32) T) (table [512]T) {
	for i := range table {
		table[i] = f(uint32(i))
	}
	return table
}

// neighbors holds masks of the cells that a cell of a band sees.
type neighbors struct {
	row     uint32 // the rest of its row
	band    uint64 // those of its band that score, in both halves if they score 2
	columns uint64 // its column in the two other bands, one to each half
}

// neighborsOf is padded to 32 cells, so that masking an index bounds it.
var neighborsOf = func() (table [32]neighbors) {
	for cell := range 27 {
		row, box, column := uint64(firstRow)<<(cell/9*9), uint64(firstBox)<<(cell%9/3*3), uint64(firstColumn)<<(cell%9)
		corners := box &^ row &^ column
		table[cell] = neighbors{
			row:     uint32(row &^ column),
			band:    corners<<32 | corners | row&^box,
			columns: column<<32 | column,
		}
	}
	return table
}()
