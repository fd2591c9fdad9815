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
	marked []lit   // a literal of each marked variable
	clause []lit   // the clause being learned
	stamps []int64 // by level: the stamp of the last count of glue that met it
	stamp  int64
	pair   [2]lit // a binary conflict
}

func (a *analysis) mark(l lit, m mark) {
	a.marks[l.variable()] = m
	a.marked = append(a.marked, l)
}

func (a *analysis) clear() {
	for _, l := range a.marked {
		a.marks[l.variable()] = clean
	}
	a.marked = a.marked[:0]
}

// antecedents returns the false literals of a reason, in buffer if it is binary.
func (e *engine) antecedents(why reason, buffer *[1]lit) []lit {
	if why&binaryFlag != 0 {
		buffer[0] = lit(why &^ binaryFlag)
		return buffer[:]
	}
	return e.literals(ref(why))[1:]
}

// learn derives a clause from a conflict, backtracks to where that clause
// forces its first literal, and assigns it. It returns the clause's glue.
func (e *engine) learn(conflict []lit) lit {
	e.resolve(conflict)
	glue := e.countLevels(e.analysis.clause)
	clause := e.minimize()
	e.analysis.clear()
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

func (e *engine) levelOf(l lit) int32 { return e.origins[l.variable()].level }

// resolve leaves in analysis.clause a false clause whose first literal alone
// belongs to the current decision level.
func (e *engine) resolve(conflict []lit) {
	a := &e.analysis
	a.clause = append(a.clause[:0], noLit)
	var buffer [1]lit
	open, place := 0, len(e.trail)
	for literals := conflict; ; {
		for _, l := range literals {
			level := e.levelOf(l)
			if level == 0 || a.marks[l.variable()] != clean {
				continue
			}
			a.mark(l, seen)
			e.order.bump(l.variable())
			if level == e.level() {
				open++
			} else {
				a.clause = append(a.clause, l)
			}
		}
		for place--; a.marks[e.trail[place].variable()] == clean; {
			place--
		}
		if open--; open == 0 {
			a.clause[0] = e.trail[place].not()
			return
		}
		why := e.origins[e.trail[place].variable()].reason
		if why&binaryFlag == 0 {
			e.touch(ref(why))
		}
		literals = e.antecedents(why, &buffer)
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
func (e *engine) countLevels(clause []lit) lit {
	a := &e.analysis
	if more := int(e.level()) + 1 - len(a.stamps); more > 0 {
		a.stamps = extend(a.stamps, more)
	}
	a.stamp++
	var levels lit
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
func (e *engine) minimize() []lit {
	kept := e.analysis.clause[:1]
	for _, l := range e.analysis.clause[1:] {
		if !e.redundant(l, 0) {
			kept = append(kept, l)
		}
	}
	return kept
}

// redundant reports whether all antecedents of l follow from the seen variables.
func (e *engine) redundant(l lit, depth int) bool {
	a := &e.analysis
	from := e.origins[l.variable()]
	if from.reason == decided || depth > maxDepth || a.stamps[from.level] != a.stamp {
		return false
	}
	var buffer [1]lit
	for _, m := range e.antecedents(from.reason, &buffer) {
		switch known := a.marks[m.variable()]; {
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
func (e *engine) explain(failed lit) {
	e.core = append(e.core, failed)
	a := &e.analysis
	a.mark(failed, seen)
	var buffer [1]lit
	for place := len(e.trail) - 1; place >= 0 && e.levelOf(e.trail[place]) > 0; place-- {
		l := e.trail[place]
		switch why := e.origins[l.variable()].reason; {
		case a.marks[l.variable()] == clean:
		case why == decided:
			e.core = append(e.core, l)
		default:
			for _, m := range e.antecedents(why, &buffer) {
				a.mark(m, seen)
			}
		}
	}
	a.clear()
}
