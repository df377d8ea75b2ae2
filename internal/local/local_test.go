package local_test

import (
	"encoding/json"
	"errors"
	"html"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/table"
)

// A tab does what the browser script does: it sends what is stored, and stores the reply.
type tab struct {
	t        testing.TB
	edition  *edition.Edition
	stored   map[string]string
	page     string
	revision int
	lab      bool
	local.Response
}

func open(t testing.TB, app table.App, stored map[string]string) *tab {
	e, err := edition.Open(app)
	if err != nil {
		t.Fatal(err)
	}
	if stored == nil {
		stored = map[string]string{}
	}
	return (&tab{t: t, edition: e, stored: stored}).do("show", "")
}

func (b *tab) do(action, move string, form ...string) *tab {
	r := local.Request{Do: action, Move: move, Stored: b.stored, Page: b.page, Revision: b.revision, Entropy: strings.Repeat("ab", 32)}
	r.Form = map[string]string{}
	for pair := range slices.Chunk(form, 2) {
		r.Form[pair[0]] = pair[1]
	}
	if b.lab {
		b.Response = local.HandleLab(b.edition, r)
	} else {
		b.Response = local.Handle(b.edition, r)
	}
	maps.Copy(b.stored, b.Store)
	_ = json.Unmarshal([]byte(b.find(`data-revision="(\d+)"`)), &b.revision)
	if b.Page != nil {
		b.page = *b.Page
	}
	return b
}

func (b *tab) html() string { return b.Frames[len(b.Frames)-1].HTML }

func (b *tab) find(pattern string) string {
	b.t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(b.html())
	if match == nil {
		b.t.Fatalf("the frame has no %s; its notice is %q", pattern, b.notice())
	}
	return html.UnescapeString(match[1])
}

func (b *tab) notice() string {
	return html.UnescapeString(regexp.MustCompile(`role="alert">(.*?)</p>`).FindStringSubmatch(b.html())[1])
}

