package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A DeckFault is one reason why a deck is not legal. A screen words it from its parts.
type DeckFault struct {
	Code       string // a key of deckFaults
	Card       string // the id at fault, if there is one
	Have, Want int
	Detail     string // an Aspect, subtype, set, release state or date
}

var deckFaults = map[string]string{
	"leader":     "the deck names no leader",
	"size":       "the deck has {have} cards besides its leader, not {want}",
	"entities":   "the deck has {have} cards of type entity, and needs at least {want}",
	"unknown":    "there is no card {card}",
	"not-a-card": "{card} is a leader or a token, so it cannot be among the cards",
	"copies":     "the deck has {have} of {card}, and may have {want}",
	"aspect":     "{card} is of group {detail}, which the leader lacks",
	"demand":     "{card} demands {want} cards of subtype {detail}, and the deck has {have}",
	"rotated":    "{card} is from set {detail}, which the format lacks",
	"banned":     "{card} is banned",
	"state":      "{card} is in release state {detail}, which the format does not allow",
	"early":      "{card} is not released until {detail}",
	"late":       "{card} left play after {detail}",
}

func (f DeckFault) String() string {
	return strings.NewReplacer("{card}", fmt.Sprintf("%.40s", f.Card), "{detail}", f.Detail,
		"{have}", strconv.Itoa(f.Have), "{want}", strconv.Itoa(f.Want)).Replace(deckFaults[f.Code])
}

// Validate returns every fault of a deck in a format.
func (s *Set) Validate(d Deck, f Format) (faults []DeckFault) {
	leader := s.Card(d.Leader)
	if leader == nil || leader.Type != Leader {
		leader, faults = nil, append(faults, DeckFault{Code: "leader"})
	} else {
		faults = append(faults, f.Faults(leader)...)
	}
	if len(d.Cards) != s.DeckSize {
		faults = append(faults, DeckFault{Code: "size", Have: len(d.Cards), Want: s.DeckSize})
	}
	if n := s.countWhere(d, func(c *Card) bool { return c.Type == Entity }); n < s.MinEntities {
		faults = append(faults, DeckFault{Code: "entities", Have: n, Want: s.MinEntities})
	}
	if leader != nil {
		demand := leader.demand
		if n := s.countWhere(d, func(c *Card) bool { return slices.Contains(c.Subtypes, demand.Subtype) }); n < demand.Count {
			faults = append(faults, DeckFault{"demand", leader.ID, n, demand.Count, demand.Subtype})
		}
	}
	for _, id := range d.distinct() {
		faults = append(faults, s.cardFaults(id, d.Count(id), leader, f)...)
	}
	return faults
}

func (s *Set) countWhere(d Deck, test func(*Card) bool) (n int) {
	for _, id := range d.Cards {
		if c := s.Card(id); c != nil && !c.Token && test(c) {
			n++
		}
	}
	return n
}

func (s *Set) cardFaults(id string, copies int, leader *Card, f Format) (faults []DeckFault) {
	c := s.Card(id)
	switch {
	case c == nil:
		return []DeckFault{{Code: "unknown", Card: id}}
	case c.Token || c.Type == Leader:
		return []DeckFault{{Code: "not-a-card", Card: id}}
	case copies > s.Limit(c):
		faults = append(faults, DeckFault{Code: "copies", Card: id, Have: copies, Want: s.Limit(c)})
	}
	if leader != nil && !leader.Leads(c) {
		faults = append(faults, DeckFault{Code: "aspect", Card: id, Detail: string(leader.foreignAspect(c))})
	}
	return append(faults, f.Faults(c)...)
}

// Faults returns every reason why the format leaves a card out.
func (f Format) Faults(c *Card) (faults []DeckFault) {
	add := func(when bool, code, detail string) {
		if when {
			faults = append(faults, DeckFault{Code: code, Card: c.ID, Detail: detail})
		}
	}
	release := c.Release
	state := cmp.Or(release.State, "released")
	add(!slices.Contains(f.Sets, c.Set), "rotated", c.Set)
	add(slices.Contains(f.Bans, c.ID), "banned", "")
	add(!slices.Contains(f.States, state), "state", string(state))
	add(f.Date < release.From, "early", release.From)
	add(release.Until != "" && f.Date > release.Until, "late", release.Until)
	return faults
}
