package server_test

import (
	"fmt"
	"go/build"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/mail/mailtest"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/toy/joust/jousttest"
)

func TestTheSecondGameIsSoundAndUsesOnlyPublicPackages(t *testing.T) {
	_, err := gametest.Check(jousttest.Edition().Game, gametest.Config{Games: 10})
	must(t, err)
	source, err := build.ImportDir("../toy/joust", 0)
	must(t, err)
	if imports := strings.Join(source.Imports, " "); !strings.Contains(imports, "/pack") || strings.Contains(imports, "/internal") {
		t.Errorf("it imports %s", imports)
	}
}

func TestASecondGameGoesThroughEveryService(t *testing.T) {
	if testing.Short() {
		t.Skip("it hashes passwords and draws every page")
	}
	smtp := mailtest.Start(t)
	w := &world{site: startSite(t, store.Location{Folder: t.TempDir()}, []*edition.Edition{jousttest.Edition()}, []func(*server.Hosting, *room.Config){
		func(h *server.Hosting, _ *room.Config) {
			h.Accounts.Mail, h.PublicURL = smtp.Config(), &url.URL{Scheme: "https", Host: "cards.example.org"}
		},
	})}
	expect := func(what string, got, want any) {
		t.Helper()
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("%s: %s", what, diff)
		}
	}
	register := func(name, starter string) (p person) {
		address := strings.ToLower(name) + "@example.org"
		w.ok("POST accounts", "", fmt.Sprintf(`{"email":%q,"name":%q,"password":"purple heron at dusk","game":"joust"}`, address, name))
		p.token = w.ok("POST accounts/verify", "", fmt.Sprintf(`{"token":%q}`, smtp.Next(t, address).Token())).Token
		w.showsPages(p, map[string]string{"welcome": "Moon Captain"})
		w.ok("POST me/starter", p.token, fmt.Sprintf(`{"starter":%q}`, starter))
		return p
	}
	north, south := register("North", "sun"), register("South", "moon")
	crowns := func() int { return reading[economy.Purse](w, "GET me/purse", north, "").Balances["crowns"] }

	// A pasted deck waits for the card that it lacks.
	pasted := reading[deck.Imported](w, "POST me/decks/import", north, `{"text":"Sun Captain\n2x Lancer\n2x Squire\nPage\nPaladin"}`)
	built := reading[deck.Saved](w, "POST me/decks", north, `{"name":"Heavy","leader":"sun-captain","cards":{"lancer":2,"squire":2,"page":1,"paladin":1}}`)
	expect("the pasted deck", pasted.Verdict, built.Verdict)
	entry := fmt.Sprintf(`{"queue":"ranked","deck":%q}`, built.ID)
	expect("queueing early", w.call("POST me/queue", north.token, entry).Error.Message, "“Heavy” cannot be played here. You own 0 of Paladin, and this needs 1.")
	w.ok("POST me/crafts", north.token, `{"id":"1","card":"paladin"}`)
	expect("crowns after crafting", crowns(), 10-8)

	w.ok("POST me/queue", north.token, entry)
	w.showsPages(north, map[string]string{"queue": "Ranked"})
	match := reading[arena.Status](w, "POST me/queue", south, `{"queue":"ranked","deck":"starter"}`)
	rider, rester, path := w.sit(north), w.sit(south), "rooms/"+match.Code
	if screen := w.ok("POST "+path+"/screen", rider.Token, "").HTML; !strings.Contains(screen, "South") || strings.Contains(screen, "⟦") {
		t.Errorf("the table is %s", screen)
	}
	for range 10 {
		for choice, seat := range []response{rester, rider} {
			if f := w.ok("GET "+path, seat.Token, ""); f.Prompt != "" {
				w.ok("POST "+path+"/moves", seat.Token, answer(f.Prompt, f.Prompt, f.Legal[choice]))
			}
		}
	}
	r := reading[arena.Report](w, "GET me/matches/"+match.Match, north, "")
	expect("the result", []any{r.Won, r.Score, r.Rival, *r.Receipt.Rating, r.Receipt.Unlocked}, []any{true, 5, "South", league.Change{Before: 100, After: 110}, []string{"dusk-captain"}})
	expect("the replay", w.ok("GET me/matches/"+match.Match+"/replay?move=3", north.token, "").ToMove, []int{1})
	w.ok("POST me/claims/riders", north.token, "")
	expect("crowns after the match and its quest", crowns(), 2+7+5)
	expect("the idle seat's quest", w.call("POST me/claims/riders", south.token, "").Error.Code, economy.Unfinished)

	lesson := reading[arena.Status](w, "POST me/scenarios/first-tilt", north, "")
	learner := w.sit(north)
	f := w.ok("GET rooms/"+lesson.Code, learner.Token, "")
	expect("the lesson ends", w.ok("POST rooms/"+lesson.Code+"/moves", learner.Token, answer("1", f.Prompt, f.Legal[1])).Over, true)
	expect("the lesson is cleared", reading[arena.Report](w, "GET me/matches/"+lesson.Match, north, "").Cleared, true)
	expect("crowns after the lesson", crowns(), 14+4)

	w.showsPages(north, map[string]string{
		"home": "Send out 4 riders", "lobby": "Heavy", "practice": "Moon Captain", "academy": "The first tilt", "history": "South",
		"result?match=" + match.Match: "Dusk Captain", "result?match=" + lesson.Match: "The first tilt", "replay?match=" + match.Match: "Joust",
		"profile": "Lists", "leaderboard": "South", "season": "Sun Captain", "collection": "Outrider", "cosmetics": "Crowns",
		"decks": "Heavy", "deck?id=" + built.ID: "Paladin", "paste": "<textarea", "settings": "north@example.org", "support": "<textarea",
	})
}

// tempoFrontsWords are those that no page of another game should have.
var tempoFrontsWords = regexp.MustCompile(`⟦[^⟧]*⟧|TempoFront|Shards|Style Tokens|Dominion|Renown|Cycle|Champion|Aether`)

// showsPages checks that each of the second game's pages has some words of its own.
func (w *world) showsPages(who person, pages map[string]string) {
	w.t.Helper()
	for page, want := range pages {
		got := w.call("GET /joust/"+page, "", "", "Cookie", account.Cookie+"="+who.token)
		if stray := tempoFrontsWords.FindString(got.text); got.status != http.StatusOK || !strings.Contains(got.text, want) || stray != "" {
			w.t.Errorf("%s gave %d; it should say %q, and not %q", page, got.status, want, stray)
		}
	}
}
