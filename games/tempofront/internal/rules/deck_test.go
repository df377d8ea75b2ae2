package rules

import (
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
)

func codes(faults []DeckFault) (list []string) {
	for _, f := range faults {
		list = append(list, strings.TrimSpace(f.Code+" "+f.Card))
	}
	return list
}

func TestValidationNamesEveryFault(t *testing.T) {
	format := cases().Formats[0]
	format.Bans = ids("037")
	deck := must(cases().ParseDeck("002 037x4 049x2 013 t01 001 nonesuch plain"))
	is(t, strings.Join(codes(cases().Validate(deck, format)), ", "),
		"size, entities, demand 002, not-a-card 001, aspect 013, copies 037, banned 037, copies 049, unknown nonesuch, rotated plain, not-a-card t01")
	is(t, codes(cases().Validate(Deck{Leader: "013", Cards: game.Starters[0].Deck().Cards}, cases().Formats[0])), "[leader]")
}

func TestReleaseWindowsIncludeTheirEnds(t *testing.T) {
	format := Format{Sets: ids("cases"), States: []ReleaseState{"released"}, Date: "2026-12-01"}
	for id, want := range map[string]string{"just": "[]", "early": "[early early]", "late": "[late late]", "previewed": "[state previewed]"} {
		is(t, codes(format.Faults(cases().Card(id))), want)
	}
	format.States = append(format.States, "preview")
	is(t, len(format.Faults(cases().Card("previewed"))), 0)
}

func TestCopyLimits(t *testing.T) {
	is(t, []int{game.Limit(game.Card("013")), game.Limit(game.Card("025")), game.Limit(game.Card("157"))}, "[3 1 4]")
}

func TestADecklistRoundTrips(t *testing.T) {
	for _, starter := range game.Starters {
		for _, text := range []string{starter.ID, starter.Leader, starter.Deck().String(), `["` + strings.Join(starter.Deck().Cards, `", "`) + `", "` + starter.Leader + `"]`} {
			is(t, must(game.ParseDeck(text)), starter.Deck())
		}
	}
}

func refusalOf(t *testing.T, options map[string]string) string {
	t.Helper()
	_, err := dw.Start(game, dw.Setup{Options: options})
	if err == nil {
		t.Fatalf("%v was accepted", options)
	}
	return err.Error()
}

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Fatalf("%q does not say %q", text, part)
		}
	}
}

func TestBadDeckOptionsNameTheSeatAndEveryFault(t *testing.T) {
	contains(t, refusalOf(t, map[string]string{"deck0": "sieg", "deck1": "001 013x9 037"}),
		`option deck0: "sieg" is not a decklist or a starter`, "siege", "option deck1", "10 cards", "9 of 013", "037 is of group bastion")
	contains(t, refusalOf(t, map[string]string{"deck0": "001 013x999 014x999"}), "more than 1000")
}

func TestAFormatBansCardsFromStartersToo(t *testing.T) {
	set := *game.Set
	set.Formats = append(slices.Clone(set.Formats), Format{ID: "calm", Sets: ids("core"), Bans: ids("001"), States: []ReleaseState{"released"}, Date: "2026-12-01"})
	_, err := dw.Start(Game{&set}, dw.Setup{Options: map[string]string{"deck0": "breakthrough", "deck1": "citadel", "format": "calm"}})
	is(t, err, "option deck0: 001 is banned")
}

func TestBadPositionsNameTheFault(t *testing.T) {
	for side, want := range map[string]string{
		`{"hand":["nope"]}`:                            `side 1: there is no card "nope"`,
		`{"hand":["t01"]}`:                             "t01 can only be in play",
		`{"leader":"013"}`:                             "013 is of type entity, not leader",
		`{"focus":9}`:                                  "focus is from 0 to 8, not 9",
		`{"integrity":0}`:                              "integrity is from 1 to 20",
		`{"reserve":"013"}`:                            "cannot be in reserve",
		`{"sites":[{"card":"036","at":"up"}]}`:         "left, center or right",
		`{"entities":[{"card":"013","at":"xx"}]}`:      "not an empty slot",
		`{"entities":[{"card":"013"},{"card":"014"}]}`: "not an empty slot",
		`{"entities":[{"card":"013","damage":9}]}`:     "damage at or above",
		`{"entities":[{"card":"013","exposed":-1}]}`:   "exposed is from 0",
		`{"entities":[{"card":"013","lasts":"ever"}]}`: "lasts is one of",
		`{"mana":1}`:                                   "mana",
	} {
		contains(t, refusalOf(t, map[string]string{"position": `{"sides":[{},` + side + `]}`}), want)
	}
	contains(t, refusalOf(t, map[string]string{"position": `{}`}), "2 sides")
}

func TestMisspeltMovesSayWhatIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 "starts with keep",
		"attack 0cv":                       "starts with keep",
		"play":                             "ends before a card's id",
		"play 999":                         `no card "999"`,
		"play 013 at 2cv":                  "not a place",
		"play 026 on leader1":              "different slots",
		"play 026 on 1cv 1cv":              "different slots",
		"strike 0cv 1cv":                   "strike PLACE at PLACE",
		"mode 0":                           "from 1 to",
		"pass now":                         `"now" does not belong`,
		"mulligan 013 013 013 013 013 013": "does not belong",
	} {
		_, err := game.ParseMove(text)
		if err == nil {
			t.Fatalf("%q was read", text)
		}
		contains(t, err.Error(), want)
	}
}
