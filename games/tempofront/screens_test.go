package tempofront_test

import (
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/games/tempofront/internal/rules"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

func shipped(t *testing.T) *edition.Edition {
	t.Helper()
	e, err := edition.Open(tempofront.App)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

// drawn renders a node, which must lack no word.
func drawn(t *testing.T, node g.Node) string {
	t.Helper()
	var page strings.Builder
	_ = node.Render(&page)
	if _, rest, lacking := strings.Cut(page.String(), "⟦"); lacking {
		t.Fatalf("the theme lacks %.60s", rest)
	}
	return page.String()
}

func sceneOf(theme *pack.Theme, m *dw.Match, seat dw.Seat, picks ...string) *table.Scene {
	s := &table.Scene{
		Kit: table.Kit{Theme: theme}, Seat: seat, Names: []string{"North", "South"}, Picks: slices.Clone(picks),
		View: m.View(seat), Events: m.Events(seat), Moves: m.Len(), ToMove: m.ToMove(), Legal: m.Legal(seat),
	}
	if m.Over() {
		s.Outcome = new(m.Outcome())
	}
	return s
}

var (
	moveButton = regexp.MustCompile(`data-move="([^"]+)"`)
	pickButton = regexp.MustCompile(`data-pick="([^"]+)" aria-pressed="false"`)
)

// pressable returns every move that some run of presses sends.
func pressable(t *testing.T, e *edition.Edition, m *dw.Match, seat dw.Seat) []string {
	t.Helper()
	var moves []string
	seen := map[string]bool{}
	for queue := [][]string{nil}; len(queue) > 0; queue = queue[1:] {
		s := sceneOf(e.Pack.Theme(""), m, seat, queue[0]...)
		s.Events = nil // the log has no buttons
		page := drawn(t, e.App.Screen(s))
		for _, found := range moveButton.FindAllStringSubmatch(page, -1) {
			moves = append(moves, found[1])
		}
		for _, found := range pickButton.FindAllStringSubmatch(page, -1) {
			picks := append(slices.Clone(s.Picks), found[1])
			refines := strings.HasPrefix(found[1], "do:") || strings.HasPrefix(found[1], "on:") || s.View.(*rules.View).Asks() == rules.AskMulligan
			if key := fmt.Sprint(slices.Sorted(slices.Values(picks))); !seen[key] && (refines || len(queue[0]) == 0) {
				seen[key], queue = true, append(queue, picks)
			}
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(moves)))
}

// playOut plays a random match with each starter, and shows every moment to look.
func playOut(t *testing.T, e *edition.Edition, look func(m *dw.Match)) {
	t.Helper()
	starters := e.Game.(rules.Game).Starters
	player, _ := bot.New(e.Game, "random")
	for i := 0; i < len(starters); i += 2 {
		seed := dw.SeedOf(starters[i].ID)
		m, err := dw.Start(e.Game, dw.Setup{Seats: 2, Seed: seed, Options: map[string]string{"deck0": starters[i].ID, "deck1": starters[(i+1)%len(starters)].ID}})
		for player.Seed(seed); err == nil; {
			if look(m); m.Over() {
				break
			}
			move, _ := player.Advise(m, m.ToMove().First())
			err = m.Play(m.ToMove().First(), move)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestTheButtonsAreTheLegalMoves(t *testing.T) {
	e := shipped(t)
	tried := map[string]bool{}
	playOut(t, e, func(m *dw.Match) {
		if m.Over() {
			return
		}
		seat, novel := m.ToMove().First(), false
		view, legal := m.View(seat).(*rules.View), m.Legal(seat)
		for _, move := range legal {
			a, _ := view.Action(move)
			shape := fmt.Sprint(view.Asks(), a.Kind, a.FromReserve, a.Source.Holds(), a.To.Holds(), len(a.Targets), a.Front != rules.NoFront)
			novel, tried[shape] = novel || !tried[shape], true
		}
		if !novel {
			return
		}
		if got := pressable(t, e, m, seat); !slices.Equal(got, slices.Sorted(slices.Values(legal))) {
			t.Fatalf("the buttons send\n%q\nbut the legal moves are\n%q", got, legal)
		}
		for _, move := range legal {
			s := sceneOf(e.Pack.Theme(""), m, seat)
			if s.Hint, s.Events = move, nil; !strings.Contains(drawn(t, e.App.Screen(s)), `data-move="`+move+`" data-hinted`) {
				t.Fatalf("a hint of %q lights nothing", move)
			}
		}
	})
	if len(tried) < 25 {
		t.Errorf("only %d shapes of move came up", len(tried))
	}
}

func TestEveryMoveIsToldInEveryTheme(t *testing.T) {
	e := shipped(t)
	themes := e.Pack.Themes()
	playOut(t, e, func(m *dw.Match) {
		s := sceneOf(themes[m.Len()%len(themes)], m, dw.Seat(m.Len()%3-1))
		if told := drawn(t, e.App.Narrate(s)); !strings.Contains(told, "<li>") {
			t.Fatalf("nothing is said of %v", s.Latest())
		}
		if m.Over() || m.Len()%10 == 0 {
			drawn(t, e.App.Screen(s))
		}
	})
	for _, why := range rules.Refusals() {
		drawn(t, table.Kit{Theme: themes[0]}.Say("why."+string(why)))
	}
}

func TestEveryModeHasItsOwnWords(t *testing.T) {
	e := shipped(t)
	for _, c := range e.Game.(rules.Game).Cards {
		if c.Type != rules.Tactic && c.Type != rules.Entity || !strings.Contains(fmt.Sprint(e.Pack.Theme("").Rules(c.ID)), "hoose one") {
			continue
		}
		position := fmt.Sprintf(`{"sides": [{"hand": [%q], "deck": ["013"], "entities": [{"card": "013"}]}, {"entities": [{"card": "013"}]}]}`, c.ID)
		m, err := dw.Start(e.Game, dw.Setup{Seats: 2, Options: map[string]string{"position": position}})
		if err != nil {
			t.Fatal(err)
		}
		for range 2 { // the play, and its window
			_ = m.Play(m.ToMove().First(), m.Legal(m.ToMove().First())[0])
		}
		for _, theme := range e.Pack.Themes() {
			if page := drawn(t, e.App.Screen(sceneOf(theme, m, 0))); !strings.Contains(page, `"mode 2"`) || strings.Contains(page, "<span>Choice 1") {
				t.Errorf("the modes of %s are not worded in %s", c.ID, theme.ID)
			}
		}
	}
}

func TestThePromptFitsWhatIsPicked(t *testing.T) {
	e := shipped(t)
	const position = `{"sides": [
		{"hand": ["029", "030"], "deck": ["013"], "entities": [{"card": "038"}, {"card": "013", "at": "lv", "spent": true}]},
		{"entities": [{"card": "013", "stunned": true}, {"card": "013", "at": "cs"}, {"card": "013", "at": "rv", "vitality": 9}]}]}`
	for _, c := range []struct {
		why, pick  string
		moves      []string
		has, lacks string
	}{
		{"Pass does not take the place of Back", "at:1cv", nil, `id="unpick"`, `id="pass"`},
		{"a status is explained without the inspector", "at:1cv", nil, `(?s)<dialog id="standing".*It still hits back.*</dialog><dialog id="settings"`, `id="details-of-pick"[^>]*data-inspect`},
		{"a verb whose places are lit is no button", "at:0lv", nil, `<span class="priced">`, `data-pick="do:`},
		{"a Structure has no Strike Time", "at:0cv", nil, "Cannot Strike", `Strike</[a-z]+>: 3`},
		{"a Front shows its toll", "hand:029:0", nil, `(?s)>2 fall<.*>3 damage<`, "1 falls"},
		{"only the chosen mode is asked about", "", []string{"play 030", "decline", "mode 1"}, `class="asking-note">Deal 6 damage to an enemy.</p>`, `class="asking-note">Choose one`},
	} {
		m, err := dw.Start(e.Game, dw.Setup{Seats: 2, Options: map[string]string{"position": position}})
		for _, move := range c.moves {
			if err == nil {
				err = m.Play(m.ToMove().First(), move)
			}
		}
		if err != nil {
			t.Fatal(err)
		}
		page := drawn(t, e.App.Screen(sceneOf(e.Pack.Theme(""), m, 0, c.pick)))
		if has, lacks := regexp.MustCompile(c.has).MatchString(page), !regexp.MustCompile(c.lacks).MatchString(page); !has || !lacks {
			t.Errorf("%s: has %s is %v, and lacks %s is %v", c.why, c.has, has, c.lacks, lacks)
		}
	}
}

func newProfile(t *testing.T, e *edition.Edition) (table.Profile, *table.Page) {
	t.Helper()
	p, err := e.App.Life.Open(e.Game, nil)
	if err != nil {
		t.Fatal(err)
	}
	return p, &table.Page{Kit: table.Kit{Theme: e.Pack.Theme("")}, Name: "play/0"}
}

func TestTheGuideSaysWhatTheRulesDo(t *testing.T) {
	e := shipped(t)
	p, page := newProfile(t, e)
	// These are the answers that each check's explanation gives. Only the first try counts.
	for _, answer := range []string{"behind 0", "level 1", "split 2", "spread 0", "denied 1", "countered 0", "open 0", "held 1", "held 0"} {
		if err := p.Act(page, "answer "+answer); err != nil {
			t.Fatal(err)
		}
	}
	if summary := p.Summary(page.Kit); !strings.HasSuffix(summary, "8 of 8") {
		t.Errorf("the profile says %q", summary)
	}
}

func TestADecklistIsPlayedOrEveryFaultIsWorded(t *testing.T) {
	e := shipped(t)
	p, page := newProfile(t, e)
	name := func(id string) string { return page.Theme.Look(id).Name }
	for list, faults := range map[string][]string{
		"":                           {"needs a Champion"},
		"013x999 014x999":            {"far longer"},
		"013 014":                    {"names no Champion", "has 2 cards", "at least 12 Allies"},
		"002 013x4 t01 nonesuch 039": {"4 copies of " + name("013"), name("013") + " is Force", "no Tokens", "numbered nonesuch", "Structure cards"},
	} {
		page.Form = map[string]string{"list0": list}
		if p.Act(page, "deck list") != nil || p.Act(page, "begin") == nil {
			t.Fatalf("%q was not kept, or was played", list)
		}
		for _, fault := range faults {
			if !strings.Contains(drawn(t, p.Page(page)), fault) {
				t.Errorf("%q is not told %q", list, fault)
			}
		}
	}
	legal := e.Game.(rules.Game).Starters[3].Deck().String()
	page.Form = map[string]string{"list0": strings.ReplaceAll(legal, " ", "\n")}
	if err := p.Act(page, "begin"); err != nil || page.Start.Options["deck0"] != legal {
		t.Fatalf("a legal list gave %v and %+v", err, page.Start)
	}
	if brought := e.App.Decks(page.Kit, e.Game, p); brought[0].Option != legal {
		t.Errorf("a room is offered %+v first", brought[0])
	}
}

func TestAStoredProfile(t *testing.T) {
	e := shipped(t)
	v1, err := os.ReadFile("testdata/profile-v1.json")
	if err != nil {
		t.Fatal(err)
	}
	p, err := e.App.Life.Open(e.Game, v1)
	if again, _ := json.Marshal(p); err != nil || string(again)+"\n" != string(v1) {
		t.Errorf("it came back as %s (%v)", again, err)
	}
	for _, damaged := range []string{`[]`, `{"rival":"nobody"}`, `{"won":1}`} {
		if _, err := e.App.Life.Open(e.Game, json.RawMessage(damaged)); err == nil {
			t.Errorf("%s was opened", damaged)
		}
	}
}
