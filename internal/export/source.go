package export

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/release"
	"github.com/deckwright/deckwright/table"
)

// findSource returns the folder of a module that can build the app, and the app's package.
func findSource(ctx context.Context, app table.App, work string) (module string, game goPackage, err error) {
	rules := rulesPackage(app)
	if rules == "main" || rules == "" {
		return "", game, dw.Errorf("no_app", "the game's rules are in package main, which a site cannot import; %s", appAdvice)
	}
	tried := []string{""}
	for folder, err := range release.Modules(ctx) {
		if module = folder.Dir; err == nil && folder.Cached {
			module = filepath.Join(work, "module")
			err = os.CopyFS(module, os.DirFS(folder.Dir))
		}
		if err == nil {
			game, err = findApp(ctx, module, rules, screenPackage(app))
			if _, coded := errors.AsType[*dw.Error](err); err == nil || coded {
				return module, game, err
			}
			err = fmt.Errorf("in %s: %w", module, err)
		}
		tried = append(tried, err.Error())
	}
	return "", game, dw.Errorf("no_source", "a site is compiled from the game's Go source (%s), which cannot be found; %s%s",
		rules, release.Advice, strings.Join(tried, "\n"))
}
