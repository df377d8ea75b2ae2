package ashandblood_test

import (
	"fmt"
	"html"
	"regexp"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/ash-and-blood/internal/rules"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/table"
)

func open(t *testing.T) *edition.Edition {
	e, err := edition.Open(ashandblood.App)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func draw(e *edition.Edition, m *dw.Match) string {
	scene := &table.Scene{
		Kit: table.Kit{Theme: e.Pack.Theme("")}, Names: []string{"You", "Rival"}, Mode: "hunt",
		View: m.View(0), Events: m.Events(0), Moves: m.Len(), ToMove: m.ToMove(), Legal: m.Legal(0),
	}
	if m.Over() {
		scene.Outcome = new(m.Outcome())
	}
	var page strings.Builder
	_ = e.App.Screen(scene).Render(&page)
	return page.String()
}

func TestTheBattleExplainsItself(t *testing.T) {
	e := open(t)
	var burner *rules.Card
	for _, c := range e.Game.(rules.Game).Cards {
		if c.Active.Burn != nil && c.Passive.Scorch != nil {
			burner = c
		}
	}
	c := gametest.Start(t, e.Game, dw.Setup{Options: map[string]string{"position": `{"sides":[
		{"armor":2,"lane":[{"card":"` + burner.ID + `","attack":3,"health":5},{"card":"familiar"},{"card":"familiar","tired":true}]},
		{"lane":[{},{"card":"familiar","attack":2,"health":9,"poison":2,"stunned":true}]}]}`}})
	says := func(wanted ...string) {
		t.Helper()
		text := strings.Join(strings.Fields(html.UnescapeString(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(draw(e, c.Match), " "))), " ")
		for _, want := range wanted {
			if !strings.Contains(text, want) {
				t.Errorf("the battle does not say %q:\n%s", want, text)
			}
		}
	}
	name := e.Pack.Theme("").Look(burner.ID).Name
	says("Hits slot 2 foe 9 → 6 self 5 → 3", "foe 9 → 8 and dies", "Poison 2 Stunned", "Tired", "2 armor",
		"Active (1 mana): Burn "+name, fmt.Sprintf("%d damage to Ash Familiar (Burn).", *burner.Active.Burn))
	c.Plays(0, "attack 2", "active")
	says("Ash Familiar attacked slot 2. 1 damage to Ash Familiar. 2 damage to Ash Familiar. Ash Familiar dies.", "Used this turn")
}

func TestEveryFrameHasItsWords(t *testing.T) {
	e, archetypes := open(t), rules.Archetype("").Choices()
	ids := regexp.MustCompile(` id="[^"]*"`)
	for i := range effort.Of(2, 8, 64) {
		c := gametest.Start(t, e.Game, dw.Setup{
			Seed: dw.SeedOf(fmt.Sprint(i)), Options: map[string]string{"deck0": archetypes[i%8], "deck1": archetypes[(i+i/8+3)%8]},
		})
		player, _ := bot.New(e.Game, []string{"rival", "random"}[i%2])
		for !c.Over() {
			move, _ := player.Advise(c.Match, c.ToMove().First())
			c.Plays(c.ToMove().First(), move)
			page, seen := draw(e, c.Match), map[string]bool{}
			if _, lacking, found := strings.Cut(page, "⟦"); found {
				t.Fatalf("the theme lacks %.40s", lacking)
			}
			for _, id := range ids.FindAllString(page, -1) {
				if seen[id] {
					t.Fatalf("%s is there twice", id)
				}
				seen[id] = true
			}
		}
	}
}
