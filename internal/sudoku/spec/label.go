package spec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Label returns what is written on a clue's figure. It leaves out a number that goes without saying.
func (k *Kind) Label(c Clue, size int) string {
	if k.List == Counts {
		var said []string
		for pair := range slices.Chunk(c.List, 2) {
			said = append(said, fmt.Sprint(pair[0], "×", pair[1]))
		}
		return strings.Join(said, " ")
	}
	if k.Number == "" || k.Default != nil && k.BelowDefault(c, size) == 0 {
		return k.Style.Label
	}
	return k.Style.Label + strconv.Itoa(c.Number)
}
