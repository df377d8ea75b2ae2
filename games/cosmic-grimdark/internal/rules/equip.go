package rules

import (
	"fmt"
	"strconv"
	"strings"
)

// StartingBoons returns those that cost no Souls.
func (s *Set) StartingBoons() (boons []*Card) {
	for _, c := range s.All(Boon) {
		if c.Souls == 0 {
			boons = append(boons, c)
		}
	}
	return boons
}

// equip gives the player what the options say that the Guildhall has given.
func (s *state) equip(options map[string]string) error {
	var held marks
	s.Depth, _ = strconv.Atoi(options["depth"]) // one of the option's choices
	for _, twist := range s.All(Twist)[:s.Depth] {
		held.add(twist)
	}
	s.equipProfile(options["profile"] == "full", &held)

	var boons marks
	if err := s.readCards(options, "boons", &boons, func(k Kind) bool { return k == Boon }); err != nil {
		return err
	}
	if options["boons"] != "" && boons.count() != len(s.Boons) {
		return fmt.Errorf("option boons: name two different Boons, not %d", boons.count())
	}
	s.equipBoons(boons)
	if err := s.readCards(options, "unlocked", &s.unfound, func(k Kind) bool { return k == Relic }); err != nil {
		return err
	}
	if err := s.readCards(options, "holding", &held, func(k Kind) bool { return k.isHeld() && k != Affliction }); err != nil {
		return err
	}
	for c := range s.each(held) {
		s.unfound.drop(c)
		s.gain(c)
	}
	return nil
}

func (s *state) equipProfile(full bool, held *marks) {
	for _, relic := range s.All(Relic) {
		if full || relic.Souls == 0 {
			s.unfound.add(relic)
		}
	}
	var boons marks
	for _, boon := range s.All(Boon) {
		if !full && boon.Souls == 0 {
			boons.add(boon)
		}
	}
	if full {
		for _, perk := range s.All(Perk) {
			held.add(perk)
		}
		for _, id := range s.Guild.Veteran {
			if c := s.Card(id); c.Type == Boon {
				boons.add(c)
			} else {
				held.add(c)
			}
		}
	}
	s.equipBoons(boons)
}

// equipBoons takes the first two, if there are any.
func (s *state) equipBoons(boons marks) {
	slot := 0
	for boon := range s.each(boons) {
		if slot < len(s.Boons) {
			s.Boons[slot] = boon
			slot++
		}
	}
}

// readCards reads an option that is ids, with spaces or commas between them.
func (s *Set) readCards(options map[string]string, name string, into *marks, fits func(Kind) bool) error {
	for rest := options[name]; rest != ""; {
		id := rest
		if at := strings.IndexAny(rest, " ,"); at >= 0 {
			id, rest = rest[:at], rest[at+1:]
		} else {
			rest = ""
		}
		switch c := s.Card(id); {
		case id == "":
		case c == nil:
			return fmt.Errorf("option %s: there is no card %.40q", name, id)
		case !fits(c.Type):
			return fmt.Errorf("option %s: %s is of type %s, which does not belong here", name, id, c.Type)
		default:
			into.add(c)
		}
	}
	return nil
}
