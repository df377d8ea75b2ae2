package local

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
)

const (
	saveVersion = 1
	// MaxSave is the longest save that is opened, in bytes.
	MaxSave = 256 << 10
)

// A save is what the browser keeps. It is untrusted: the match is rebuilt from
// it by verified replay.
type save struct {
	Version  int    `json:"version"`
	Revision int    `json:"revision"` // counts changes, so that a stale tab is noticed
	Record   string `json:"record,omitempty"`
	Bot      string `json:"bot,omitempty"`
	BotSeed  string `json:"bot_seed,omitempty"`
}

// open returns a save, and its match if it has one.
func open(e *edition.Edition, text string) (save, *dw.Match, error) {
	if text == "" {
		return save{}, nil, nil
	}
	var s save
	switch {
	case len(text) > MaxSave:
		return save{}, nil, fmt.Errorf("it is larger than %d KB", MaxSave>>10)
	case json.Unmarshal([]byte(text), &s) != nil || s.Version < 1:
		return save{}, nil, errors.New("it is not a save")
	case s.Version > saveVersion:
		return save{}, nil, errors.New("it was made by a newer version")
	case s.Record == "":
		return s, nil, nil
	}
	if !slices.Contains(offeredBots(e), s.Bot) {
		s.Bot = offeredBots(e)[0]
	}
	m, err := dw.Replay(s.Record, e.Games()...)
	if err != nil {
		return save{}, nil, err
	}
	return s, m, nil
}

func (s save) String() string {
	s.Version = saveVersion
	text, _ := json.Marshal(s) // strings and numbers always marshal
	return string(text)
}

// offeredBots are the only ones that a request can name, which caps the work it can cause.
func offeredBots(e *edition.Edition) []string {
	if e.App.Bots != nil {
		return e.App.Bots
	}
	return []string{"ismcts", "greedy", "random"}
}
