package solve

import (
	"math"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
)

func TestClauseLearningAnswersOnlyWhenItHasListedAll(t *testing.T) {
	for _, tc := range []struct {
		options  int
		complete bool
	}{{0, true}, {3, true}, {maxListed - 1, true}, {maxListed, false}, {200, false}} {
		p, err := exactcover.Read(strings.NewReader("a b\nb\n" + strings.Repeat("a\n", tc.options)))
		if err != nil {
			t.Fatal(err)
		}
		l := coverLister{settings: settings{stats: new(Stats)}, p: Cover(p), due: firstListingDue}
		if l.consult(t.Context(), firstListingDue-1); l.count != nil || l.due != firstListingDue {
			t.Errorf("%d options: a turn was taken early", tc.options)
		}
		l.consult(t.Context(), firstListingDue)
		if (l.count != nil) != tc.complete || tc.complete && l.count.Int64() != int64(tc.options) || l.due != math.MaxInt64 {
			t.Errorf("%d options: counted %v, with a turn due at %d", tc.options, l.count, l.due)
		}
	}
}
