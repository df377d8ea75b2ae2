package local

import (
	"bytes"
	"cmp"
	"compress/flate"
	"encoding/json"
	"errors"
	"io"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
)

// An archive is the matches finished on this device, oldest first.
type archive struct {
	stamp
	Matches []pastMatch `json:"matches"`
}

type pastMatch struct {
	Name    string   `json:"name"`
	Date    string   `json:"date,omitempty"`
	Mode    string   `json:"mode,omitempty"`
	Bots    []string `json:"bots"`
	Pasted  bool     `json:"pasted,omitempty"`
	Open    bool     `json:"open,omitempty"` // a pasted match may stop short
	Moves   int      `json:"moves"`
	Winners []int    `json:"winners,omitempty"`
	Record  []byte   `json:"record,omitempty"` // deflated; the oldest give way when the archive is full
}

func readArchive(text string) (a archive, err error) {
	if text == "" {
		return a, nil
	}
	if err := decode(text, &a.stamp, &a); err != nil {
		return archive{}, err
	}
	for _, past := range a.Matches {
		outside := func(seat int) bool { return seat < 0 || seat >= len(past.Bots) }
		if len(past.Bots) == 0 || len(past.Bots) > dw.MaxSeats || slices.ContainsFunc(past.Winners, outside) {
			return archive{}, errors.New("it is corrupt")
		}
	}
	return a, nil
}

func (a *archive) find(name string) int {
	return slices.IndexFunc(a.Matches, func(past pastMatch) bool { return past.Name == name })
}

func (a *archive) join(other archive) archive {
	joined := archive{Matches: slices.Clone(a.Matches)}
	for _, past := range other.Matches {
		if a.find(past.Name) < 0 {
			joined.Matches = append(joined.Matches, past)
		}
	}
	slices.SortStableFunc(joined.Matches, func(a, b pastMatch) int { return cmp.Compare(a.Date, b.Date) })
	return joined
}

// text first makes the archive fit its slot: the oldest records go, until they
// take no more than half of it, and then the oldest results.
func (a *archive) text() string {
	a.Version = saveVersion
	for {
		text, _ := json.Marshal(a) // strings and numbers always marshal
		excess, records := len(text)-MaxSave, 0
		if excess <= 0 {
			return string(text)
		}
		for _, past := range a.Matches {
			records += len(past.Record)
		}
		for i := 0; excess > 0 && i < len(a.Matches) && records > MaxSave/2; i++ {
			freed := len(a.Matches[i].Record)
			excess, records, a.Matches[i].Record = excess-freed, records-freed, nil
		}
		if excess > 0 {
			a.Matches = a.Matches[min(len(a.Matches), 1+excess/256):]
		}
	}
}

func (c *call) storeArchive() { c.response.Store[archiveSlot] = c.archive.text() }

// keep adds a finished match to the archive, unless it is there.
func (c *call) keep(past pastMatch, m *dw.Match) {
	if c.archive.find(past.Name) >= 0 {
		return
	}
	var packed bytes.Buffer
	w, _ := flate.NewWriter(&packed, flate.BestCompression) // a valid level, and a buffer, cannot fail
	_, _ = io.WriteString(w, m.Record())
	_ = w.Close()
	past.Open, past.Moves, past.Record = !m.Over(), m.Len(), packed.Bytes()
	for seat := range m.Outcome().Winners.All() {
		past.Winners = append(past.Winners, int(seat))
	}
	c.archive.Matches = append(c.archive.Matches, past)
	c.storeArchive()
}

// replay rebuilds the match, which is as untrusted as any save.
func (past pastMatch) replay(e *edition.Edition) (*dw.Match, error) {
	record, err := io.ReadAll(io.LimitReader(flate.NewReader(bytes.NewReader(past.Record)), MaxSave))
	if err != nil {
		return nil, errors.New("it is corrupt")
	}
	m, err := dw.Replay(string(record), e.Games()...)
	if err == nil && (m.Setup().Seats != len(past.Bots) || m.Over() == past.Open) {
		return nil, errors.New("its record is of something else")
	}
	return m, err
}
