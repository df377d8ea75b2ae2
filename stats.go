package deckwright

import "github.com/deckwright/deckwright/internal/probe"

// A Reporter is a [State] that tells the balance lab what happened in its game.
// Without one the lab still has wins, lengths in moves and [Outcome.Reason].
type Reporter interface {
	// Report is called once the game is over or conceded, with every event, uncensored. In a
	// simulation the events' Move is not set.
	Report(events []Event, to Stats)
}

// Stats takes the facts of one game. A card is named by its id. A statistic's
// name is shown to designers and named by bands, and belongs to just one of
// Number, Flag and Label; any of them may be called many times in a game.
//
// It may gain methods, so a test that stands in for it embeds it.
type Stats interface {
	probe.Sealed

	// Drew says that a card came within a seat's reach: drawn, dealt or found. Call it
	// in the order of the draws, as a card is judged by its early ones.
	Drew(seat Seat, card string)
	// Played says that a seat used a card.
	Played(seat Seat, card string)

	// First names the seat that began, where that is not always seat 0.
	First(Seat)
	// Length gives the game's length in its own unit, such as "turns".
	Length(n int, unit string)

	// Number adds to a mean. The key, such as a card's id, splits it; "" does not.
	Number(name, key string, value int)
	// Flag adds to a rate, which the key splits in the same way.
	Flag(name, key string, yes bool)
	// Label adds to the shares of a name's values, such as what a run was lost to.
	Label(name, value string)
}
