package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/manual"
	"github.com/deckwright/deckwright/internal/release"
)

func TestTheTutorialBuildsAGame(t *testing.T)          { workThrough(t, "../../docs/tutorial.md") }
func TestTheDesignersTutorialMakesAWorld(t *testing.T) { workThrough(t, "../../docs/designers.md") }

func TestThePythonClientPlaysADeal(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip(err)
	}
	workThrough(t, "../../docs/pipe.md")
}

// workThrough does what a page says, block by block, in an empty folder:
//
//   - A console block is commands, each with parts of what it prints. One that ends in
//     "# fails" must exit with status 1. A "console slow" block runs in make test-full.
//   - A diff is applied to the file that its first line names.
//   - Any other block is the file that its first line names.
func workThrough(t *testing.T, file string) {
	if testing.Short() {
		t.Skip("the tutorials do not run with -short")
	}
	t.Parallel()
	page, err := manual.Read(file)
	if err != nil || len(page.Blocks) == 0 {
		t.Fatal("there is nothing to follow: ", err)
	}
	root, _ := filepath.Abs("../..")
	r := reader{newShell(t).with(release.SourceVariable+"="+root, "TMPDIR="+t.TempDir(), "GOFLAGS="+os.Getenv("GOFLAGS")+" -ldflags=-s -vet=off"), root}
	for _, block := range page.Blocks {
		t.Log(block.Place)
		first, rest, _ := strings.Cut(block.Text, "\n")
		_, name, _ := strings.Cut(first, " ")
		switch block.Info {
		case "console slow":
			if effort.Of(0, 0, 1) == 1 {
				r.typeIn(block.Text)
			}
		case "console":
			r.typeIn(block.Text)
		case "diff":
			r.patch(name, rest)
		default:
			r.write(name, rest)
		}
	}
}

// A reader is someone at a terminal, with a page of the manual open.
type reader struct {
	shell
	checkout string
}

func (r *reader) write(name, text string) {
	if err := os.MkdirAll(filepath.Dir(r.path(name)), 0o755); err != nil {
		r.t.Fatal(err)
	} else if err := os.WriteFile(r.path(name), []byte(text), 0o644); err != nil {
		r.t.Fatal(err)
	}
}

func (r *reader) patch(name, diff string) {
	text := string(contentsOf(r.t, r.dir, name))
	for hunk := range strings.SplitSeq(diff, "@@\n") {
		var before, after string
		for line := range strings.Lines(hunk) {
			if line[0] != '+' {
				before += line[1:]
			}
			if line[0] != '-' {
				after += line[1:]
			}
		}
		if n := strings.Count(text, before); n != 1 {
			r.t.Fatalf("%s has these lines %d times:\n%s", name, n, before)
		}
		text = strings.Replace(text, before, after, 1)
	}
	r.write(name, text)
}

func (r *reader) typeIn(session string) {
	for _, step := range strings.Split("\n"+session, "\n$ ")[1:] {
		line, expected, _ := strings.Cut(step, "\n")
		words := strings.Fields(line)
		switch {
		case words[0] == "cd":
			r.enter(words[1])
		case len(words) > 1 && words[1] == "serve":
			url := r.serve(words[0], "", words[2:]...)
			mustPrint(r.t, line, url, expected)
		default:
			command, status := r.command("sh", "-c", line), 0
			if strings.HasSuffix(line, "# fails") {
				status = 1
			}
			out, err := command.CombinedOutput()
			if r.t.Logf("$ %s\n%.1500s", line, out); command.ProcessState.ExitCode() != status {
				r.t.Fatalf("%s ended with %v, want status %d", line, err, status)
			}
			mustPrint(r.t, line, string(out), expected)
		}
	}
}

// enter has a new module build with the checkout, which is compiled already, in place
// of its own copy of it. TestAStrangerInstallsAndMakesGames builds with the copy.
func (r *reader) enter(dir string) {
	r.shell = r.in(dir)
	if _, err := os.Stat(r.path("go.mod")); err == nil {
		r.write("go.work", fmt.Sprintf("go 1.26.0\nuse .\nuse %q\n", r.checkout))
	}
}

// mustPrint looks for each expected line, however it is spaced, with anything in place of "…".
func mustPrint(t *testing.T, command, out, expected string) {
	for line := range strings.Lines(expected) {
		pattern := strings.Join(strings.Fields(regexp.QuoteMeta(line)), `\s+`)
		if !regexp.MustCompile(strings.ReplaceAll(pattern, `\s+…\s+`, ".*")).MatchString(out) {
			t.Errorf("%s does not print %q", command, line)
		}
	}
}
