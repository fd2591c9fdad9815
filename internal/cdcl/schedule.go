package cdcl

// When to restart, to forget clauses and to change mode. Time is counted in
// conflicts, so that a search repeats exactly.
//
// The focused mode restarts whenever recent glue exceeds the long-run average,
// which suits refutations. The stable mode restarts on the Luby sequence and
// steers towards the longest trail it has seen, which suits finding models
// (Biere and Fleury, "Chasing Target Phases").

const (
	firstMode      = 1000 // conflicts in the first mode; the nth lasts n times as long
	firstReduction = 2000 // conflicts before the first reduction
	reductionStep  = 300  // what each reduction adds to the wait for the next
	lubyUnit       = 512  // conflicts in the shortest stable run
	restartMargin  = 1.1  // how far recent glue must exceed the average
	fastWindow     = 32   // conflicts in the average of recent glue
	slowWindow     = 8192 // conflicts in the long-run average
	focusedDecay   = 0.92
	stableDecay    = 0.95
)

type schedule struct {
	stable             bool
	modes, reductions  int64
	nextMode           int64
	nextReduction      int64
	lastRestart        int64
	fastGlue, slowGlue float64
	lubyCount, luby    int64 // Knuth's reluctant doubling
	targetSize         int   // the length of the trail behind the target phases
	collected          int   // the length of the trail at the last collection
}

func newSchedule() schedule {
	return schedule{modes: 1, nextMode: firstMode, nextReduction: firstReduction, lubyCount: 1, luby: 1}
}

// note records the glue of the nth conflict.
func (s *schedule) note(n int64, glue Lit) {
	s.fastGlue += (float64(glue) - s.fastGlue) / float64(min(n, fastWindow))
	s.slowGlue += (float64(glue) - s.slowGlue) / float64(min(n, slowWindow))
}

func (s *schedule) decay() float64 {
	if s.stable {
		return stableDecay
	}
	return focusedDecay
}

func (s *schedule) restartDue(now int64) bool {
	if s.stable {
		return now >= s.lastRestart+s.luby*lubyUnit
	}
	return now > s.lastRestart+1 && s.fastGlue > restartMargin*s.slowGlue
}

func (s *schedule) restarted(now int64) {
	s.lastRestart = now
	if !s.stable {
		return
	}
	s.targetSize = 0
	if s.lubyCount&-s.lubyCount == s.luby {
		s.lubyCount, s.luby = s.lubyCount+1, 1
	} else {
		s.luby *= 2
	}
}

func (s *schedule) reduced(now int64) {
	s.reductions++
	s.nextReduction = now + firstReduction + s.reductions*reductionStep
}

func (s *schedule) changeMode(now int64) {
	s.stable = !s.stable
	s.modes++
	s.nextMode = now + s.modes*firstMode
	s.lastRestart, s.targetSize = now, 0
}
