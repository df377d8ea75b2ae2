package export

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/probe"
	"github.com/deckwright/deckwright/internal/release"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
	"github.com/deckwright/deckwright/web"
)

const (
	wasmFile   = "game.wasm"
	runnerFile = "wasm_exec.js"
	// mainDir is where the program seems to lie in the module. It is only ever in an overlay.
	mainDir = "deckwright_site"
)

const mainText = `package main

import (
	game %q
	%q
)

func main() { web.Main(game.App) }
`

// Naming web.Main here also brings its package into an author's vendor folder.
var webPackage = packageOf(web.Main)

// A program is a game's rules and screens as WebAssembly. It has no content, so one
// that was compiled beforehand serves any folder.
type program struct {
	app      table.App
	stockArt bool // it leaves out the rest of the drawing kit
}

// name is its file in a bundle.
func (p program) name() string {
	if p.stockArt {
		return edition.ID(p.app) + ".stock.wasm"
	}
	return edition.ID(p.app) + ".wasm"
}

// code returns the program, and Go's script that runs it.
func (p program) code(ctx context.Context) (files, error) {
	bundle := release.Bundled(release.WasmDir)
	if bundle == nil {
		return p.compile(ctx)
	}
	wasm, err := fs.ReadFile(bundle, p.name())
	if err != nil {
		wasm, err = fs.ReadFile(bundle, program{app: p.app}.name())
	}
	runner, runnerErr := fs.ReadFile(bundle, runnerFile)
	return files{wasmFile: wasm, runnerFile: runner}, errors.Join(err, runnerErr)
}

// Precompile returns the files of a bundle from which these apps export without Go.
func Precompile(ctx context.Context, apps []table.App) (map[string][]byte, error) {
	bundle := files{}
	for _, app := range apps {
		e, err := edition.Open(app)
		if err != nil {
			return nil, err
		}
		programs := []program{{app, needsOnlyStockArt(e.Pack)}}
		if programs[0].stockArt && app.Spec != nil { // a designer's content may draw anything
			programs = append(programs, program{app: app})
		}
		for _, p := range programs {
			code, err := p.compile(ctx)
			if err != nil {
				return nil, err
			}
			bundle[p.name()], bundle[runnerFile] = code[wasmFile], code[runnerFile]
		}
	}
	return bundle, nil
}

func (p program) compile(ctx context.Context) (files, error) {
	if _, err := exec.LookPath("go"); err != nil {
		return nil, dw.Errorf("no_go", "this program compiles a site with Go, which is not on PATH; install it from https://go.dev/dl/")
	}
	work, err := os.MkdirTemp("", "deckwright-export-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(work) }()
	module, game, err := findSource(ctx, p.app, work)
	if err != nil {
		return nil, err
	}
	env, err := goTool(ctx, module, "env", "GOROOT", "GOMODCACHE")
	if err != nil {
		return nil, err
	}
	goRoot, moduleCache, _ := strings.Cut(strings.TrimSpace(string(env)), "\n")
	changes := files{filepath.Join(module, mainDir, "main.go"): fmt.Appendf(nil, mainText, game.ImportPath, webPackage)}
	if !strings.HasPrefix(game.Dir, moduleCache+string(filepath.Separator)) { // Go allows no overlay there
		blankContent(changes, game)
	}
	overlay, err := release.WriteOverlay(work, changes)
	if err != nil {
		return nil, err
	}
	out := filepath.Join(work, wasmFile)
	if _, err := goTool(ctx, module, slices.Concat([]string{"build", "-overlay", overlay, "-o", out}, p.buildFlags(), []string{"./" + mainDir})...); err != nil {
		return nil, dw.Errorf("build_failed", "the source in %s does not compile to WebAssembly: %v", module, err)
	}
	wasm, err := os.ReadFile(out)
	runner, runnerErr := os.ReadFile(filepath.Join(goRoot, "lib", "wasm", runnerFile))
	return files{wasmFile: mergeData(wasm), runnerFile: runner}, errors.Join(err, runnerErr)
}

// buildFlags make the program small and reproducible. Inlining everywhere would add an
// eighth to it, so it is kept for what bots run, which is three times slower without.
func (p program) buildFlags() []string {
	flags := []string{"-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-gcflags=all=-l"}
	for _, inlined := range []string{"math/...", release.Module, release.Module + "/bot", rulesPackage(p.app)} {
		flags = append(flags, "-gcflags="+inlined+"=")
	}
	if p.stockArt {
		flags = append(flags, "-tags=stockart")
	}
	return flags
}

func needsOnlyStockArt(p *pack.Pack) bool {
	stock := append(probe.StockFigures(), "", "none")
	for _, theme := range p.Themes() {
		for _, card := range p.Cards() {
			if art := theme.Look(card.ID).Art; art != nil && (!slices.Contains(stock, art.Figure) || !slices.Contains(stock, art.With)) {
				return false
			}
		}
	}
	return true
}

// blankContent empties the content that a game embeds, as the site brings its own.
func blankContent(changes files, game goPackage) {
	for _, name := range game.EmbedFiles {
		for _, part := range []string{"pack.yaml", "rules.yaml", "service.yaml", "cards/", "themes/", "art/", "gates/", "canon/", "baked/"} {
			if strings.HasPrefix(name, "content/"+part) {
				changes[filepath.Join(game.Dir, name)] = nil
			}
		}
	}
}

// goTool runs a go command for WebAssembly.
func goTool(ctx context.Context, dir string, args ...string) ([]byte, error) {
	return release.Go(ctx, dir, []string{"GOOS=js", "GOARCH=wasm"}, args...)
}
