//go:build unix

package storetest

import (
	"os"
	"os/exec"
	"syscall"
)

// unprivileged gives a command and its folder to nobody, since PostgreSQL refuses to run as root.
func unprivileged(command *exec.Cmd) error {
	const nobody = 65534
	if os.Geteuid() != 0 {
		return nil
	}
	command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	return os.Chown(command.Dir, nobody, nobody)
}
