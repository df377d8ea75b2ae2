package journey_test

import (
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/journey"
	"github.com/deckwright/deckwright/internal/pages"
	"github.com/deckwright/deckwright/internal/toy/joust/jousttest"
	"github.com/deckwright/deckwright/internal/vocabulary"
	"github.com/deckwright/deckwright/pack"
)

// A stop is one page, as one visitor sees it.
type stop struct {
	*visitor
	page string
}

// tour gives a club some history, and returns every page in each of its looks.
func (c *club) tour() (stops []stop) {
	visit := func(v *visitor, addresses ...string) {
		for _, page := range addresses {
			stops = append(stops, stop{v, page})
		}
	}
	rules, north, south, east, west := c.rules(), c.member("North"), c.member("South"), c.member("East"), c.member("West of the Long Mountains and the Sea")
	ranked := c.duel("ranked", north, south)
	c.duel("casual", north, west)
	locked := rules.Starters[len(rules.Starters)-1]
	draft := north.post("decks", "leader", locked.Leader, "prefill", "on").isAt("deck?").at
	north.post("support", "subject", "A lost match", "text", "The table went blank.")
	north.post("cosmetics", "do", "buy", "slot", "back", "cosmetic", "orbital-back", "request", "1")
	east.post("lobby", "queue", "ranked", "deck", starterDeck)
	code := west.post("lobby", "queue", "friend", "deck", starterDeck).find(`id="room-code"[^>]*>(\w+)`)
	south.post("practice", "deck", starterDeck)

	card := rules.Cards[slices.IndexFunc(rules.Cards, func(c pack.DeckCard) bool { return !c.Leader && rules.Starters[0].Cards[c.ID] == 0 })].ID
	theme := c.Pack.Theme("")
	list := "1 " + theme.Look(locked.Leader).Name + "\n2 " + theme.Look(card).Name + "x\n1 " + theme.Look(card).Name
	c.stranger().post("register", "name", "Newcomer", "email", "new@example.org", "password", password).post("forgot", "email", "north@example.org")
	mailed := func(to string) string { return "?token=" + c.smtp.Next(c.t, to).Token() }
	visit(c.stranger(), "sign-in", "register", "register?sent=1", "verify"+mailed("new@example.org"), "forgot", "reset"+mailed("north@example.org"), "claim")
	visit(c.newcomer("Newcomer"), "welcome")
	visit(north, "home", "lobby", "practice", "practice?welcome=1", "academy", "friend?code="+code, ranked, "history", "profile", "leaderboard", "season",
		"collection", "collection?cost=1&card="+card, "cosmetics", "decks", "decks?new=1", "deck?id="+starterDeck, draft+"&cost=1", draft+"&cost=1&ask=craft", draft+"&cost=1&ask=share",
		"paste", "paste?code="+url.QueryEscape(list), "settings", "support", "guide?welcome=1", "reference", strings.Replace(ranked, "result", "replay", 1))
	visit(east, "queue")
	visit(west, "queue")
	visit(south, ranked)
	return stops
}

func TestEveryPageServesAnyGameInItsThemesWords(t *testing.T) {
	games := []*edition.Edition{jousttest.Edition(), tempoFront()}
	for _, e := range games[:effort.Of(1, 2, 2)] {
		c := newClub(t, e)
		stops := c.tour()
		for _, theme := range e.Pack.Themes() {
			retired := vocabulary.NewFinder(retiredBy(theme, e))
			for _, s := range stops {
				text := s.post("theme", "theme", theme.ID, "back", s.page).sees(http.StatusOK).text()
				if _, missing, is := strings.Cut(text, "⟦"); is {
					t.Errorf("%s of %s lacks the words for %.40s", s.page, e.Pack.ID, missing)
				}
				for _, use := range retired.Find(text) {
					t.Errorf("%s in %s says %q", s.page, theme.ID, text[max(0, use.From-30):use.To])
				}
				if !strings.Contains(s.markup, "themes/"+theme.ID+".css") {
					t.Errorf("%s does not wear %s", s.page, theme.ID)
				}
			}
		}
		for _, r := range new(journey.Site).Routes() {
			name, isPage := strings.CutPrefix(r.Pattern, "GET /{game}/")
			if isPage && name != "pulse" && name != "cosmetics.css" && !slices.ContainsFunc(stops, func(s stop) bool { return strings.Split(s.page, "?")[0] == name }) {
				t.Errorf("the tour leaves out %s", name)
			}
		}
	}
}

