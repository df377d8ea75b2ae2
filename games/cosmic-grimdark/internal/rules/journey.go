package rules

import dw "github.com/deckwright/deckwright"

// The shape of a Delve. An act is five rooms and a boss, and the Thing follows the last.
const (
	Acts        = 3
	RoomsPerAct = 6
	Rooms       = Acts*RoomsPerAct + 1
	Lanes       = 3

	middleLane = 1
	maxChoices = 4
)

// A Journey is the map, and how far along it the player has come.
type Journey struct {
	// Map has what lies behind each door. A boss and the Thing have only the middle one.
	Map [Rooms][Lanes]*Card `json:"map"`
	// Room is the number of the room last entered, from 1. Path has the lane of each, or -1.
	Room int         `json:"room"`
	Path [Rooms]int8 `json:"path"`

	// Stock is the pedlar's relics, and Taken its other offers that have been used.
	Stock [3]*Card         `json:"stock"`
	Taken [maxChoices]bool `json:"taken"`

	unfound marks // the relics that may yet turn up
}

// chart draws the whole map before any card is shuffled, so that a seed gives
// everyone the same one however they play.
func (j *Journey) chart(s *Set, r *dw.Rand) {
	for act := range Acts {
		var foes, elites, events marks
		cast := func(bag *marks, kind Kind) *Card {
			if bag.count() == 0 {
				*bag = s.bag(kind, act+1)
			}
			return s.take(bag, r)
		}
		rooms := j.Map[act*RoomsPerAct:]
		for _, room := range [...]int{0, 2, 4} {
			eliteLane := r.Intn(Lanes)
			for lane := range Lanes {
				if room > 0 && lane == eliteLane {
					rooms[room][lane] = cast(&elites, Elite)
				} else {
					rooms[room][lane] = cast(&foes, Foe)
				}
			}
		}
		for _, room := range [...]int{1, 3} {
			for lane, kind := range s.rests(r) {
				if kind == Event {
					rooms[room][lane] = cast(&events, Event)
				} else {
					rooms[room][lane] = cast(new(marks), kind)
				}
			}
		}
		rooms[RoomsPerAct-1][middleLane] = cast(new(marks), Boss)
	}
	j.Map[Rooms-1][middleLane] = s.All(Thing)[0]
	for room := range j.Path {
		j.Path[room] = -1
	}
}

// rests picks what the doors of a quiet room lead to.
func (s *Set) rests(r *dw.Rand) (kinds [Lanes]Kind) {
	var room [9]Kind
	left := append(room[:0], s.Rests...)
	for lane := range kinds {
		at, last := r.Intn(len(left)), len(left)-1
		kinds[lane], left[at] = left[at], left[last]
		left = left[:last]
	}
	return kinds
}

// Leads reports whether a door of a room, counted from 0, can be reached from a lane
// of the room before. A passage goes straight on or one lane aside.
func (j *Journey) Leads(room, from, to int) bool {
	return j.Map[room][to] != nil && to >= from-1 && to <= from+1
}

// Lane returns where the player stands.
func (j *Journey) Lane() int {
	if j.Room == 0 || j.Path[j.Room-1] < 0 {
		return middleLane
	}
	return int(j.Path[j.Room-1])
}

// Next returns the room, counted from 0, whose doors are ahead.
func (j *Journey) Next(b *Board) int {
	if b.Summoned {
		return Rooms - 1
	}
	return min(j.Room, Rooms-1)
}

// ActOf returns the act, from 1, of a room counted from 0. The Thing is in the last.
func ActOf(room int) int { return min(room/RoomsPerAct+1, Acts) }

// HealthOf returns what a foe would have if its door were opened now. The Thing's
// grows with the clock, and with each room skipped.
func (b *Board) HealthOf(foe *Card, skipped int) int {
	entered := *b
	entered.Here, entered.log = foe, nil
	entered.arrive()
	return entered.startingHealth(skipped)
}

func (b *Board) startingHealth(skipped int) int {
	health := b.Here.Health
	if b.Here.Type == Thing {
		health += b.Clock.PerPoint*b.Eldritch + b.Clock.PerSkipped*skipped
	}
	return health + health*b.Traits.Tough/100
}

