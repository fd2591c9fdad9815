package stop

import (
	"context"
	"errors"
	"testing"
	"time"
)

func TestDeadlineEndsABusyLoop(t *testing.T) {
	if err := Poll(t.Context()); err != nil {
		t.Fatalf("a live context polls as %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	var err error
	for err == nil {
		err = Poll(ctx)
	}
	if !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline", err)
	}
}
