package sat

// Counting by components, after Sang and others ("Combining Component Caching
// and Clause Learning") and Lagniez and Marquis ("An Improved Decision-DNNF
// Compiler"). Set a shown variable both ways and add. Each time, what is left
// falls into parts without a common variable, whose counts multiply, and are
// remembered for when the same part comes up again.
//
// A SAT solver vouches for each branch before it is entered, so every part has
// a model. Hence a part without shown variables counts 1, and a count that is
// cut short is a lower bound.

import (
	"context"
	"encoding/binary"
	"errors"
	"math/big"
	"slices"

	"github.com/xsolve/xsolve/internal/base/stop"
)

// errTooDeep says that the branches under way no longer fit in memory.
var errTooDeep = errors.New("the formula is too large to count by components")

// entryOverhead is about what an entry of the cache takes beside its key.
const entryOverhead = 96

// A component is a connected set of open variables and clauses.
type component struct {
	variables []Lit  // ascending
	key       string // the variables and the shortened clauses, which imply the rest
	branch    Lit    // the shown variable to try, or 0 if it has none
}

type counter struct {
	*enumerator
	oracle  *native
	uses    occurrences
	isShown []bool // by variable

	values    partial
	trail     []Lit
	decisions []Lit

	cache        map[string]*big.Int
	cached, held int64 // bytes in the cache, and in the branches under way

	visit                      int64   // the number of the current split
	variableVisit, clauseVisit []int64 // the last split that met each
	shortened                  []int32
	scores                     []int32 // by variable: in how many open clauses it is
}

// countByComponents counts afresh all models of an enumerator that has found one.
func (e *enumerator) countByComponents(ctx context.Context) (_ *big.Int, err error) {
	n := e.rest.variables
	c := &counter{
		enumerator: e, oracle: newNative(n, e.settings), isShown: make([]bool, n+1),
		values: make(partial, n+1), cache: map[string]*big.Int{}, scores: make([]int32, n+1),
		variableVisit: make([]int64, n+1), clauseVisit: make([]int64, e.rest.NumClauses()),
	}
	for _, v := range e.shown {
		c.isShown[v] = true
	}
	if c.uses, err = newOccurrences(ctx, e.rest); err == nil {
		err = load(ctx, c.oracle, e.rest)
	}
	if err != nil {
		return new(big.Int), err
	}
	for i := range e.rest.NumClauses() {
		if open, unit := c.values.survey(e.rest.Clause(i)); open == 1 {
			c.propagate(unit) // there is a model, so no conflict
		}
	}
	return c.product(ctx, negated(allFalse(n)), e.last)
}

// product counts the models over those of the variables that are open. The
// witness is one of them, or nil if none is known.
func (c *counter) product(ctx context.Context, variables []Lit, witness Model) (*big.Int, error) {
	parts, free := c.split(variables)
	total := new(big.Int).Lsh(big.NewInt(1), free)
	size := int64(8*len(variables) + 4*c.rest.variables)
	defer func() { c.held -= size }()
	if c.held += size; c.held > max(c.settings.memory, defaultMemory) {
		return new(big.Int), errTooDeep
	}
	if witness == nil && slices.ContainsFunc(parts, c.isNew) {
		var err error
		if witness, err = c.findWitness(ctx); err != nil {
			return new(big.Int), unlessExhausted(err)
		}
	}
	for _, part := range parts {
		count, err := c.sum(ctx, part, witness)
		if count.Sign() > 0 {
			total.Mul(total, count)
		}
		if err != nil || c.settings.reached(total) {
			return total, err
		}
	}
	return total, nil
}

func (c *counter) isNew(part component) bool { return c.cache[part.key] == nil }

func (c *counter) findWitness(ctx context.Context) (Model, error) {
	m, conflicts, err := c.oracle.solveUnder(ctx, c.decisions)
	c.settings.stats.Nodes += conflicts
	if err != nil {
		return nil, err
	}
	return c.settings.accept(c.rest, m)
}

// sum counts the models of a component that is in the cache, or has the witness.
func (c *counter) sum(ctx context.Context, part component, witness Model) (*big.Int, error) {
	if count := c.cache[part.key]; count != nil {
		return count, nil
	}
	total := new(big.Int)
	if part.branch == 0 {
		c.remember(part, total.SetInt64(1))
		return total, nil
	}
	for _, l := range [...]Lit{witness[part.branch-1], -witness[part.branch-1]} {
		count, err := c.assuming(ctx, l, part.variables, witness)
		if total.Add(total, count); err != nil || c.settings.reached(total) {
			return total, err
		}
		witness = nil
	}
	c.remember(part, total)
	return total, nil
}

