//go:build unix

package main

import (
	"syscall"
	"time"
)

// cpuTime is what this process has used, the garbage collector's threads included.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
