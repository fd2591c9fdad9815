package generate

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/sudoku"
	"github.com/xsolve/xsolve/sudoku/rule"
)

// MaxSize is the largest grid that is generated. Beyond it, showing that no clue
// can be spared takes more search than anybody would wait for.
const MaxSize = 20

// A Request says what kind of puzzle to make. The zero Request is classic 9x9 Sudoku.
type Request struct {
	Size       int               // 0 stands for 9
	Rules      []sudoku.Rule     // that every puzzle has, such as rule.Hyper{}; they are never dropped
	Jigsaw     bool              // regions of random shapes, in place of boxes
	Killer     bool              // cages, and givens only where they fall short
	Symmetry   Symmetry          // of the givens and the cages
	Difficulty sudoku.Difficulty // 0 stands for any
}

// Variant returns the request for a list of names such as "jigsaw,x": "jigsaw",
// "killer", and those of rule.Variant.
func Variant(names string) (Request, error) {
	var r Request
	var others []string
	for name := range strings.SplitSeq(names, ",") {
		switch strings.ToLower(strings.TrimSpace(name)) {
		case "jigsaw":
			r.Jigsaw = true
		case "killer":
			r.Killer = true
		default:
			others = append(others, name)
		}
	}
	var err error
	if r.Rules, err = rule.Variant(strings.Join(others, ",")); err != nil {
		return Request{}, fmt.Errorf("%w, and for generating also jigsaw and killer", err)
	}
	return r, nil
}

// A plan is a valid request, with what all its attempts share.
type plan struct {
	Request
	settings
	blank  *sudoku.Puzzle // with boxes, even for a jigsaw
	images [][]int        // for each motion of the symmetry, where each cell goes
	orbits [][]int        // of the cells
}

func newPlan(r Request, s settings) (*plan, error) {
	switch {
	case r.Size != 0 && r.Size < sudoku.MinSize || r.Size > MaxSize:
		return nil, fmt.Errorf("puzzles are generated in the sizes %d to %d (MaxSize), not %d", sudoku.MinSize, MaxSize, r.Size)
	case r.Symmetry < NoSymmetry || r.Symmetry > FullSymmetry:
		return nil, fmt.Errorf("there is no %v", r.Symmetry)
	case r.Difficulty < 0 || r.Difficulty > sudoku.Hard:
		return nil, fmt.Errorf("there is no %v", r.Difficulty)
	case !(s.ratings.low <= s.ratings.high):
		return nil, fmt.Errorf("no rating is %v", s.ratings)
	case s.start != nil:
		return newCompletion(r, s)
	}
	r.Size = cmp.Or(r.Size, 9)
	layout, err := sudoku.Standard(r.Size)
	if err != nil {
		return nil, err
	}
	pl := &plan{Request: r, settings: s, images: r.Symmetry.images(r.Size)}
	pl.orbits = orbits(pl.images)
	pl.blank, err = sudoku.New(layout, nil, r.Rules...)
	return pl, err
}

// classic reports whether the puzzles can be dug many at once.
func (pl *plan) classic() bool {
	return pl.blank.IsClassic() && !pl.Jigsaw && !pl.Killer && pl.start == nil && pl.ratings == (ratings{})
}

// random returns the random numbers of one attempt.
func (pl *plan) random(attempt uint64) *rand.Rand {
	// Neighboring states of a PCG are alike at first, so both halves are spread out.
	const golden = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG(pl.seed*golden+1, (attempt+1)*golden))
}

// judge keeps a minimal puzzle if it is what was asked for.
func (pl *plan) judge(ctx context.Context, p *sudoku.Puzzle) outcome {
	if pl.Killer && len(p.Rules()) == len(pl.Rules) || pl.maxGivens < math.MaxInt && countGivens(p)-countGivens(pl.blank) > pl.maxGivens {
		return outcome{}
	}
	if pl.Difficulty != 0 {
		if d, err := sudoku.Rate(ctx, p); err != nil || d != pl.Difficulty {
			return outcome{err: err}
		}
	}
	return outcome{puzzle: p}
}

func countGivens(p *sudoku.Puzzle) int {
	return len(slices.DeleteFunc(p.Givens(), func(digit int) bool { return digit == p.Layout().Blank() }))
}

// wanted describes the puzzle that was asked for: "hard 4x4 puzzle".
func (pl *plan) wanted() string {
	kind := fmt.Sprintf("%dx%[1]d puzzle", pl.Size)
	if pl.Killer {
		kind = "killer " + kind
	}
	if pl.Symmetry != NoSymmetry {
		kind += " of symmetry " + pl.Symmetry.String()
	}
	if pl.Difficulty != 0 {
		kind = pl.Difficulty.String() + " " + kind
	}
	if pl.maxGivens < math.MaxInt {
		kind += " by adding at most " + text.Plural(pl.maxGivens, "given")
	}
	if pl.ratings != (ratings{}) {
		return fmt.Sprintf("%s that is rated %v", kind, pl.ratings)
	}
	return kind + " without a clue to spare"
}
