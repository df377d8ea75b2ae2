package export

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
	"github.com/deckwright/deckwright/web"
)

const (
	wasmFile = "game.wasm"
	// mainDir is where the program seems to lie in the module. It is only ever in an overlay.
	mainDir = "deckwright_site"
)

const mainText = `package main

import (
	"embed"

	game %q
	%q
)

//go:embed content
var content embed.FS

func main() {
	app := game.App
	app.Content = content
	web.Main(app)
}
`

// Naming web.Main here also brings its package into an author's vendor folder.
var webPackage = packageOf(web.Main)

// compile returns the game as WebAssembly, and Go's script that runs it.
func compile(ctx context.Context, app table.App, baked *bake.Baked) (files, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, dw.Errorf("no_go", "a site is compiled with Go, which is not on PATH; install it from https://go.dev/dl/")
	}
	work, err := os.MkdirTemp("", "deckwright-export-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(work) }()
	module, game, err := findSource(ctx, app, work)
	if err != nil {
		return nil, err
	}
	program, err := playedContent(app, baked, work)
	if err != nil {
		return nil, err
	}
	program["main.go"] = fmt.Appendf(nil, mainText, game.ImportPath, webPackage)
	env, err := goTool(ctx, module, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	goRoot, moduleCache, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	changes := files{}
	if !strings.HasPrefix(game.Dir, moduleCache+string(filepath.Separator)) { // Go allows no overlay there
		blankContent(changes, game)
	}
	for name, data := range program {
		changes[filepath.Join(module, mainDir, name)] = data
	}
	overlay, err := writeOverlay(work, changes)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(work, wasmFile)
	if _, err := goTool(ctx, module, slices.Concat([]string{"build", "-overlay", overlay, "-o", out}, buildFlags(app, baked), []string{"./" + mainDir})...); err != nil {
		return nil, dw.Errorf("build_failed", "the source in %s does not compile to WebAssembly: %v", module, err)
	}
	wasm, err := os.ReadFile(out)
	script, scriptErr := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"))
	return files{wasmFile: mergeData(wasm), "wasm_exec.js": script}, errors.Join(err, scriptErr)
}

// buildFlags make the program small and reproducible. Inlining everywhere would add an
// eighth to it, so it is kept for what bots run, which is three times slower without.
func buildFlags(app table.App, baked *bake.Baked) []string {
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}
	engine := path.Dir(webPackage)
	for _, inlined := range []string{"math/...", engine, engine + "/bot", rulesPackage(app)} {
		flags = append(flags, "-gcflags="+inlined+"=")
	}
	if baked == nil || needsOnlyStockArt(baked.Pack) {
		flags = append(flags, "-tags=stockart")
	}
	return flags
}

func needsOnlyStockArt(p *pack.Pack) bool {
	for _, theme := range p.Themes() {
		for _, card := range p.Cards() {
			if art := theme.Look(card.ID).Art; art != nil && !art.Stock() {
				return false
			}
		}
	}
	return true
}

// playedContent returns the pack that was checked, and every revision that a server would know.
func playedContent(app table.App, baked *bake.Baked, work string) (files, error) {
	if baked == nil {
		return files{"content/none": nil}, nil // embed refuses an empty folder
	}
	// A draft's own folder may hold a stale pack, so this one is written afresh.
	fresh, source := *baked, *baked.Source
	fresh.Source, source.Folder = &source, bake.Folder{Path: filepath.Join(work, "content")}
	if _, err := fresh.Write(false); err != nil {
		return nil, err
	}
	content := files{}
	add := func(folder fs.FS, name string) error {
		text, err := fs.ReadFile(folder, name)
		var compact bytes.Buffer
		_ = json.Compact(&compact, text) // a draft's damaged revision only fails its own records
		content["content/"+name] = compact.Bytes()
		return err
	}
	err := add(source.Folder.FS(), edition.PackFile)
	for _, folder := range []fs.FS{edition.Folder(app), baked.Folder.FS()} {
		names, _ := fs.Glob(folder, edition.RevisionsDir+"/*.json")
		for _, name := range names {
			if !strings.HasSuffix(name, "-"+baked.Pack.GameplayHash+".json") { // the pack has that gameplay
				err = errors.Join(err, add(folder, name))
			}
		}
	}
	return content, err
}

// blankContent empties the content that a game embeds, as the program brings its own.
func blankContent(changes files, game goPackage) {
	for _, name := range game.EmbedFiles {
		for _, part := range []string{"pack.yaml", "rules.yaml", "cards/", "themes/", "art/", "baked/"} {
			if strings.HasPrefix(name, "content/"+part) {
				changes[filepath.Join(game.Dir, name)] = nil
			}
		}
	}
}

// writeOverlay returns a file that has Go see the changes, though no source is touched.
func writeOverlay(work string, changes files) (string, error) {
	replace := map[string]string{}
	for i, name := range changes.names() {
		replace[name] = filepath.Join(work, fmt.Sprint("overlay-", i))
		if err := os.WriteFile(replace[name], changes[name], 0o600); err != nil {
			return "", err
		}
	}
	text, _ := json.Marshal(map[string]any{"Replace": replace}) // strings always marshal
	overlay := filepath.Join(work, "overlay.json")
	return overlay, os.WriteFile(overlay, text, 0o600)
}

// goTool runs a go command for WebAssembly. What it printed is returned on failure too.
func goTool(ctx context.Context, dir string, args ...string) ([]byte, error) {
	command := exec.CommandContext(ctx, "go", args...)
	command.Dir = dir
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm", "CGO_ENABLED=0")
	var complaints strings.Builder
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil {
		err = fmt.Errorf("go %s: %w\n%s", args[0], err, strings.TrimSpace(complaints.String()))
	}
	return out, err
}
