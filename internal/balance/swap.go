package balance

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/sim"
	"github.com/deckwright/deckwright/internal/stats"
	"github.com/deckwright/deckwright/pack"
)

// A Swap is an experiment on an outlier: the same fresh deals, played with the
// card as it is and with an ordinary card's rules in its place.
type Swap struct {
	StandIn string `json:"stand_in"` // the ordinary card's name
	// Estimate is how much more often a seat wins with the real card, over the
	// Games in which it drew either.
	stats.Estimate
	Games     int64 `json:"games"`
	Confirmed bool  `json:"confirmed"`
}

// swapGames is how many pairs of games test one card.
const swapGames = 1000

// confirm swaps out the strongest outliers.
func (s *session) confirm(ctx context.Context, cards []Card) error {
	var suspects []*Card
	for i := range cards {
		if cards[i].Outlier && len(suspects) < s.Swaps && s.baked != nil {
			suspects = append(suspects, &cards[i])
		}
	}
	games := min(cmp.Or(s.Games, swapGames), swapGames)
	s.meter.add(0, games*len(suspects))
	for _, card := range suspects {
		standIn, swapped := s.standIn(card, cards)
		if swapped == nil {
			s.meter.add(games, 0)
			continue
		}
		gain, hands, err := s.swap(ctx, card, swapped, games)
		if coded, ok := errors.AsType[*dw.Error](err); ok && coded.Code == dw.BadSetup {
			continue // a deck may be illegal with the stand-in
		} else if err != nil {
			return err
		}
		confirmed := gain.Value*card.Effect.Value > 0 && gain.P() <= stats.Usual/float64(len(suspects))
		card.Swap = &Swap{standIn, gain.Estimate(stats.Usual), hands, confirmed}
	}
	return nil
}

// standIn returns the ordinary card that is most like a suspect, and the game in
// which the suspect has its rules. That is nil if the rules allow no such swap.
func (s *session) standIn(suspect *Card, cards []Card) (name string, swapped dw.Game) {
	byID := map[string]pack.Card{}
	for _, c := range s.cards() {
		byID[c.ID] = c
	}
	own, theme := byID[suspect.ID], s.baked.Pack.Theme("")
	cost := theme.Frame(own.Type).Corner
	ordinary := slices.DeleteFunc(slices.Clone(cards), func(c Card) bool {
		return c.Outlier || c.Effect == nil || byID[c.ID].Type != own.Type || byID[c.ID].Token != own.Token
	})
	likeness := func(c Card) int {
		other := byID[c.ID]
		return 4*one(theme.Field(c.ID, cost) == theme.Field(own.ID, cost)) + 2*one(other.Rarity == own.Rarity) + one(other.Group == own.Group)
	}
	furthest := func(c Card) float64 { return math.Abs(c.Effect.Value) + c.Effect.Reach() }
	slices.SortStableFunc(ordinary, func(a, b Card) int { return cmp.Or(likeness(b)-likeness(a), cmp.Compare(furthest(a), furthest(b))) })
	for _, c := range ordinary {
		if g, err := s.baked.Swapped(suspect.ID, c.ID); err == nil {
			return c.Name, g
		}
	}
	return "", nil
}

// swap plays pairs of games wherever a card is drawn. It counts the seats that
// drew it in either game of a pair, which favours neither.
func (s *session) swap(ctx context.Context, card *Card, swapped dw.Game, games int) (gain stats.Mean, hands int64, err error) {
	var pairs [][2]*sim.Seating
	for _, from := range card.sources {
		c, pair := from.run.cells[from.cell], [2]*sim.Seating{}
		c.setup.Seed = dw.SeedOf(s.Seed + "/swap/" + card.ID)
		for i, g := range []dw.Game{s.game, swapped} {
			if pair[i], err = sim.Seat(g, c.setup, c.bots); err != nil {
				return gain, 0, err
			}
		}
		pairs = append(pairs, pair)
	}
	var parts []*stats.Ratio
	err = s.crew().Each(ctx, 0, games, func(w *sim.Worker) sim.Job {
		gains, scrap := new(stats.Ratio), newSample()
		parts = append(parts, gains)
		with, without := newNotebook(s.game, scrap), newNotebook(s.game, scrap)
		return func(number int) error {
			pair := pairs[number%len(pairs)]
			if err := watch(w, pair[0], number, with); err != nil {
				return err
			}
			err := watch(w, pair[1], number, without)
			for seat := range dw.Seat(dw.MaxSeats) {
				if with.drew(seat, card.ID) || without.drew(seat, card.ID) {
					gains.Add(number, int64(with.won(seat)-without.won(seat)))
				}
			}
			return err
		}
	})
	if err != nil {
		return gain, 0, err
	}
	for _, part := range parts[1:] {
		parts[0].Merge(part)
	}
	return parts[0].Mean(), parts[0].Bottom.Total(), nil
}

func (n *notebook) drew(seat dw.Seat, card string) bool {
	_, drawn := n.hands[seat].cards[card]
	return drawn
}
