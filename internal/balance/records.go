package balance

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/textfile"
)

const (
	maxRecordBytes = 16 << 20
	// maxNamed is how many of the files left out get a warning each.
	maxNamed = 10
	people   = "people"
)

// An archive sorts played games into runs, by their seats and chosen options.
type archive struct {
	*session
	revisions []dw.Game
	byName    map[string]*run
	seen      map[[sha256.Size]byte]bool
	contents  map[string]bool
	decks     *run // a declared run with a matrix, if any
}

// ReadRecords makes a result from the games that are recorded in a folder, under
// any of the revisions. Bands are for bots, so none is held.
func (l *Lab) ReadRecords(ctx context.Context, folder fs.FS, revisions []dw.Game) (*Result, error) {
	a := &archive{
		session: (&Lab{game: l.game, baked: l.baked}).session(Options{}), revisions: revisions,
		byName: map[string]*run{}, seen: map[[sha256.Size]byte]bool{}, contents: map[string]bool{},
	}
	if at := slices.IndexFunc(l.runs, func(r *run) bool { return len(r.decks) > 0 }); at >= 0 {
		a.decks = l.runs[at]
	}
	var skipped []string
	err := fs.WalkDir(folder, ".", func(name string, file fs.DirEntry, err error) error {
		switch hidden := name != "." && file != nil && strings.HasPrefix(file.Name(), "."); {
		case err != nil:
			return err
		case hidden && file.IsDir():
			return fs.SkipDir
		case !hidden && !file.IsDir():
			if err := a.add(folder, name); err != nil {
				skipped = append(skipped, fmt.Sprintf("%s is left out: %v", name, err))
			}
		}
		return ctx.Err()
	})
	if len(skipped) > maxNamed {
		skipped = append(skipped[:maxNamed], fmt.Sprintf("%d more files are left out", len(skipped)-maxNamed))
	}
	if err == nil && len(a.runs) == 0 {
		err = errors.New(strings.Join(append([]string{"it holds no finished game of " + l.game.Info().Title}, skipped...), "\n"))
	}
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(a.runs, func(x, y *run) int { return cmp.Compare(a.samples[y].games, a.samples[x].games) })
	result := a.result(a.runs)
	result.People, result.Seed, result.Warnings = true, "", append(result.Warnings, skipped...)
	if len(a.contents) > 1 {
		result.Warnings = append(result.Warnings, fmt.Sprintf("the games were played under %d revisions of the content, and are counted together", len(a.contents)))
	}
	return result, nil
}

func readRecord(folder fs.FS, name string) (string, error) {
	if info, err := fs.Stat(folder, name); err != nil || !info.Mode().IsRegular() {
		return "", errors.New("it is not an ordinary file")
	}
	file, err := folder.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	return textfile.Read(file, maxRecordBytes)
}

func (a *archive) add(folder fs.FS, name string) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the rules panicked on it: %v", cause)
		}
	}()
	text, err := readRecord(folder, name)
	if err != nil {
		return err
	}
	m, err := dw.Replay(text, a.revisions...)
	if err != nil {
		return err
	}
	sum := sha256.Sum256([]byte(m.Record()))
	_, posed := m.Setup().Options["position"]
	switch {
	case !m.Over():
		return errors.New("the game has not ended")
	case a.seen[sum]:
		return errors.New("another file holds the same game")
	case posed && strings.Contains(text, "\noption position "): // a game's own notation also deals by position
		return errors.New("it starts from a described position")
	}
	a.seen[sum], a.contents[m.Game().Info().Content] = true, true
	r := a.runOf(m.Setup())
	into := a.samples[r]
	notes := newNotebook(a.game, into)
	notes.read(int(into.games), m.State(), m.Outcome(), m.Len(), m.Log())
	notes.file(r, a.cellOf(r, m.Setup()))
	into.verified++
	return into.err
}

// runOf returns the run of the games with these seats and named choices.
func (a *archive) runOf(setup dw.Setup) *run {
	options, name := map[string]string{}, Count(setup.Seats, "seat")
	for _, o := range a.game.Info().Options {
		value := setup.Options[o.Name]
		if o.Choices != nil && value != "" && value != o.Default && (a.decks == nil || !slices.Contains(a.decks.spec.Decks.Options, o.Name)) {
			options[o.Name] = value
			name += ", " + o.Name + " " + value
		}
	}
	if a.byName[name] == nil {
		spec := &runSpec{Name: name, Bots: []string{people}, Measures: []measureSpec{{Measure: FirstSeat}, {Measure: Length}}}
		if a.game.Info().Cooperative || setup.Seats == 1 {
			spec.Measures[0].Measure = WinRate
		}
		r := &run{spec: spec, node: &source.Node{}, players: setup.Seats, options: options}
		a.byName[name], a.samples[r], a.runs = r, newSample(), append(a.runs, r)
	}
	return a.byName[name]
}

// cellOf returns the cell of a pairing of declared decks, or the one for all other games.
func (a *archive) cellOf(r *run, setup dw.Setup) int {
	var decks [2]int
	if a.decks != nil && setup.Seats == 2 {
		for seat, option := range a.decks.spec.Decks.Options {
			decks[seat] = slices.Index(a.decks.decks, setup.Options[option])
		}
		if min(decks[0], decks[1]) < 0 {
			decks = [2]int{}
		} else {
			r.decks = a.decks.decks
		}
	}
	at := slices.IndexFunc(r.cells, func(c cell) bool { return c.decks == decks })
	if at < 0 {
		at, r.cells = len(r.cells), append(r.cells, cell{decks: decks})
	}
	return at
}
