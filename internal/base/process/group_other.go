//go:build !unix

package process

import (
	"os"
	"os/exec"
)

// Detach does nothing on a system without process groups.
func Detach(*exec.Cmd) {}

func killFamily(p *os.Process) error { return p.Kill() }
