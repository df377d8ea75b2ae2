package local_test

import (
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/gametest"
	"github.com/deckwright/deckwright/table"
)

func openLab(t *testing.T, app table.App) *tab {
	b := open(t, app, nil)
	b.lab, b.stored, b.page = true, map[string]string{}, ""
	return b.do("show", "")
}

func (b *tab) known(part string) string {
	return b.find(`(?s)id="known-` + part + `" tabindex="0">(.*?)</pre>`)
}

const twoHands = `{"hands":["3D 5S 8B 10B","9B 9D 10S"]}`

func TestTheLabHandsOverLooksRoundAndStepsBack(t *testing.T) {
	b := openLab(t, xenocide.App)
	b.do("start", "", "seats", "2", "typed.position", `{"hand":1}`).mustRefuse(`unknown field "hand"`)
	b.do("start", "", "seats", "2", "seat1", "person", "seed", "7", "typed.position", twoHands)
	b.do("back", "").mustRefuse("no move to take back")
	dealt := b.known("view")
	if other := b.visit("seat/1").known("view"); other == dealt || !strings.Contains(other, "10S") || strings.Contains(b.html(), "data-move=") {
		t.Errorf("the second seat sees %s", other)
	}
	if view := b.visit("seat/none").known("view"); strings.Contains(view, "10S") || strings.Contains(view, "5S") {
		t.Errorf("the spectator sees %s", view)
	}
	if b.visit("").do("move", "8B pay 10B").find(`id="(hand-over)"`); strings.Contains(b.html(), `id="known`) {
		t.Error("the hand-over holds a view")
	}
	if b.do("reveal", "").do("back", "").do("back", ""); b.known("view") != dealt { // the payment, then the play
		t.Errorf("a step back gave %s", b.known("view"))
	}
}

func TestBotsAloneMoveWhenToldAndASeedRepeatsThem(t *testing.T) {
	var events []string
	for _, revision := range []int{0, 5} {
		b := openLab(t, ashandblood.App)
		b.stored["match"] = fmt.Sprintf(`{"version":1,"revision":%d}`, revision)
		b.do("show", "").do("start", "", "seat0", "random", "seat1", "random", "seed", "again")
		for range 12 {
			b.do("step", "")
		}
		events = append(events, b.do("back", "").known("events"))
		if b.do("clear", "").find(`id="(lab-form)"`); b.stored["profile"] != "" {
			t.Error("the lab made a profile")
		}
	}
	if events[0] != events[1] || !strings.HasPrefix(events[0], "11 ") {
		t.Errorf("the same seed gave\n%s\nand\n%s", events[0], events[1])
	}
}

func TestANewSetUpStartsFromTheLast(t *testing.T) {
	b := openLab(t, xenocide.App).do("start", "", "seats", "2", "seat1", "person", "typed.position", twoHands)
	seed := b.known("seed")
	b.do("clear", "").find(`name="seat1" value="(person)" checked`)
	if got := b.find(`name="seed"[^>]* value="(\w+)"`); got != seed {
		t.Errorf("the seed is %s, not %s", got, seed)
	}
	if got := html.UnescapeString(b.find(`name="typed.position"[^>]*>([^<]*)`)); got != twoHands {
		t.Errorf("the position is %q", got)
	}
}

func TestTwoBotsAreToldApart(t *testing.T) {
	b := openLab(t, tempofront.App).do("start", "", "seat0", "random", "seat1", "random")
	b.find(`class="camp-name" title="(Player 1)"`)
	b.find(`class="camp-name" title="(Player 2)"`)
}

func TestAThemeNeedNotNumberItsPlayers(t *testing.T) {
	b := openLab(t, tempofront.App)
	b.edition.Pack.Theme("").Words["seat.person"] = "Guest"
	b.do("start", "", "seat0", "random", "seat1", "random").find(`class="camp-name" title="(Guest)"`)
}

// Typed text overrides the list, so a deck that came back typed could not be changed there.
func TestAChosenDeckComesBackChosen(t *testing.T) {
	b := openLab(t, tempofront.App).do("start", "", "option.deck0", "raid").do("clear", "")
	b.find(`<option value="(raid)" selected`)
	if typed := b.find(`name="typed.deck0"[^>]*>([^<]*)`); typed != "" {
		t.Errorf("%q is typed in", typed)
	}
}

func TestPlayersCannotTakeMovesBack(t *testing.T) {
	open(t, hearts.App, nil).do("start", "").do("back", "").mustRefuse("cannot be done")
}

type complaint string

func (*complaint) Helper() {}
func (c *complaint) Fatalf(format string, args ...any) {
	*c = complaint(fmt.Sprintf(format, args...))
}

func TestASavedPositionIsATest(t *testing.T) {
	b := openLab(t, hearts.App).do("start", "", "seed", "7", "option.pass", "none", "seat1", "random", "seat2", "random", "seat3", "random")
	text := b.do("move", b.find(`data-move="(\w+)"`)).do("case", "").Download.Text
	path := filepath.Join(t.TempDir(), b.Download.Name)
	for _, c := range []struct{ old, with, says string }{
		{"", "", ""},
		{`"played`, `"dropped`, "the position differs"},
		{`"2C"`, `"AS"`, "move 1: AS is refused"},
		{`"deckwright_case": 1`, `"deckwright_case": 2`, "case format 2"},
	} {
		_ = os.WriteFile(path, []byte(strings.Replace(text, c.old, c.with, 1)), 0o644)
		var said complaint
		if gametest.Saved(&said, b.edition.Game, path); !strings.Contains(string(said), c.says) || (said == "") != (c.says == "") {
			t.Errorf("with %s, the test said %q", c.with, said)
		}
	}
	gametest.Saved(t, b.edition.Game, "testdata/hearts-case-v1.json")
}
