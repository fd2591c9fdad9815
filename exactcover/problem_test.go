package exactcover_test

import (
	"strings"
	"testing"

	"github.com/xsolve/xsolve/exactcover"
)

func read(t *testing.T, input string) *exactcover.Problem {
	t.Helper()
	p, err := exactcover.Read(strings.NewReader(input))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func build(t *testing.T, b *exactcover.Builder) *exactcover.Problem {
	t.Helper()
	p, err := b.Build()
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestVerify(t *testing.T) {
	p := read(t, "a 1:2|b | x\na x:R\nb x:R\nb x:G\nb x\nb\nb\nx\n")
	restricted, err := p.Require(4)
	if err == nil {
		restricted, err = restricted.Forbid(5)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		p    *exactcover.Problem
		s    exactcover.Solution
		want string
	}{
		{p, []int{0, 1}, ""},
		{p, []int{5, 4, 0}, ""},
		{p, []int{1}, `item "a" is covered 0 times, not 1`},
		{p, []int{0, 1, 4, 5}, `item "b" is covered 3 times, not 1 to 2`},
		{p, []int{0, 2}, `options 1 and 3 clash on the secondary item "x"`},
		{p, []int{0, 3}, `options 1 and 4 clash on the secondary item "x"`},
		{p, []int{3, 0}, `options 4 and 1 clash on the secondary item "x"`},
		{p, []int{0, 4, 4}, "option 5 is chosen twice"},
		{p, []int{6}, "option 7 has no primary item"},
		{p, []int{7}, "there is no option 8 (index 7): the problem has 7"},
		{restricted, []int{0, 4}, ""},
		{restricted, []int{0, 1}, "option 5 is required, but not chosen"},
		{restricted, []int{0, 4, 5}, "option 6 is forbidden"},
	} {
		got := ""
		if err := c.p.Verify(c.s); err != nil {
			got = err.Error()
		}
		if got != c.want {
			t.Errorf("Verify(%v) = %q, want %q", c.s, got, c.want)
		}
	}
}

func TestBuilderKeepsTheFirstMistake(t *testing.T) {
	for want, option := range map[string]exactcover.Option{
		`option 1: unknown item "b"`: {Items: []string{"b"}},
		"no item has index 5":        {Entries: []exactcover.Entry{{Item: 5}}},
		"does not come from":         {Entries: []exactcover.Entry{{Item: 1, Color: 3}}},
		"occurs twice":               {Items: []string{"x"}, Colors: map[string]string{"x": "red"}},
	} {
		var b exactcover.Builder
		b.Primary("a")
		b.Secondary("x")
		b.Add(option)
		b.Primary("a")
		if _, err := b.Build(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestBuildingOnLeavesEarlierProblemsAlone(t *testing.T) {
	var b exactcover.Builder
	b.Primary("a")
	b.Add(exactcover.Option{Items: []string{"a"}})
	first := build(t, &b)
	b.Secondary("x")
	b.Add(exactcover.Option{Label: "L", Items: []string{"a"}, Colors: map[string]string{"x": "red"}, Cost: 3})
	if got, want := spell(first)+" ; "+spell(build(t, &b)), "a / a ; a ?x / a /L a x=red $3"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMistakeNamesTheOptionByItsLabel(t *testing.T) {
	var b exactcover.Builder
	b.Primary("early")
	b.Add(exactcover.Option{Label: "north run", Items: []string{"erly"}})
	const want = `option 1 ("north run"): unknown item "erly"; did you mean "early"?`
	if _, err := b.Build(); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestVerifyNamesOptionsByTheirLabels(t *testing.T) {
	var b exactcover.Builder
	b.Bounded("shift", 0, 2)
	b.Secondary("ann")
	early := b.Add(exactcover.Option{Label: "ann early", Items: []string{"shift", "ann"}})
	late := b.Add(exactcover.Option{Label: "ann late", Items: []string{"shift", "ann"}})
	const want = `options 1 ("ann early") and 2 ("ann late") clash on the secondary item "ann"`
	if err := build(t, &b).Verify(exactcover.Solution{early, late}); err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestTheZeroProblemIsEmpty(t *testing.T) {
	var p exactcover.Problem
	if p.NumItems() != 0 || p.NumOptions() != 0 || p.HasCosts() || p.Verify(nil) != nil {
		t.Errorf("it has %d items and %d options", p.NumItems(), p.NumOptions())
	}
}
