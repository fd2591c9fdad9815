package process

import (
	"os/exec"
	"syscall"
)

// dieWithParent has the kernel kill a detached command if this process is killed first.
func dieWithParent(cmd *exec.Cmd) { cmd.SysProcAttr.Pdeathsig = syscall.SIGKILL }
