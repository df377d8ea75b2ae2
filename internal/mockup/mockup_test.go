package mockup

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/internal/corpus"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/pack"
)

func mock(t *testing.T, file, text string) (*pack.Pack, []sheet.Problem) {
	t.Helper()
	book, err := sheet.Read(file, strings.NewReader(text), sheet.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p, problems, err := Pack(file, book)
	if err != nil {
		t.Fatal(err)
	}
	return p, problems
}

// face spells out what a card shows.
func face(p *pack.Pack, card pack.Card) string {
	t := p.Theme("")
	look, frame := t.Look(card.ID), t.Frame(card.Type)
	parts := []string{fmt.Sprintf("%d× %s (%s) [%s]", card.Copies, look.Name, look.Corner, look.Art.Figure)}
	for _, tag := range t.Keys(card.ID, frame.Tags) {
		parts = append(parts, t.Word(tag))
	}
	for _, line := range t.Rules(card.ID) {
		parts = append(parts, strings.ReplaceAll(line.String(), "\u00a0", " "))
	}
	for _, stat := range frame.Stats {
		parts = append(parts, t.Word(stat)+"="+t.Field(card.ID, stat))
	}
	return strings.Join(parts, " | ")
}

func TestEveryCellFindsAPlace(t *testing.T) {
	p, problems := mock(t, "cards.csv", `id,Name,Qty,Cost,Faction,Type,Attack,Health,Rules text,Flavor,draws_per_round,Unique,Notes
1,Wolf Knight,2,3,Green,Unit,0,-4.0,"Pay {2}{R}: howl!
Draw a card",It bites.,2,TRUE,too strong?
2,Paperwork,1,2RR,,Spell,,n/a,,,,FALSE,
`)
	for i, want := range []string{
		"2× Wolf Knight (3) [knight] | Green · Unit | Pay {2}{R}: howl! | Draw a card. | Draws per round 2 · Unique. | It bites. | Attack=0 | Health=-4",
		"1× Paperwork () [none] | Spell | Cost 2RR · Health n/a.",
	} {
		if got := face(p, p.Cards()[i]); got != want || problems != nil {
			t.Errorf("got  %s\nwant %s\n%v", got, want, problems)
		}
	}
}

func TestPicturesComeFromBesideTheSpreadsheet(t *testing.T) {
	folder := t.TempDir()
	const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="10" height="10"><rect width="5" height="5"/></svg>`
	_ = os.Mkdir(filepath.Join(folder, "art"), 0o755)
	for name, text := range map[string]string{"art/a.svg": drawing, "b.png": "not a picture"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	p, problems := mock(t, filepath.Join(folder, "cards.csv"), "Name,Image\nOne,art\\a.svg\nTwo,b.png\nThree,c.png\nFour,d.png\n")
	if data, _, _ := p.File(p.Theme("").Look("row-1").Art.Name()); string(data) != drawing {
		t.Errorf("the first picture is %.40q", data)
	}
	got := sheet.Problems(problems).Error()
	if !strings.Contains(got, "row 3, column B: b.png was left out") || !strings.Contains(got, "row 4, column B: c.png is not beside the spreadsheet, so a picture was drawn, as for 1 more") {
		t.Error(got)
	}
}

func TestOtherPeoplesSheetsAreWordedAndDrawn(t *testing.T) {
	files, _ := filepath.Glob(corpus.Path(t, "sheets/*.[cx]*"))
	for _, file := range files {
		text, _ := os.ReadFile(file)
		p, _ := mock(t, file, string(text))
		for _, card := range p.Cards() {
			if shown, err := face(p, card), p.Theme("").Look(card.ID).Art.Check(); err != nil || strings.Contains(shown, "⟦") {
				t.Errorf("%s: %s (%v)", file, shown, err)
			}
		}
	}
	if len(files) == 0 {
		t.Error("the corpus has no sheets")
	}
}

func TestEveryWordNamesAFigureOfTheKit(t *testing.T) {
	for word, figure := range figures() {
		if figures()[figure] != figure {
			t.Errorf("%s is drawn as %s", word, figure)
		}
	}
}
