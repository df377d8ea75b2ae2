package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/deckwright/deckwright/internal/release"
)

// TestMain puts this program on PATH, as deckwright, and tells it where its source is,
// which -trimpath hides. It runs again as that program, from other folders.
func TestMain(m *testing.M) {
	if filepath.Base(os.Args[0]) != "deckwright" {
		root, _ := filepath.Abs("../..")
		_ = os.Setenv(release.SourceVariable, root) // the name is valid
	}
	testscript.Main(m, map[string]func(){"deckwright": main})
}

// TestScripts runs the command-line sessions in testdata/script.
func TestScripts(t *testing.T) {
	if testing.Short() {
		t.Skip("the scripts do not run with -short")
	}
	root, _ := filepath.Abs("../..")
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			return os.CopyFS(filepath.Join(env.WorkDir, "content"), os.DirFS(shippedContent))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits STATUS ARGS... runs deckwright and expects that status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				status := "0"
				if err := ts.Exec("deckwright", args[1:]...); err != nil {
					status = strings.TrimPrefix(err.Error(), "exit status ")
				}
				if status != args[0] || strings.Contains(ts.ReadFile("stderr"), "goroutine ") {
					ts.Fatalf("exit status %s, want %s and no panic", status, args[0])
				}
			},
			// edit FILE PATTERN TEXT replaces the first match.
			"edit": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Check(edit(ts.MkAbs(args[0]), args[1], args[2]))
			},
			// capture NAME PATTERN sets a variable to the pattern's group in what the last command printed.
			"capture": func(ts *testscript.TestScript, _ bool, args []string) {
				match := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout") + ts.ReadFile("stderr"))
				if match == nil {
					ts.Fatalf("no match for %s", args[1])
				}
				ts.Setenv(args[0], match[1])
			},
			// record FILE saves the record in the last line of pipe's output.
			"record": func(ts *testscript.TestScript, _ bool, args []string) {
				lines := strings.Split(strings.TrimSpace(ts.ReadFile("stdout")), "\n")
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(decode[struct{ Record string }](t, lines[len(lines)-1]).Record), 0o644))
			},
		},
	})
}

const shippedContent = "../../games/xenocide/content"

func edit(path, pattern, with string) error {
	text, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	at := regexp.MustCompile(pattern).FindIndex(text)
	if at == nil {
		return &os.PathError{Op: "find " + pattern + " in", Path: path, Err: os.ErrNotExist}
	}
	return os.WriteFile(path, []byte(string(text[:at[0]])+strings.ReplaceAll(with, `\n`, "\n")+string(text[at[1]:])), 0o644)
}

// serve starts the real server on a free port, and returns the address that it prints.
func serve(t *testing.T, args ...string) (url string, server *os.Process) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "deckwright", append([]string{"serve", "--addr", "127.0.0.1:0", "--data", t.TempDir()}, args...)...)
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	line, err := bufio.NewReader(out).ReadString('\n')
	if url = regexp.MustCompile(`http://\S+`).FindString(line); url == "" {
		t.Fatalf("serve printed %q (%v)", line, err)
	}
	return url, command.Process
}
