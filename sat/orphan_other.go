//go:build !linux

package sat

import "os/exec"

func dieWithParent(*exec.Cmd) {}
