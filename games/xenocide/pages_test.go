package xenocide_test

import (
	"fmt"
	"html"
	"maps"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/games/xenocide/internal/measured"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *edition.Edition {
	e, err := edition.Open(xenocide.App)
	must(t, err)
	return e
}

var (
	tag    = regexp.MustCompile(`<[^>]*>`)
	inline = regexp.MustCompile(`</?span[^>]*>`)
	spoken = regexp.MustCompile(` (?:title|aria-label)="([^"]*)"`)
	state  = regexp.MustCompile(`data-revision="(\d+)" data-picks="\[(.*?)\]"`)
	button = regexp.MustCompile(`data-move="([^"]*)"`)
)

// textOf returns all that markup shows or speaks.
func textOf(markup string) string {
	text := tag.ReplaceAllString(markup, " ")
	for _, label := range spoken.FindAllStringSubmatch(markup, -1) {
		text += " " + label[1]
	}
	return html.UnescapeString(text)
}

// A visitor keeps what a browser would.
type visitor struct {
	t       *testing.T
	edition *edition.Edition
	here    local.Request
	frame   string
}

func visit(t *testing.T) *visitor {
	e := open(t)
	e.App.Bots = []string{"greedy"} // for quick hints
	v := &visitor{t: t, edition: e, here: local.Request{Stored: map[string]string{}, Entropy: strings.Repeat("5e", 32)}}
	v.do("show", "")
	return v
}

func (v *visitor) do(what, move string, picks ...string) {
	r := v.here
	r.Do, r.Move, r.Picks = what, move, picks
	response := local.Handle(v.edition, r)
	if maps.Copy(v.here.Stored, response.Store); response.Page != nil {
		v.here.Page = *response.Page
	}
	v.frame = response.Frames[len(response.Frames)-1].HTML
	_, _ = fmt.Sscan(state.FindStringSubmatch(v.frame)[1], &v.here.Revision)
}

func (v *visitor) goTo(page string) {
	v.here.Page = page
	v.do("show", "")
}

func (v *visitor) text() string {
	return strings.Join(strings.Fields(html.UnescapeString(tag.ReplaceAllString(inline.ReplaceAllString(v.frame, ""), " "))), " ")
}

func (v *visitor) sees(phrases ...string) {
	v.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(v.text(), phrase) {
			v.t.Fatalf("#%s does not say %q:\n%.3000s", v.here.Page, phrase, v.text())
		}
	}
}

// commit presses the first button that moves.
func (v *visitor) commit() {
	v.do("move", html.UnescapeString(button.FindStringSubmatch(v.frame)[1]))
}

func (v *visitor) followHints() {
	for !strings.Contains(v.frame, `id="ending"`) {
		v.do("hint", "")
		v.commit()
	}
}

func TestTheGuidedDescentTeachesEachRuleAndCanBeWon(t *testing.T) {
	v := visit(t)
	v.do("act", "guided")
	for _, step := range []struct{ picks, before, chosen, after string }{
		{"7V", "Bring Brown Jenkin's Dominion to 0", "Void lowers this Strike", "Strike 10 − bank 7: 3 due."},
		{"4S", "Swarm doubles the Ruin", "The bank still stands", "Swarm raised the Ruin from 4 to 8."},
		{"5D", "only Dream deals", "Exactly 0 captures it", "Brown Jenkin was captured"},
		{"1B 9V", "A 1 joins any other", "Blood feeds the Gathering", "Strike 10 − bank 10: 0 due."},
		{"5B 5S", "Equal ranks go together", "denies its own Force", "Swarm was denied: the Ruin stayed at 10."},
	} {
		picks := strings.Fields(step.picks)
		if v.sees(step.before); strings.Count(v.frame, "data-asked") != len(picks) {
			t.Fatalf("the guide does not point at %s", step.picks)
		}
		v.do("show", "", picks...)
		v.sees(step.chosen)
		v.commit()
		v.sees(step.after)
	}
	v.sees("That is every rule")
	v.followHints()
	v.sees("The Pantheon is empty")
	if v.goTo("reckoning"); strings.Count(v.text(), "None yet") != 5 {
		t.Errorf("the guided descent was counted: %s", v.text())
	}
}

func TestTheGuideFollowsASeatThatLeavesTheScript(t *testing.T) {
	v := visit(t)
	v.do("act", "guided")
	v.do("move", "8D")
	v.sees("Now meet the Strike")
	v.commit()
	if strings.Contains(v.frame, "data-asked") || !strings.Contains(v.frame, `id="guide"`) {
		t.Errorf("off the script, the guide says: %.1200s", v.text())
	}
}

