package cosmicgrimdark_test

import (
	"fmt"
	"html"
	"os"
	"regexp"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	cosmicgrimdark "github.com/deckwright/deckwright/games/cosmic-grimdark"
	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/table"
)

func open(t *testing.T) *edition.Edition {
	e, err := edition.Open(cosmicgrimdark.App)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

var (
	tags = regexp.MustCompile(`<[^>]*>`)
	ids  = regexp.MustCompile(` id="[^"]*"`)
)

// render fails if the theme lacks a word of the page, or the page repeats an id.
func render(t *testing.T, node g.Node) string {
	t.Helper()
	var page strings.Builder
	_ = node.Render(&page)
	if _, lacking, found := strings.Cut(page.String(), "⟦"); found {
		t.Fatalf("the theme lacks %.40s", lacking)
	}
	seen := map[string]bool{}
	for _, id := range ids.FindAllString(page.String(), -1) {
		if seen[id] {
			t.Fatalf("%s is there twice", id)
		}
		seen[id] = true
	}
	return page.String()
}

func draw(t *testing.T, e *edition.Edition, m *dw.Match, hint string) string {
	t.Helper()
	scene := &table.Scene{
		Kit: table.Kit{Theme: e.Pack.Theme("")}, Names: []string{"You"}, Mode: "guided", Hint: hint,
		View: m.View(0), Events: m.Events(0), Moves: m.Len(), ToMove: m.ToMove(), Legal: m.Legal(0),
	}
	if m.Over() {
		scene.Outcome = new(m.Outcome())
	}
	return render(t, e.App.Screen(scene))
}

// mustSay compares without spaces, which the stylesheet supplies in places.
func mustSay(t *testing.T, page string, wanted ...string) {
	t.Helper()
	text := html.UnescapeString(tags.ReplaceAllString(page, ""))
	for _, want := range wanted {
		if !strings.Contains(strings.ReplaceAll(text, " ", ""), strings.ReplaceAll(want, " ", "")) {
			t.Errorf("the page does not say %q:\n%s", want, text)
		}
	}
}

func TestTheFightExplainsItself(t *testing.T) {
	e := open(t)
	c := gametest.Start(t, e.Game, dw.Setup{Options: map[string]string{"position": `{"room":9,"here":"cinder-hound","health":4,"eldritch":30,
		"chain":1,"last":"flame","hand":["rose-window","black-sun","gaping-rift"],"block":0}`}})
	page := draw(t, e, c.Match, "")
	mustSay(t, page, "Next link Crystal ×1.5", "×1.5 3 damage 6 Block", "15 damage +1 Eldritch", "Its intent Strike 10 damage",
		"If you end now: −10 Health you die", "At 50: foes hit +2", "weak to Void ×1.5")
	lit := regexp.MustCompile(`id="hold-([a-z-]*)"[^>]*data-lit`).FindAllStringSubmatch(page, -1)
	if len(lit) != 2 || lit[0][1] != "rose-window" || lit[1][1] != "gaping-rift" {
		t.Errorf("the lit cards are %q", lit)
	}
	c.Plays(0, "play rose-window")
	mustSay(t, draw(t, e, c.Match, ""), "If you end now: 6 blocked −4 Health you die", "link 2: 3 damage, 6 Block.")
	c.Plays(0, "end")
	mustSay(t, draw(t, e, c.Match, ""), "Killed by Cinder Hound", "The Orchard, room 3 of 6", "The last blow was Strike, for 4 Health", "53 of 56 health left")
}

func TestEveryFrameHasItsWordsAndOffersItsMove(t *testing.T) {
	e := open(t)
	for i := range effort.Of(2, 4, 80) {
		options := []map[string]string{nil, {"profile": "full", "depth": "5"}}[i/4%2]
		c := gametest.Start(t, e.Game, dw.Setup{Seed: dw.SeedOf(fmt.Sprint(i)), Options: options})
		player, _ := bot.New(e.Game, []string{"random", "greedy", "chain-blind", "smart"}[i%4])
		for !c.Over() {
			move, _ := player.Advise(c.Match, 0)
			if !strings.Contains(draw(t, e, c.Match, move), `data-move="`+move+`" data-hinted`) {
				t.Fatalf("nothing on the screen is marked for the hint %s", move)
			}
			c.Plays(0, move)
		}
		draw(t, e, c.Match, "")
	}
}

func TestEveryEncounterHasAClosingBeat(t *testing.T) {
	e := open(t)
	words := e.Pack.Theme("").Words
	for _, c := range e.Game.(rules.Game).Cards {
		var keys []string
		switch {
		case c.Type.Fights():
			keys = []string{"beat." + c.ID, "signature." + c.ID}
		case c.Type == rules.Shrine || c.Type == rules.Pedlar:
			keys = []string{"beat." + c.ID}
		}
		for n := range c.Choices {
			if keys = append(keys, fmt.Sprint("choice.", c.ID, ".", n+1)); c.Type == rules.Event {
				keys = append(keys, fmt.Sprint("beat.", c.ID, ".", n+1))
			}
		}
		for _, key := range keys {
			if words[key] == "" {
				t.Errorf("the theme lacks %s", key)
			}
		}
	}
}

func member(t *testing.T, e *edition.Edition, stored []byte) (table.Profile, func(name string) string) {
	profile, err := e.App.Life.Open(e.Game, stored)
	if err != nil {
		t.Fatal(err)
	}
	return profile, func(name string) string {
		return render(t, profile.Page(&table.Page{Kit: table.Kit{Theme: e.Pack.Theme("")}, Name: name, Date: "2026-12-25", Canon: e.Canon()}))
	}
}

func TestTheGuildhallShowsWhatIsEarned(t *testing.T) {
	stored, _ := os.ReadFile("testdata/member-v1.json")
	_, visit := member(t, open(t), stored)
	mustSay(t, visit("home"), "Level 5: Second", "84 Gold", "27 Souls", "Your best: room 12 of 19", "9% more. You heal 25% less.")
	mustSay(t, visit("boons"), "Equipped", "Replace Yew Sleep", "Unlock for 15 Souls")
	mustSay(t, visit("relics"), "Can turn up below")
	mustSay(t, visit("provisions"), "Packed Sell for 40 Gold")
	mustSay(t, visit("ranks"), "Depth 2: open", "Depth 3: shut")
	mustSay(t, visit("codex"), "Void Wraith", "Not yet met")
	if page := visit("codex/noon-lion"); strings.Contains(page, "Noon Lion") {
		t.Error("the codex shows a foe that was never met")
	}
}

func TestEveryCitationLeadsToItsPassage(t *testing.T) {
	e := open(t)
	var cited []string
	for _, c := range e.Game.(rules.Game).Cards {
		if c.Type.Fights() || c.Type == rules.Relic || c.Type == rules.Figure {
			cited = append(cited, c.ID)
		}
	}
	_, visit := member(t, e, []byte(`{"met":["`+strings.Join(cited, `","`)+`"]}`))
	for _, id := range cited {
		link := regexp.MustCompile(`<blockquote>(.*)</blockquote>.*id="to-passage" href="#(.*?)"`).FindStringSubmatch(visit("codex/" + id))
		if link == nil || !strings.Contains(visit(link[2]), "<mark>"+link[1]+"</mark>") {
			t.Errorf("%s has no citation, or its chapter does not mark it: %q", id, link)
		}
	}
	if books := strings.Count(visit("chronicles"), `id="book-`); books != 8 {
		t.Errorf("the shelf has %d books", books)
	}
}

func TestTheDelveOfTheDayIsTheSameForEveryone(t *testing.T) {
	e := open(t)
	stored, _ := os.ReadFile("testdata/member-v1.json")
	plan := func(stored []byte, date string) string {
		profile, _ := member(t, e, stored)
		page := &table.Page{Date: date}
		if err := profile.Act(page, "begin daily"); err != nil || page.Start.Seed == "" {
			t.Fatal(err, page.Start)
		}
		return fmt.Sprint(*page.Start)
	}
	if today := plan(nil, "2027-01-01"); today != plan(stored, "2027-01-01") || today == plan(nil, "2027-01-02") {
		t.Errorf("the plan %s differs between members, or not between days", today)
	}
}

func TestAnIntentShowsItsWholeAndTrueNumbers(t *testing.T) {
	e := open(t)
	c := gametest.Start(t, e.Game, dw.Setup{Options: map[string]string{"position": `{"here":"tallow-angel","health":1}`}})
	mustSay(t, draw(t, e, c.Match, ""), "Wick and Sword 15 damage +4 Stress") // it melts by 2 first, and the Strike alone would kill
}
