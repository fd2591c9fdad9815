package yamldoc

import (
	"strings"
	"testing"
)

func TestScalarsKeepTheirSpelling(t *testing.T) {
	documents, err := Parse([]byte("%YAML 1.2\n---\nlist: [007, 1e3, yes, 'a b']\r"))
	if err != nil || len(documents) != 1 {
		t.Fatal(documents, err)
	}
	fields, err := documents[0].Fields("list")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, entry := range fields["list"].List() {
		s, _ := entry.Text()
		got = append(got, s)
	}
	if joined := strings.Join(got, ","); joined != "007,1e3,yes,a b" {
		t.Errorf("got %s", joined)
	}
}

func TestRefusals(t *testing.T) {
	for source, want := range map[string]string{
		strings.Repeat("- ", 10_000):          "MaxDepth",
		strings.Repeat("{a: ", 10_000):        "MaxDepth",
		strings.Repeat("a: 1\n", MaxKeys+1):   "MaxKeys",
		strings.Repeat("[", 3_000_000):        "MaxPunctuation",
		"[" + strings.Repeat("a,", 7_000_000): "MaxPunctuation",
		"a: !!binary x":                       "line 1, column 4: YAML anchors, aliases and tags",
		"a:\u00a01\nb: 2":                     "no-break spaces",
		"a: 1\nb: [":                          "line 2, column 4: bad YAML",
	} {
		if _, err := Parse([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.20q: got %v, want %s", source, err, want)
		}
	}
}

func TestUsualSlipsGetAHint(t *testing.T) {
	for source, want := range map[string]string{
		"rules:\n\t- hyper\n": "not tabs",
		"title: a: b\n":       "in quotes",
		"size: 4\nsize: 6\n":  "each key once",
	} {
		if _, err := Parse([]byte(source)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}
