package decklist_test

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/pack"
)

var game = sync.OnceValue(func() *edition.Edition {
	e, err := edition.Open(tempofront.App)
	if err != nil {
		panic(err)
	}
	return e
})

func rules() pack.DeckRules { return game().Game.(pack.DeckFormat).DeckRules() }

func read(text string) (decklist.Reading, error) {
	return decklist.Read(game().Pack, rules(), game().Pack.Theme(""), []byte(text))
}

func same(t *testing.T, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestEverySpellingGivesOneDeck(t *testing.T) {
	const leader = "Kaelra, the First Through"
	orbital := func(id string) string { return game().Pack.Theme("orbital").Look(id).Name }
	for name, text := range map[string]string{
		"arena":        "About\nName Rush\n\nCommander\n1 " + leader + " (COR) 001\n\nDeck\n2 Cinder Recruit (COR) 013\n3 Pit Brawler (COR) 15 *F*\n",
		"mtgo":         "2 Cinder Recruit\r\n3 Pit Brawler\r\n\r\n1 " + leader + "\r\n",
		"leader first": leader + "\n\n2x Cinder Recruit\n3X Pit Brawler",
		"gap":          leader + "\n3 Pit Brawler\n\n2 Cinder Recruit",
		"sb":           "// mine\n2 [COR] Cinder Recruit # cheap\n# later\n3 Pit Brawler // sturdy\nSB: 1 " + leader,
		"repeats":      "1 " + leader + "\n1 Cinder Recruit\n3 Pit Brawler\n1 cinder recruit\n0 Firebolt",
		"count last":   "Leader: " + leader + "\nCinder Recruit x2\nPit Brawler (3)",
		"theme words":  "Commander: " + leader + "\n\nEntities (5)\n- 2 Cinder Recruit\n- 3 Pit Brawler",
		"other theme":  fmt.Sprintf("1 %s\n2 %s\n3 %s", orbital("001"), orbital("013"), orbital("015")),
		"careless":     "\ufeff  1  KAELRA THE FIRST THROUGH\n2\u00a0Cínder-Recruit \n３ pit brawler",
		"spreadsheet":  "sep=,\nCount , Name\n1.0,\"" + leader + "\"\n2,Cinder Recruit,,\nPit Brawler\t3",
		"ids":          "001 013x2 015x3",
		"id lines":     "001\n2 013\n3 015 Pit Brawler",
		"json":         `["001","013","013","015x3"]`,
		"dek": `<?xml version="1.0" encoding="utf-16"?><Deck><NetDeckID>0</NetDeckID><Cards CatID="1" Quantity="1" Sideboard="false" Name="Cinder Recruit"/>
			<Cards Quantity="1" Sideboard="false" Name="Cinder Recruit"/><Cards Quantity="3" Sideboard="false" Name="Pit Brawler"/><Cards Quantity="1" Sideboard="true" Name="` + leader + `"/></Deck>`,
		"cod": `<cockatrice_deck version="1"><deckname>Rush</deckname><zone name="main"><card number="2" name="Cinder Recruit"/><card number="3" name="Pit Brawler"/></zone>
			<zone name="side"><card number="1" name="` + leader + `"/></zone></cockatrice_deck>`,
	} {
		t.Run(name, func(t *testing.T) {
			r, err := read(text)
			same(t, err, nil)
			same(t, r.Problems, []decklist.Problem(nil))
			same(t, r.Deck, pack.Deck{Leader: "001", Cards: map[string]int{"013": 2, "015": 3}})
			same(t, r.Name == "Rush", name == "arena" || name == "cod")
		})
	}
}

func TestLinesThatAreLeftOutSaySo(t *testing.T) {
	r, err := read("Companion\n1 Firebolt\n\nDeck\n1 Kaelra\n2 Cindre Recruit\n1 002\n1 003\n3 Pit Brawler\n2 Zzyzx\n\nSideboard\n1 Firebolt")
	same(t, err, nil)
	var messages []string
	for _, p := range r.Problems {
		messages = append(messages, p.Message)
	}
	same(t, messages, []string{
		"Line 5: there is no card called “Kaelra”. Did you mean Kaelra, the First Through?",
		"Line 6: there is no card called “Cindre Recruit”. Did you mean Cinder Recruit?",
		"Line 8: Ysolde of the Far Posts is left out, as Castellan Odrun is the Champion.",
		"Line 10: there is no card called “Zzyzx”.",
		"Line 13: Firebolt is in the sideboard, so it is left out.",
	})
	same(t, r.Problems[1].Suggestions, []decklist.Suggestion{{ID: "013", Name: "Cinder Recruit"}})
	same(t, r.Deck, pack.Deck{Leader: "002", Cards: map[string]int{"015": 3}})
}

func TestABlankLineAfterAFullDeckStartsTheSideboard(t *testing.T) {
	starter := rules().Starters[0]
	list := strings.NewReplacer("Leader\n", "", "\nDeck\n", "").Replace(decklist.Write(starter.Deck, game().Pack.Theme("")))
	r, err := read(list + "\n2 Brace\n")
	same(t, err, nil)
	same(t, r.Deck, starter.Deck)
	same(t, len(r.Problems) == 1 && r.Problems[0].Code == decklist.Sideboard, true)
}

func TestNamesThatLookLikeSomethingElse(t *testing.T) {
	index := decklist.Names(map[string]string{"Fire // Ice": "a", "7 of Swords": "b", "Erase (Old)": "c", "Erase": "d", "Twin!": "e", "Twin?": "f"})
	for line, want := range map[string]string{
		"2 Fire // Ice": "2 a", "2 Fire /// Ice (APC) 128": "2 a", "2 Fire/Ice": "2 a", "2 Ice": "2 a",
		"7 of Swords": "1 b", "2 7 of Swords": "2 b", "3 Erase (Old)": "3 c", "3 Erase (M13) 13": "3 d", "1 Twin?": "1 f", "1 Twin": "1 ",
	} {
		list, err := decklist.Parse([]byte(line))
		same(t, err, nil)
		id, _ := index.Find(&list.Entries[0])
		same(t, line+": "+fmt.Sprint(list.Entries[0].Copies, " ", id), line+": "+want)
	}
}

func TestWhatIsNotAListIsRefused(t *testing.T) {
	code := decklist.Code("tempofront", rules().Starters[0].Deck)
	for text, want := range map[string]string{
		" \n// nothing":                          "names no card",
		"1 001\n-2 Pit Brawler":                  `line 2: a count is from 0 to 999, not "-2"`,
		"999 013\n999 015":                       "more than 1000",
		"<html></html>":                          "neither a .dek nor a .cod",
		"<Deck>\n<Cards":                         "line 2",
		"PK\x03\x04\x00":                         "not plain text",
		strings.Repeat("some prose\n", 200):      "does not look like a list",
		code[:len(code)-3]:                       "cut short or mistyped",
		strings.Replace(code, ".v1.", ".v2.", 1): "format 2",
		decklist.Code("hearts", pack.Deck{}):     "is for hearts, not tempofront",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func TestEveryStarterSurvivesItsCodeItsNameAndItsListInEveryTheme(t *testing.T) {
	for _, s := range rules().Starters {
		code := decklist.Code("tempofront", s.Deck)
		texts := []string{code, code[:60] + "\n" + code[60:], "https://cards.example.org/tempofront/paste?code=" + code, s.ID}
		for _, theme := range game().Pack.Themes() {
			texts = append(texts, decklist.Write(s.Deck, theme))
		}
		for _, text := range texts {
			r, err := read(text)
			same(t, err, nil)
			same(t, r.Deck, s.Deck)
		}
	}
}

func TestShareCodesOfFormat1StillRead(t *testing.T) {
	fixture, err := os.ReadFile("testdata/code-v1.txt")
	same(t, err, nil)
	want := pack.Deck{Leader: "001", Cards: map[string]int{"013": 2, "015": 3}}
	r, err := read(string(fixture))
	same(t, err, nil)
	same(t, r.Deck, want)
	same(t, decklist.Code("tempofront", want)+"\n", string(fixture))
}

func TestAnyTextIsReadOrRefused(t *testing.T) {
	pieces := rapid.SampledFrom([]string{"\n", " ", "2", "x", "013", "SB:", "//", "#", "(", ")", "<Deck>", "Deck", "About", ":", "Firebolt", "tempofront.v1.", "\"", ","})
	same(t, flag.Set("rapid.seed", "1"), nil)
	rapid.Check(t, func(t *rapid.T) {
		r, _ := read(strings.Join(rapid.SliceOf(pieces).Draw(t, "text"), ""))
		for id, copies := range r.Deck.Cards {
			if copies < 1 || game().Pack.Theme("").Field(id, "type") == "" {
				t.Fatalf("it read %d of %q", copies, id)
			}
		}
	})
}