// assuming is product, with one more decision.
func (c *counter) assuming(ctx context.Context, l Lit, variables []Lit, witness Model) (*big.Int, error) {
	start := len(c.trail)
	c.decisions = append(c.decisions, l)
	defer func() {
		for _, l := range c.trail[start:] {
			c.values[l.Var()] = 0
		}
		c.trail, c.decisions = c.trail[:start], c.decisions[:len(c.decisions)-1]
	}()
	if err := stop.Poll(ctx); err != nil || !c.propagate(l) {
		return new(big.Int), err
	}
	return c.product(ctx, variables, witness)
}

func (c *counter) remember(part component, count *big.Int) {
	if c.cached += int64(len(part.key) + count.BitLen()/8 + entryOverhead); c.cached > c.settings.memory {
		c.cache, c.cached = map[string]*big.Int{}, 0
	}
	c.cache[part.key] = count
}

// propagate assigns a literal and all that it forces, or reports false on a conflict.
func (c *counter) propagate(decision Lit) bool {
	c.values[decision.Var()], c.trail = decision, append(c.trail, decision)
	for next := len(c.trail) - 1; next < len(c.trail); next++ {
		for _, i := range c.uses.of(-c.trail[next]) {
			switch open, last := c.values.survey(c.rest.Clause(int(i))); open {
			case 0:
				return false
			case 1:
				c.values[last.Var()], c.trail = last, append(c.trail, last)
			}
		}
	}
	return true
}

// survey returns the number of open literals in a clause and the last of them,
// or -1 if the clause holds.
func (p partial) survey(clause []Lit) (open int, last Lit) {
	for _, l := range clause {
		switch p[l.Var()] {
		case l:
			return -1, 0
		case 0:
			open, last = open+1, l
		}
	}
	return open, last
}

// split returns the components of the open variables, and how many shown ones are in none.
func (c *counter) split(variables []Lit) (parts []component, free uint) {
	c.visit++
	for _, v := range variables {
		if c.values[v] != 0 || c.variableVisit[v] == c.visit {
			continue
		}
		if members := c.reach(v); len(members) > 1 {
			parts = append(parts, c.describe(members))
		} else if c.isShown[v] {
			free++
		}
	}
	return parts, free
}

// reach returns the variables that open clauses connect to v, and lists in
// c.shortened those of the clauses that have lost a literal.
func (c *counter) reach(v Lit) []Lit {
	members := []Lit{v}
	c.variableVisit[v], c.scores[v], c.shortened = c.visit, 0, c.shortened[:0]
	for next := 0; next < len(members); next++ {
		for _, i := range c.uses.ofEither(members[next]) {
			if c.clauseVisit[i] == c.visit {
				continue
			}
			c.clauseVisit[i] = c.visit
			clause := c.rest.Clause(int(i))
			open, _ := c.values.survey(clause)
			if open < 0 {
				continue
			}
			if open < len(clause) {
				c.shortened = append(c.shortened, i)
			}
			for _, l := range clause {
				w := l.Var()
				if c.values[w] == 0 && c.variableVisit[w] != c.visit {
					c.variableVisit[w], c.scores[w], members = c.visit, 0, append(members, w)
				}
				c.scores[w]++
			}
		}
	}
	return members
}

// describe makes a component of what reach has just found. It branches on the
// variable in the most clauses, which splits a formula soonest. But a projected
// formula mostly encodes a problem whose order has a meaning, and there the lowest
// variable serves better: in a fixed order, the same parts come up again and again.
func (c *counter) describe(members []Lit) component {
	slices.Sort(members)
	slices.Sort(c.shortened)
	part := component{variables: members, key: string(appendGaps(appendGaps(nil, members), c.shortened))}
	for _, v := range members {
		if c.isShown[v] && (part.branch == 0 || c.formula.shown == nil && c.scores[v] > c.scores[part.branch]) {
			part.branch = v
		}
	}
	return part
}

// appendGaps packs an ascending list: its length, then its differences.
func appendGaps[N ~int32](key []byte, list []N) []byte {
	key = binary.AppendUvarint(key, uint64(len(list)))
	var previous N
	for _, n := range list {
		key, previous = binary.AppendUvarint(key, uint64(n-previous)), n
	}
	return key
}
