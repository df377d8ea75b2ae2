package journey_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
)

const (
	ok       = http.StatusOK
	password = "a long enough password"
)

func TestAStrangerComesByAFriendsLinkAndIsBroughtBackToIt(t *testing.T) {
	c := newClub(t, tempoFront())
	go c.server.Run(t.Context())
	north, south := c.member("North"), c.stranger()
	code := north.post("lobby", "queue", "friend", "deck", starterDeck).isAt("queue").find(`id="room-code"[^>]*>(\w+)`)
	north.get("../join/" + code).isAt("queue")

	register := south.get("../join/" + code).isAt("sign-in").find(`id="to-register"[^>]*href="([^"]+)"`)
	south.post(register, "name", "South", "email", "south@example.org", "password", "short").sees(http.StatusBadRequest, "at least 10")
	if south.find(`name="email"[^>]*value="([^"]*)"`) != "south@example.org" || strings.Contains(south.markup, `"short"`) {
		t.Error("a refused form must keep the address, and not the password")
	}
	south.post(register, "name", "South", "email", "south@example.org", "password", password).sees(ok, "Check your mail")
	verify := "verify?token=" + c.smtp.Next(t, "south@example.org").Token()
	south.get(verify).sees(ok, "“South” for south@example.org").post(verify).isAt("welcome").post("welcome", "leader", "002").sees(ok, "North challenges you")
	south.post(south.at, "deck", starterDeck).isAt("../join/" + code)
	north.get("home").sees(ok, "You have a match under way")
	c.stranger().get(verify).sees(http.StatusBadRequest, "has been used").post(verify).sees(http.StatusBadRequest, "Create an account")
}

func TestAnAccountIsRecoveredChangedAndDeleted(t *testing.T) {
	if testing.Short() {
		t.Skip("hashing passwords is slow")
	}
	c := newClub(t, tempoFront())
	go c.server.Run(t.Context())
	first, v := c.member("North"), c.stranger()
	v.post("forgot", "email", "north@example.org").sees(ok, "If that address has an account")
	v.post("reset?token="+c.smtp.Next(t, "north@example.org").Token(), "password", password).isAt("home")
	first.get("settings").isAt("sign-in").post(first.at, "email", "north@example.org", "password", "not the password").sees(http.StatusUnauthorized)
	first.post(first.at, "email", "north@example.org", "password", password).isAt("settings")

	v.post("settings", "do", "session", "session", v.get("settings").find(`name="session" value="([^"]+)"`)).sees(ok, "That device is signed out")
	first.get("home").isAt("sign-in")
	v.post("settings", "do", "email", "email", "far@example.org", "email-proof", password)
	change := "verify?token=" + c.smtp.Next(t, "far@example.org").Token()
	first.post(change).sees(http.StatusUnauthorized).post(first.find(`id="to-sign-in"[^>]*href="([^"]+)"`), "email", "north@example.org", "password", password)
	first.sees(ok, "will be far@example.org").post(change).get("settings").sees(ok, "Mail goes to far@example.org")
	v.post("settings", "do", "name", "name", "<b>Far North").sees(ok, "<b>Far North")
	v.post("support", "subject", "Lost", "text", "My deck").post("support", "case", v.find(`name="case" value="([^"]+)"`), "text", "Found it").sees(ok, "My deck", "Found it")

	code, err := c.server.Accounts().IssueClaim(t.Context(), "operator", first.id)
	must(t, err)
	first.post("claim", "code", code, "password", password+"!").isAt("home")
	first.post("settings", "do", "delete", "delete-proof", password+"!").sees(http.StatusBadRequest, "Tick the box")
	first.post("settings", "do", "delete", "delete-proof", password+"!", "sure", "on").sees(ok, "has been deleted").get("home").isAt("sign-in")
}

func TestADraftIsKeptMendedAndPlayed(t *testing.T) {
	c := newClub(t, tempoFront())
	v := c.member("North")
	draft := v.post("decks", "leader", "001", "prefill", "on").sees(ok, "40 / 40 cards", "Ready").at
	v.post(draft, "set", "0 013").sees(ok, "38 / 40 cards", "Draft")
	v.post(draft, "do", "name", "name", "Embers").post(draft, "set", "1 037").post(draft, "set", "1 037").get(draft).sees(ok, "39 / 40 cards", "Embers", c.Pack.Theme("").Look("037").Name)
	v.post("lobby", "queue", "casual", "deck", strings.TrimPrefix(draft, "deck?id=")).sees(http.StatusConflict, "cannot be played here")

	spare := v.get(draft + "&have=missing&rarity=common").find(`id="card-(\d+)" data-unowned`)
	v.post(draft, "set", "0 037").post(draft, "set", "2 "+spare).sees(ok, "Practice only", "Craft what is missing")
	v.get(draft + "&ask=craft")
	order := []string{"request", v.find(`name="request" value="(\w+)"`), "craft", v.find(`name="craft" value="([^"]+)"`)}
	v.post(draft+"&ask=craft", order...).post(draft+"&ask=craft", order...).sees(ok, "Ready", "2800 Shards")

	v.post("lobby", "queue", "casual", "deck", strings.TrimPrefix(draft, "deck?id=")).sees(ok, "Looking for an opponent", "Embers")
	v.post("queue").isAt("lobby").get("queue").sees(ok, "no longer waiting")

	shared := v.get(draft + "&ask=share").find(`id="code"[^>]*>([^<]+)`)
	south := c.newcomer("South").get("paste?code=" + url.QueryEscape(shared)).isAt("welcome")
	south.post("welcome", "leader", "001").sees(ok, "40 / 40 cards", "Practice only").get(draft).sees(http.StatusNotFound)
	south.post("practice", "deck", starterDeck).get("lobby").sees(ok, "Give it up").post("queue").post("lobby", "queue", "casual", "deck", starterDeck).isAt("queue")
	v.post(draft, "do", "delete").sees(ok, "You have 1 of 50")
}

