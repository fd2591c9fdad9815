package logic

import (
	"slices"
	"testing"

	"github.com/xsolve/xsolve/sudoku/internal/direct"
)

// sets reads a word of digits for each cell.
func sets(words ...string) []uint64 {
	all := make([]uint64, len(words))
	for cell, word := range words {
		for _, digit := range word {
			all[cell] |= 1 << (digit - '0')
		}
	}
	return all
}

func TestTechniques(t *testing.T) {
	house := []int{0, 1, 2, 3, 4, 5}
	const all = "123456"
	for _, c := range []struct {
		name          string
		single        bool
		before, after []uint64
		groups        [][]int
		tests         []direct.Test
	}{
		{
			name: "naked single", single: true, groups: [][]int{{0, 1}},
			before: sets("1", "123"), after: sets("1", "23"),
		}, {
			name: "hidden single", single: true, groups: [][]int{house},
			before: sets(all, "23456", "23456", "23456", "23456", "23456"), after: sets("1", "23456", "23456", "23456", "23456", "23456"),
		}, {
			name: "no hidden single outside a house", single: true, groups: [][]int{{0, 1}},
			before: sets("123", "23"), after: sets("123", "23"),
		}, {
			name: "cage", single: true, groups: [][]int{{0, 1}},
			tests:  []direct.Test{{Cells: []int{0, 1}, Holds: func(d []int) bool { return d[0]+d[1] == 4 }}},
			before: sets(all, all), after: sets("13", "13"),
		}, {
			name: "a cell twice in a sum", single: true,
			tests:  []direct.Test{{Cells: []int{0, 1, 0}, Holds: func(d []int) bool { return d[0]+d[1]+d[2] == 6 }}},
			before: sets(all, all), after: sets("12", "24"),
		}, {
			name: "locked candidates", groups: [][]int{house, {0, 1, 6}},
			before: sets(all, all, "23456", "23456", "23456", "23456", all), after: sets(all, all, "23456", "23456", "23456", "23456", "23456"),
		}, {
			name: "naked triple", groups: [][]int{{0, 1, 2, 3}},
			before: sets("12", "23", "13", all), after: sets("12", "23", "13", "456"),
		}, {
			name: "hidden pair", groups: [][]int{house},
			before: sets(all, all, "3456", "3456", "3456", "3456"), after: sets("12", "12", "3456", "3456", "3456", "3456"),
		},
	} {
		s := New(6, direct.Puzzle{Allowed: slices.Clone(c.before), Groups: c.groups, Tests: c.tests})
		want := c.before
		if c.single {
			want = c.after
		}
		if settled, err := s.Singles(t.Context()); settled || err != nil || !slices.Equal(s.Allowed, want) {
			t.Errorf("%s: Singles leaves %b, %t, %v", c.name, s.Allowed, settled, err)
		}
		if settled, err := s.Subsets(t.Context()); settled || err != nil || !slices.Equal(s.Allowed, c.after) {
			t.Errorf("%s: Subsets leaves %b, %t, %v", c.name, s.Allowed, settled, err)
		}
	}
}
