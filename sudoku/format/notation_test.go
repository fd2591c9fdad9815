package format_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/internal/sudoku/lzstring"
	"github.com/xsolve/xsolve/sudoku/format"
)

var killerArrows = "F<<" + ">O<" + "6<<" + strings.Repeat("j<<<<<<<<", 7) + ">>>>>>>'^"

// document returns f-puzzles JSON for a 4x4 grid with a 1 in r1c1, and more keys.
func document(keys string) string {
	return `{"size":4,"grid":[[{"value":1,"given":true},{},{},{}]` + strings.Repeat(",[{},{},{},{}]", 3) + "]" + strings.TrimSuffix(","+keys, ",") + "}"
}

func linkTo(keys string) string {
	return "https://f-puzzles.com/?load=" + lzstring.Pack(document(keys))
}

// sameAs checks that the input reads like a 4x4 in YAML with a 1 in r1c1 and the given rules.
func sameAs(t *testing.T, input, rules string) {
	t.Helper()
	want := mustRead(t, "sudoku: 1\ngrid: 1...............\nrules:\n  - "+strings.ReplaceAll(rules, "; ", "\n  - "))
	if got := mustRead(t, input); content(got) != content(want) {
		t.Errorf("%s\ngot  %s\nwant %s", input, content(got), content(want))
	}
}

func TestFPuzzlesRules(t *testing.T) {
	for keys, rules := range map[string]string{
		`"diagonal+":true,"antiking":false,"odd":[],"even":null`:                          "diagonal+",
		`"nonconsecutive":true,"negative":["ratio","xv"]`:                                 "non-consecutive; negative-ratio; negative-xv",
		`"killercage":[{"cells":["R1C1","R1C2"],"value":"3"},{"cells":["R2C1","R2C2"]}]`:  "cage: r1c1 r1c2 = 3; cage: r2c1 r2c2",
		`"arrow":[{"cells":["R1C1"],"lines":[["R1C1","R1C2","R1C3"],["R1C1"]]}]`:          "arrow: r1c1 -> r1c2 r1c3",
		`"thermometer":[{"lines":[["R1C1","R1C2"],["R1C1","R2C1"]]}]`:                     "thermometer: r1c1 r1c2; thermometer: r1c1 r2c1",
		`"sandwichsum":[{"cell":"R0C1","value":"0"},{"cell":"R0C2"}]`:                     "sandwich: r0c1 = 0",
		`"littlekillersum":[{"cell":"R5C1","direction":"UR","value":7}]`:                  "little-killer: r5c1 up-right = 7",
		`"xv":[{"cells":["R1C1","R1C2"],"value":"v"},{"cells":["R2C1","R2C2"]}]`:          "v: r1c1 r1c2",
		`"ratio":[{"cells":["R1C1","R1C2"],"value":"3"}]`:                                 "ratio: r1c1 r1c2 = 3",
		`"quadruple":[{"cells":["R1C1","R1C2","R2C1","R2C2"],"values":[1,"2"]}]`:          "quadruple: r1c1 r1c2 r2c1 r2c2 = 1 2",
		`"rowindexer":[{"cells":["R1C1","R1C2"]}],"solution":[4,"3","."],"fogofwar":[""]`: "row-indexer: r1c1 r1c2",
	} {
		sameAs(t, document(keys), rules)
	}
}

// A stored checkpoint depends on the order of a puzzle's rules.
func TestKeysAreReadInTheReleasedOrder(t *testing.T) {
	const line = `[{"lines":[["R1C1","R1C2"]]}]`
	sameAs(t, document(`"lockout":`+line+`,"nabner":`+line+`,"palindrome":`+line+`,"odd":[{"cell":"R1C1"}],"disjointgroups":true,"antiking":true`),
		"anti-king; disjoint-groups; odd: r1c1; palindrome: r1c1 r1c2; nabner: r1c1 r1c2; lockout: r1c1 r1c2")
	sameAs(t, "sudoku: 1\ngrid: 1...............\nrules: {between: r1c1 r1c2, arrow: r1c1 -> r1c2, cage: r1c1, anti-king: true, hyper: true}",
		"hyper; anti-king; cage: r1c1; arrow: r1c1 -> r1c2; between: r1c1 r1c2")
}