func TestResultsStandBesideTheBotsAndPastedOnesDoNotCount(t *testing.T) {
	v := visit(t)
	wins, medal := 0, ""
	for descent := range 4 {
		v.here.Entropy = strings.Repeat(fmt.Sprint(descent), 64)
		v.do("start", "")
		if v.followHints(); strings.Contains(v.frame, `id="medal"`) {
			wins, medal = wins+1, regexp.MustCompile(`(\w+) medal, reinforced`).FindStringSubmatch(v.text())[1]
		}
		v.do("leave", "")
	}
	text, err := os.ReadFile("testdata/reinforced.record")
	must(t, err)
	v.here.Form = map[string]string{"pasted": string(text)}
	v.do("paste", "")
	v.goTo("archive")
	v.sees("Pasted")
	v.goTo("reckoning")
	figures, _ := measured.For(v.edition.Pack.GameplayHash)
	v.sees(fmt.Sprintf("Alone, reinforced %d%% %d of 4 %.0f%% of 10,000", 25*wins, wins, 100*figures.Wins["solo"].Value))
	if wins == 0 || strings.Count(v.text(), medal+" × 0") != 1 {
		t.Errorf("after %d wins the medals are: %s", wins, v.text())
	}
}

func TestTheTomesWorkEveryExample(t *testing.T) {
	v := visit(t)
	v.goTo("tomes")
	v.sees("Swarm raised the Ruin from 6 to 12.", "Skipped (hand full, 7 of 7): Seat 2 ×3", "3 draws lost (Gathering empty)",
		"Brown Jenkin was captured", "10 Ruin: Dominion 40 → 30.", "4 Ruin: Dominion 13 → 9. Strike 10 − bank 7: 3 due.", "Strike 10 − bank 8: 2 due.")
}

func TestThePantheonShowsWhatWasMeasured(t *testing.T) {
	v := visit(t)
	v.goTo("pantheon")
	figures, _ := measured.For(v.edition.Pack.GameplayHash)
	// The Lore says that Cthulhu ranks first, and that Azathoth takes more in blows.
	v.sees(fmt.Sprintf("Cost to put down %.1f %.1f played, ranking 1 of 12", figures.Cost["GS"].Value, figures.Played["GS"].Value))
	if paid := func(id string) float64 { return figures.Cost[id].Value - figures.Played[id].Value }; paid("GV") <= paid("GS") {
		t.Errorf("Azathoth is paid %.1f, and Cthulhu %.1f", paid("GV"), paid("GS"))
	}
}

func TestTheFirstProfileStillOpens(t *testing.T) {
	e := open(t)
	stored, err := os.ReadFile("testdata/profile-v1.json")
	must(t, err)
	profile, err := xenocide.App.Life.Open(e.Game, stored)
	must(t, err)
	for page, phrases := range map[string][]string{"reckoning": {"38% 3 of 8", "Bronze × 2"}, "scorekeeper": {"has freed Void", "13 / 20", "3 due"}} {
		var frame strings.Builder
		must(t, profile.Page(&table.Page{Kit: table.Kit{Theme: e.Pack.Theme("")}, Name: page}).Render(&frame))
		(&visitor{t: t, frame: frame.String()}).sees(phrases...)
	}
	for _, damaged := range []string{`[]`, `{"results":null}`, `{"results":{"solo":{"played":1,"won":2}}}`} {
		if _, err := xenocide.App.Life.Open(e.Game, []byte(damaged)); err == nil {
			t.Errorf("%s was opened", damaged)
		}
	}
}

func TestTheScorekeeperRefusesAndUndoes(t *testing.T) {
	v := visit(t)
	v.goTo("scorekeeper")
	for _, entry := range []string{"face LB", "4V", "4V"} {
		v.do("act", "enter "+entry)
	}
	v.sees("That cannot happen now", "16 / 20")
	v.do("act", "enter 8S")
	v.sees("Brown Jenkin is captured", "Which entity is turned up?")
	v.do("act", "enter afresh")
	v.do("act", "undo")
	v.do("act", "undo")
	v.sees("16 / 20")
}

func TestTheScorekeeperEndsWithTheLastGod(t *testing.T) {
	v := visit(t)
	v.goTo("scorekeeper")
	enter := func(entries ...string) {
		for _, entry := range entries {
			v.do("act", "enter "+entry)
		}
	}
	enter("face GV", "7V")
	v.sees("counts as 0 until a Heretic is played")
	enter("10S", "9S", "face GB", "10S", "10B", "10D", "face GD", "10S", "10B", "10D", "face GS", "10S", "10B", "10D", "10V")
	v.sees("Cthulhu is the last to fall", "The Pantheon is empty")
	enter("face LB")
	v.sees("That cannot happen now")
}
