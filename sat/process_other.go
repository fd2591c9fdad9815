//go:build !unix

package sat

import (
	"os"
	"os/exec"
)

func detach(*exec.Cmd) {}

func killFamily(p *os.Process) error { return p.Kill() }