func TestFPuzzlesWarnings(t *testing.T) {
	for keys, want := range map[string]string{
		`"ruleset":"Normal sudoku rules apply."`:                                                                "",
		`"ruleset":"Corners are odd."`:                                                                          "text-ignored",
		`"cage":[{"cells":["R1C1"],"value":"rules: Corners are odd."}]`:                                         "text-ignored",
		`"cage":[{"cells":["R1C1"],"value":"solution: 1234341221434321"}]`:                                      "",
		`"cage":[{"cells":["R1C1"],"value":"12"}]`:                                                              "drawings-ignored",
		`"line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}],"renban":[{"lines":[["R1C1","R1C2"]]}]`: "",
		`"line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}]`:                                        "drawings-ignored",
		`"cage":[{"cells":["R1C1"],"value":"antiknight: true"}]`:                                                "text-ignored",
		`"cage":[{"cells":["R1C1"],"value":"product: 12"}]`:                                                     "drawings-ignored",
		`"arrow":[{"cells":["R1C1"],"lines":[["R1C2","R1C3"]]}]`:                                                "odd-shape",
		`"regionsumline":[{"lines":[["R1C2","R1C3","R2C3","R1C2"]]}]`:                                           "odd-shape",
		`"killercage":[{"cells":["R1C1","R1C2"],"value":"<9"}]`:                                                 "value-ignored",
		`"arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R1C3","R1C4"]]}]`:                                  "pill-order",
	} {
		if got := warningCodes(mustRead(t, document(keys))); got != want {
			t.Errorf("%s: got the warnings %q, want %q", keys, got, want)
		}
	}
	p := mustRead(t, strings.Replace(document(""), "{},{}", `{"value":2},{"centerPencilMarks":[3],"givenPencilMarks":[2,3]}`, 1))
	if p.Given(1) != 0 || !slices.Equal(p.Allowed(2), []int{2, 3}) || warningCodes(p) != "notes-ignored" {
		t.Errorf("notes: got %s with %v", content(p), p.Warnings())
	}
}

func TestWrittenRulesAreHeldAgainstTheConstraints(t *testing.T) {
	for keys, want := range map[string]string{
		`"ruleset":"Thermos rise.","antiking":true`:                            `say "thermos", but no such constraint is set`,
		`"ruleset":"Antiking. All X given.","antiking":true,"negative":["xv"]`: "in force: antiking, negative xv",
	} {
		if got := mustRead(t, document(keys)).Warnings(); len(got) != 1 || !strings.HasSuffix(got[0].Message, want) {
			t.Errorf("%s: got %v, want %s", keys, got, want)
		}
	}
}

func TestLinksWithCollapsedSlashes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	most := 0
	for range 40 {
		var title string
		for _, wide := range "\ufffc\u7fff\u3fff\uffee" { // long runs of 1 bits make slashes
			title += fmt.Sprint(random.Perm(random.IntN(60))) + string(wide)
		}
		payload := lzstring.Pack(document(`"title":"` + title + `"`))
		most = max(most, strings.Count(payload, "//"))
		if p := mustRead(t, "https://sudokupad.app/fpuzzles"+strings.ReplaceAll(payload, "//", "/")); p.Title() != title {
			t.Errorf("got the title %q, want %q", p.Title(), title)
		}
	}
	if most < 3 {
		t.Error("the payloads test too little")
	}
}

func TestLinks(t *testing.T) {
	whole := linkTo(`"antiking":true,"title":"a title long enough to put + and / into the payload: ` + puzzle + regions + `"`)
	_, payload, _ := strings.Cut(whole, "=")
	if !strings.Contains(payload, "+") {
		t.Fatal("the payload tests too little")
	}
	const iss = "https://sigh.github.io/Interactive-Sudoku-Solver/?q="
	for _, link := range []string{
		whole, payload, "fpuzzles" + payload, `"` + whole + `"`, "Try [mine](" + whole + ")!", "[" + whole + "](" + whole + ")",
		"www.f-puzzles.com/?load=" + url.QueryEscape(payload),
		strings.ReplaceAll(whole, "+", " "),
		whole[:72] + "\n" + whole[72:144] + "\n" + whole[144:],
		"https://sudokupad.app/fpuzzles" + payload + "?setting-nogrid=1",
		"https://sudokupad.app/fpuz" + url.PathEscape(payload),
		"https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + payload,
		strings.ReplaceAll(document(`"antiking":true`), ",", ",\n  "),
		iss + url.QueryEscape(".Shape~4x4\n.~R1C1_1 .AntiKing"),
	} {
		sameAs(t, link, "anti-king")
	}
	if got := answers(t, iss+puzzle); !slices.Equal(got, []string{puzzle}) {
		t.Errorf("givens in an ISS link: got %q", got)
	}
}

