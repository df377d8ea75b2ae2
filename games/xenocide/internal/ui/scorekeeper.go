package ui

import (
	"fmt"
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// afresh is the entry that starts another descent, so that it too can be undone.
const afresh = "afresh"

// maxEntries is more than two descents can make, with every card played at every entity.
const maxEntries = 1500

// tally adds the entries up. Those that changed content has made impossible are passed over.
func (p *profile) tally() rules.Tally {
	tally := p.game.Numbers().NewTally()
	for _, entry := range p.Entries {
		if entry == afresh {
			tally = tally.NewTally()
		} else if next, err := tally.After(entry); err == nil {
			tally = next
		}
	}
	return tally
}

func (p *profile) enter(entry string) error {
	if entry != afresh {
		if _, err := p.tally().After(entry); err != nil {
			return err
		}
	} else if tally := p.tally(); tally.Facing() || tally.Kills > 0 {
		p.Entries = p.Entries[slices.Index(p.Entries, afresh)+1:] // only the last descent is kept to go back to
	} else {
		return nil
	}
	p.Entries = append(p.Entries, entry)
	return nil
}

// A keeper is the scorekeeper being drawn.
type keeper struct {
	*page
	now   rules.Tally
	cards rules.Bundle // tapped, and not yet entered
}

func (p *page) scorekeeper() g.Node {
	k := &keeper{page: p, now: p.profile.tally()}
	p.table = &k.now.Table
	k.choose()
	b, told := board{teller: p.teller}, k.now
	if next, err := k.now.After(k.entry()); err == nil {
		b.preview, told = next.Last, next
	}
	if !k.now.Facing() {
		return Div(ID("keeper"), Class("keeper between"), k.heading(), b.pantheon(nil), k.orders(told), k.choices())
	}
	return Div(ID("keeper"), Class("keeper"), k.heading(),
		Section(Class("encounter"), Div(Class("entity"), b.entity()), b.measures(nil)),
		k.orders(told), k.keys())
}

// choose keeps the taps that make one play. A card that cannot join starts another.
func (k *keeper) choose() {
	var kept []string
	for _, pick := range k.Picks {
		c, err := rules.ParseCard(pick)
		switch {
		case err != nil || k.cards.Has(c):
		case k.now.MayPlay(k.cards.With(c)):
			k.cards, kept = k.cards.With(c), append(kept, pick)
		case k.now.MayPlay(rules.Bundle(0).With(c)):
			k.cards, kept = rules.Bundle(0).With(c), []string{pick}
		}
	}
	k.Picks = kept
}

func (k *keeper) entry() string { return rules.Move{Cards: k.cards}.String() }

func (k *keeper) heading() g.Node {
	return Header(H2(k.words("scorekeeper.title")), Div(Class("buttons"),
		Button(ID("undo"), Class("button"), table.Act("undo"), table.Key("u"), g.If(len(k.profile.Entries) == 0, Disabled()), k.words("keeper.undo")),
		Button(ID(afresh), Class("button"), table.Act("enter "+afresh), g.If(!k.now.Facing() && k.now.Kills == 0, Disabled()), k.words("keeper.afresh"))))
}

// orders say what the table must do with its own cards after a play.
func (k *keeper) orders(after rules.Tally) g.Node {
	p := after.Last
	list := func(lines ...g.Node) g.Node {
		return Ul(ID("orders"), Class("steps"), Aria("live", "polite"), g.Group(lines))
	}
	if p == nil && k.now.Facing() {
		return list(Li(Class("muted"), k.words("keeper.tap")))
	} else if p == nil {
		return list(Li(Class("muted"), k.words("scorekeeper.about")))
	}
	m, _ := rules.ParseMove(p.Move) // the rules wrote it
	if m.Kind == rules.Heresy {
		return list(Li(k.chips(m.Cards), k.words("keeper.heretic")))
	}
	var lines g.Group
	for f := range rules.NoForce {
		n, denied := k.numbers.Power(m.Cards, f), slices.Contains(p.Denied, f.String())
		key := "keeper." + f.Key()
		if denied {
			key = "will." + f.Key() + ".denied"
		}
		if denied && f == rules.Void {
			key += ".liftable"
		}
		if k.numbers.Having(m.Cards, f) != 0 {
			lines = append(lines, Li(k.force(f, denied), k.words(key, "n", n, "worth", p.Value)))
		}
	}
	outcome := "keeper.ruin"
	if after.Won() {
		outcome = "keeper.win"
	} else if p.Fate != "" {
		outcome = "keeper." + p.Fate
	}
	return list(lines, Li(k.chips(m.Cards), B(k.words(outcome, "n", p.Ruin, "owed", p.Due, "name", k.name(k.now.Entity)))))
}

func (k *keeper) keys() g.Node {
	var rows g.Group
	for f := range rules.NoForce {
		var keys g.Group
		for c := range rules.OfForce(f).All() {
			keys = append(keys, k.key(c))
		}
		rows = append(rows, Div(Role("group"), Aria("label", k.Theme.Word(f.Key())), k.force(f, f == k.now.Denied()), keys))
	}
	return g.Group{
		Div(ID("keys"), Class("keys"), rows),
		Div(Class("enter"), k.key(rules.Heretic),
			Button(ID("enter"), Class("button large"), table.Key("a"),
				g.If(k.cards == 0, Disabled()), g.If(k.cards != 0, g.Group{Data("primary", ""), table.Act("enter " + k.entry())}),
				k.words("keeper.enter"), k.chips(k.cards))),
	}
}

func (k *keeper) key(c rules.Card) g.Node {
	var tier g.Node // its initial tells an entity from the numbered card of the same value
	if c.IsEntity() {
		tier = g.Group{Data("tier", fmt.Sprintf("%.1s", k.Words("tier."+strconv.Itoa(c.Tier())))), Data("frame", k.Theme.Field(c.String(), "type"))}
	}
	return Button(ID("key-"+c.String()), Class("key"), tier, table.Pick(c.String(), k.cards.Has(c)), g.If(!k.now.Spare(c), Disabled()), k.Chip(c.String()))
}

// choices are the entities that may be turned up next. Any tier will do, for a
// table that takes the scorekeeper up part of the way down.
func (k *keeper) choices() g.Node {
	if k.now.Won() {
		return H3(ID("keeper-won"), k.words("ending.won"))
	}
	var tiers g.Group
	for tier := range 3 {
		var cards g.Group
		for c := range rules.Tier(tier).Without(k.now.Slain).All() {
			cards = append(cards, Button(ID("face-"+c.String()), table.Act("enter face "+c.String()), k.Card(c.String()), Small(g.Text(k.name(c)))))
		}
		tiers = append(tiers, g.If(cards != nil, Div(Role("group"), Aria("label", k.Words("tier."+strconv.Itoa(tier))), cards)))
	}
	return Section(Class("choices"), H3(k.words("keeper.reveal")), tiers)
}
