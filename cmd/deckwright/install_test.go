package main

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/cmd/internal/shipped"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/dist"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/release"
	"github.com/deckwright/deckwright/table"
)

// A shell is a stranger's: a folder outside the checkout, and an environment that does not name it.
type shell struct {
	t   *testing.T
	dir string
	env []string
}

func newShell(t *testing.T) shell {
	return shell{t, t.TempDir(), append(os.Environ(), release.SourceVariable+"=", "CGO_ENABLED=0")}
}

func (s shell) with(env ...string) shell { return shell{s.t, s.dir, slices.Concat(s.env, env)} }
func (s shell) in(dir string) shell      { return shell{s.t, s.path(dir), s.env} }
func (s shell) path(name string) string  { return filepath.Join(s.dir, name) }

func (s shell) command(program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(s.t.Context(), program, args...)
	command.Dir, command.Env = s.dir, s.env
	return command
}

// prints runs a command, which must succeed and print something that matches.
func (s shell) prints(pattern, program string, args ...string) {
	s.t.Helper()
	if out, err := s.command(program, args...).CombinedOutput(); err != nil || !regexp.MustCompile(pattern).Match(out) {
		s.t.Fatalf("%s %s ended with %v, and should print %q:\n%s", program, strings.Join(args, " "), err, pattern, out)
	}
}

func (s shell) run(program string, args ...string) {
	s.t.Helper()
	s.prints("", program, args...)
}

func (s shell) edit(file, pattern, with string) {
	s.t.Helper()
	if err := edit(s.path(file), pattern, with); err != nil {
		s.t.Fatal(err)
	}
}

// serve returns the address of a server whose home page offers a title.
func (s shell) serve(program, title string, args ...string) (url string) {
	s.t.Helper()
	command := s.command(program, append([]string{"serve", "--addr", "127.0.0.1:0", "--data", s.t.TempDir()}, args...)...)
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { _ = command.Wait() })
	line, _ := bufio.NewReader(out).ReadString('\n')
	url = regexp.MustCompile(`http://\S+`).FindString(line)
	reply, err := http.Get(url)
	if err != nil {
		s.t.Fatalf("serve printed %q: %v", line, err)
	}
	defer func() { _ = reply.Body.Close() }()
	if page, _ := io.ReadAll(reply.Body); !strings.Contains(string(page), title) {
		s.t.Fatalf("the home page lacks %s: %s", title, page)
	}
	return url
}

func (s shell) export(program string, status int, game string) (site fs.FS, report exportReport) {
	s.t.Helper()
	return os.DirFS(s.path("site")), runExportWith(s.t, s.command(program), status, game, "site")
}

// Both ways use one version and one name, and go one after the other, so that Go
// compiles the framework only once more for this machine and once more for WebAssembly.
func TestAStrangerInstallsAndMakesGames(t *testing.T) {
	if testing.Short() {
		t.Skip("nothing is installed with -short")
	}
	t.Parallel()
	root, _ := filepath.Abs("../..")

	t.Run("from an archive", func(t *testing.T) {
		s := newShell(t)
		deckwright, withoutGo := unpackArchive(s, root), s.with("PATH="+t.TempDir())
		withoutGo.prints(`version `+release.Current[1:]+`\n`, deckwright, "--version")
		withoutGo.serve(deckwright, "Xenocide")
		world := makeAWorld(withoutGo, deckwright)
		withoutGo.prints("install Go", deckwright, "new", "my-game")
		module := s.in("my-game")
		program, site := buildAGame(module)
		module.run(program, "check", "my-game", "--strict", "--games", "40", "--views", "12")

		p, h := chromium.Open(t, 1280, 800), newHost(t)
		mustShowTheWorld(t, p, h.put("/world/", world))
		p.Go(h.put("/game/", site))
		begin(p, 1)
		followHints(p, 6)
		p.Shoot("starter")
		followHints(p, 100)
		mustShow(t, p, "#ending", "Winner")
		playInARoom(t, p, module.serve(program, "My Game", "--bot-pace", "0")+"my-game/host")
	})

	t.Run("from a git URL", func(t *testing.T) {
		s := newShell(t)
		s = s.with(publish(s, root)...).with("GOBIN=" + s.path("bin"))
		s.run("go", "install", "-modcacherw", release.Module+"/cmd/deckwright@latest")
		deckwright := s.path("bin/deckwright")
		s.prints(`version `+release.Current[1:]+`\n`, deckwright, "--version")
		s.serve(deckwright, "Xenocide")
		makeAWorld(s, deckwright)
		s.prints("go run . serve", deckwright, "new", "my-game")
		module := s.in("my-game")
		program, _ := buildAGame(module)

		// The lines of docs/install.md, for a module that would rather follow the repository.
		module.run("go", "mod", "edit", "-dropreplace", release.Module)
		module.run("go", "get", release.Module+"@latest")
		module.prints("deckwright@"+release.Current, "go", "list", "-f", "{{.Dir}}", release.Module+"/cli")
		mustExplainMissingSource(s, module, program)
	})
}