func TestISSRules(t *testing.T) {
	for constraints, rules := range map[string]string{
		".Diagonal~1\n\n# remark.\n.Diagonal ~-1":   "diagonal+; diagonal-",
		".AntiConsecutive.StrictKropki":             "strictly-non-consecutive; non-consecutive; negative-ratio",
		".Cage~0~r1c1~R1C2.Sum~1_=_2_-1~R1C1~R1C2":  "cage: r1c1 r1c2; sum: 2*r1c1 -1*r1c2 = 1",
		".EqualSum~R1C1~R1C2~-~R2C1":                "sum: r1c1 r1c2 -1*r2c1 = 0",
		".Whisper~R1C1~R1C2.Whisper~2~R2C1~R2C2":    "whispers: r1c1 r1c2 = 5; whispers: r2c1 r2c2 = 2",
		".PillArrow~2~R1C2~R1C1~R2C1~R3C1":          "arrow: r1c1 r1c2 -> r2c1 r3c1",
		".GreaterThan~R2C2~R1C1~R1C2":               "greater-than: r2c2 r1c2; greater-than: r1c1 r1c2",
		".Quad~R1C1~1~2":                            "quadruple: r1c1 r1c2 r2c1 r2c2 = 1 2",
		".XSum~C2~~7.Skyscraper~R1~2.Sandwich~0~R2": "x-sum: r5c2 = 7; skyscraper: r1c0 = 2; sandwich: r2c0 = 0",
		".LittleKiller~5~R2C1.LittleKiller~5~R4C2":  "little-killer: r1c0 down-right = 5; little-killer: r5c1 up-right = 5",
		".LittleKiller~5~R1C4.LittleKiller~5~R3C4":  "little-killer: r0c5 down-left = 5; little-killer: r4c5 up-left = 5",
		".SameValues~2~R1C1~R3C3":                   "clone: r1c1 -> r3c3",
		".Jigsaw~aaabccabccddbbdd":                  "extra-region: [r1c1-r1c3 r2c3, r1c4 r2c4 r4c1 r4c2, r2c1 r2c2 r3c1 r3c2, r3c3 r3c4 r4c3 r4c4]",
		".Pair~C~_up%21~R1C1~R1C2~~R2C1~R2C2":       "relation: {name: up!, pairs: 1/2, cells: [r1c1 r1c2, r2c1 r2c2]}",
		".BinaryX~_~R1C1~R1C2":                      "relation: {pairs: 1/2 1/3 1/4 2/1 2/2, cells: r1c1 r1c2, all-pairs: yes}",
	} {
		sameAs(t, ".~R1C1_1.Shape~4x4"+constraints, rules)
	}
	if p := mustRead(t, ".Shape~16x16.~RaCg_12_16"); !slices.Equal(p.Allowed(9*16+15), []int{12, 16}) {
		t.Errorf("16x16: got %s", content(p))
	}
}

