package input

import (
	"bytes"
	"fmt"
	"os"
	"testing"
)

// Checkpoints store the hash, so it must stay what it is.
func TestHashNeverChanges(t *testing.T) {
	sample, err := os.ReadFile("../../longcount/checkpoint/testdata/sample.dlx")
	check(t, err)
	p, err := Open(bytes.NewReader(sample), "sample.dlx", Settings{Hash: true, Require: []string{"1"}, Forbid: []string{"2"}}).Only()
	check(t, err)
	if got := fmt.Sprintf("%x", p.Hash); got != "17dc5adf539f0bc7784735669dc959c79ffcc7f57b8e2a7a76c8f15aede576ff" {
		t.Errorf("got %s", got)
	}
}
