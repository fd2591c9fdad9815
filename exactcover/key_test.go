package exactcover_test

import (
	"os"
	"strings"
	"testing"
)

const keyed = "mon early mon late ?the big van ?car /ann early mon early the big van=north $9 /bob late mon late the big van=south car=south"

func keyFixture(t *testing.T) string {
	t.Helper()
	content, err := os.ReadFile("testdata/key1.dlx")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(content), "\r", "")
}

func TestTheKeyRestoresNamesAndLabels(t *testing.T) {
	p := read(t, keyFixture(t))
	if got, again := spell(p), spell(rewrite(t, p)); got != keyed || again != keyed || len(p.Warnings()) > 0 || p.NumColors() != 2 {
		t.Errorf("got %q and then %q, with %v", got, again, p.Warnings())
	}
}

func TestAnEditedKeyIsNotMisread(t *testing.T) {
	const plain = "_1 _2 ?_3 ?car / _1 _3=0 $9 / _2 _3=1 car=0"
	but := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(keyed) }
	for name, c := range map[string]struct {
		from, to, want string
		warns          bool
	}{
		"no header":           {"| An exact", "| My exact", plain, false},
		"a later format":      {"format 1", "format 2", plain, false},
		"a comment on top":    {"| An exact", "| Mine.\n| An exact", keyed, false},
		"other line ends":     {"\n", " \r\n", keyed, false},
		"a new label":         {"ann early", "cy early", but("ann", "cy"), false},
		"a new cost":          {"|9", "|8", but("ann early", "", "$9", "$8"), true},
		"an option put in":    {"_1 _3:0", "_2\n_1 _3:0", but("ann early", " mon late /"), true},
		"an option taken out": {"_1 _3:0 |9\n", "", but("/ann early mon early the big van=north $9 ", ""), true},
		"an option continued": {"_1 _3:0", "_2 \\\n_1 _3:0", but("ann early", " mon late"), true},
		"a name in use":       {`"mon late"`, `"car"`, but("mon late", "_2"), false},
		"one name twice":      {"mon late", "mon early", but("mon late", "_2"), false},
		"two names for one":   {"item _2", "item _1", but("mon early", "_1", "mon late", "_2"), false},
		"a name of two lines": {"mon late", `mon\nlate`, but("mon late", "_2"), false},
		"one color twice":     {"north", "south", but("van=north", "van=0", "van=south", "van=1"), false},
		"a color in use":      {"car:0\n", "car:0\n_1 car:south\n", but("car=south", "car=0 / mon early car=south"), false},
	} {
		p := read(t, strings.ReplaceAll(keyFixture(t), c.from, c.to))
		if got := spell(p); got != c.want || (len(p.Warnings()) > 0) != c.warns {
			t.Errorf("%s: got %q with %v, want %q", name, got, p.Warnings(), c.want)
		}
	}
}
