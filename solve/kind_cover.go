package solve

// For the further questions, a demand of an exact-cover problem is the lower
// bound of a primary item. Upper bounds always hold.

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	"github.com/xsolve/xsolve/csp"
	"github.com/xsolve/xsolve/exactcover"
	"github.com/xsolve/xsolve/internal/base/portfolio"
	"github.com/xsolve/xsolve/sat"
	"github.com/xsolve/xsolve/solve/internal/hall"
	"github.com/xsolve/xsolve/tiling"
)

// Cover wraps an exact-cover problem.
func Cover(p *exactcover.Problem) *Problem { return &Problem{coverKind{p, p}} }

// Tiling wraps a tiling puzzle, which is searched in its exact-cover form.
func Tiling(p *tiling.Puzzle) *Problem { return &Problem{coverKind{p.Cover(), p}} }

type coverKind struct {
	p        *exactcover.Problem
	original interface {
		Verify(exactcover.Solution) error
	}
}

func (k coverKind) verify(s []int) error           { return k.original.Verify(s) }
func (k coverKind) hasCosts() bool                 { return k.p.HasCosts() }
func (k coverKind) cost(s []int) int64             { return k.p.TotalCost(s) }
func (k coverKind) portfolio() portfolio.Portfolio { return portfolio.ForCover(k.hasMultiplicities()) }

// hasMultiplicities reports whether some item may be covered several times.
func (k coverKind) hasMultiplicities() bool {
	for i := range k.p.NumItems() {
		if k.p.Item(i).Max > 1 {
			return true
		}
	}
	return false
}

func (k coverKind) decode(s exactcover.Solution) ([]int, error) { return checked(k, s) }

func (k coverKind) asCover(context.Context) (coverForm, error) { return coverForm{k.p, k.decode}, nil }

func (k coverKind) asModel() (modelForm, error) {
	m, err := csp.FromCover(k.p)
	return modelForm{m, k.decodeValues}, err
}

// asClauses has a Boolean for each option and for each color of an item. It lacks
// the variables of csp.FromCover that lead propagation to branch as Algorithm X does.
func (k coverKind) asClauses() (modelForm, error) {
	var b csp.Builder
	for option := range k.p.NumOptions() {
		b.Range("option "+strconv.Itoa(option+1), 0, 1)
	}
	for _, option := range k.p.Required() {
		b.Require(csp.Eq(csp.Var(option), 1))
	}
	claims := make([][]csp.Var, k.p.NumItems()) // by item: its options without a color, and its colors
	var colored []exactcover.Entry
	givers := map[exactcover.Entry][]csp.Cond{}
	for option := range k.p.NumOptions() {
		x, cost := csp.Var(option), k.p.Cost(option)
		if !k.p.Usable(option) {
			b.Require(csp.Eq(x, 0))
			continue
		} else if int64(int(cost)) != cost {
			return modelForm{}, fmt.Errorf("the cost of option %d is %w for an int", option+1, csp.ErrTooLarge)
		}
		b.Penalize(csp.Of(csp.Term{Coeff: int(cost), Var: x}))
		for e := range k.p.Entries(option) {
			if e.Color == 0 {
				claims[e.Item] = append(claims[e.Item], x)
			} else if givers[e] = append(givers[e], csp.Eq(x, 1)); len(givers[e]) == 1 {
				colored = append(colored, e)
			}
		}
	}
	for _, e := range colored {
		claims[e.Item] = append(claims[e.Item], b.Define(k.p.Item(e.Item).Name, csp.Of(csp.Or(givers[e]...))))
	}
	for i, vars := range claims {
		b.Require(csp.Between(csp.Sum(vars), k.p.Item(i).Min, k.p.Item(i).Max))
	}
	m, err := b.Build()
	return modelForm{m, k.decodeValues}, err
}

func (k coverKind) decodeValues(values []int) ([]int, error) {
	return k.decode(csp.Chosen(k.p, values))
}

func (k coverKind) asCNF(ctx context.Context, encoding sat.Encoding) (cnfForm, error) {
	return cnfByCover(ctx, k, encoding)
}

