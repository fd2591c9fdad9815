package cdcl

// Conflict analysis: resolution back to the first unique implication point,
// then recursive minimisation (Sörensson and Biere, "Minimizing Learned Clauses").

// A mark is what the analysis knows of a variable. All are clear between conflicts.
type mark uint8

const (
	clean   mark = iota
	seen         // in the clause being learned, or resolved away
	implied      // follows from the seen variables
	needed       // does not
)

// maxDepth bounds the recursion of minimisation.
const maxDepth = 200

// An analysis is scratch space.
type analysis struct {
	marks  []mark  // by variable
	marked []Lit   // a literal of each marked variable
	clause []Lit   // the clause being learned
	stamps []int64 // by level: the stamp of the last count of glue that met it
	stamp  int64
	pair   [2]Lit // a binary conflict
	cited  []Lit  // the explanations that the theory has given

	minimizing bool
}

func (a *analysis) mark(l Lit, m mark) {
	a.marks[l.Variable()] = m
	a.marked = append(a.marked, l)
}

func (a *analysis) clear() {
	for _, l := range a.marked {
		a.marks[l.Variable()] = clean
	}
	a.marked, a.cited = a.marked[:0], a.cited[:0]
}

// antecedents returns the false literals that forced l, in buffer if its reason is binary.
func (e *engine) antecedents(l Lit, why reason, buffer *[1]Lit) []Lit {
	switch {
	case why.isClause():
		return e.literals(ref(why))[1:]
	case why&binaryFlag != 0:
		buffer[0] = Lit(why &^ binaryFlag)
		return buffer[:]
	}
	a := &e.analysis
	start := len(a.cited)
	a.cited = e.theory.Explain(a.cited, l, Cause(why&^theoryFlag), a.minimizing)
	return a.cited[start:]
}

// learn derives a clause from a conflict, backtracks to where that clause
// forces its first literal, and assigns it. It returns the clause's glue.
func (e *engine) learn(conflict []Lit) Lit {
	e.resolve(conflict)
	glue := e.countLevels(e.analysis.clause)
	clause := e.minimize()
	e.analysis.clear()
	if e.theory != nil {
		clause = e.theory.Restate(clause)
	}
	e.proof.add(clause)
	if len(clause) == 1 {
		e.backtrack(0)
		e.assign(clause[0], decided)
		return 1
	}
	for k := 2; k < len(clause); k++ {
		if e.levelOf(clause[k]) > e.levelOf(clause[1]) {
			clause[1], clause[k] = clause[k], clause[1]
		}
	}
	e.backtrack(e.levelOf(clause[1]))
	e.assign(clause[0], e.attach(clause, glue))
	return glue
}

func (e *engine) levelOf(l Lit) int32 { return e.origins[l.Variable()].level }

// resolve leaves in analysis.clause a false clause whose first literal alone
// belongs to the current decision level.
func (e *engine) resolve(conflict []Lit) {
	a := &e.analysis
	a.clause = append(a.clause[:0], NoLit)
	var buffer [1]Lit
	open, place := 0, len(e.trail)
	for literals := conflict; ; {
		for _, l := range literals {
			level := e.levelOf(l)
			if level == 0 || a.marks[l.Variable()] != clean {
				continue
			}
			a.mark(l, seen)
			e.order.bump(l.Variable())
			if level == e.level() {
				open++
			} else {
				a.clause = append(a.clause, l)
			}
		}
		// A theory may have put a literal of a lower level among these.
		for place--; a.marks[e.trail[place].Variable()] == clean || e.levelOf(e.trail[place]) < e.level(); {
			place--
		}
		if open--; open == 0 {
			a.clause[0] = e.trail[place].Not()
			return
		}
		why := e.origins[e.trail[place].Variable()].reason
		if why.isClause() {
			e.touch(ref(why))
		}
		literals = e.antecedents(e.trail[place], why, &buffer)
	}
}

// touch notes that a clause has served, and lowers its glue if it now spans fewer levels.
func (e *engine) touch(c ref) {
	glue := e.glue(c)
	if glue > keptGlue {
		glue = min(glue, e.countLevels(e.literals(c)))
	}
	e.arena[c+glueField] = glue | usedFlag
}

// countLevels stamps the decision levels of a clause, and returns their number.
func (e *engine) countLevels(clause []Lit) Lit {
	a := &e.analysis
	if more := int(e.level()) + 1 - len(a.stamps); more > 0 {
		a.stamps = extend(a.stamps, more)
	}
	a.stamp++
	var levels Lit
	for _, l := range clause {
		if level := e.levelOf(l); a.stamps[level] != a.stamp {
			a.stamps[level] = a.stamp
			levels++
		}
	}
	return levels
}

// minimize drops the literals of the learned clause that the others imply.
// The clause's levels must be the ones last stamped.
func (e *engine) minimize() []Lit {
	e.analysis.minimizing = true
	kept := e.analysis.clause[:1]
	for _, l := range e.analysis.clause[1:] {
		if !e.redundant(l, 0) {
			kept = append(kept, l)
		}
	}
	e.analysis.minimizing = false
	return kept
}

// redundant reports whether all antecedents of l follow from the seen variables.
func (e *engine) redundant(l Lit, depth int) bool {
	a := &e.analysis
	from := e.origins[l.Variable()]
	if from.reason == decided || depth > maxDepth || a.stamps[from.level] != a.stamp {
		return false
	}
	var buffer [1]Lit
	for _, m := range e.antecedents(l.Not(), from.reason, &buffer) {
		if m == NoLit {
			return false
		}
		switch known := a.marks[m.Variable()]; {
		case known == needed:
			return false
		case known != clean || e.levelOf(m) == 0:
		case e.redundant(m, depth+1):
			a.mark(m, implied)
		default:
			a.mark(m, needed)
			return false
		}
	}
	return true
}

// explain sets the core to a false assumption and the assumptions that made it false.
func (e *engine) explain(failed Lit) {
	e.core = append(e.core, failed)
	e.findDecisions(failed)
}

// findDecisions appends to the core the decisions that made the literals false, latest first.
func (e *engine) findDecisions(falsified ...Lit) {
	a := &e.analysis
	for _, l := range falsified {
		a.mark(l, seen)
	}
	var buffer [1]Lit
	for place := len(e.trail) - 1; place >= 0 && e.levelOf(e.trail[place]) > 0; place-- {
		l := e.trail[place]
		switch why := e.origins[l.Variable()].reason; {
		case a.marks[l.Variable()] == clean:
		case why == decided:
			e.core = append(e.core, l)
		default:
			for _, m := range e.antecedents(l, why, &buffer) {
				a.mark(m, seen)
			}
		}
	}
	a.clear()
}
