// Package deckwright is the engine under every Deckwright game.
//
// An author implements [Game] and [State], and keeps the cards in [Piles],
// which know where each card is and who knows it. A [Match] then plays the
// game for people: it refuses bad moves with a reason, shows each seat its own
// [View] and events, and writes a record that [Replay] verifies.
//
// Rules do no I/O, read no clock, use no floats and never range over a map, so
// the same setup and moves give the same game on every machine.
package deckwright
