package dlx

import "github.com/xsolve/xsolve/dlx/internal/bits"

// Kernels returns a setting for each kernel that this processor can run.
func Kernels() map[string]Setting {
	kernels := make(map[string]Setting)
	for k := range bits.Fastest() + 1 {
		kernels[k.String()] = func(s *settings) { s.kernel = k }
	}
	return kernels
}
