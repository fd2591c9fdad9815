package cli

import (
	"os"
	"runtime"
	"runtime/debug"

	"github.com/xsolve/xsolve/sat"
)

// release is the version of a release archive, set by the linker.
var release string

// version returns the release, or what the Go tool recorded of the source.
func version() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

// workerVerb is the hidden verb by which the command starts itself to run
// gophersat, which only a process of its own can run in parallel or stop for good.
const workerVerb = "sat-worker"

func newWorkers() *sat.Workers {
	self, err := os.Executable()
	if err != nil {
		return nil // Then gophersat runs in this process.
	}
	return sat.NewWorkers(self, workerVerb)
}

func endOfInputKey() string {
	if runtime.GOOS == "windows" {
		return "Ctrl-Z"
	}
	return "Ctrl-D"
}
