package auto

import (
	"github.com/xsolve/xsolve/dlx/internal/classes"
)

// Within returns the settings for one subproblem of a search for classes.
func (c Config) Within(limits classes.Limits) Config {
	threads := int64(max(c.Threads, 1))
	return Config{
		Engine: c.Engine, NoMemo: c.NoMemo, NoSymmetry: c.NoSymmetry, Kernel: c.Kernel, Seed: c.Seed,
		Memory:  c.Memory / threads * int64(max(limits.Threads, 1)),
		Threads: limits.Threads, Budget: limits.Budget, Progress: limits.Progress,
	}
}