func TestKillersAndSolo(t *testing.T) {
	sumoCue := "3x3:d:k:" + strings.Repeat("768:", 2) + strings.Repeat("0:", 77) + "769:769:"
	arrows := "cage: [r1c1-r1c3 = 15, r1c4-r1c6 = 24, r1c7-r1c9 = 6, r2c1-r2c9 = 45, r3c1-r3c9 = 45, r4c1-r4c9 = 45, " +
		"r5c1-r5c9 = 45, r6c1-r6c9 = 45, r7c1-r7c9 = 45, r8c1-r8c9 r9c1-r9c9 = 45]"
	for input, want := range map[string]string{
		killerArrows:               "rules:\n  " + arrows,
		rows(killerArrows, "", ""): "rules:\n  " + arrows,
		sumoCue:                    "rules: [diagonal-, diagonal+, cage: [r1c1 r1c2 = 3, r9c8 r9c9 = 3]]",
		"2x2x:c2_4f3_1c":           "grid: ...24......31...\nrules: [diagonal-, diagonal+]",
		"3x2r2du:1zi":              "boxes: 3x2\ncandidates: []\ngrid: 1" + strings.Repeat(".", 35),
		"4jk:p,l____________,____________l,10_10_10_10l": "regions: aaaabbbbccccdddd\nrules:\n  cage: [r1c1-r4c1 = 10, r1c2-r4c2 = 10, r1c3-r4c3 = 10, r1c4-r4c4 = 10]",
	} {
		if got, want := content(mustRead(t, input)), content(mustRead(t, "sudoku: 1\n"+want)); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", input, got, want)
		}
	}
}

