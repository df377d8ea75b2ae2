package local

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/table"
)

// The browser keeps these apart, so that damage to one spares the others.
const (
	profileSlot = "profile"
	matchSlot   = "match"
	archiveSlot = "archive"
	undoSlot    = "undo" // the first two as they were before a restore
)

const (
	saveVersion = 1
	// MaxSave is the longest text that a slot may hold, in bytes.
	MaxSave = 256 << 10
)

// A stamp heads each save. Its revision counts changes, so that a stale tab is noticed.
type stamp struct {
	Version  int `json:"version"`
	Revision int `json:"revision"`
}

// A matchSave is untrusted: the match is rebuilt from it by verified replay.
type matchSave struct {
	stamp
	Record  string   `json:"record,omitempty"`
	Date    string   `json:"date,omitempty"` // when it began
	Mode    string   `json:"mode,omitempty"`
	Bots    []string `json:"bots,omitempty"` // by seat; "" is a person
	BotSeed string   `json:"bot_seed,omitempty"`
	Viewer  dw.Seat  `json:"viewer,omitempty"` // the person who has the device
}

// name tells the match from every other, for settling it and in the archive.
func (m matchSave) name() string { return fmt.Sprintf("%.12s", m.BotSeed) }

type profileSave struct {
	stamp
	Settled        []string        `json:"settled,omitempty"` // the latest matches paid for
	ProfileVersion int             `json:"profile_version"`
	Profile        json.RawMessage `json:"profile"`
}

// Saves are a game's saves, opened.
type saves struct {
	matchSave   matchSave
	match       *dw.Match // nil between matches
	profileSave profileSave
	profile     table.Profile // nil for a game with no Life
	archive     archive
}

func (s *saves) revision() int { return s.matchSave.Revision + s.profileSave.Revision }

var errNewer = errors.New("it was made by a newer version")

func decode(text string, head *stamp, save any) error {
	switch {
	case len(text) > MaxSave:
		return fmt.Errorf("it is larger than %d KB", MaxSave>>10)
	case json.Unmarshal([]byte(text), head) == nil && head.Version > saveVersion:
		return errNewer
	case json.Unmarshal([]byte(text), save) != nil || head.Version < 1 || head.Revision < 0 || head.Revision > 1<<40:
		return errors.New("it is corrupt")
	}
	return nil
}

// openMatch leaves no match after an error.
func (s *saves) openMatch(e *edition.Edition, text string) error {
	s.matchSave, s.match = matchSave{}, nil
	var save matchSave
	if text == "" {
		return nil
	}
	if err := decode(text, &save.stamp, &save); err != nil {
		return err
	}
	if save.Record == "" {
		s.matchSave = save
		return nil
	}
	m, err := dw.Replay(save.Record, e.Games()...)
	if err != nil {
		return err
	}
	if len(save.Bots) != m.Setup().Seats || save.Viewer < 0 || int(save.Viewer) >= len(save.Bots) ||
		save.Bots[save.Viewer] != "" && people(save.Bots) != dw.Nobody {
		return errors.New("its seats are not those of its record")
	}
	for seat, name := range save.Bots {
		if name != "" && !slices.Contains(e.Bots(), name) {
			save.Bots[seat] = e.Bots()[0]
		}
	}
	s.matchSave, s.match = save, m
	return nil
}

// openProfile leaves a new profile after an error.
func (s *saves) openProfile(e *edition.Edition, text string) error {
	life := e.App.Life
	if life == nil {
		return nil
	}
	var err error
	if text != "" {
		if s.profileSave, s.profile, err = readProfile(e, text); err == nil {
			return nil
		}
	}
	s.profileSave = profileSave{}
	s.profile, _ = life.Open(e.Game, nil) // a new profile has nothing to be wrong
	return err
}

func readProfile(e *edition.Edition, text string) (save profileSave, p table.Profile, err error) {
	life := e.App.Life
	if err := decode(text, &save.stamp, &save); err != nil {
		return save, nil, err
	}
	switch {
	case save.ProfileVersion > life.Version:
		return save, nil, errNewer
	case save.ProfileVersion < 1 || len(save.Profile) == 0 || save.Profile[0] != '{':
		return save, nil, errors.New("it is corrupt")
	}
	for ; save.ProfileVersion < life.Version; save.ProfileVersion++ {
		if save.Profile, err = life.Migrate(save.ProfileVersion, save.Profile); err != nil {
			return save, nil, fmt.Errorf("it cannot be brought up from version %d: %w", save.ProfileVersion, err)
		}
	}
	p, err = life.Open(e.Game, save.Profile)
	return save, p, err
}

func (s *saves) matchText() string {
	save := s.matchSave
	if save.Version, save.Record = saveVersion, ""; s.match != nil {
		save.Record = s.match.Record()
	}
	text, _ := json.Marshal(save) // strings and numbers always marshal
	return string(text)
}

func (s *saves) profileText(e *edition.Edition) string {
	if s.profile == nil {
		return ""
	}
	save := s.profileSave
	save.Version, save.ProfileVersion = saveVersion, e.App.Life.Version
	var err error
	if save.Profile, err = json.Marshal(s.profile); err != nil {
		panic(fmt.Sprintf("the profile of %s is not JSON: %v", e.Pack.ID, err))
	}
	text, _ := json.Marshal(save)
	return string(text)
}
