package simplex

// A vector is sparse. Without weights, each of its entries is 1.
type vector struct {
	places  []int32
	weights []float64
}

func (a vector) weight(k int) float64 {
	if a.weights == nil {
		return 1
	}
	return a.weights[k]
}

// dot returns the inner product of a and a dense vector.
func (a vector) dot(v []float64) (sum float64) {
	if a.weights == nil {
		return total(v, a.places)
	}
	for k, i := range a.places {
		sum += a.weights[k] * v[i]
	}
	return sum
}

// scatter adds a multiple of a to a dense vector.
func (a vector) scatter(v []float64, factor float64) {
	if a.weights == nil {
		for _, i := range a.places {
			v[i] += factor
		}
		return
	}
	for k, i := range a.places {
		v[i] += factor * a.weights[k]
	}
}

// total returns the sum of v at the given places.
func total[T int64 | float64](v []T, places []int32) (sum T) {
	for _, i := range places {
		sum += v[i]
	}
	return sum
}

// lists holds many vectors, end to end. Either all have weights or none has.
type lists struct {
	start []int32
	vector
}

func (l *lists) of(k int32) []int32 { return l.places[l.start[k]:l.start[k+1]] }

func (l *lists) at(k int32) vector {
	if len(l.weights) == 0 {
		return vector{places: l.of(k)}
	}
	return vector{l.of(k), l.weights[l.start[k]:l.start[k+1]]}
}

func (l *lists) add(a vector) {
	l.places, l.weights = append(l.places, a.places...), append(l.weights, a.weights...)
	l.start = append(l.start, int32(len(l.places)))
}

// transpose makes l into n lists, of which list i tells the lists of from that
// contain i.
func (l *lists) transpose(from *lists, n int) {
	l.start = append(l.start[:0], make([]int32, n+1)...)
	l.places, l.weights = append(l.places[:0], from.places...), append(l.weights[:0], from.weights...)
	for _, i := range from.places {
		l.start[i]++
	}
	for i := range n {
		l.start[i+1] += l.start[i]
	}
	for k := int32(len(from.start)) - 2; k >= 0; k-- {
		a := from.at(k)
		for entry, i := range a.places {
			l.start[i]--
			if l.places[l.start[i]] = k; a.weights != nil {
				l.weights[l.start[i]] = a.weights[entry]
			}
		}
	}
}

// largest returns the greatest absolute value in v.
func largest(v []float64) (most float64) {
	for _, x := range v {
		most = max(most, x, -x)
	}
	return most
}
