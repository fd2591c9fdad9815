package spec

import "strconv"

// Label returns what is written on a clue's figure. It leaves out a number that goes without saying.
func (k *Kind) Label(c Clue, size int) string {
	if k.Number == "" || k.Default != nil && k.BelowDefault(c, size) == 0 {
		return k.Style.Label
	}
	return k.Style.Label + strconv.Itoa(c.Number)
}
