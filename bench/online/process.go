package online

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/prometheus/procfs"
)

// A server is a process that hosts rooms of Hearts.
type server struct {
	address string // host and port, on loopback
	command *exec.Cmd
	open    func(address string) (table, error)
}

// start runs a program that prints its URL as JSON. Its log goes to a file, as it would in service.
func start(ctx context.Context, folder string, open func(string) (table, error), program string, args ...string) (*server, error) {
	log, err := os.CreateTemp(folder, "*.log")
	if err != nil {
		return nil, err
	}
	defer func() { _ = log.Close() }() // the server has its own copy
	s := &server{command: plainly(ctx, program, args...), open: open}
	s.command.Stderr = log
	out, _ := s.command.StdoutPipe()
	_, _ = s.command.StdinPipe() // it closes if this process dies
	if err := s.command.Start(); err != nil {
		return nil, err
	}
	var said struct{ URL string }
	if line, _ := bufio.NewReader(out).ReadBytes('\n'); json.Unmarshal(line, &said) != nil {
		s.stop()
		complaint, _ := os.ReadFile(log.Name())
		return nil, fmt.Errorf("%s did not start: %s%s", program, line, complaint)
	}
	address, err := url.Parse(said.URL)
	if err != nil {
		s.stop()
		return nil, err
	}
	s.address = address.Host
	return s, nil
}

// plainly leaves out of the environment whatever would tune a runtime or choose a database.
func plainly(ctx context.Context, name string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, name, args...)
	command.Env = append(slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return slices.ContainsFunc([]string{"GO", "NODE_", "DECKWRIGHT_", "FLATFILE_"}, func(prefix string) bool { return strings.HasPrefix(setting, prefix) })
	}), "NODE_ENV=production")
	return command
}

func (s *server) stop() {
	_ = s.command.Process.Kill()
	_ = s.command.Wait()
}

// usage is the process's CPU seconds so far, user and system on all its threads, and its resident bytes.
func (s *server) usage() (seconds, bytes float64, err error) {
	process, err := procfs.NewProc(s.command.Process.Pid)
	if err != nil {
		return 0, 0, fmt.Errorf("the online benchmark needs Linux's /proc: %w", err)
	}
	stat, err := process.Stat()
	return stat.CPUTime(), float64(stat.ResidentMemory()), err
}

// spends returns the server's CPU seconds during some work.
func (s *server) spends(work func() error) (float64, error) {
	before, _, err := s.usage()
	if err != nil {
		return 0, err
	} else if err := work(); err != nil {
		return 0, err
	}
	after, _, err := s.usage()
	return after - before, err
}
