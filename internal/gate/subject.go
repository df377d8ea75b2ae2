package gate

import (
	"context"
	"errors"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/tour"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// A Subject is the game under check.
type Subject struct {
	// Game and Edition are nil if the content does not bake.
	Game    dw.Game
	Edition *edition.Edition
	// Baked is nil then too, and for a game that is rules only.
	Baked *bake.Baked

	// Games is how many the rules gate plays.
	Games int
	// Full asks for every case, where a gate would otherwise take a sample.
	Full bool
	// Views is the most that the pages gate looks at, if it is above 0.
	Views int
	// Progress, if set, is given each result as it comes.
	Progress func(Result)
	// Workers, if set, is how many cores the gates that play games may use.
	Workers int
	// Context, if set, can stop the balance gate, and Played is told of its games.
	Context context.Context
	Played  func(done, total int)

	unwritten bool // the pack is in memory, so baked/ cannot agree with it yet
	faults    finding.List
	waivers   *waivers
	screens   []tour.Screen
	tourErr   error         // the pages gate's to report
	chromium  headless.Lazy // one for all the gates
}

// OfRules returns a game that is rules only, to be checked.
func OfRules(app table.App) *Subject {
	e, _ := edition.Open(app) // only content can fail to open
	return &Subject{Game: app.Game, Edition: e}
}

// OfFolder bakes a folder to be checked. Faults in it are the bake gate's findings.
func OfFolder(folder bake.Folder, apps ...table.App) *Subject {
	var specs []*pack.Spec
	bySpec := map[*pack.Spec]table.App{}
	for _, app := range apps {
		if app.Spec != nil {
			specs, bySpec[app.Spec] = append(specs, app.Spec), app
		}
	}
	baked, err := bake.Bake(folder, specs)
	if err == nil {
		return &Subject{Game: baked.Game, Baked: baked, Edition: edition.With(bySpec[baked.Spec], baked.Pack, baked.Game, folder.FS())}
	}
	faults, ok := errors.AsType[finding.List](err)
	if !ok {
		faults.Addf(finding.Place{File: folder.Path}, "unreadable", "", "%v", err)
	}
	return &Subject{faults: faults}
}

// OfDraft returns content that was baked in memory, to be checked before it is kept.
func OfDraft(baked *bake.Baked, app table.App) *Subject {
	return &Subject{Game: baked.Game, Baked: baked, Edition: edition.With(app, baked.Pack, baked.Game, baked.Folder.FS()), unwritten: true}
}

// settings is [bake.Folder.Settings]. A game that is rules only keeps the defaults.
func (s *Subject) settings(name string, into any) (*source.Node, finding.List) {
	if s.Baked == nil {
		return nil, nil
	}
	return s.Baked.Folder.Settings(name, into)
}

// tour returns the game's screens, which are found once for all the gates.
func (s *Subject) tour() []tour.Screen {
	if s.screens == nil && s.tourErr == nil {
		s.screens, s.tourErr = tour.Screens(s.Edition)
	}
	return s.screens
}
