package logic

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// hodoku says which technique must find what HoDoKu's techniques of some codes find.
var hodoku = map[string]func(*Solver){
	"0000 0002": (*Solver).hiddenSingles,
	"0003":      (*Solver).nakedSingles,
	"0100 0101": (*Solver).lockedCandidates,
	"0110 0200": func(s *Solver) { s.nakedSubsets(2) },
	"0111 0201": func(s *Solver) { s.nakedSubsets(3) },
	"0202":      func(s *Solver) { s.nakedSubsets(4) },
	"0210":      func(s *Solver) { s.hiddenSubsets(2) },
	"0211":      func(s *Solver) { s.hiddenSubsets(3) },
	"0212":      func(s *Solver) { s.hiddenSubsets(4) },
	"0300":      func(s *Solver) { s.fish(2) },
	"0301":      func(s *Solver) { s.fish(3) },
	"0302":      func(s *Solver) { s.fish(4) },
	"0800":      func(s *Solver) { s.wings(2) },
	"0801":      func(s *Solver) { s.wings(3) },
	"0610":      (*Solver).bivalueGrave,

	"0600 0601 0602 0603 0604":           (*Solver).uniqueLoops,
	"0400 0401 0403 0404 0500 0502 0701": xChain.find,
	"0702 0703 0706 0707 0708 0803":      mixedChain.find,
	"0310 0320 0402 0405 0501 0503":      nishio.find,
}

// hodokuCandidates reads words of a digit, a row and a column.
func hodokuCandidates(words string) []Candidate {
	return mapped(strings.Fields(words), func(w string) Candidate { return Candidate{9*int(w[1]-'1') + int(w[2]-'1'), int(w[0] - '0')} })
}

// The regression library of Bernhard Hobiger's HoDoKu is not part of the project.
func TestHoDoKuLibrary(t *testing.T) {
	content, err := os.ReadFile(filepath.Join(cmp.Or(os.Getenv("XSOLVE_DATA"), "../../../../shared/data"), "sudoku-formats/hodoku_reglib.txt"))
	if err != nil {
		t.Skip("XSOLVE_DATA names no folder with the library: ", err)
	}
	b, positions, matched := classicBoard(), 0, 0
	for line := range strings.Lines(string(content)) {
		if line[0] != ':' {
			continue
		}
		fields := strings.Split(line, ":")
		code, variant, _ := strings.Cut(fields[1], "-")
		s, solutions := solverFor(t, b, strings.ReplaceAll(fields[3], "+", ""), hodokuCandidates(fields[4])...)
		checkAll(t, s, patterns, solutions)
		positions++
		for codes, find := range hodoku {
			// Variant 2 of a unique rectangle lacks some of its candidates, and Sudoku Explainer does not see it.
			if !slices.Contains(strings.Fields(codes), code) || strings.HasPrefix(code, "060") && variant == "2" {
				continue
			}
			matched++
			steps := all(s, find)
			for _, step := range steps {
				checkStep(t, step, solutions)
			}
			if variant == "x" {
				if slices.ContainsFunc(steps, func(step Step) bool { return strings.HasSuffix(step.Technique, "type 1") }) {
					t.Errorf("there is no such pattern in %s", line)
				}
				continue
			}
			for _, c := range hodokuCandidates(fields[5]) {
				if !slices.ContainsFunc(steps, func(step Step) bool { return removes(step, c) }) {
					t.Errorf("%v is not removed in %s", c, line)
				}
			}
			for _, c := range hodokuCandidates(fields[6]) {
				if !slices.ContainsFunc(steps, func(step Step) bool { return slices.Contains(step.Placed, c) }) {
					t.Errorf("%v is not placed in %s", c, line)
				}
			}
		}
	}
	t.Logf("%d positions, %d of them for a technique here", positions, matched)
}

func removes(step Step, c Candidate) bool {
	return slices.Contains(step.Removed, c) || slices.ContainsFunc(step.Placed, func(p Candidate) bool { return p.Cell == c.Cell && p != c })
}