func unpackArchive(s shell, root string) (program string) {
	s.t.Helper()
	target := runtime.GOOS + "/" + runtime.GOARCH
	r := dist.Release{Root: root, Out: s.dir, Version: release.Current, Targets: []string{target}, Apps: shipped.Apps, Log: io.Discard}
	if effort.Of(0, 0, 1) == 0 { // no other game's WebAssembly is asked for
		r.Apps = []table.App{ashandblood.App}
	}
	if err := r.Build(s.t.Context()); err != nil {
		s.t.Fatal(err)
	}
	sum, archive, _ := strings.Cut(strings.TrimSpace(string(contentsOf(s.t, s.dir, dist.SumsFile))), "  ")
	if got := fmt.Sprintf("%x", sha256.Sum256(contentsOf(s.t, s.dir, archive))); got != sum {
		s.t.Fatalf("%s has the sum %s, and is listed with %s", archive, got, sum)
	}
	s.run("tar", "-xf", archive)
	folder := s.path(strings.TrimSuffix(archive, ".tar.gz"))
	for _, name := range []string{"LICENSE", "docs/install.md", "licences/go/LICENSE", "licences/fonts/inter-OFL.txt", "licences/modernc.org/sqlite/LICENSE"} {
		contentsOf(s.t, folder, name)
	}
	// The binary needs nothing that lay beside it.
	if err := os.Rename(filepath.Join(folder, "deckwright"), s.path("deckwright")); err != nil {
		s.t.Fatal(err)
	}
	return s.path("deckwright")
}

// publish commits the checkout as it stands to a new repository, and returns the
// environment that maps the module to it. The user's git settings are not touched.
func publish(s shell, root string) (env []string) {
	s.t.Helper()
	repository := s.path("deckwright.git")
	s = s.with("GIT_CONFIG_GLOBAL="+s.path("gitconfig"), "GIT_CONFIG_NOSYSTEM=1")
	s.run("git", "init", "--bare", repository)
	for _, args := range [][]string{
		{"add", "--all"},
		{"-c", "user.name=North", "-c", "user.email=north@example.org", "commit", "--message", "Publish"},
		{"tag", release.Current},
		{"config", "--global", "url.file://" + repository + ".insteadOf", "https://" + release.Module},
	} {
		s.run("git", append([]string{"-C", root, "--git-dir", repository, "--work-tree", root}, args...)...)
	}
	// Every other module is in the cache, where go.sum has vouched for it.
	return append(s.env[len(s.env)-2:], "GOPRIVATE="+release.Module, "GOSUMDB=off", "GOMODCACHE="+borrowModules(s))
}

// borrowModules returns a module cache of links into the user's, with a place of its own
// for Deckwright. So this made-up release is gone with the test, and nothing is downloaded.
func borrowModules(s shell) string {
	out, err := s.command("go", "env", "GOMODCACHE").Output()
	if err != nil {
		s.t.Fatal(err)
	}
	theirs, ours := strings.TrimSpace(string(out)), s.path("modules")
	own := []string{".", "github.com", "cache", "cache/download", "cache/download/github.com"}
	for _, dir := range own {
		entries, err := os.ReadDir(filepath.Join(theirs, dir))
		if err == nil {
			err = os.Mkdir(filepath.Join(ours, dir), 0o755)
		}
		for _, entry := range entries {
			if name := filepath.Join(dir, entry.Name()); err == nil && !slices.Contains(own, name) && entry.Name() != "deckwright" && name != "cache/vcs" {
				err = os.Symlink(filepath.Join(theirs, name), filepath.Join(ours, name))
			}
		}
		if err != nil {
			s.t.Fatal(err)
		}
	}
	return ours
}

