package server_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/account/accounttest"
	"github.com/deckwright/deckwright/internal/store"
)

// live has the owner do something of everything, against the other player.
func (w *world) live() (match string) {
	w.withStarters(w.owner, w.other)
	match = w.duel()
	for _, deed := range [][2]string{
		{"POST me/decks", `{"name":"Secret Plan","leader":"001"}`},
		{"POST me/purchases", `{"id":"first","cosmetic":"orbital-back"}`},
		{"PUT me/equipped/back", `{"cosmetic":"orbital-back"}`},
		{"POST me/cases", `{"subject":"A lost deck","text":"It has gone."}`},
		{"PUT me/email", `{"email":"elsewhere@example.org","password":` + fixturePassword + `}`},
		{"POST me/practice", `{"deck":"starter"}`},
	} {
		w.ok(deed[0], w.owner.token, deed[1])
	}
	return match
}

func TestExportAndDeletionCoverEveryTable(t *testing.T) {
	w := newWorld(t)
	w.owner.Account, w.owner.token = accounttest.Player(t, w.handler.Accounts(), "Nornornorth")
	naming, err := store.List(t.Context(), w.hall.Store, store.Column[string],
		`SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'account'`)
	must(t, err)
	for _, table := range naming {
		if !slices.Contains(w.handler.Accounts().Tables(), table) {
			t.Errorf("no holding answers for the table %s", table)
		}
	}
	match := w.live()
	export := w.ok("GET me/export", w.owner.token, "").text
	for _, part := range []string{w.owner.Email, "Secret Plan", "orbital-back", "It has gone.", match, `"rating":1016`} {
		if !strings.Contains(export, part) {
			t.Errorf("the export lacks %s", part)
		}
	}
	if strings.Contains(export, w.other.Email) || strings.Contains(export, "argon2") {
		t.Errorf("the export has too much: %s", export)
	}
	w.ok("DELETE me", w.owner.token, `{"password":"Nornornorth"}`)
	for table, text := range w.dump() {
		for _, trace := range []string{"nornornorth", "elsewhere@", "secret plan", "it has gone", w.owner.ID} {
			if strings.Contains(strings.ToLower(text), trace) && (table != "accounts" || trace != w.owner.ID) {
				t.Errorf("after the deletion, %s has %q", table, trace)
			}
		}
	}
	w.ok("GET me/matches/"+match+"/replay", w.other.token, "")
	w.operate("").press("Check now", "").says(200, "Every balance equals its ledger")
}
