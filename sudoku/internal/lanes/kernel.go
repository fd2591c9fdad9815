package lanes

// A Kernel is a way to run the search. A processor that can run one can run all
// lower ones.
type Kernel int

// The kernels, from the lowest.
const (
	Scalar Kernel = iota
	AVX2
	AVX512
)

// String returns the kernel's name.
func (k Kernel) String() string { return [...]string{"scalar", "avx2", "avx512"}[k] }

// load sets b to puzzle i of r.
func (k Kernel) load(b *board, r *Request, i int) {
	switch {
	case r.Digits != nil && k == Scalar:
		b.setDigits(&r.Digits[i])
	case r.Digits != nil:
		setDigitsAVX2(b, &r.Digits[i])
	case r.Marks != nil && k == Scalar:
		b.setMarks(&r.Marks[i])
	case r.Marks != nil:
		setMarksAVX2(b, &r.Marks[i])
	default:
		*b = r.boards[i]
	}
}
