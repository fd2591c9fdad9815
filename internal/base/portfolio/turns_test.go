package portfolio

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/xsolve/xsolve/internal/base/limit"
)

// A script gives each engine the work that it needs, or its error.
type script struct {
	work      map[string]int64
	errs      map[string]error
	solutions int

	mutex sync.Mutex
	turns []string
}

func (s *script) list(ctx context.Context, t Turn) ([][]int, error) {
	s.mutex.Lock()
	s.turns = append(s.turns, fmt.Sprint(t.Engine, t.Budget))
	s.mutex.Unlock()
	switch work, ends := s.work[t.Engine]; {
	case s.errs[t.Engine] != nil:
		return nil, s.errs[t.Engine]
	case !ends && t.Budget == 0:
		<-ctx.Done()
		return nil, ctx.Err()
	case !ends || t.Budget > 0 && t.Budget < work:
		return nil, limit.ErrBudget
	}
	return make([][]int, min(s.solutions, int(t.Limit))), nil
}

func TestFindersTakeTurns(t *testing.T) {
	fault := errors.New("fault")
	p := Portfolio{Finders: []Entry{{"a", 10}, {"b", 1}}}
	for _, c := range []struct {
		script *script
		search Search
		want   string
	}{
		{&script{work: map[string]int64{"a": 10}}, Search{}, "a <nil>: a10"},
		{&script{work: map[string]int64{"b": 3}}, Search{}, "b <nil>: a10 b1 a40 b4"},
		{&script{work: map[string]int64{"a": 99}, errs: map[string]error{"b": limit.ErrTooLarge}}, Search{}, "a <nil>: a10 b1 a0"},
		{&script{work: map[string]int64{"b": 99}, errs: map[string]error{"a": errors.ErrUnsupported}}, Search{Threads: 2}, "b <nil>: a10 b0"},
		{&script{errs: map[string]error{"b": fault}}, Search{}, "b fault: a10 b1"},
		{&script{}, Search{Budget: 30}, "b " + limit.ErrBudget.Error() + ": a10 b1 a19"},
	} {
		c.search.Limit, c.search.List = 1, c.script.list
		a := p.Find(t.Context(), c.search)
		if got := fmt.Sprintf("%s %v: %s", a.Engine, a.Err, strings.Join(c.script.turns, " ")); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestARaceEndsWithEitherEngine(t *testing.T) {
	p := Portfolio{Finders: []Entry{{"a", 10}, {"b", 1}}}
	for _, winner := range []string{"a", "b"} {
		s := &script{work: map[string]int64{winner: 99}, solutions: 1}
		if a := p.Find(t.Context(), Search{Limit: 2, Threads: 2, List: s.list}); a.Engine != winner || a.Err != nil || len(a.Solutions) != 1 {
			t.Errorf("%+v, want the solution of %s", a, winner)
		}
	}
}

func TestManySolutionsAreLeftToTheLister(t *testing.T) {
	p := Portfolio{Finders: []Entry{{"a", 10}, {"b", 1}}, ExpectFew: true}
	for solutions, answered := range map[int]bool{Few - 1: true, Few: false} {
		s := &script{work: map[string]int64{"a": 1}, solutions: solutions}
		if a := p.Find(t.Context(), Search{List: s.list}); (a != nil) != answered {
			t.Errorf("%d solutions: %+v", solutions, a)
		}
	}
}
