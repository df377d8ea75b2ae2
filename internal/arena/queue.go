package arena

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// Enqueue joins Casual or Ranked with a saved deck, in place of anything else that the
// account was waiting for. Repeating it keeps the account's place.
func (s *Service) Enqueue(ctx context.Context, who deck.Owner, queue, deckID string) (Status, error) {
	if queue != Casual && queue != Ranked {
		return Status{}, dw.Errorf(UnknownQueue, "There is no queue %.40q. Choose %s or %s.", queue, Casual, Ranked)
	}
	v, before, e, err := s.prepare(ctx, who, Queued, queue, deckID)
	if err != nil {
		return Status{}, err
	}
	if !before.repeatedBy(e) {
		profile, err := v.Profile(ctx, who.Account)
		if err != nil {
			return Status{}, err
		}
		e.rating, e.Expires = profile.Rating, e.Since.Add(queueLife)
		if err := s.wait(ctx, e); err != nil {
			return Status{}, err
		}
	}
	s.note(ctx, "pair", s.pair(ctx, who.Game))
	return s.Status(ctx, who)
}

// prepare checks that an account may bring a saved deck to a queue. It returns what
// the account is waiting for now, and the engagement that would take its place.
func (s *Service) prepare(ctx context.Context, who deck.Owner, state, queue, deckID string) (v venue, before, e engagement, err error) {
	if v, err = s.venue(ctx, who.Game, queue); err != nil {
		return v, before, e, err
	}
	if before, err = s.free(ctx, who.Account); err != nil {
		return v, before, e, err
	}
	d, err := s.Decks.Bring(ctx, who, deckID, v.terms())
	return v, before, s.engagement(who, state, queue, deckID, d), err
}

func (e engagement) repeatedBy(next engagement) bool {
	return e.Game == next.Game && e.Queue == next.Queue && e.deck.Leader == next.deck.Leader && maps.Equal(e.deck.Cards, next.deck.Cards)
}

// maxPaired is the most entries that are looked at in one go, the oldest first.
const maxPaired = 2000

func (s *Service) pair(ctx context.Context, game string) error {
	s.pairing.Lock()
	defer s.pairing.Unlock()
	waiting, err := engagements(ctx, s.store, `game = $1 AND (state = $2 OR state = $3 AND expires <= $4) ORDER BY since, id LIMIT $5`,
		game, Queued, Inviting, s.now().UnixMilli(), maxPaired)
	if err != nil {
		return err
	}
	queues := map[string][]engagement{}
	var lapsed []engagement
	for _, e := range waiting {
		if left := e.Expires.Sub(s.now()); left <= 0 {
			lapsed = append(lapsed, e)
		} else if left >= queueLife-attention {
			queues[e.Queue] = append(queues[e.Queue], e)
		}
	}
	return errors.Join(s.drop(ctx, lapsed), s.pairQueue(ctx, game, Casual, queues[Casual]), s.pairQueue(ctx, game, Ranked, queues[Ranked]))
}

func (s *Service) pairQueue(ctx context.Context, game, queue string, waiting []engagement) error {
	if len(waiting) == 0 {
		return nil
	}
	v, err := s.venue(ctx, game, queue)
	if isRefusal(err) { // it has closed, and asking again will say why
		return s.drop(ctx, waiting)
	} else if err != nil {
		return err
	}
	for _, two := range pairs(waiting, queue == Ranked, v.Content.Pairing, s.now()) {
		if unfit := slices.DeleteFunc(slices.Clone(two[:]), func(e engagement) bool { return v.allows(e.deck) }); len(unfit) > 0 {
			err = s.drop(ctx, unfit)
		} else {
			err = s.meet(ctx, v, "", two[0], two[1])
		}
		if err != nil && !errors.Is(err, errGone) {
			return err
		}
	}
	return nil
}

// pairs gives each entry, from the oldest, the next to arrive, or by rating the
// nearest that is inside its window.
func pairs(waiting []engagement, byRating bool, p service.Pairing, now time.Time) (found [][2]engagement) {
	for waiting = slices.Clone(waiting); len(waiting) > 1; {
		older, best := waiting[0], 0
		if waiting = waiting[1:]; byRating {
			gap := func(i int) int { return max(waiting[i].rating-older.rating, older.rating-waiting[i].rating) }
			for i := range waiting {
				if gap(i) < gap(best) {
					best = i
				}
			}
			if gap(best) > p.Within+p.WidenBy*int(max(now.Sub(older.Since), 0)/(time.Duration(p.EverySeconds)*time.Second)) {
				continue
			}
		}
		found = append(found, [2]engagement{older, waiting[best]})
		waiting = slices.Delete(waiting, best, best+1)
	}
	return found
}

// drop removes entries that are as they were read, one at a time so that it holds no two locks.
func (s *Service) drop(ctx context.Context, entries []engagement) error {
	for _, e := range entries {
		if err := s.store.Transact(ctx, func(tx *store.Tx) error {
			_, err := tx.Exec(`DELETE FROM engagements WHERE account = $1 AND id = $2 AND expires = $3`, e.account, e.id, e.Expires.UnixMilli())
			return err
		}); err != nil {
			return err
		}
	}
	return nil
}
