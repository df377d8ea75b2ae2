package tts

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"image/jpeg"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/printing"
	"github.com/deckwright/deckwright/internal/printing/printingtest"
)

const baseURL = "https://example.org/my%20cards/"

// thing is an object as Tabletop Simulator reads it.
type thing struct {
	Name, Nickname string
	CardID         int
	DeckIDs        []int
	CustomDeck     map[string]struct {
		FaceURL, BackURL    string
		NumWidth, NumHeight int
		BackIsHidden        bool
	}
	ContainedObjects []thing
}

func load(t *testing.T, e *Export) []thing {
	t.Helper()
	var file struct{ ObjectStates []thing }
	if err := json.Unmarshal(e.Files["plain.json"], &file); err != nil {
		t.Fatal(err)
	}
	return file.ObjectStates
}

// checkSlot cuts a card from its sheet as the game would, and compares it with the card's name.
func checkSlot(t *testing.T, e *Export, decoded map[string]image.Image, holder, card thing) {
	t.Helper()
	sheet, slot := holder.CustomDeck[fmt.Sprint(card.CardID/100)], card.CardID%100
	name, ok := strings.CutPrefix(sheet.FaceURL, baseURL)
	if !ok || e.Files[strings.TrimPrefix(sheet.BackURL, baseURL)] == nil || !sheet.BackIsHidden || card.CustomDeck[fmt.Sprint(card.CardID/100)] != sheet {
		t.Fatalf("card %d is on the sheet %+v", card.CardID, sheet)
	}
	if decoded[name] == nil {
		var err error
		if decoded[name], err = jpeg.Decode(bytes.NewReader(e.Files[name])); err != nil {
			t.Fatal(err)
		}
	}
	size := decoded[name].Bounds().Max
	width, height := size.X/sheet.NumWidth, size.Y/sheet.NumHeight
	if max(size.X, size.Y) > 4096 || sheet.NumWidth > 10 || sheet.NumHeight > 7 || min(sheet.NumWidth, sheet.NumHeight) < 2 || width*7 != height*5 {
		t.Fatalf("%s is %v, for %d by %d cards", name, size, sheet.NumWidth, sheet.NumHeight)
	}
	var n int
	if _, err := fmt.Sscanf(card.Nickname, "card %d", &n); err != nil {
		t.Fatal(err)
	}
	left, top := slot%sheet.NumWidth*width, slot/sheet.NumWidth*height
	for _, at := range []image.Point{{left + 3, top + 3}, {left + width - 4, top + height - 4}} {
		if got := decoded[name].At(at.X, at.Y); !printingtest.Near(got, printingtest.Colour(n)) {
			t.Errorf("%s has the id %d, whose slot is not its colour at %v", card.Nickname, card.CardID, at)
		}
	}
}

func TestIDsMatchSheetSlots(t *testing.T) {
	b := printingtest.Browser(t)
	base, _ := Base(baseURL, "")
	export := func(d printing.Deck) *Export {
		e, err := New(b, d, base)
		if err != nil {
			t.Fatal(err)
		}
		return e
	}
	for _, c := range []struct{ cards, sheets int }{{1, 1}, {69, 1}, {70, 1}, {180, 3}} {
		e := export(printingtest.Deck(t, c.cards))
		objects := load(t, e)
		pile, kind := objects[0].ContainedObjects, "DeckCustom"
		if c.cards == 1 {
			pile, kind = objects, "Card"
		}
		if len(objects) != 1 || objects[0].Name != kind || len(pile) != c.cards || len(objects[0].CustomDeck) != c.sheets || pile[0].CardID != 100 {
			t.Fatalf("%d cards make a %s of %d on %d sheets", c.cards, objects[0].Name, len(pile), len(objects[0].CustomDeck))
		}
		decoded := map[string]image.Image{}
		for i, card := range pile {
			if card.Nickname != fmt.Sprint("card ", i) || c.cards > 1 && objects[0].DeckIDs[i] != card.CardID {
				t.Errorf("place %d of %d holds %s, with the id %d", i, c.cards, card.Nickname, card.CardID)
			}
			checkSlot(t, e, decoded, objects[0], card)
		}
	}

	d := printingtest.Deck(t, 2)
	d.Cards = []printing.Entry{{ID: "c1", Copies: 3}, {ID: "c0", Copies: 1}, {ID: "c1", Copies: 2, Sideboard: true}}
	if piles := load(t, export(d)); len(piles) != 2 || fmt.Sprint(piles[0].DeckIDs, piles[1].DeckIDs) != "[100 100 100 101] [100 100]" {
		t.Errorf("copies and a sideboard give %+v", piles)
	}
}

func TestWithoutAnAddressImagesLoadFromTheirFolder(t *testing.T) {
	base, err := Base("", "my cards")
	e := Export{Files: map[string][]byte{}, base: base}
	first, second := e.add("back", []byte("one")), e.add("back", []byte("another"))
	if err != nil || !strings.HasPrefix(first, "file:///") || !strings.Contains(first, "/internal/tts/my cards/back-") || first == second {
		t.Errorf("two backs are at %s and %s (%v)", first, second, err)
	}
}
