// Package rules is Barrow Raid. Seats take turns to send a raider or withdraw, and the
// mightiest band takes the treasure. Every raider sent is spent, win or lose.
package rules

import (
	"errors"
	"fmt"
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A move is the face of the raider to send, or this.
const (
	withdraw     dw.Move = 1 << 16
	withdrawText         = "withdraw"
)

// Info describes the game.
func (g *Game) Info() dw.Info {
	return dw.Info{
		ID: "barrow-raid", Title: "Barrow Raid", MinSeats: 2, MaxSeats: maxSeats, Rules: 1, Content: g.hash, OpenRecord: true,
		Options: []dw.Option{{Name: "position", Help: `The top cards, as in {"deck":["wolf"],"barrow":["crown"]}`}},
	}
}

// New deals a match.
func (g *Game) New(setup dw.Setup, into dw.State, log *dw.Log) (dw.State, error) {
	s := dw.Reuse[state](into)
	s.Game, s.Public = g, Public{seats: setup.Seats}
	s.piles.Start(g.layout, setup)
	s.piles.Unbox(g.raiders, g.deck)
	s.piles.Unbox(g.treasures, g.barrow)
	s.piles.Shuffle(g.deck)
	s.piles.Shuffle(g.barrow)
	if text, ok := setup.Options["position"]; ok {
		if err := s.stack(text); err != nil {
			return nil, fmt.Errorf("option position: %w", err)
		}
	}
	for seat := range dw.Seat(s.seats) {
		s.draw(seat, g.Hand, log)
	}
	s.piles.Draw(g.barrow, g.next)
	s.beginRaid(0, log)
	return s, nil
}

// stack puts chosen cards on top before the deal, for tests and the lab.
func (s *state) stack(text string) error {
	var top struct {
		Deck   []string `json:"deck"`
		Barrow []string `json:"barrow"`
	}
	if err := dw.ReadOption(text, &top); err != nil {
		return err
	}
	return errors.Join(s.stackPile(s.deck, top.Deck), s.stackPile(s.barrow, top.Barrow))
}

func (s *state) stackPile(pile dw.Pile, ids []string) error {
	var top []dw.Face
	left := s.piles.Faces(pile, nil)
	for _, id := range ids {
		card, known := s.layout.Parse(id)
		at := slices.Index(left, card)
		if !known || at < 0 {
			return fmt.Errorf("that pile has no %q left", id)
		}
		top, left = append(top, card), slices.Delete(left, at, at+1)
	}
	s.piles.Arrange(pile, top)
	return nil
}

// FormatMove writes a raider's id, or "withdraw".
func (g *Game) FormatMove(m dw.Move) string {
	if m == withdraw {
		return withdrawText
	}
	return g.layout.Name(dw.Face(m))
}

// ParseMove is the inverse of FormatMove.
func (g *Game) ParseMove(text string) (dw.Move, error) {
	if text == withdrawText {
		return withdraw, nil
	}
	if card, ok := g.layout.Parse(text); ok {
		return dw.Move(card), nil
	}
	return 0, errors.New("a move is a raider's id, or withdraw")
}
