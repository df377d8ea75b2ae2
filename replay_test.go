package deckwright_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	heartsapp "github.com/deckwright/deckwright/games/hearts"
	xenocideapp "github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/table"
)

var hearts, xenocide = open(heartsapp.App), open(xenocideapp.App)

var shipped = []dw.Game{hearts, xenocide}

func open(app table.App) dw.Game {
	e, err := edition.Open(app)
	if err != nil {
		panic(err)
	}
	return e.Game
}

// firstMoves plays each seat's first legal move, up to n times.
func firstMoves(tb testing.TB, g dw.Game, setup dw.Setup, n int) *dw.Match {
	tb.Helper()
	m, err := dw.Start(g, setup)
	for ; err == nil && n > 0 && !m.Over(); n-- {
		seat := m.ToMove().First()
		err = m.Play(seat, m.Legal(seat)[0])
	}
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func mustFail(t *testing.T, err error, code, says string) {
	t.Helper()
	if e, ok := errors.AsType[*dw.Error](err); !ok || e.Code != code || !strings.Contains(e.Message, says) {
		t.Errorf("want %s saying %q, got %#v", code, says, err)
	}
}

func TestReplayRefusesWhatNeverHappened(t *testing.T) {
	record := firstMoves(t, hearts, dw.Setup{Seed: dw.SeedOf("7")}, 64).Record()
	other := firstMoves(t, hearts, dw.Setup{Seed: dw.SeedOf("7")}, 0).Legal(0)[5]
	for _, edit := range []struct{ pattern, with, code, says string }{
		{`(?s).*`, " \n", dw.NotARecord, "empty"},
		{`(?s).*`, "[Event \"chess\"]\n", dw.NotARecord, "line 1"},
		{`record 1`, "record 2", dw.ForeignRecord, `format "2"`},
		{`game hearts`, "game whist", dw.UnknownGame, `line 2: this is a record of "whist", and only`},
		{`game hearts`, "game xenocide", dw.ForeignRecord, "no revision of Xenocide"},
		{`rules 1`, "rules 2", dw.ForeignRecord, "rules version 2"},
		{`content none`, "content 12ab", dw.ForeignRecord, `content "12ab"`},
		{`seats 4`, "seats 3", dw.BadSetup, "takes 4 seats"},
		{`seats 4\n`, "", dw.BadRecord, `expected the "seats" line`},
		{`chacha8`, "dice", dw.ForeignRecord, `"dice"`},
		{`chacha8`, "splitmix64", dw.FalseRecord, "the deal does not match"},
		{`seed 79`, "seed 78", dw.FalseRecord, "the deal does not match"},
		{`seed 79`, "seed ", dw.BadRecord, "64 hexadecimal"},
		{`"left"`, `"right"`, dw.FalseRecord, "the deal does not match"},
		{`\n1 seat 0: ..`, "\n1 seat 0: " + other, dw.FalseRecord, "line 10: move 1 (" + other + ") does not match"},
		{`\n13 seat (.): 2C`, "\n13 seat $1: 3C", dw.FalseRecord, "move 13 cannot be played"},
		{`\n2 seat 0`, "\n2 seat 9", dw.FalseRecord, "no seat 9"},
		{`\n2 seat .*`, "", dw.FalseRecord, "expected move 2, found move 3"},
		{`\n2 seat .*`, "\nhello", dw.BadRecord, `"hello" as move 2`},
		{`\n64 seat .*`, "", dw.FalseRecord, `63 moves lead to "end open"`},
		{`\n64 seat .*\nend .* \|`, "\nend open |", dw.FalseRecord, "moves were removed"},
		{`end scores`, "end scores 1", dw.FalseRecord, "the record says"},
		{`\z`, "65 seat 0: 2C\n", dw.BadRecord, "after the end"},
	} {
		edited := regexp.MustCompile(edit.pattern).ReplaceAllString(record, edit.with)
		_, err := dw.Replay(edited, shipped...)
		mustFail(t, err, edit.code, edit.says)
	}
	for cut := len("deckwright record"); cut < len(record)-1; cut++ {
		_, err := dw.Replay(record[:cut], shipped...)
		mustFail(t, err, dw.ShortRecord, "truncated")
	}
}

func TestRecordsSurviveEditorsAndMail(t *testing.T) {
	record := firstMoves(t, xenocide, dw.Setup{Seats: 2}, 3).Record()
	m, err := dw.Replay("\ufeff# a note\r\n"+strings.ReplaceAll(record, "\n", " \r\n\r\n  "), shipped...)
	if err != nil || m.Record() != record {
		t.Fatal(err)
	}
}

func TestConcessionIsRecorded(t *testing.T) {
	for g, winners := range map[dw.Game]dw.Seats{hearts: 0b1011, xenocide: dw.Nobody} {
		m := firstMoves(t, g, dw.Setup{Seats: 4}, 1)
		if err := m.Concede(2); err != nil {
			t.Fatal(err)
		}
		mustFail(t, m.Concede(1), dw.GameOver, "end")
		again, err := dw.Replay(m.Record(), shipped...)
		if err != nil || !again.Over() || again.Outcome().Winners != winners || again.Outcome().Reason != "conceded" {
			t.Errorf("%v\n%s", err, m.Record())
		}
	}
}

func TestEventsOpenOnlyAtTheEnd(t *testing.T) {
	m := firstMoves(t, hearts, dw.Setup{}, 0)
	if dealt := m.Events(0)[1]; dealt.Unseen != 13 || m.Events(17)[1].Unseen != 13 || m.View(17).Sight().Pile("hand", 1).Cards != nil {
		t.Errorf("seat 1's cards are shown: %v", dealt)
	}
	if _ = m.Concede(0); len(m.Events(0)[1].Cards) != 13 {
		t.Error("the end did not open the events")
	}
}

func TestPlayTakesAllOrNothing(t *testing.T) {
	m := firstMoves(t, hearts, dw.Setup{}, 0)
	hand, before := m.Legal(2), m.Record()
	mustFail(t, m.Play(2, hand[0], hand[1], hand[0]), dw.IllegalMove, "the legal moves are")
	mustFail(t, m.Play(2, "1X"), dw.UnknownMove, "a card is a rank")
	mustFail(t, m.Play(2), dw.UnknownMove, "no move")
	mustFail(t, m.Play(4, hand[0]), dw.UnknownSeat, "0 to 3")
	if m.Record() != before {
		t.Fatal("a refusal changed the record")
	}
	if err := m.Play(2, hand[:3]...); err != nil || m.Len() != 3 {
		t.Fatal(err)
	}
	mustFail(t, m.Play(2, hand[3]), dw.NotYourTurn, "seat 2")
}

func TestNothingFollowsARevealOrChanceInOneBatch(t *testing.T) {
	setup := dw.Setup{Options: map[string]string{
		"position": `{"pantheon":"LV ...","hands":["2B 2D 10S"],"grave":"3S 4S 5S"}`,
	}}
	m := firstMoves(t, xenocide, setup, 0)
	mustFail(t, m.Play(0, "2D", "pay 10S"), dw.IllegalMove, "2D reveals a card")
	mustFail(t, m.Play(0, "2B", "pay 10S"), dw.IllegalMove, "depends on chance")
	if err := m.Play(0, "2B pay 10S"); err != nil || m.Len() != 2 {
		t.Errorf("as one action, the game vouches for it: %v", err)
	}
}

func FuzzReplay(f *testing.F) {
	for _, g := range shipped {
		m := firstMoves(f, g, dw.Setup{}, 9)
		f.Add(m.Record())
		if scribe, ok := g.(dw.Transcriber); ok {
			text, _ := scribe.Transcribe(m)
			f.Add(text)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		m, err := dw.Replay(text, shipped...)
		if err != nil {
			if _, coded := errors.AsType[*dw.Error](err); !coded {
				t.Fatalf("no code on %v", err)
			}
			return
		}
		if _, err := dw.Replay(m.Record(), shipped...); err != nil {
			t.Fatal(err)
		}
	})
}
