// Package process runs outside programs so that none outlives its use.
package process

import (
	"os/exec"
	"runtime"
)

// Run runs a command made by exec.CommandContext, and leaves none of its processes behind.
func Run(cmd *exec.Cmd) error {
	runtime.LockOSThread() // Linux ties the child to the thread that starts it
	defer runtime.UnlockOSThread()
	Detach(cmd)
	dieWithParent(cmd)
	cmd.Cancel = func() error { return killFamily(cmd.Process) }
	if err := cmd.Start(); err != nil {
		return err
	}
	defer killFamily(cmd.Process) //nolint:errcheck // usually nobody is left to kill
	return cmd.Wait()
}