// makeAWorld is a designer's hour. The new picture is beyond the part of the kit that
// the game's own site carries.
func makeAWorld(s shell, deckwright string) (site fs.FS) {
	s.t.Helper()
	s.prints("deckwright serve --dev", deckwright, "new", "my-world", "--from", "ash-and-blood")
	s = s.in("my-world")
	s.edit("pack.yaml", "title: .*", "title: Tea and Biscuits")
	if err := os.WriteFile(s.path("changes.csv"), []byte("id,name,art\n155,Earl Grey,\"{figure: teapot}\"\n"), 0o644); err != nil {
		s.t.Fatal(err)
	}
	s.prints("0 of 1[0-9]+ cards differ", deckwright, "import", "cards.xlsx", "--into", ".")
	s.prints("1 of 1 cards written", deckwright, "import", "changes.csv", "--into", ".")
	s.run(deckwright, "bake", ".")
	s.run(deckwright, "check", ".", "--only", "bake,rules,theme", "--games", "4")
	s.prints(`"games":10,`, deckwright, "sim", ".", "--games", "10", "--json")
	site, _ = s.export(deckwright, 0, ".")
	return site
}

func mustShowTheWorld(t *testing.T, p *chromium.Page, url string) {
	t.Helper()
	p.Go(url)
	mustShow(t, p, "#app", "Tea and Biscuits")
	picture := chromium.Eval[string](p, `document.querySelector('.card[aria-label^="Earl Grey"] img').getAttribute("src")`)
	if drawn := callWasm(p, "file", filepath.Base(picture)); !strings.Contains(drawn, "<svg") {
		t.Errorf("the site cannot draw the new picture: %s", drawn)
	}
}

// buildAGame is an author's first minutes in a new module.
func buildAGame(s shell) (program string, site fs.FS) {
	s.t.Helper()
	s.run("go", "build", "-ldflags=-s", ".")
	program = s.path("my-game")
	s.prints(`ok\s+example.com/my-game/game/rules`, "go", "test", "-vet=off", "./game/rules")
	s.run(program, "check", "my-game", "--only", "bake,rules,theme", "--games", "4")
	s.prints(`"games":10,`, program, "sim", "my-game", "--games", "10", "--json")
	site, _ = s.export(program, 0, "my-game")
	if _, err := os.Stat(s.path("deckwright_site")); err == nil {
		s.t.Error("the export wrote into the source")
	}
	return program, site
}

func playInARoom(t *testing.T, host *chromium.Page, url string) {
	t.Helper()
	phone := chromium.Open(t, 390, 844)
	host.Go(url)
	joinRoom(phone, openRoom(host, "North", `[name="seats"][value="2"]`), "South")
	pages := []*chromium.Page{host, phone}
	for _, p := range pages {
		p.Until(`document.querySelector(".band")`)
		hurry(p)
	}
	for p, moves := awaitTurn(pages), 0; p != nil; p, moves = awaitTurn(pages), moves+1 {
		if moves == 3 {
			phone.Shoot("starter-room")
		}
		if moves < 4 {
			p.Press("#hand [data-move]")
		} else {
			p.Press("#withdraw")
		}
	}
	mustShow(t, phone, "#ending", "Winner")
}

func mustExplainMissingSource(outside, module shell, program string) {
	module.t.Helper()
	moved := outside.in("moved")
	if err := os.Rename(module.dir, moved.dir); err != nil {
		module.t.Fatal(err)
	}
	program = moved.path(filepath.Base(program))
	if _, report := outside.export(program, 2, "my-game"); report.Error.Code != "no_source" {
		module.t.Errorf("with the source gone: %+v", report)
	}
	moved.edit("game/app.go", "package game", "package main")
	if _, report := moved.export(program, 2, "my-game"); report.Error.Code != "no_app" {
		module.t.Errorf("with the App in package main: %+v", report)
	}
}
