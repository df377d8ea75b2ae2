// Package screen draws a match as HTML, from one seat's view. Its words are the theme's.
package screen

import (
	_ "embed" // for the stylesheet
	"fmt"
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/scaffold/starter/game/rules"
	"github.com/deckwright/deckwright/table"
)

// Stylesheet takes every colour and typeface from the theme.
//
//go:embed screen.css
var Stylesheet string

type screen struct {
	*table.Scene
	view   *rules.View
	copies map[string]int // of each card drawn so far, to tell them apart
}

// Draw returns the whole table. The browser patches in what has changed.
func Draw(scene *table.Scene) g.Node {
	s := screen{scene, scene.View.(*rules.View), map[string]int{}}
	if s.Outcome != nil {
		return Div(Class("with-log"), Div(Class("raid over"), s.Scores()), s.EventLog())
	}
	var bands g.Group
	for i := range s.Names { // the player's own comes last
		bands = append(bands, s.band(dw.Seat((int(s.Seat)+1+i)%len(s.Names))))
	}
	return Div(Class("with-log"),
		Div(Class("raid"),
			Div(Class("barrow"), table.DropZone("prize"), s.treasures(), Div(Class("bands"), bands)),
			Div(Class("dock"), s.controls(), s.hand())),
		s.EventLog())
}

func (s screen) treasures() g.Node {
	row := func(pile string, label g.Node) g.Node {
		cards := s.view.Piles.Pile(pile, dw.NoSeat).Cards
		return g.If(len(cards) > 0, Section(ID(pile), H2(label), Div(Class("cards"), g.Map(cards, s.card))))
	}
	return Div(Class("treasures"), row("prize", s.Say("raid.count", "n", s.view.Raid, "of", s.view.Raids)), row("next", s.Say("raid.next")))
}

func (s screen) band(seat dw.Seat) g.Node {
	raiders := s.view.Piles.Pile("band", seat).Cards
	slices.Reverse(raiders) // in the order they were sent
	standing := s.Say("table.cards", "n", s.view.Piles.Pile("hand", seat).Size)
	if !s.view.Raiding.Has(seat) {
		standing = s.Say("raid.out")
	}
	return Section(ID(fmt.Sprint("band-", seat)), Class("band"), g.If(s.ToMove.Has(seat), Data("acting", "")), g.If(!s.view.Raiding.Has(seat), Data("out", "")),
		Header(H2(g.Text(s.Names[seat])), P(Class("gold"), s.Say("raid.gold", "n", s.view.Gold[seat])), P(Class("muted"), standing)),
		Div(Class("cards"), g.Map(raiders, s.card)),
		P(Class("might"), B(g.Text(fmt.Sprint(s.view.Might[seat]))), s.Say("raid.might")))
}

func (s screen) controls() g.Node {
	return Div(Class("controls"), s.Status(s.Words("raid.prompt")), Div(Class("buttons"),
		g.If(len(s.Legal) > 0, Button(ID("withdraw"), Class("button"), s.offer("withdraw"), table.Key("w"), s.Say("raid.withdraw"))),
		s.HintButton(), s.LogButton()))
}

func (s screen) hand() g.Node {
	return Div(ID("hand"), Class("hand"), table.Hand(s.Words("table.hand")),
		g.Map(s.view.Piles.Pile("hand", s.Seat).Cards, func(id string) g.Node {
			return Button(Class("holder"), s.offer(id), table.Inspect(id), s.face(id))
		}))
}

// offer makes a button send a move while that is legal.
func (s screen) offer(move string) g.Node {
	return g.Group{g.If(slices.Contains(s.Legal, move), table.Move(move)), g.If(s.Hint == move, Data("hinted", ""))}
}

// card shows its details when pressed.
func (s screen) card(id string) g.Node { return Button(Class("holder"), table.Inspect(id), s.face(id)) }

// face glides to wherever the next frame puts it.
func (s screen) face(id string) g.Node {
	s.copies[id]++
	return s.Card(id, table.Travels(fmt.Sprint(id, "-", s.copies[id]), "prize"))
}