func (b *Board) arrive() {
	b.cause = byRoom
	b.tick(b.Clock.Room)
	b.announce(roomEntered)
}

// PriceOf returns what a pedlar asks for a relic.
func (b *Board) PriceOf(relic *Card) int { return relic.Price * max(0, 100-b.Traits.Haggle) / 100 }

func (s *state) enter(lane int) {
	room := s.Next(&s.Board)
	skipped := room - s.Room
	s.Room, s.Path[room], s.Here = room+1, int8(lane), s.Map[room][lane]
	s.log.Add(Entered, 0).Show(dw.Everyone, s.Here.ID).With("room", s.Room).With("skipped", skipped)
	if s.arrive(); s.Fate == "" {
		s.open(skipped, nil)
	}
}

// open begins what the room holds. A described position may put cards on top of the deck.
func (s *state) open(skipped int, top []dw.Face) {
	if !s.Here.Type.Fights() {
		s.Phase, s.Taken = InRoom, [maxChoices]bool{}
		for i := 0; i < s.Wares && s.Here.Type == Pedlar; i++ {
			s.Stock[i] = s.take(&s.unfound, s.piles.Rand())
		}
		return
	}
	s.piles.Arrange(deck, top)
	s.beginFight(s.startingHealth(skipped))
	s.refill()
}

func (b *Board) choose(n int) {
	b.log.Add(Chose, 0).Show(dw.Everyone, b.Here.ID).With("choice", n+1)
	b.use(b.Here, b.Here.Choices[n])
}

func (s *state) buy(relic *Card) {
	for i, ware := range s.Stock {
		if ware == relic {
			s.Stock[i] = nil
		}
	}
	s.cause = s.Here.ID
	s.earn(-s.PriceOf(relic))
	s.gain(relic)
}

// leave puts a pedlar's unsold relics back among those that may turn up.
func (s *state) leave() {
	for i, ware := range s.Stock {
		if ware != nil {
			s.unfound.add(ware)
			s.Stock[i] = nil
		}
	}
	s.Phase = AtDoors
}

// afterChoice asks for whatever a room's choice still needs, and otherwise moves on.
func (s *state) afterChoice() {
	s.findRelics()
	switch {
	case s.owed.honing > 0:
		s.Phase = Honing
	case s.owed.removals > 0 && s.piles.Len(deck) > maxHand:
		s.Phase = Removing
	case s.Here.Type == Pedlar:
		s.Phase = InRoom
	default:
		s.Phase = AtDoors
	}
}

func (s *state) findRelics() {
	for ; s.owed.relics > 0 && s.Fate == ""; s.owed.relics-- {
		if relic := s.take(&s.unfound, s.piles.Rand()); relic != nil {
			s.gain(relic)
		} else {
			s.note(NoRelic)
		}
	}
}

// triumph pays for a kill, and gathers the deck.
func (s *state) triumph() {
	foe := s.Here
	s.log.Add(Felled, 0).Show(dw.Everyone, foe.ID)
	s.Phase, s.cause, s.owed.draws = AtDoors, foe.ID, 0
	spoils := s.SpoilsFor(foe.Type)
	s.earn(spoils.Gold)
	s.reap(spoils.Souls)
	s.Kills++
	s.Experience += spoils.Experience
	if foe.Type == Thing {
		s.end(Won)
		return
	}
	s.announce(foeFalls)
	s.held.drop(foe)
	s.sumTraits()
	s.Block, s.Empowered = 0, 0
	if spoils.Heal > 0 && s.Fate == "" {
		s.heal(spoils.Heal)
	}
	s.owed.relics += spoils.Relics
	s.findRelics()
	s.piles.MoveAll(hand, deck)
	s.piles.MoveAll(discards, deck)
	if foe.Type == Boss {
		s.Phase = AtTheStairs
	}
}

// SpoilsFor returns what killing a kind of foe pays.
func (s *Set) SpoilsFor(kind Kind) Spoils {
	for _, spoils := range s.Spoils {
		if spoils.For == kind {
			return spoils
		}
	}
	return Spoils{}
}
