//go:build !unix

package main

import "time"

var started = time.Now()

// cpuTime is the time that has passed, which is near enough on an idle machine.
func cpuTime() time.Duration { return time.Since(started) }
