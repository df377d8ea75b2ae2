//go:build !unix

package storetest

import "os/exec"

func unprivileged(*exec.Cmd) error { return nil }
