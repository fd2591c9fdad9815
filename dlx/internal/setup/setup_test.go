package setup

import (
	"context"
	"errors"
	"testing"
)

func TestDo(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	for _, entries := range []int{0, large} {
		if got, err := Do(ctx, entries, func() int { return 7 }); got != 7 || err != nil {
			t.Errorf("%d entries: got %d, %v", entries, got, err)
		}
	}
	release := make(chan int)
	defer close(release)
	_, err := Do(ctx, large, func() int {
		cancel()
		return <-release
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("a step that does not end gave %v", err)
	}
}
