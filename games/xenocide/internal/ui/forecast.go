package ui

import (
	"slices"
	"strings"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/xenocide/internal/rules"
)

// The theme's words for what the rules say.
var reasons = map[string]string{
	rules.DreamDenied: "why.denied", rules.GatheringEmpty: "why.empty", rules.HandsFull: "why.full",
	rules.DependsOnDraw: "warning.draw", rules.WillBeStruck: "warning.struck",
	rules.MustInvoke: "warning.invoke", rules.WillBeStranded: "warning.stranded",
}

// forecast lists every number of a preview, in the order of the turn's steps.
func (s *screen) forecast(p *rules.Preview) g.Node {
	var lines g.Group
	say := func(key string, args ...any) { lines = append(lines, Li(Span(s.Say(key, args...)))) }
	switch s.move.Kind {
	case rules.Heresy:
		if p.Lifts == "" {
			say("will.lift.nothing", "owed", p.Due)
		} else {
			say("will.lift", "force", s.Theme.Word(strings.ToLower(p.Lifts)), "owed", p.Due)
		}
		return Ul(Class("steps"), lines)
	case rules.Invoke:
		say("will.invoke", "n", s.view.Hand.Len(), "draws", s.draws(p.Refill))
	case rules.Play:
		lines = append(lines, s.powers(p), s.ruin(p))
	case rules.Yield, rules.Pay:
	}
	if p.Pays || p.Fate == "" && s.move.Kind != rules.Invoke {
		sum := s.Say(s.sumWords("will", s.view.Entity, p.Bank, p.Due), "blow", s.view.Strike(), "banked", p.Bank, "n", p.Due)
		lines = append(lines, Li(Span(sum, g.If(p.Notice != "", g.Group{g.Text(" "), s.Say("will.pay.later")}))))
	}
	if p.Warning != "" {
		lines = append(lines, Li(Class("bad"), s.Say(reasons[p.Warning])))
	}
	return Ul(Class("steps"), lines)
}

func (s *screen) powers(p *rules.Preview) g.Node {
	var lines g.Group
	for f := range rules.NoForce {
		denied := slices.Contains(p.Denied, f.String())
		if !denied && !slices.Contains(p.Acting, f.String()) {
			continue
		}
		key := "will." + f.Key()
		if denied {
			key += ".denied"
		}
		if denied && f == rules.Void && s.view.MayBeLifted() {
			key += ".liftable"
		}
		lines = append(lines, Li(s.force(f, denied), Span(s.Say(key,
			"n", s.view.Power(s.move.Cards, f), "worth", p.Value, "returns", p.Returns, "draws", s.draws(p.Dream)))))
	}
	return lines
}

func (s *screen) ruin(p *rules.Preview) g.Node {
	args := []any{"worth", p.Value, "n", p.Ruin, "before", s.view.Dominion, "after", p.Dominion}
	if p.Fate == "" {
		return Li(Span(s.Say("will.ruin", args...)))
	}
	if s.view.Kills+1 == rules.Entities {
		return Li(Class("good"), Span(s.Say("will.win", args...)))
	}
	refill := s.draws(p.Refill)
	return g.Group{
		Li(Class("good"), Span(s.Say("will."+p.Fate, args...))),
		g.If(refill != "", Li(Span(s.Say("will.reinforce", "draws", refill)))),
	}
}

// draws says who draws, who is skipped, and what is lost.
func (s *screen) draws(d rules.Draws) string {
	var parts []string
	for seat, n := range d.Drawn {
		if n > 0 {
			parts = append(parts, s.Words("draws.drawn", "who", s.Names[seat], "n", n))
		}
		if skips := d.Skipped[seat]; skips > 0 {
			parts = append(parts, s.Words("draws.skipped", "who", s.Names[seat], "n", skips))
		}
	}
	if d.Lost > 0 {
		parts = append(parts, s.Words("draws.lost", "n", d.Lost, "why", s.Words(reasons[d.Why])))
	}
	return strings.Join(parts, s.Words("draws.join"))
}
