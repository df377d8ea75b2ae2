package server_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/store"
)

// The fixture has three accounts with all that they can hold, a settled match and one under way,
// live ops, a case and a card's draft. Its keys are North's session, a claim code for South and
// the settled match. It is never rewritten: a new migration adds another.
const fixture, fixtureKeys = "testdata/v7.db", "testdata/v7.keys"

const fixturePassword = `"purple heron at dusk"`

func TestWriteTheFixture(t *testing.T) {
	if _, err := os.Stat(fixture); err == nil {
		t.Skip("it exists")
	}
	at := store.Location{Folder: t.TempDir()}
	w := openWorld(t, at)
	w.people()
	w.owner.token = w.ok("PUT me/password", w.owner.token, `{"new_password":`+fixturePassword+`}`).Token
	match := w.live()
	w.operate("/live").press("Start a draft", "note=Spring").press("Save @of=daily-matches", "amount.shards=200").press("Stage", "").press("Publish", "").says(200)
	w.browse(w.admin, "GET /studio/tempofront/cards/013", "").press("Save draft", "card/name=Cinder+Cadet").says(200)
	code, err := w.handler.Accounts().IssueClaim(t.Context(), w.admin.ID, w.other.ID)
	must(t, errors.Join(err, os.MkdirAll("testdata", 0o755), store.Backup(t.Context(), at, fixture),
		os.WriteFile(fixtureKeys, []byte(w.owner.token+"\n"+code+"\n"+match+"\n"), 0o644)))
}

func theFixtureOpens(t *testing.T, at store.Location) {
	if at.URL == "" { // as a server that has been upgraded finds it
		file, err := os.ReadFile(fixture)
		must(t, errors.Join(err, os.WriteFile(at.String(), file, 0o600)))
	} else {
		must(t, store.Restore(t.Context(), fixture, at, func(*store.Store) error { return nil }))
	}
	text, err := os.ReadFile(fixtureKeys)
	must(t, err)
	keys, w := strings.Fields(string(text)), openWorld(t, at)
	w.owner.token, w.admin.token = keys[0], operatorToken
	for path, want := range map[string]string{
		"me": "north@example.org", "me/decks": "Secret Plan", "me/purse": `"back":"orbital-back"`, "me/profile": `"rating":1016`,
		"me/quests": `"shards":200`, "me/cases": "It has gone.", "me/matches/" + keys[2]: `"won":true`,
	} {
		if got := w.ok("GET "+path, w.owner.token, "").text; !strings.Contains(got, want) {
			t.Errorf("%s lacks %s: %.300s", path, want, got)
		}
	}
	if status := reading[arena.Status](w, "GET me/queue", w.owner, ""); len(w.ok("GET rooms/"+status.Code, w.sit(w.owner).Token, "").ToMove) == 0 {
		t.Error("the match under way waits for nobody")
	}
	w.ok("POST sessions", "", `{"email":"north@example.org","password":`+fixturePassword+`}`)
	w.ok("POST accounts/claim", "", `{"code":"`+keys[1]+`","password":`+fixturePassword+`}`)
	w.browse(w.admin, "GET /studio/tempofront/changes", "").says(200, "Cinder Cadet")
	w.operate("").says(200, "Revision 2", "liveops.publish").press("Check now", "").says(200, "Matches replayed: 1", "Every balance equals its ledger")
}
