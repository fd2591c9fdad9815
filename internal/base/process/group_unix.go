//go:build unix

package process

import (
	"os"
	"os/exec"
	"syscall"
)

// Detach gives the command a process group of its own. A terminal's interrupt
// then reaches only the parent, which knows it for a stop and not a crash.
func Detach(cmd *exec.Cmd) { cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// killFamily kills a detached process and those it has started.
func killFamily(p *os.Process) error { return syscall.Kill(-p.Pid, syscall.SIGKILL) }
