package rules

import dw "github.com/deckwright/deckwright"

// A Kind is what a move does.
type Kind uint8

// The kinds. Those from Aim on answer a choice.
const (
	Mulligan Kind = iota
	Play          // any card but a Reaction
	React
	Prepare
	Activate
	Command
	Strike
	Shift
	Pass
	Decline // a window, or a payment
	Aim     // at Entities, or at a Front
	Slot
	Take
	Mode
	Pay
	Next // in an order of triggers
)

var kindNames = []string{
	"mulligan", "play", "react", "prepare", "activate", "command", "strike", "shift",
	"pass", "decline", "aim", "slot", "take", "mode", "pay", "next",
}

// String returns the first word of the kind's notation.
func (k Kind) String() string { return kindNames[k] }

// MarshalText writes a kind by name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// A move is a [dw.Move]'s fields. A card, place or Front is stored plus one, so that
// 0 is none. A mulligan has up to five cards in place of the other fields.
type move uint64

const (
	cardBits  = 10
	placeBits = 7

	cardShift    = 4
	sourceShift  = cardShift + cardBits
	toShift      = sourceShift + placeBits
	targetsShift = toShift + placeBits
	frontShift   = targetsShift + 12
	numberShift  = frontShift + 2
	reserveShift = numberShift + 7

	maxNamed  = 5
	maxNumber = 1<<(reserveShift-numberShift) - 1
)

func moveOf(k Kind) move { return move(k) }

func (m move) field(shift, bits int) int { return int(m >> shift & (1<<bits - 1)) }

func (m move) kind() Kind          { return Kind(m.field(0, cardShift)) }
func (m move) card() dw.Face       { return dw.Face(m.field(cardShift, cardBits) - 1) }
func (m move) hasCard() bool       { return m.field(cardShift, cardBits) != 0 }
func (m move) source() Place       { return Place(m.field(sourceShift, placeBits) - 1) }
func (m move) to() Place           { return Place(m.field(toShift, placeBits) - 1) }
func (m move) targets() Places     { return Places(m>>targetsShift) & allSlots }
func (m move) front() Front        { return Front(m.field(frontShift, 2) - 1) }
func (m move) number() int         { return int(m>>numberShift) & maxNumber }
func (m move) isFromReserve() bool { return m.field(reserveShift, 1) != 0 }

func (m move) withCard(f dw.Face) move    { return m.withNamed(0, f) }
func (m move) withSource(p Place) move    { return m | move(p+1)<<sourceShift }
func (m move) withTo(p Place) move        { return m | move(p+1)<<toShift }
func (m move) withTargets(ps Places) move { return m | move(ps)<<targetsShift }
func (m move) withFront(f Front) move     { return m | move(f+1)<<frontShift }
func (m move) withNumber(n int) move      { return m | move(n)<<numberShift }
func (m move) fromReserve() move          { return m | 1<<reserveShift }

// named returns a mulligan's nth card. They are in order of face.
func (m move) named(n int) (dw.Face, bool) {
	stored := m.field(cardShift+n*cardBits, cardBits)
	return dw.Face(stored - 1), n < maxNamed && stored != 0
}

func (m move) withNamed(n int, f dw.Face) move { return m | move(f+1)<<(cardShift+n*cardBits) }

func (m move) addTo(moves []dw.Move) []dw.Move { return append(moves, dw.Move(m)) }

func (m move) toEach(places Places, moves []dw.Move) []dw.Move {
	for p := range places.All() {
		moves = m.withTo(p).addTo(moves)
	}
	return moves
}

// An Action is a move taken apart.
type Action struct {
	Kind Kind `json:"kind"`
	// Card is what is played, Prepared or taken. In a [Link] it is also the source's card.
	Card        *Card   `json:"card,omitempty"`
	Cards       []*Card `json:"cards,omitempty"` // what a mulligan sends back
	FromReserve bool    `json:"from_reserve,omitempty"`
	// Source Strikes, Shifts or is activated. It is Nowhere otherwise.
	Source Place `json:"source"`
	// To is a slot, a host, a Site's place, or a Strike's defender. It is Nowhere otherwise.
	To      Place   `json:"to"`
	Targets []Place `json:"targets,omitempty"`
	Front   Front   `json:"front"` // chosen as a target, or NoFront
	// Number is a mode or a trigger, from 1, or which of a card's activations, from 0.
	Number int `json:"number,omitempty"`
}

func (s *Set) takeApart(m move) Action {
	a := Action{Kind: m.kind(), Source: Nowhere, To: Nowhere, Front: NoFront}
	if a.Kind == Mulligan {
		for n := range maxNamed {
			if f, ok := m.named(n); ok {
				a.Cards = append(a.Cards, s.Cards[f])
			}
		}
		return a
	}
	if m.hasCard() {
		a.Card = s.Cards[m.card()]
	}
	for p := range m.targets().All() {
		a.Targets = append(a.Targets, p)
	}
	a.FromReserve, a.Source, a.To, a.Front, a.Number = m.isFromReserve(), m.source(), m.to(), m.front(), m.number()
	return a
}