// A retirement is a game whose format has dropped some cards.
type retirement struct {
	dw.Game
	pack.DeckFormat
	cards []string
}

func (r retirement) JudgeDeck(d pack.Deck, format string, t *pack.Theme) []pack.DeckFault {
	faults := r.DeckFormat.JudgeDeck(d, format, t)
	for _, id := range r.cards {
		if d.Cards[id] > 0 || d.Leader == id {
			faults = append(faults, pack.DeckFault{Code: "state", Card: id, Message: "It is retired."})
		}
	}
	return faults
}

func TestACardThatLeavesPlayIsNoLongerCrafted(t *testing.T) {
	e := tempoFront()
	c := newClub(t, e)
	const owned, unowned = "013", "037"
	v := c.member("North").get("collection?card="+unowned).sees(ok, "Craft one", "168 cards")

	patched := edition.With(e.App, e.Pack, retirement{e.Game, e.Game.(pack.DeckFormat), []string{owned, unowned}}, edition.Folder(e.App))
	patched.Service = e.Service
	c.server.Games.Replace(e, patched)
	v.get("collection?card="+owned).sees(ok, "out of play", "167 cards")
	for _, card := range []string{owned, unowned} {
		v.post("collection", "craft", card, "request", card).sees(http.StatusConflict, "that can be crafted", "3000 Shards")
	}
}

func TestALeaderThatLeavesPlayIsNoLongerOffered(t *testing.T) {
	e := tempoFront()
	c, game := newClub(t, e), e.Game.(pack.DeckFormat)
	retired, kept := game.DeckRules().Starters[1].Leader, game.DeckRules().Starters[2].Leader
	v := c.member("North")
	offers := func(leader string) bool {
		return strings.Contains(v.get("decks?new=1").find(`(?s)role="radiogroup"(.*)`), `id="leader-`+leader+`"`)
	}
	for _, starter := range game.DeckRules().Starters {
		if !offers(starter.Leader) {
			t.Errorf("%s is not offered", starter.Leader)
		}
	}
	patched := edition.With(e.App, e.Pack, retirement{e.Game, game, []string{retired}}, edition.Folder(e.App))
	patched.Service = e.Service
	c.server.Games.Replace(e, patched)
	if offers(retired) || !offers(kept) {
		t.Errorf("the retired leader is offered: %t; another is: %t", offers(retired), offers(kept))
	}
}

func TestAPastedListIsMendedLineByLine(t *testing.T) {
	v := newClub(t, tempoFront()).member("North")
	list := "1 Admiral Sura Kade\r\n3x Cinder Recriut\r\n2 Spark Hound"
	fix := v.post("paste", "list", list).sees(ok, "Line 2", "Use Cinder Recruit", "2 / 40 cards").find(`name="fix" value="([^"]+)"`)
	v.post("paste", "list", list, "fix", fix).sees(ok, "5 / 40 cards")
	v.post("paste", "list", v.find(`(?s)id="list"[^>]*>([^<]+)`), "do", "save", "name", "Pasted").isAt("deck?").sees(ok, "Pasted", "5 / 40 cards")
	v.post("paste", "list", "tempofront.v1.AAAA").sees(http.StatusBadRequest, "cannot be used")
}

func TestCosmeticsReachBothTables(t *testing.T) {
	c := newClub(t, tempoFront())
	north, south := c.member("North"), c.member("South")
	buy := func(slot, id string) *visitor {
		return north.post("cosmetics", "do", "buy", "slot", slot, "cosmetic", id, "request", id)
	}
	buy("back", "orbital-back")
	buy("board", "orbital-board").sees(ok, "50 Style Tokens", "Needs 300 Style Tokens")
	if buy("frame", "card-frame"); north.status == ok {
		t.Error("a frame was bought with too little")
	}
	north.post("lobby", "queue", "casual", "deck", starterDeck)
	south.post("lobby", "queue", "casual", "deck", starterDeck).isAt("../join/")
	if wears, faces := north.get("queue").find(`data-wears="([^"]*)"`), south.find(`data-faces="([^"]*)"`); wears != "orbital-back orbital-board" || faces != "orbital-back" {
		t.Errorf("North wears %q and South faces %q", wears, faces)
	}
}

func TestNoFormLeadsOffTheSite(t *testing.T) {
	v := newClub(t, tempoFront()).member("North")
	v.client.CheckRedirect = func(r *http.Request, _ []*http.Request) error {
		if !strings.HasPrefix(r.URL.String(), v.url+"/") {
			t.Errorf("the browser was sent to %s", r.URL)
			return http.ErrUseLastResponse
		}
		return nil
	}
	for _, away := range []string{"//example.org", "https://example.org", `/\example.org`, "../..//example.org"} {
		v.post("theme", "theme", "orbital", "back", away).isAt("home")
		v.get("sign-in?next=" + url.QueryEscape(away)).isAt("home")
	}
}
