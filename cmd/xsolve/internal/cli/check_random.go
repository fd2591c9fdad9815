package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"

	"github.com/spf13/pflag"

	"github.com/xsolve/xsolve/crosscheck"
	"github.com/xsolve/xsolve/internal/app"
	"github.com/xsolve/xsolve/internal/base/text"
	"github.com/xsolve/xsolve/internal/testkit/randcover"
)

// randomFlags are those of check --random.
type randomFlags struct {
	problems, size                       int
	colors, multiplicities, costs, plain bool
	negativeCosts, models                bool
}

func (v *randomFlags) declare(flags *pflag.FlagSet) {
	flags.Var(parsed(&v.problems, parsePositive[int]), "random", "check `n` random problems; shrink a disagreement, and save it")
	flags.BoolVar(&v.models, "models", false, "make them constraint models, and hold the engines to brute force")
	flags.Var(parsed(&v.size, parsePositive[int]), "size", "give them up to `n` primary items (default 6)")
	flags.BoolVar(&v.colors, "colors", false, "allow colors; once any feature is named, the others are left out")
	flags.BoolVar(&v.multiplicities, "multiplicities", false, "allow multiplicities")
	flags.BoolVar(&v.costs, "costs", false, "allow costs of 0 or more")
	flags.BoolVar(&v.negativeCosts, "negative-costs", false, "allow costs of any sign")
	flags.BoolVar(&v.plain, "plain", false, "allow none of these")
}

func (v *randomFlags) given() bool { return *v != randomFlags{} }

func (v *randomFlags) shape() (crosscheck.Shape, error) {
	const largest = 10_000
	shape := randcover.Mixed()
	switch named := v.colors || v.multiplicities || v.costs || v.negativeCosts; {
	case v.models && (named || v.plain || v.size > 0):
		return shape, errors.New("--models takes none of the flags that shape exact-cover problems")
	case v.size > largest:
		return shape, fmt.Errorf("--size is at most %d", largest)
	case named && v.plain:
		return shape, errors.New("--plain leaves out the features that other flags ask for")
	case named || v.plain:
		shape.Colors, shape.Multiplicities = v.colors, v.multiplicities
		shape.Costs, shape.NegativeCosts = v.costs || v.negativeCosts, v.negativeCosts
	}
	if v.size > 0 {
		shape.Items, shape.Options = v.size, v.size*shape.Options/shape.Items
	}
	return shape, nil
}

// A surveyRecord also tells where a disagreement is saved.
type surveyRecord struct {
	app.Surveyed
	Saved string `json:"saved,omitzero"`
}

func (v *randomFlags) run(ctx context.Context, s *session, comparison app.Comparison) error {
	shape, err := v.shape()
	if err != nil {
		return err
	}
	var r surveyRecord
	r.Surveyed, err = app.Survey(ctx, app.SurveyRequest{
		Search: s.search(s.threads), Comparison: comparison, Problems: v.problems, Models: v.models, Shape: shape,
		Checked: func(n int) { s.progress.show(float64(n)/float64(v.problems), text.Plural(n, "problem")) },
	})
	if r.Error != "" {
		return err
	}
	s.raise(codeOfVerdict(r.Verdict))
	s.answered = true

	var problem bytes.Buffer
	if r.Problem != nil {
		_, _ = r.Problem.Write(&problem) // A buffer cannot fail.
		r.Saved, err = saveAsNew("disagreement", ".dlx", problem.Bytes())
	}
	switch {
	case s.json:
		printJSON(s.out, r)
	case r.Problem != nil:
		fmt.Fprintln(s.out, problem.String())
		printReport(s.out, cmp.Or(r.Saved, "this problem"), r.Checked)
	case r.Model != "":
		fmt.Fprintln(s.out, r.Model)
		printReport(s.out, "this model", r.Checked)
		fmt.Fprintf(s.out, "To replay it, give the same engines --random 1 --models --seed %s\n", r.Seed)
	default:
		for _, name := range slices.Sorted(maps.Keys(r.Declined)) {
			fmt.Fprintf(s.out, "%s cannot take %s\n", name, text.Plural(r.Declined[name], "problem"))
		}
		for _, name := range slices.Sorted(maps.Keys(r.TimedOut)) {
			fmt.Fprintf(s.out, "%s timed out on %s\n", name, text.Plural(r.TimedOut[name], "problem"))
		}
		fmt.Fprintf(s.out, "%s: the engines agree on %d; %d inconclusive\n",
			text.Plural(r.Agreed+r.Inconclusive, "random problem"), r.Agreed, r.Inconclusive)
	}
	return err
}

// saveAsNew writes a file in the working folder under a name that is not taken.
func saveAsNew(stem, extension string, content []byte) (string, error) {
	for n := 1; ; n++ {
		name := fmt.Sprintf("%s-%d%s", stem, n, extension)
		f, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if errors.Is(err, fs.ErrExist) {
			continue
		} else if err != nil {
			return "", err
		}
		_, err = f.Write(content)
		return name, errors.Join(err, f.Close())
	}
}
