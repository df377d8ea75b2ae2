package rules

import (
	"slices"

	dw "github.com/deckwright/deckwright"
)

// A View is what one seat, or the spectator, knows.
type View struct {
	Board
	Seat dw.Seat

	piles *dw.Sight
	picks picks // its own
}

func (s *state) View(seat dw.Seat) dw.View {
	v := &View{Board: s.Board, Seat: seat, piles: s.piles.Sight(seat)}
	if seat != dw.NoSeat {
		v.picks = s.picks[seat]
	}
	return v
}

// Sight implements [dw.View].
func (v *View) Sight() *dw.Sight { return v.piles }

// Zones are a seat's cards outside play. A hidden pile lists none but for its owner.
type Zones struct {
	Hand      []*Card // in order of id
	Picked    []*Card // those of the hand that it has named for its mulligan
	Preparing *Card   // while its Prepare is on the chain
	Reserve   *Card
	Scouted   []*Card // top first
	Discard   []*Card // newest first
	Archive   []*Card

	InHand, InDeck, InReserve int
}

// Zones returns a seat's cards outside play.
func (v *View) Zones(seat dw.Seat) Zones {
	z := Zones{
		Discard: v.cardsIn(pile.discard.Of(seat)), Archive: v.cardsIn(pile.archive.Of(seat)),
		InHand: v.piles.Len(pile.hand.Of(seat)), InDeck: v.piles.Len(pile.deck.Of(seat)), InReserve: v.piles.Len(pile.reserve.Of(seat)),
	}
	if seat != v.Seat {
		return z
	}
	z.Hand, z.Scouted = v.cardsIn(pile.hand.Of(seat)), v.cardsIn(pile.scouted.Of(seat))
	for i, c := range z.Hand {
		if v.picks>>i&1 != 0 {
			z.Picked = append(z.Picked, c)
		}
	}
	for _, c := range v.cardsIn(pile.preparing.Of(seat)) {
		z.Preparing = c
	}
	for _, c := range v.cardsIn(pile.reserve.Of(seat)) {
		z.Reserve = c
	}
	return z
}

func (v *View) cardsIn(p dw.Pile) []*Card { return v.cardsOf(v.piles.Faces(p)) }

func (s *Set) cardsOf(faces []dw.Face) (cards []*Card) {
	for _, f := range faces {
		cards = append(cards, s.Cards[f])
	}
	return cards
}

// A Piece is a card in play, as it stands now.
type Piece struct {
	Card   *Card   `json:"card"`
	Place  Place   `json:"place"`
	Owner  dw.Seat `json:"owner"`
	Serial int     `json:"serial"`         // the same for as long as it stays in play
	Used   []int   `json:"used,omitempty"` // its once-per-Cycle activations that are used up, from 0

	// The rest is for Entities.
	Power       int         `json:"power,omitempty"`
	Vitality    int         `json:"vitality,omitempty"`
	Presence    int         `json:"presence,omitempty"`
	Damage      int         `json:"damage,omitempty"`
	Armor       int         `json:"armor,omitempty"`
	Spent       bool        `json:"spent,omitempty"`
	Shifted     bool        `json:"shifted,omitempty"`
	Barrier     bool        `json:"barrier,omitempty"`
	Statuses    []Suffering `json:"statuses,omitempty"`
	Attachments []Piece     `json:"attachments,omitempty"` // oldest first
}

// A Suffering is a status on an Entity.
type Suffering struct {
	Status Status   `json:"status"`
	Amount int      `json:"amount,omitempty"` // of Exposed and Protected
	Lasts  Duration `json:"lasts"`
}

// At returns the card at a place, or nil.
func (b *Board) At(p Place) *Piece {
	if !b.inPlay.Has(p) {
		return nil
	}
	piece := &Piece{Card: b.cardAt(p), Place: p, Owner: b.ownerOf(p), Serial: int(b.pieces[p].serial)}
	for n := range piece.Card.activations {
		if b.isUsed(p, n) {
			piece.Used = append(piece.Used, n)
		}
	}
	if p.isSlot() {
		b.describeEntity(piece)
	}
	return piece
}

func (b *Board) describeEntity(piece *Piece) {
	e := &b.bodies[piece.Place]
	piece.Power, piece.Vitality, piece.Presence = int(e.now[power]), int(e.now[vitality]), int(e.now[presence])
	piece.Damage, piece.Armor = int(e.damage), b.armorOf(piece.Place)
	piece.Spent, piece.Shifted, piece.Barrier = e.spent, e.shifted, e.barrier
	for st := range Statuses {
		if !e.is(st) {
			continue
		}
		suffering := Suffering{Status: st, Lasts: Duration(Duration("").Choices()[e.statuses[st].lasts-1])}
		if st >= Exposed {
			suffering.Amount = int(e.statuses[st].amount)
		}
		piece.Statuses = append(piece.Statuses, suffering)
	}
	for p := range b.inOrder(b.attachedTo(piece.Place)) {
		piece.Attachments = append(piece.Attachments, *b.At(p))
	}
}

// InPlay returns the cards in play in board order, with Attachments inside their hosts.
func (b *Board) InPlay() (pieces []Piece) {
	for p := range b.inOrder(b.inPlay &^ attachments) {
		pieces = append(pieces, *b.At(p))
	}
	return pieces
}

// A Link is a declared action or Reaction that has not begun to resolve. Its places are
// where its cards are now, or Nowhere if they have left. A Prepare has no card.
type Link struct {
	Action
	Seat      dw.Seat `json:"seat"`
	Cancelled bool    `json:"cancelled,omitempty"`
}

// Chain returns the waiting links, with the action first.
func (b *Board) Chain() (links []Link) {
	for _, l := range b.chain[:b.links] {
		a := b.takeApart(l.move)
		if l.source != 0 {
			a.Source = b.find(l.source)
		}
		if a.Kind == Strike || a.Kind == Play && a.Card.Type == Attachment {
			a.To = b.find(l.object)
		}
		a.Targets = slices.Collect(b.survivors(l.chosen).All())
		links = append(links, Link{a, dw.Seat(l.owner), l.cancelled})
	}
	return links
}
