package csp

// Reify returns the condition that all the constraints hold which state gives to
// its argument. They are not required, so any constraint can be negated or joined with others:
//
//	distinct := b.Reify(func(b *csp.Builder) { b.AllDifferent(x, y, z) })
//
// The function must not declare variables, though it may Define them, nor add to
// the cost. An automaton that it states must not reach the state math.MinInt.
func (b *Builder) Reify(state func(*Builder)) Cond {
	inner := b.scope().Collecting()
	state(b.within(inner))
	return cond(inner.Truth())
}
