package cdcl

import (
	"math"
	"math/rand/v2"
)

// An order ranks variables by activity (VSIDS): each conflict adds an
// increment to the variables it involves, and the increment keeps growing.
// The heap holds every unassigned variable that is not excluded, and some assigned ones.
type order struct {
	activity  []float64 // by variable
	heap      []int32   // a binary heap, the most active variable first
	places    []int32   // by variable: its place in the heap, absent or excluded
	increment float64
	noise     *rand.Rand // if not nil, draws the first activities
}

const (
	absent      = -1
	excluded    = -2 // never a decision
	maxActivity = 1e100
)

func (o *order) grow(n int) {
	for v := len(o.activity); v < n; v++ {
		activity := 0.0
		if o.noise != nil {
			activity = o.noise.Float64() / 1000
		}
		o.activity, o.places = append(o.activity, activity), append(o.places, absent)
		o.push(v)
	}
}

func (o *order) bump(v int) {
	o.activity[v] += o.increment
	if place := o.places[v]; place >= 0 {
		o.rise(int32(v), place)
	}
}

// decay makes all past bumps count less than future ones, by a factor below 1.
func (o *order) decay(factor float64) {
	o.increment /= factor
	if o.increment > maxActivity {
		for v := range o.activity {
			o.activity[v] /= maxActivity
		}
		o.increment /= maxActivity
	}
}

func (o *order) push(v int) {
	if o.places[v] == absent {
		o.heap = append(o.heap, int32(v))
		o.rise(int32(v), int32(len(o.heap)-1))
	}
}

// pop removes the most active variable.
func (o *order) pop() {
	top, last := o.heap[0], o.heap[len(o.heap)-1]
	o.heap = o.heap[:len(o.heap)-1]
	o.places[top] = absent
	if top != last {
		o.sink(last)
	}
}

// exclude takes v out of the heap for good.
func (o *order) exclude(v int) {
	if place := o.places[v]; place >= 0 {
		o.activity[v] = math.Inf(1)
		o.rise(int32(v), place)
		o.pop()
	}
	o.activity[v], o.places[v] = 0, excluded
}

// rise settles v at or above a place that is free for it.
func (o *order) rise(v, place int32) {
	activity := o.activity[v]
	for place > 0 {
		parent := (place - 1) / 2
		if o.activity[o.heap[parent]] >= activity {
			break
		}
		o.put(o.heap[parent], place)
		place = parent
	}
	o.put(v, place)
}

// sink settles v at or below the root, which is free for it.
func (o *order) sink(v int32) {
	activity, size := o.activity[v], int32(len(o.heap))
	place := int32(0)
	for child := int32(1); child < size; child = 2*place + 1 {
		if child+1 < size && o.activity[o.heap[child+1]] > o.activity[o.heap[child]] {
			child++
		}
		if o.activity[o.heap[child]] <= activity {
			break
		}
		o.put(o.heap[child], place)
		place = child
	}
	o.put(v, place)
}

func (o *order) put(v, place int32) { o.heap[place], o.places[v] = v, place }
