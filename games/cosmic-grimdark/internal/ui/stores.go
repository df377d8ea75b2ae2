package ui

import (
	"slices"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/cosmic-grimdark/internal/rules"
)

// shelf lays cards out, each with what can be done about it.
func (p page) shelf(cards []*rules.Card, chosen func(*rules.Card) bool, offer func(*rules.Card) g.Node) g.Node {
	return Ul(Class("shelf"), g.Map(cards, func(c *rules.Card) g.Node {
		return Li(ID("shelf-"+c.ID), Data("group", string(c.Group)), flag("chosen", chosen(c)), flag("locked", !p.Has(c)), p.picture(c),
			Div(H3(g.Text(p.name(c))), P(p.rulesText(c)), p.flavour(c), Div(Class("buttons"), offer(c))))
	}))
}

func (p page) unlockButton(c *rules.Card) g.Node {
	return p.action("unlock-"+c.ID, "unlock "+c.ID, g.If(c.Souls <= p.Souls, primary), Span(p.Say("store.unlock", "n", c.Souls)))
}

func (p page) note(words string, args ...any) g.Node {
	return Span(Class("mark"), p.Say(words, args...))
}

func (p page) boons() g.Node {
	equipped := func(c *rules.Card) bool { return slices.Contains(p.Boons, c.ID) }
	return p.wing("boons", "", P(Class("summary"), p.Say("store.boons")), p.shelf(p.Set.All(rules.Boon), equipped, func(c *rules.Card) g.Node {
		switch {
		case !p.Has(c):
			return p.unlockButton(c)
		case equipped(c):
			return p.note("store.equipped")
		}
		return g.Map(p.cards(p.Boons), func(old *rules.Card) g.Node {
			return p.action("equip-"+c.ID+"-"+old.ID, "equip "+c.ID+" "+old.ID, Span(p.Say("store.replace", "name", p.name(old))))
		})
	}))
}

func (p page) relics() g.Node {
	locked := slices.DeleteFunc(slices.Clone(p.Set.All(rules.Relic)), func(c *rules.Card) bool { return c.Souls == 0 })
	slices.SortStableFunc(locked, func(a, b *rules.Card) int { return a.Souls - b.Souls })
	return p.wing("relics", "", P(Class("summary"), p.Say("store.relics", "n", len(p.Set.All(rules.Relic))-len(locked))),
		p.shelf(locked, p.Has, func(c *rules.Card) g.Node {
			if p.Has(c) {
				return p.note("store.unlocked")
			}
			return p.unlockButton(c)
		}))
}

func (p page) provisions() g.Node {
	packed := func(c *rules.Card) bool { return slices.Contains(p.Packed, c.ID) }
	return p.wing("provisions", "", P(Class("summary"), p.Say("store.provisions", "n", p.Set.Guild.Provisions)),
		p.shelf(p.Set.All(rules.Provision), packed, func(c *rules.Card) g.Node {
			if packed(c) {
				return g.Group{p.note("store.packed"), p.action("unpack-"+c.ID, "unpack "+c.ID, Span(p.Say("store.unpack", "n", c.Price)))}
			}
			affordable := c.Price <= p.Gold && len(p.Packed) < p.Set.Guild.Provisions
			return p.action("pack-"+c.ID, "pack "+c.ID, g.If(affordable, primary), Span(p.Say("store.pack", "n", c.Price)))
		}))
}

func (p page) ranks() g.Node {
	ladder := func(kind rules.Kind, reached int, label func(*rules.Card) g.Node) g.Node {
		return Ol(Class("ladder"), g.Map(p.Set.All(kind), func(c *rules.Card) g.Node {
			return Li(flag("reached", c.Rank <= reached), p.item(c, Small(label(c))))
		}))
	}
	return p.wing("ranks", "", Div(Class("ladders"),
		Section(H3(p.Say("rank.title")), P(Class("summary"), p.Say("rank.about", "n", p.Experience)),
			ladder(rules.Perk, p.Level(), func(c *rules.Card) g.Node { return p.Say("rank.step", "level", c.Rank, "n", c.Experience) })),
		Section(H3(p.Say("depth.title")), P(Class("summary"), p.Say("depth.rule", "n", p.Set.DepthDamage)),
			ladder(rules.Twist, p.Opened, func(c *rules.Card) g.Node {
				return p.Say(map[bool]string{true: "depth.open", false: "depth.shut"}[c.Rank <= p.Opened], "n", c.Rank)
			}))))
}
