package studio_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/studio"
	"github.com/deckwright/deckwright/pack"
)

func TestACardMovesOneStageAtATime(t *testing.T) {
	s := newSite(t).serve()
	refused(t, s.move("lancer", studio.Draft), studio.Refused, "from Published to Draft")
	s.save("lancer", "might", "4")
	for i, at := range studio.Stages[:6] {
		if got := s.entry("lancer").Stage; got != at {
			t.Fatalf("the card is at %s, not %s", got, at)
		}
		for j, to := range studio.Stages[1:] {
			if j != i || to == studio.Published {
				refused(t, s.move("lancer", to), studio.Refused, "Lancer")
			}
		}
		if at != studio.Staged {
			must(t, s.move("lancer", at.Next()))
		}
	}
	must(t, s.move("lancer", studio.Draft))
	s.stage("lancer")
	if s.save("lancer"); s.entry("lancer").Stage != studio.Staged {
		t.Error("saving no change cost the card its reviews")
	}
	if s.save("lancer", "might", "5"); s.entry("lancer").Stage != studio.Draft {
		t.Error("a changed card kept its reviews")
	}
	if s.save("lancer", "might", "3"); s.entry("lancer").Pending {
		t.Error("a card that is as it was published is still a draft")
	}
}

func TestTwoEditorsOnTwoReplicas(t *testing.T) {
	site := newSite(t)
	a, b := site.serve(), site.serve()
	mine, other, twin := b.edit("lancer", "might", "5"), b.edit("squire", "might", "1"), b.edit("herald", "name", "Herald", "type", "rider")
	a.save("lancer", "name", "Old Lancer")
	a.save("herald", "name", "First Herald", "type", "rider")
	refused(t, b.Save(t.Context(), "south", other, mine), studio.Conflict, "Old Lancer has changed")
	refused(t, b.Move(t.Context(), "south", studio.Step{Card: "lancer", Seen: mine.Seen, To: studio.DesignReview}), studio.Conflict, "")
	refused(t, b.Discard(t.Context(), "south", "lancer", mine.Seen), studio.Conflict, "")
	if err := b.Save(t.Context(), "south", twin); err == nil || !strings.Contains(err.Error(), "already that of First Herald") {
		t.Errorf("a second new card with one id gave %v", err)
	}
	if a.entry("squire").Pending || a.entry("lancer").Card.Text("might") != "3" {
		t.Error("part of a refused save was kept")
	}
	must(t, b.Save(t.Context(), "south", other))

	// At the same moment, one wins a card, and neither loses another.
	errs, contested := make(chan error, 4), a.edit("page").Seen
	for _, e := range []struct {
		server
		edit studio.Edit
	}{{a, a.edit("page", "might", "7")}, {b, a.edit("page", "might", "8")}, {a, a.edit("groom", "might", "7")}, {b, a.edit("outrider", "might", "8")}} {
		go func() { errs <- e.Save(t.Context(), "north", e.edit) }()
	}
	refused(t, errors.Join(<-errs, <-errs, <-errs, <-errs), studio.Conflict, "Page has changed")
	if got := strings.Count(site.audited(), "tilt/page"); got != 1 || len(b.bench().Pending()) != 6 || b.entry("page").Seen() == contested {
		t.Errorf("the page was saved %d times, and there are %d drafts", got, len(b.bench().Pending()))
	}
}

func TestFindingsNameTheirFields(t *testing.T) {
	s := newSite(t).serve()
	for _, c := range []struct {
		field          string
		value          any
		gate, code, at string
	}{
		{"might", "12", "bake", "out-of-range", "might"},
		{"name", "", "bake", "wrong-type", "name"},
		{"art", map[string]any{"colours": []any{"#102030", "red"}}, "bake", "bad-value", "art/colours/1"},
		{"flavour", "The dread was palpable.", "prose", "banned-word", "flavour"},
	} {
		edit := s.edit("lancer", c.field, c.value)
		trial, err := s.bench().Try(edit.Card)
		must(t, err)
		if got := trial.Findings; len(got) != 1 || got[0].Gate != c.gate || got[0].Code != c.code || got[0].Card != "lancer" || got[0].Path != c.at {
			t.Errorf("%s gave %+v", c.field, got)
		}
		if err := s.Save(t.Context(), "north", edit); (err != nil) != (c.gate == "bake") {
			t.Errorf("saving %s gave %v", c.field, err)
		}
	}
}

func TestFormatsSeeTheFirstFiveStagesAsDraft(t *testing.T) {
	if testing.Short() {
		t.Skip("it bakes a large game many times")
	}
	e, err := edition.Open(tempofront.App)
	must(t, err)
	s := serve(t, newSite(t).db, e)
	copied := s.edit("037", "id", "900", "name", "Understudy", "release", map[string]any{"state": "released"})
	must(t, s.Save(t.Context(), "north", studio.Edit{Card: copied.Card}))
	for _, stage := range studio.Stages[:6] {
		if stage != studio.Draft {
			must(t, s.move("900", stage))
		}
		release := s.entry("900").Card["release"].(map[string]any)
		if want := map[bool]string{true: "draft", false: "preview"}[stage != studio.Staged]; release["state"] != want {
			t.Errorf("at %s, Formats see %v", stage, release["state"])
		}
	}
	b := s.bench()
	barred := func(format string) (codes string) {
		for _, f := range b.Edition.Game.(pack.DeckFormat).JudgeDeck(pack.Deck{Cards: map[string]int{"900": 1}}, format, b.Edition.Pack.Theme("")) {
			if f.Card == "900" {
				codes += f.Code
			}
		}
		return codes
	}
	if !strings.Contains(barred("standard"), "state") || strings.Contains(barred("playtest"), "state") {
		t.Errorf("standard finds %q, and playtest %q", barred("standard"), barred("playtest"))
	}
	if deal, ok := b.DealFor("900"); !ok || deal.Options["format"] != "playtest" {
		t.Errorf("the lab would deal %+v", deal)
	}
}

func TestASpreadsheetBecomesDrafts(t *testing.T) {
	site := newSite(t)
	s := site.serve()
	s.save("squire", "might", "5")
	upload, err := s.bench().Read("riders.csv", strings.NewReader("Name;Type;Might\r\nLancer;Rider;4\r\nSquire;rider;5\r\nPale Herald;rider;2\r\n"), sheet.Options{})
	must(t, err)
	if upload.Rows != 3 || len(upload.Edits) != 2 || len(s.bench().Pending()) != 1 {
		t.Fatalf("the sheet gave %+v", upload)
	}
	must(t, s.Save(t.Context(), "north", upload.Edits...))
	if b := s.bench(); might(b.Edition, "lancer") != "4" || b.Entry("pale-herald").Stage != studio.Draft || might(s.live(), "lancer") != "3" {
		t.Error("the sheet's cards are not drafts")
	}
	refused(t, s.Save(t.Context(), "south", upload.Edits...), studio.Conflict, "Lancer")
	_, err = s.bench().Read("riders.csv", strings.NewReader("name,might\nLancer,many\n"), sheet.Options{})
	if findings, ok := errors.AsType[studio.Findings](err); !ok || !strings.Contains(findings[0].Place, "riders.csv, ") {
		t.Errorf("a bad cell gave %v", err)
	}
}
