package input

import (
	"fmt"
	"strings"
	"testing"

	"github.com/xsolve/xsolve/internal/app/kind"
)

func TestSudokuOptionsByLabelOrNumber(t *testing.T) {
	for word, want := range map[string]string{
		"r1c2=3":   "[0 3 0]",
		"R1C2=2":   "[0 2 0]",
		"r1c3 = 6": "[0 0 6]",
		"9":        "[0 3 0]",
		"r1c2=9":   `r1c2 cannot hold "9": the digits are 1 to 6`,
		"r1c2=0":   "the digits are 1 to 6",
		"r1c2=A":   "the digits are 1 to 6",
		"r7c1=1":   "r7c1 is not on the board",
		"r1c2":     "not a cell and its digit",
		"217":      "they are numbered 1 to 216",
	} {
		p, err := One(strings.Repeat(".", 36), Settings{Require: []string{word}})
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(kind.AsSudoku(p.Instance).Givens()[:3])
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", word, got, want)
		}
	}
}

// One reads the single problem of a text.
func One(pasted string, settings Settings) (*Problem, error) {
	return Open(strings.NewReader(pasted), Pasted, settings).Only()
}