// retiredBy is the words of TempoFront's first theme that another has replaced, and in any other game, its name too.
func retiredBy(theme *pack.Theme, e *edition.Edition) vocabulary.Settings {
	words, first := []string{"player"}, tempoFront().Pack.Theme("")
	for _, term := range []string{"leader", "aspect", "guide", "dominion", "cycle"} {
		if _, has := theme.Terms[term]; has && theme.Word(term) != first.Word(term) {
			words = append(words, first.Word(term))
		}
	}
	if e != tempoFront() {
		words = append(words, "TempoFront", "Shard", "Champion", "Renown", "Cycle", "Field Guide")
	}
	return vocabulary.Settings{Retired: []vocabulary.Retired{{Words: words}}}
}

// A refusal or a rare state is on no tour, so the keys that the code names are looked up too.
func TestEveryKeyInTheCodeHasWords(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	theme, found := tempoFront().Pack.Theme(""), 0
	for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
		source, err := os.ReadFile(file)
		must(t, err)
		for lead, call := range map[string]string{"": `p\.(?:say|words|panel|heading|submit|threshold)\(`, "wrong.": `p\.refusal\(`, "said.": `(?:said\("[a-z-]+"|"said"), `} {
			for _, match := range regexp.MustCompile(call+`"([a-z.-]+)"[,)]`).FindAllSubmatch(source, -1) {
				if found++; theme.Words["journey."+lead+string(match[1])] == "" {
					t.Errorf("%s says %s%s, which has no words", file, lead, match[1])
				}
			}
		}
	}
	if found < 200 {
		t.Errorf("only %d keys were found", found)
	}
}

// signedIn serves the site as if every request came from a visitor in a theme.
func (v *visitor) signedIn(theme string) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Cookie", account.Cookie+"="+v.token+"; theme-"+v.Pack.ID+"="+theme)
		v.server.ServeHTTP(w, r)
	})
}

// alike are the stops that are built from the same parts as another.
var alike = regexp.MustCompile(`^(register\?sent|verify|forgot|reset|claim|practice\?welcome|history|collection$|decks\?new|deck\?id=starter|paste$)|ask=craft`)

// A page of each kind is audited, in the themes by turns. A full run has every page in every theme. The gate has the game's own.
func TestEveryPagePassesTheAudit(t *testing.T) {
	if testing.Short() {
		t.Skip("browser tests do not run with -short")
	}
	browser, err := headless.Start()
	if err != nil {
		t.Skip(err)
	}
	defer browser.Close()
	c, full := newClub(t, tempoFront()), effort.Of(0, 0, 1) == 1
	stops := slices.DeleteFunc(c.tour(), func(s stop) bool {
		return regexp.MustCompile(`^(guide|reference|replay)`).MatchString(s.page) || !full && alike.MatchString(s.page)
	})
	for turn, theme := range c.Pack.Themes() {
		paths := map[*visitor][]string{}
		for i, s := range stops {
			if full || i%len(c.Pack.Themes()) == turn {
				paths[s.visitor] = append(paths[s.visitor], "/"+c.Pack.ID+"/"+s.page)
			}
		}
		for v, own := range paths {
			result, err := pages.Walk(browser, c.Edition, v.signedIn(theme.ID), own, full)
			must(t, err)
			for _, f := range result.Faults {
				t.Errorf("%s in %s at %d: %s (%s)", f.Screen, theme.ID, f.Width, f.Message, f.Code)
			}
		}
	}
}

// TestShootEveryPage only takes pictures, for a person to look at.
func TestShootEveryPage(t *testing.T) {
	if os.Getenv("DECKWRIGHT_SHOTS") == "" {
		t.Skip("DECKWRIGHT_SHOTS names no folder")
	}
	c := newClub(t, tempoFront())
	p, stops := chromium.Open(t, 1280, 800), c.tour()
	for _, theme := range c.Pack.Themes() {
		for i, s := range stops {
			name, _, _ := strings.Cut(s.page, "?")
			if !regexp.MustCompile(os.Getenv("ONLY")).MatchString(theme.ID + "-" + name) {
				continue
			}
			p.Go(c.url + "/health")
			chromium.Eval[bool](p, `(document.cookie = "%s=%s", document.cookie = "theme-%s=%s", localStorage.clear(), true)`, account.Cookie, s.token, c.Pack.ID, theme.ID)
			p.Go(s.address(s.page))
			for _, size := range [][2]int{{390, 844}, {1440, 900}} {
				const tallest = 2000
				p.Resize(size[0], size[1])
				p.Resize(size[0], min(chromium.Eval[int](p, "document.documentElement.scrollHeight"), tallest))
				p.Shoot(theme.ID + "-" + string(rune('a'+i/10)) + string(rune('0'+i%10)) + "-" + name)
			}
		}
	}
}