func (b *tab) mustRefuse(says string) {
	b.t.Helper()
	if len(b.Store) > 0 || b.Download != nil || !strings.Contains(b.notice(), says) {
		b.t.Errorf("want a refusal that says %q, got %q, storing %.60v", says, b.notice(), b.Store)
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	lifeless := xenocide.App
	lifeless.Life = nil
	b := open(t, lifeless, nil).do("start", "")
	b.do("move", "yield").mustRefuse("may not yield")
	b.do("start", "").mustRefuse("under way")
	b.do("leave", "").mustRefuse("under way")
	b.do("record", "").mustRefuse("sealed")
	b.do("act", "open").mustRefuse("no profile")
	b.do("dance", "").mustRefuse("cannot be done")
	b.revision--
	b.do("concede", "").mustRefuse("another tab")
	b.Response = local.Handle(b.edition, local.Request{Do: "start"})
	b.mustRefuse("entropy")
}

func TestTheRecordOpensAtTheEnd(t *testing.T) {
	b := open(t, xenocide.App, nil).do("start", "").do("concede", "")
	for _, form := range []string{"record", "notation"} {
		if _, err := dw.Replay(b.do(form, "").Download.Text, b.edition.Game); err != nil {
			t.Errorf("%s: %v", form, err)
		}
	}
}

func TestABadSaveIsSetAsideAloneAndExplained(t *testing.T) {
	sound := open(t, ashandblood.App, nil).do("act", "battle hunt").stored
	for _, bad := range []struct{ slot, old, with, says string }{
		{"match", `"record"`, `"record`, "corrupt"},
		{"match", `seats 2`, `seats 3`, "takes 2 seats"},
		{"match", `"rival"]`, `"rival",""]`, "seats are not those"},
		{"match", `{`, strings.Repeat(" ", local.MaxSave) + "{", "larger than"},
		{"profile", `"packs":3`, `"packs":-3`, "impossible number"},
		{"profile", `"owned"`, `"lost"`, "no collection"},
		{"profile", `"profile":`, `"profile":null,"x":`, "corrupt"},
	} {
		stored := maps.Clone(sound)
		stored[bad.slot] = strings.Replace(stored[bad.slot], bad.old, bad.with, 1)
		b := open(t, ashandblood.App, stored)
		if len(b.SetAside) != 1 || b.SetAside[0] != bad.slot || len(b.Store) != 1 || !strings.Contains(b.notice(), bad.says) {
			t.Errorf("%s with %.30q: set aside %v, notice %q", bad.slot, bad.with, b.SetAside, b.notice())
		}
	}
}

func TestANewerSaveIsLeftAloneUntilThePlayerSaysOtherwise(t *testing.T) {
	for slot, field := range map[string]string{"match": `"version":`, "profile": `"profile_version":`} {
		b := open(t, ashandblood.App, nil).do("act", "battle hunt")
		b.stored[slot] = strings.Replace(b.stored[slot], field+"1", field+"2", 1)
		for _, do := range []string{"show", "concede"} {
			if b.do(do, "").find(`(from a newer version)`); len(b.Store)+len(b.SetAside) > 0 {
				t.Errorf("%s stored %v", do, b.Store)
			}
		}
		if b.do("afresh", ""); len(b.SetAside) != 1 || b.SetAside[0] != slot || !strings.Contains(b.notice(), "kept aside") {
			t.Errorf("%s: set aside %v, notice %q", slot, b.SetAside, b.notice())
		}
	}
}

func TestAMatchIsSettledExactlyOnce(t *testing.T) {
	b := open(t, ashandblood.App, nil).do("act", "battle hunt")
	unpaid, other := b.stored["profile"], open(t, ashandblood.App, b.stored)
	losses := func() string { return regexp.MustCompile(`"losses":\d+`).FindString(b.stored["profile"]) }
	b.do("concede", "").do("show", "")
	if other.do("concede", "").mustRefuse("another tab"); losses() != `"losses":1` {
		t.Errorf("after two tabs and a reload: %s", losses())
	}
	b.stored["profile"] = unpaid // the page died between its two writes
	if b.do("show", "").do("show", ""); losses() != `"losses":1` {
		t.Errorf("after a lost write: %s", losses())
	}
	first := b.stored["match"]
	if b.do("again", "").do("concede", ""); losses() != `"losses":2` {
		t.Errorf("after a second Hunt: %s", losses())
	}
	b.stored["match"] = first // full storage kept the older match
	if b.do("show", "").do("act", "battle bot").do("concede", ""); losses() != `"losses":2` {
		t.Errorf("after an old Hunt came back, and Local PvP: %s", losses())
	}
}

// purse is a profile whose version 1 counted in pounds, 2 in shillings and 3 in pence.
type purse struct{ Coins int }

func (p *purse) Page(*table.Page) g.Node       { return g.Textf("%d pence", p.Coins) }
func (p *purse) Act(*table.Page, string) error { return nil }
func (p *purse) Settle(table.Result)           {}
func (p *purse) Summary(table.Kit) string      { return "" }

func TestProfilesMigrateStepByStep(t *testing.T) {
	app := hearts.App
	app.Life = &table.Life{
		Version: 3,
		Open: func(_ dw.Game, stored json.RawMessage) (table.Profile, error) {
			p := new(purse)
			_ = json.Unmarshal(stored, p)
			return p, nil
		},
		Migrate: func(from int, stored json.RawMessage) (json.RawMessage, error) {
			var p purse
			if _ = json.Unmarshal(stored, &p); p.Coins < 0 {
				return nil, errors.New("a debt")
			}
			return json.Marshal(purse{p.Coins * map[int]int{1: 20, 2: 12}[from]})
		},
	}
	b := open(t, app, map[string]string{"profile": `{"version":1,"profile_version":1,"profile":{"Coins":2}}`})
	if b.do("act", "").do("show", ""); b.find(`(\d+) pence`) != "480" || !strings.Contains(b.stored["profile"], `"profile_version":3`) {
		t.Errorf("it became %s", b.stored["profile"])
	}
	if b = open(t, app, map[string]string{"profile": `{"version":1,"profile_version":2,"profile":{"Coins":-1}}`}); len(b.SetAside) != 1 {
		t.Errorf("a failed migration gave %q", b.notice())
	}
}

// The fixtures are never rewritten: what players have stored must open for good.
func TestSavesOfVersion1StillOpen(t *testing.T) {
	for name, app := range map[string]table.App{"hearts": hearts.App, "xenocide": xenocide.App, "ash-and-blood": ashandblood.App} {
		var stored map[string]string
		text, _ := os.ReadFile("testdata/" + name + "-v1.json")
		code, _ := os.ReadFile("testdata/" + name + "-v1.txt")
		_ = json.Unmarshal(text, &stored)
		for _, b := range []*tab{open(t, app, stored), open(t, app, nil).do("restore", "", "previewed", string(code))} {
			b.page = ""
			if b.do("hint", ""); b.notice() != "" || !strings.Contains(b.html(), `id="hand"`) || name == "ash-and-blood" && !strings.Contains(b.stored["profile"], `"packs":2`) {
				t.Errorf("%s: %s", name, b.notice())
			}
		}
	}
}

func TestFramesHoldNoHiddenCard(t *testing.T) {
	var frames []string
	for _, hidden := range []string{`"9B 9D 10S"],"gathering":"10V ...","pantheon":"LV LB ..."}`, `"1B 2B 2S"],"gathering":"1S ...","pantheon":"LV LS ..."}`} {
		b := open(t, xenocide.App, nil)
		m, err := dw.Start(b.edition.Game, dw.Setup{Seats: 2, Seed: dw.SeedOf(hidden), Options: map[string]string{"position": `{"hands":["3D 5S 8B",` + hidden}})
		if err != nil {
			t.Fatal(err)
		}
		save, _ := json.Marshal(map[string]any{"version": 1, "record": m.Record(), "bots": []string{"", "greedy"}})
		b.stored["match"], b.page = string(save), "match"
		frames = append(frames, b.do("hint", "").html())
	}
	if frames[0] != frames[1] || !strings.Contains(frames[0], "Try this") {
		t.Error("two descents that differ only in hidden cards look different, or show no hint")
	}
}

func TestTheRivalsTurnComesAFrameAtATime(t *testing.T) {
	b := open(t, ashandblood.App, nil).do("act", "battle hunt")
	for range 4 {
		b.do("move", "end")
	}
	if len(b.Frames) < 3 {
		t.Fatalf("the rival's fourth turn has %d frames", len(b.Frames))
	}
	for i, frame := range b.Frames {
		if offers := strings.Contains(frame.HTML, "data-move="); offers != (i == len(b.Frames)-1) {
			t.Errorf("frame %d of %d offers moves: %v", i+1, len(b.Frames), offers)
		}
	}
}
