package report

import (
	"math"
	"slices"
	"strconv"
	"time"
)

// A sample is the times of the runs that finished, ascending, and how many
// runs there were in all.
type sample struct {
	times []time.Duration
	runs  int
}

func sampleOf(runs []run, timeOf func(run) time.Duration) sample {
	s := sample{runs: len(runs)}
	for _, r := range runs {
		if r.finished() {
			s.times = append(s.times, timeOf(r))
		}
	}
	slices.Sort(s.times)
	return s
}

// quantile returns the least time within which a share of the finished runs end.
func (s sample) quantile(share float64) time.Duration {
	rank := int(math.Ceil(share * float64(len(s.times))))
	return s.times[max(rank, 1)-1]
}

// spell writes a time to three significant digits, in the unit that suits.
func spell(d time.Duration) string {
	value, _ := strconv.ParseFloat(strconv.FormatFloat(float64(d), 'g', 3, 64), 64)
	unit := 0
	for ; value >= 1000 && unit < 3; unit++ {
		value /= 1000
	}
	return strconv.FormatFloat(value, 'f', -1, 32) + " " + [...]string{"ns", "µs", "ms", "s"}[unit]
}

// Times span many powers of ten, so bins are of equal width in their logarithm.
// Bin b holds the times up to 10^(b/binsPerDecade) nanoseconds.
const binsPerDecade = 5

func positionOf(d time.Duration) float64 {
	const shortest = 100 * time.Nanosecond // A coarse clock reads 0.
	return binsPerDecade * math.Log10(float64(max(d, shortest)))
}

func binOf(d time.Duration) int { return int(math.Ceil(positionOf(d) - 1e-9)) }

// labelOf spells the upper end of a bin.
func labelOf(bin int) string {
	return spell(time.Duration(math.Round(math.Pow(10, float64(bin)/binsPerDecade))))
}

// A scale runs from the upper end of one bin to that of another.
type scale struct{ first, last int }

// scaleOf returns the scale that holds all the samples, from one power of ten to another.
func scaleOf(samples ...sample) scale {
	s := scale{math.MaxInt, 1}
	for _, sample := range samples {
		if n := len(sample.times); n > 0 {
			s = scale{min(s.first, binOf(sample.times[0])-1), max(s.last, binOf(sample.times[n-1]))}
		}
	}
	return scale{min(s.first, s.last) / binsPerDecade * binsPerDecade, (s.last + binsPerDecade - 1) / binsPerDecade * binsPerDecade}
}

// percent returns how far along the scale a time lies.
func (s scale) percent(d time.Duration) float64 {
	return math.Round(1000*(positionOf(d)-float64(s.first))/float64(s.last-s.first)) / 10
}

func (s scale) histogram(of sample) []float64 {
	counts := make([]float64, s.last-s.first)
	for _, t := range of.times {
		counts[binOf(t)-s.first-1]++
	}
	return counts
}
