package classes

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/xsolve/xsolve/dlx/internal/matrix"
	"github.com/xsolve/xsolve/dlx/internal/perm"
	"github.com/xsolve/xsolve/dlx/internal/symmetry"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/budget"
)

// A Generated collects permutations, for the group that they generate.
//
// Its points are the options, and after them the distinct columns, where each color
// of an item has a column of its own. A permutation is known by what it does to
// either, and the columns are mostly far fewer.
type Generated struct {
	*Problem
	shades     map[exactcover.Entry]int32
	column     []int32 // for each shade: its point
	degree     int
	options    map[string]int32 // by key
	generators []perm.Perm
}

// Generated returns an empty collection.
func (q *Problem) Generated() *Generated {
	g := &Generated{Problem: q, shades: make(map[exactcover.Entry]int32), options: make(map[string]int32)}
	var columns [][]int32
	for o := range q.p.NumOptions() {
		var shades []int32
		for e := range q.p.Entries(o) {
			shade := number(g.shades, e)
			if shades = append(shades, shade); int(shade) == len(columns) {
				columns = append(columns, nil)
			}
			columns[shade] = append(columns[shade], int32(o))
		}
		g.options[g.key(o, shades)] = int32(o)
	}
	distinct := make(map[string]int32)
	for _, column := range columns {
		g.column = append(g.column, int32(q.p.NumOptions())+number(distinct, matrix.Key(column)))
	}
	g.degree = q.p.NumOptions() + len(distinct)
	return g
}

// key names the option that has some shades, and the kind and rank of option o.
func (g *Generated) key(o int, shades []int32) string {
	slices.Sort(shades)
	return matrix.Key(append(shades, g.copies[o].Kind, g.copies[o].Rank))
}

// Add adds a generator, or says why it is no automorphism.
func (g *Generated) Add(s Permutation) error {
	if err := g.checkItems(s.Items); err != nil {
		return err
	}
	p, taken := make(perm.Perm, g.degree), make([]bool, g.degree)
	var shades []int32
	for o := range g.p.NumOptions() {
		shades = shades[:0]
		for e := range g.p.Entries(o) {
			shade, used := g.shades[s.image(e)]
			if !used {
				return g.noImage(o, s)
			}
			shades, p[g.column[g.shades[e]]] = append(shades, shade), g.column[shade]
		}
		image, exists := g.options[g.key(o, shades)]
		if !exists || taken[image] {
			return g.noImage(o, s)
		}
		p[o], taken[image] = image, true
	}
	g.generators = append(g.generators, p)
	return nil
}

func (g *Generated) checkItems(images []int) error {
	if len(images) != g.p.NumItems() {
		return fmt.Errorf("it has %d images, but there are %d items", len(images), g.p.NumItems())
	}
	taken, unreachable := make([]bool, len(images)), g.p.NumOptions()+1 // All higher bounds are alike.
	for i, image := range images {
		if image < 0 || image >= len(images) {
			return fmt.Errorf("no item has index %d: there are %d, from 0", image, len(images))
		}
		from, to := g.p.Item(i), g.p.Item(image)
		if taken[image] {
			return fmt.Errorf("it maps two items to %s", to.Name)
		}
		taken[image] = true
		if from.Primary != to.Primary || min(from.Min, unreachable) != min(to.Min, unreachable) || min(from.Max, unreachable) != min(to.Max, unreachable) {
			return fmt.Errorf("it maps item %s to %s, which need not be covered in the same way", from.Name, to.Name)
		}
	}
	return nil
}

func (g *Generated) noImage(o int, s Permutation) error {
	var from, to []byte
	spell := func(words []byte, e exactcover.Entry) []byte {
		if words = fmt.Append(words, " ", g.p.Item(e.Item).Name); e.Color > 0 && e.Color <= g.p.NumColors() {
			words = fmt.Append(words, ":", g.p.ColorName(e.Color))
		}
		return words
	}
	for e := range g.p.Entries(o) {
		from, to = spell(from, e), spell(to, s.image(e))
	}
	alike := ""
	if slices.ContainsFunc(g.copies, func(c symmetry.Copy) bool { return c.Kind > 0 || c.Rank > 0 }) {
		alike = " with the same cost and number of copies, and required or forbidden alike"
	}
	return fmt.Errorf("it maps option %d (%.200s) to (%.200s), and there is no such option%s", o+1, bytes.TrimSpace(from), bytes.TrimSpace(to), alike)
}

// Action returns the action of the group, or nil if the budget runs out.
func (g *Generated) Action(work *budget.Budget) *Action {
	group := perm.Generate(g.degree, int32(g.p.NumOptions()), g.generators, work)
	if group == nil {
		return nil
	}
	return g.action(group)
}