func (k coverKind) asWCNF(ctx context.Context, encoding sat.Encoding) (cnfForm, error) {
	encoded, err := sat.EncodeContext(ctx, k.p, encoding)
	if err != nil {
		return cnfForm{}, err
	}
	f, err := encoded.Weighted()
	return cnfForm{f, chain(encoded.Decode, k.decode)}, err
}

func (k coverKind) candidates(ctx context.Context, s settings) (Possibilities, error) {
	return sortOptions(ctx, k, upTo(k.p.NumOptions()), s)
}

func (coverKind) optionsOf(solution []int) []int { return solution }

func (k coverKind) restricted(required, forbidden []int) (*Problem, error) {
	return restrict(Cover, k.p, required, forbidden)
}

func (k coverKind) why(ctx context.Context, s settings) (*Explanation, error) {
	r := newRelaxation(ctx, k, k, s)
	if !fitTogether(k.p, k.p.Required()) {
		return explainClash(ctx, k.p)
	}
	for trial := range hall.Trials(ctx, k.p) {
		if trial.Argument != nil {
			return r.explainShortage(k.p, trial)
		}
	}
	return r.explain(k.demands())
}

func (k coverKind) nameOf(item int) string { return k.p.Item(item).Name }

func (k coverKind) demands() (items []int) {
	for i := range k.p.NumItems() {
		if k.p.Item(i).Min > 0 {
			items = append(items, i)
		}
	}
	return items
}

func (k coverKind) demanding(kept []int) (*Problem, error) {
	p, err := relax(k.p, kept, true)
	return Cover(p), err
}

// guarded pads each lower bound with as many copies of its selector's negation.
func (k coverKind) guarded(ctx context.Context, encoding sat.Encoding) (*sat.Formula, []sat.Lit, error) {
	demands := k.demands()
	loose, err := relax(k.p, demands, false)
	if err != nil {
		return nil, nil, err
	}
	encoded, err := sat.EncodeContext(ctx, loose, encoding)
	if err != nil {
		return nil, nil, err
	}
	columns := make([][]sat.Lit, loose.NumItems())
	for option := range loose.NumOptions() {
		for e := range loose.Entries(option) {
			columns[e.Item] = append(columns[e.Item], sat.Lit(option+1))
		}
	}
	b, selectors := encoded.Formula.Extend(), make([]sat.Lit, loose.NumItems())
	for _, i := range demands {
		selectors[i] = b.NewVar()
		least := min(k.p.Item(i).Min, len(columns[i])+1)
		padded := slices.Concat(columns[i], slices.Repeat([]sat.Lit{-selectors[i]}, least))
		b.Between(least, len(padded), padded...)
	}
	f, err := b.Build()
	return f, selectors, err
}

// relax returns p without costs, and without the lower bounds of all items but
// the given ones, or unless enforce is set, of those too. It leaves out the
// options that serve none of them, since a solution can always do without those.
func relax(p *exactcover.Problem, items []int, enforce bool) (*exactcover.Problem, error) {
	served, inRequired := make([]bool, p.NumItems()), make([]bool, p.NumItems())
	for _, i := range items {
		served[i] = true
	}
	required := p.Required()
	for _, k := range required {
		for e := range p.Entries(k) {
			inRequired[e.Item] = true
		}
	}
	var b exactcover.Builder
	for i := range p.NumItems() {
		switch item := p.Item(i); {
		case served[i] && enforce:
			b.Bounded("", item.Min, item.Max)
		case item.Primary && (served[i] || item.Max > 1 || inRequired[i]):
			b.Bounded("", 0, item.Max)
		default:
			b.Secondary("")
		}
	}
	for color := range p.NumColors() {
		b.Color(fmt.Sprint(color))
	}
	var nowRequired []int
	var entries []exactcover.Entry
	for k := range p.NumOptions() {
		entries = slices.AppendSeq(entries[:0], p.Entries(k))
		if _, isRequired := slices.BinarySearch(required, k); isRequired {
			nowRequired = append(nowRequired, b.Add(exactcover.Option{Entries: entries}))
		} else if p.Usable(k) && slices.ContainsFunc(entries, func(e exactcover.Entry) bool { return served[e.Item] }) {
			b.Add(exactcover.Option{Entries: entries})
		}
	}
	loose, err := b.Build()
	if err != nil {
		return nil, err
	}
	return loose.Require(nowRequired...)
}
