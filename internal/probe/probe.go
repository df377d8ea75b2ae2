// Package probe lets the tools reach inside the engine's piles and the drawing kit
// without those operations becoming part of the public API. Those packages fill in the variables.
package probe

// A Swap names two cards by the engine's own numbers.
type Swap [2]uint8

// A Disguise is another face for a card of a secret decklist.
type Disguise struct {
	Card uint8
	Face uint16
}

// Piles is the inside of a *deckwright.Piles.
type Piles interface {
	// Conserved reports a card that is in no pile or in two.
	Conserved() error
	// Census lists the face of every card, in order.
	Census() []uint16
	// Deal lists every pile's cards, secrets included.
	Deal() string
	// Watched counts the times that a seat has seen a card change piles, face up or not.
	Watched(seat int) int
	// Hidden lists the cards that a seat cannot place.
	Hidden(seat int) []uint8
	// Confusable reports whether a seat could not tell if two cards changed places.
	Confusable(seat int, s Swap) bool
	// Exchange makes two cards change places unnoticed by a seat. Every other
	// seat loses its memory, which would now be false.
	Exchange(seat int, s Swap)
	// Unmet reports whether a card is of a secret decklist, and a seat knows nothing of its face.
	Unmet(seat int, card uint8) bool
	// Disguises draws other faces for such cards from the game's prior.
	Disguises(seat int, seed uint64) []Disguise
	// Disguise changes a card's face unnoticed by a seat, as Exchange does its place.
	Disguise(seat int, d Disguise)
	// Forget drops every seat's memory.
	Forget()
	// Fits reports a pile that contradicts a *deckwright.Sight.
	Fits(sight any) error
}

var (
	// Open returns the inside of a *deckwright.Piles.
	Open func(piles any) Piles
	// Rig changes a *deckwright.Setup so that each pair of cards changes places in
	// the first shuffle that holds both.
	Rig func(setup any, swaps []Swap)
	// AppendSight appends the JSON of a *deckwright.Sight.
	AppendSight func(text []byte, sight any) []byte
	// StockFigures lists all that package art can draw when built with the tag stockart.
	StockFigures func() []string
)

// Sealed is part of each public interface that only the framework implements, so that
// it can gain methods. An implementation embeds [Seal].
type Sealed interface{ sealed() }

// Seal implements [Sealed].
type Seal struct{}

func (Seal) sealed() {}
