package input

import (
	"fmt"
	"testing"
)

// Checkpoints store the hash, so it must stay what it is.
func TestHashNeverChanges(t *testing.T) {
	p, err := One("../../longcount/checkpoint/testdata/sample.dlx", Settings{Hash: true, Require: []string{"1"}, Forbid: []string{"2"}})
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%x", p.Hash); got != "17dc5adf539f0bc7784735669dc959c79ffcc7f57b8e2a7a76c8f15aede576ff" {
		t.Errorf("got %s", got)
	}
}
