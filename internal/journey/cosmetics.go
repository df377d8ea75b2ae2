package journey

import (
	"crypto/rand"
	"fmt"
	"io"
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/service"
)

// The slots that mean the same in every game. Any other is the name of an effect.
const (
	backSlot  = "back"
	boardSlot = "board"
	frameSlot = "frame"
)

// worn links the stylesheets that give cosmetics their look. base is the way to the game's own address.
func worn(base string) g.Node {
	return g.Group{sheets("worn"), Link(Rel("stylesheet"), Href(base+"cosmetics.css"))}
}

// cosmeticStyles dresses whatever lies inside data-wears, and the rival's side inside data-faces.
// Baking has checked every id and colour, so none can leave its declaration.
func (p *page) cosmeticStyles() error {
	var css strings.Builder
	for _, c := range p.content.Cosmetics {
		wearer, theme := fmt.Sprintf("[data-wears~=%q]", c.ID), p.Pack.Theme(c.Theme)
		colour := c.Colour
		if colour == "" {
			colour = theme.Colours["accent"]
		}
		switch c.Slot {
		case backSlot:
			backs := fmt.Sprintf(`:is(%s .card-back:not([data-side="foe"] *),[data-faces~=%q] [data-side="foe"] .card-back)`, wearer, c.ID)
			fmt.Fprintf(&css, "%s{--back:%s;--back-ink:%s;--edge:%[3]s}\n", backs, theme.Gradients["back"], theme.Colours["back-ink"])
			fmt.Fprintf(&css, "%s .icon{mask-image:url(files/%s)!important}\n", backs, theme.Icons["back"])
		case boardSlot:
			fmt.Fprintf(&css, "%s{--felt:%s}\n", wearer, theme.Gradients["felt"])
		case frameSlot:
			fmt.Fprintf(&css, "%s :is([data-hand],[data-side=\"own\"]){--frame:%s}\n", wearer, colour)
		default:
			fmt.Fprintf(&css, "%s .effect[data-fx=%q]{--glow:%s;--comet:\"\"}\n", wearer, c.Slot, colour)
		}
	}
	p.w.Header().Set("Content-Type", "text/css; charset=utf-8")
	_, _ = io.WriteString(p.w, css.String())
	return nil
}

func (p *page) cosmetics() (g.Node, error) {
	var slots []string
	for _, c := range p.content.Cosmetics {
		if !slices.Contains(slots, c.Slot) {
			slots = append(slots, c.Slot)
		}
	}
	p.head = worn("")
	return g.Group{p.heading("cosmetics", p.tabs("collection", "cosmetics")),
		g.If(len(slots) == 0, P(Class("empty"), p.say("cosmetics.none"))),
		Div(Class("columns wardrobes"), g.Map(slots, func(slot string) g.Node {
			name := p.words("slot.effect", "name", capitalised(p.Theme.Word(slot)))
			return Section(ID("slot-"+slot), Class("panel"), H2(g.Text(p.wordsOr("slot."+slot, name))),
				Ul(Class("wardrobe"), p.garment(service.Cosmetic{Slot: slot}),
					g.Map(p.content.Cosmetics, func(c service.Cosmetic) g.Node { return g.If(c.Slot == slot, p.garment(c)) })))
		})),
	}, nil
}

// garment is a cosmetic as the table will show it. One with no id is the theme's own look.
func (p *page) garment(c service.Cosmetic) g.Node {
	id, name := c.ID, c.Name.In(p.Theme)
	if id == "" {
		id, name = "plain-"+c.Slot, p.words("cosmetics.plain")
	}
	button := func(do string, label ...g.Node) g.Node {
		return Form(Method("post"), Action("cosmetics"), liveOnce, hidden("slot", c.Slot), hidden("cosmetic", c.ID), hidden("request", rand.Text()),
			Button(ID(do+"-"+id), Class("button"), does(do), Aria("describedby", "name-"+id), g.Group(label)))
	}
	wearing := p.purse.Equipped[c.Slot] == c.ID
	var offer g.Node
	switch {
	case wearing:
		offer = P(Class("worn"), glyph("check"), p.say("cosmetics.worn"))
	case c.ID == "" || p.purse.Owns(c.ID):
		offer = button("wear", p.say("cosmetics.wear"))
	case len(c.Price) == 0:
		offer = P(Class("fine"), p.say("cosmetics.earned"))
	case !p.purse.Affords(c.Price):
		offer = P(Class("fine"), p.say("cosmetics.short", "price", p.sum(c.Price)))
	default:
		offer = button("buy", primary, p.say("cosmetics.buy"), p.coins(c.Price))
	}
	return Li(ID("garment-"+id), g.If(wearing, Aria("current", "true")),
		Div(Class("swatch"), decorative, Data("wears", c.ID), p.sample(c.Slot)), B(ID("name-"+id), g.Text(name)), offer)
}

func (p *page) sample(slot string) g.Node {
	leader := p.starterLeader(p.purse.Starter)
	switch slot {
	case backSlot:
		return p.Back()
	case boardSlot:
		return nil
	case frameSlot:
		return Span(Data("side", "own"), p.Card(leader))
	}
	return Span(p.Card(leader), Span(Class("effect"), Data("fx", slot)))
}

// dress wears a cosmetic, and first buys it if asked.
func (p *page) dress() (string, error) {
	cosmetic, word := p.value("cosmetic"), "worn"
	if p.value("do") == "buy" {
		if _, err := p.league.Bank.Buy(p.ctx, p.me.ID, p.value("request"), cosmetic); err != nil {
			return "", err
		}
		word = "bought"
	}
	_, err := p.league.Bank.Equip(p.ctx, p.me.ID, p.value("slot"), cosmetic)
	return said("cosmetics", word), err
}