// refusals are bad inputs in each notation, and a part of their messages.
func refusals() [][2]string {
	const yaml = "sudoku: 1\nsize: 4\n"
	return [][2]string{
		{document(`"fortress":[{"cell":"R1C1"}]`), `does not know the f-puzzles rule "fortress"`},
		{document(`"negative":["renban"]`), `negative rule "renban"`},
		{document(`"odd":[{"cell":"R5C1"}]`), "r5c1 is not on the board"},
		{document(`"odd":[{"cell":"A1"}]`), `"A1" is not a cell`},
		{document(`"xv":[{"cells":["R1C1"],"value":"X"}]`), `"xv" number 1: it joins 2 cells`},
		{document(`"renban":7`), `"renban" has a JSON number`},
		{document(`"killercage":[{"cells":["R1C1"],"unique":false}]`), `what "unique" means here`},
		{document(`"renban":[{"lines":[["R1C1","R1C2"]],"value":"3"}]`), `what "value" means here`},
		{document(`"arrow":[{"cells":["R1C1"],"line":["R1C1","R1C2"]}]`), `what "line" means here`},
		{document(`"odd":[{"cell":"R1C1"}],"odd":[]`), `"odd" stands twice`},
		{document(`"littlekillersum":[{"cell":"R0C2","direction":"DL","cells":["R1C3"],"value":3}]`), "not in the direction DL"},
		{linkTo("") + " and " + linkTo(`"antiking":true`), "two puzzles"},
		{".Diagonal~1~-1", `what the argument "-1" means`},
		{".AntiKnight~R1C1", `what the argument "R1C1" means`},
		{".Sandwich~5~R1~C2", `what the argument "C2" means`},
		{".Shape~4x4.Shape~6x6", "two shapes"},
		{yaml + "rules:\n  - thermo: r1c1", `line 4, column 5: xsolve does not know the rule "thermo"; did you mean "thermometer"`},
		{yaml + "rules: [{Killer Cage: r1c1}]", `did you mean "cage"`},
		{yaml + "rules:\n  - BetweenLine: r1c1", `did you mean "between"`},
		{yaml + "rules:\n  -cage: r1c1", "space after the dash"},
		{yaml + "rules:\n  - cage: r1c1 - r1c3", "no spaces round its dashes"},
		{"{\n\"size\": 4,,\n}", "line 2, column 11: the JSON is broken"},
		{`{"cell":[[{}]]}`, "no puzzle of f-puzzles, SudokuMaker or SudokuPad"},
		{linkTo("")[:70], "cut short"},
		{"https://f-puzzles.com/?id=yabcdefg", "short f-puzzles link"},
		{"https://sudokupad.app/a1b2c3d4e5", "short SudokuPad link"},
		{"https://sudokupad.app/sclN4IgxgpgNlDOIC4DaB", "cut short"},
		{"https://sudokumaker.app/?id=1", "has no ?puzzle="},
		{"https://tinyurl.com/abcdefg", "short link"},
		{"https://example.org/puzzle", "fetches nothing"},
		{".AntiKing\n .Picnic~3~R1C1", `line 2, column 2: xsolve does not know the ISS rule "Picnic"`},
		{".Termo~R1C1~R1C2", `did you mean "Thermo"`},
		{".Shape~6x9~6", "too few for the rows and columns"},
		{".AntiKing.Thermo~R1C1~RaC1", `column 10: .Thermo: "RaC1" is not a cell`},
		{".WhiteDot~R1C1~R3C3", "share an edge"},
		{"<" + killerArrows[1:], "r1c1 points off the grid"},
		{">" + killerArrows[1:], "circle"},
		{killerArrows[1:], "80 characters"},
		{"3x3::k:768:768:", "2 numbers, not 81"},
		{"3x3#12345", "random seed"},
		{"2x2:c2_4f3_1d", "17 cells, not 16"},
		{"4j:p,l___", "inner edges"},
		{"grid: |\n  1...\n", `"sudoku: 1"`},
		{"sudoku: 2", "version 2"},
		{"# remark\n" + yaml + "gird: 1", `line 4, column 1: unknown key "gird"`},
		{yaml + "grid: |\n  1...\n  . . 5 .\n  ....\n  ....", `line 5, column 7: r2c3 holds "5"`},
		{yaml + "grid: |\n  1...\n  ...\n  ....\n  ....", "line 5, column 3: row 2 has 3 cells"},
		{yaml + "boxes: 2x3", "line 3, column 8: a box of 2x3 does not hold 4"},
		{yaml + "rules:\n  - antiknigt", `line 4, column 5: xsolve does not know the rule "antiknigt"; did you mean "anti-knight"`},
		{yaml + "rules:\n  - fortress: r1c1", `"fortress"`},
		{yaml + "rules:\n  - cage r1c1 r1c2", "needs a colon"},
		{yaml + "rules:\n  - cage: r1c1 r5c1 = 3", "line 4, column 11: cage"},
		{yaml + "rules:\n  - cage: [r1c1, r1c2 = 3]", "one clue or several"},
		{yaml + "rules:\n  - renban: r1c1-r2c3", "not in one row, column or diagonal"},
		{yaml + "rules:\n  - cage: r1c1-r2c3", `not in one row or column: write a rectangle row by row, as "r1c1-r1c3 r2c1-r2c3"`},
		{yaml + "rules:\n  - odd: r1c9-r9c1", `as "r1c9-r1c1 r2c9-r2c1 ... r9c9-r9c1", or the diagonal cell by cell, as "r1c9 r2c8 ... r9c1"`},
		{yaml + "rules:\n  - arrow: r1c1 r1c2 r1c3", `arrow: "->" is missing: write it like "r1c1 -> r1c2 r1c3"`},
		{yaml + "rules:\n  - cage: r1c1 r1c2 = 0", "cage: its number is 1 or more, or left out, but not 0"},
		{yaml + "rules:\n  - whispers: r1c1 r1c2 = -2", "but not -2"},
		{yaml + "rules:\n  - cage: r1c1 r1c2 = 1 2", "it takes one number"},
		{yaml + "rules:\n  - quadruple: r1c1", `write it like "r1c1 r1c2 r2c1 r2c2 = 1 2"`},
		{yaml + "rules:\n  - cages: {grid: aa.............., sums: a=0}", "not 0; write a=? if it has none"},
		{yaml + "rules:\n  - kropki", `a black dot "ratio: r1c1 r1c2"; if all dots are given, add "non-consecutive" and "negative-ratio"`},
		{yaml + "rules:\n  - kropki: r1c1 r1c2", `a white dot is "difference: r1c1 r1c2"`},
		{yaml + "rules:\n  - black kropki: r1c1 r1c2", `did you mean "ratio"`},
		{yaml + "rules:\n  - XV", `an X is "x: r1c1 r1c2"`},
		{yaml + "rules:\n  - renban: r1c1 r1c2 = 3", "it takes no number: write it like"},
		{yaml + "rules:\n  - cages: {grid: aabb............, sums: a=3}", `the cage "b" is not among the sums`},
		{yaml + "candidates: r1c1 = 5", "the digits are 1 to 4"},
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range refusals() {
		refused(t, c[0], c[1])
	}
}

func TestYAMLShorthands(t *testing.T) {
	for short, long := range map[string]string{
		"thermometer: r1c1-r1c3-r3c1":                      "thermometer: R1C1, r1c2, r1c3, r2c2, r3c1",
		"renban: [r1c1, r1c2]":                             "renban: r1c1 r1c2",
		"x; AntiKing":                                      "diagonal-; diagonal+; anti-king",
		"{anti-king: true, anti-knight: no}":               "anti-king",
		"cages: {grid: aab.b..........., sums: a = 3 b=?}": "cage: r1c1 r1c2 = 3; cage: r1c3 r2c1",
	} {
		sameAs(t, "sudoku: 1\ngrid: [1..., ...., ...., ....]\nrules:\n- "+strings.ReplaceAll(short, "; ", "\n- "), long)
	}
}

func TestYAMLSlipsWarn(t *testing.T) {
	for entry, want := range map[string]string{
		"thermometer:\n    r1c1 r1c2\n    r3c1 r3c2": "r1c2 does not touch r3c1",
		"renban: r1c1-r1c2, r3c1-r3c2":               "r1c2 does not touch r3c1",
		"x: r1c1 r3c3":                               "does not touch",
		"whispers: r1c1":                             "only one cell",
		"arrow: r1c1 -> r1c1 r1c2":                   "both in its bulb and on its line",
		"cage: r1c1 r2c2 = 10":                       "r2c2 is not joined to r1c1",
		"arrow: r1c1 -> r5c5 r5c6":                   "r5c5, which does not touch its bulb",
		"arrow: r1c1 r5c5 -> r5c6 r5c7":              "r1c1 does not touch r5c5",
		"arrow: r1c1 -> r1c2 r1c4":                   "r1c2 does not touch r1c4",
		"arrow: r1c1 -> r2c2":                        "",
		"cage:\n  - r1c1 r1c2\n  - r3c1 r4c2":        "line 5, column 5: cage",
		"cage: r1c1 r1c2 r1c1":                       "r1c1 twice",
		"cage: r1c1 r2c2 r1c2":                       "",
		"arrow: r1c1 r1c2 -> r2c1 r3c2":              "",
	} {
		got := mustRead(t, "sudoku: 1\nrules:\n- "+entry).Warnings()
		if len(got) != min(len(want), 1) || !strings.Contains(fmt.Sprint(got), want) {
			t.Errorf("%s: got %v, want %q", entry, got, want)
		}
	}
}

func TestYAMLSetsHaveNoDiagonalRuns(t *testing.T) {
	const rectangle, diagonal = "r2c2-r2c3 r3c2-r3c3", "r2c2 r3c3"
	advice := fmt.Sprintf("r2c2-r3c3 could be a rectangle or a diagonal: write the rectangle row by row, as %q, or the diagonal cell by cell, as %q", rectangle, diagonal)
	entries := []string{
		"candidates: %s = 1 2", "grids: %s", "rules:\n- clone: r5c5 r5c6 -> %s", "rules:\n- clone: %s -> r5c5 r5c6",
		"rules:\n- sum: 2*%s = 12", "rules:\n- quadruple: %s = 1 2", "rules:\n- relation: {cells: %s, pairs: 1/2, all-pairs: true}",
	}
	for name := range strings.FieldsSeq("cage extra-region odd even minimum maximum row-indexer column-indexer box-indexer") {
		entries = append(entries, "rules:\n- "+name+": %s")
	}
	for _, entry := range entries {
		refused(t, "sudoku: 1\n"+fmt.Sprintf(entry, "r2c2-r3c3"), advice)
	}
	const start = "sudoku: 1\ngrid: 1...............\nrules:\n- "
	sameAs(t, start+"quadruple: "+rectangle+" = 1 2", "quadruple: r2c2 r2c3 r3c2 r3c3 = 1 2")
	sameAs(t, start+"cage: r1c1-r1c2-r3c2", "cage: r1c1 r1c2 r2c2 r3c2")
	sameAs(t, start+"renban: r2c2-r3c3", "renban: "+diagonal)
	sameAs(t, start+"relation: {cells: r2c2-r3c3, pairs: 1/2}", "relation: {cells: "+diagonal+", pairs: 1/2}")
	p := mustRead(t, start+"extra-region: r1c1 r2c2 r3c3\n- quadruple: "+diagonal+" = 1")
	if q := roundTrip(t, p, format.YAML); content(q) != content(p) || len(q.Warnings()) > 0 {
		t.Errorf("a diagonal set reads back as %s with %v", content(q), q.Warnings())
	}
}
