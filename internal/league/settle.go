package league

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// A Match is what the server has derived from a verified record.
type Match struct {
	ID         string
	Queue      string
	Season     int // the one that it began in; 0 leaves it to when it ended
	Ended      time.Time
	Length     int            // in the unit that the rules report
	Forfeited  bool           // conceded or abandoned
	Statistics map[string]int // the sums of the numbers that the rules report
	Scenario   string         // its id, if one was completed
	Seats      []Seat
}

// A Seat is one side of a [Match].
type Seat struct {
	Account string // "" for a bot
	Leader  string
	Won     bool
	Score   int
	Played  map[string]int // times, by card
}

// Settle moves ratings, pays and counts toward quests, and leaves each account a
// [Receipt]. It does nothing for a match that has been settled. It locks the
// accounts in order, so the transaction must not have locked one already.
func (l *League) Settle(ctx context.Context, tx *store.Tx, m Match) error {
	fresh, err := tx.Exec(`INSERT INTO settlements (match_id, game, made) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING`, m.ID, l.Game, l.Now().UnixMilli())
	if err != nil || fresh == 0 {
		return err
	}
	var accounts []string
	for _, seat := range m.Seats {
		if seat.Account != "" {
			accounts = append(accounts, seat.Account)
		}
	}
	if err := account.Lock(tx, accounts...); err != nil {
		return err
	}
	s := &settlement{League: l, tx: tx, Match: m}
	if err := s.prepare(ctx); err != nil {
		return err
	}
	for i, seat := range m.Seats {
		if seat.Account != "" {
			if err := s.settleSeat(ctx, i); err != nil {
				return err
			}
		}
	}
	return s.tallyLeaders()
}

type settlement struct {
	*League
	Match
	tx     *store.Tx
	season Season
	before []Standing // by seat; nil unless ratings move
}

func (s *settlement) prepare(ctx context.Context) error {
	seasons, err := s.seasons(ctx, s.tx)
	if err == nil && s.Match.Season == 0 && !s.Ended.Before(seasons[0].End) {
		seasons, err = s.holdSeasons(ctx, s.tx)
	}
	if err != nil {
		return err
	}
	s.season = seasonAt(seasons, s.Ended)
	if at := slices.IndexFunc(seasons, func(x Season) bool { return x.Number == s.Match.Season }); at >= 0 {
		s.season = seasons[at]
	}
	if s.Queue != service.Ranked || s.season.Number == 0 || len(s.Seats) != 2 {
		return nil
	}
	for _, seat := range s.Seats {
		standing, err := s.standing(ctx, s.tx, seat.Account, s.season.Number)
		if err != nil {
			return err
		}
		s.before = append(s.before, standing)
	}
	return nil
}

func (s *settlement) settleSeat(ctx context.Context, i int) error {
	seat := s.Seats[i]
	teller, err := s.Bank.Teller(ctx, s.tx, seat.Account)
	if refusal, ok := errors.AsType[*dw.Error](err); ok && refusal.Code == account.Unknown {
		return nil // it was deleted meanwhile, and the other seat is still owed
	} else if err != nil {
		return err
	}
	progress := s.Content.Progress
	r := Receipt{Match: s.ID, Queue: s.Queue, Season: s.season.Number, Won: seat.Won, Scenario: s.Scenario}
	r.Level.Before = progress.Level(teller.XP)
	if s.before != nil {
		if r.Rating, err = s.rate(i); err != nil {
			return err
		}
	}
	deeds, err := s.pay(ctx, teller, seat, &r)
	if err == nil && deeds != nil {
		r.Tasks, err = teller.Count(ctx, s.Ended, s.season.period(), deeds)
	}
	if err != nil {
		return err
	}
	r.Level.After, r.TotalXP = progress.Level(teller.XP), teller.XP
	for _, u := range progress.Unlocks {
		if r.Level.Before < u.Level && u.Level <= r.Level.After {
			r.Unlocked = append(r.Unlocked, u.Leader)
		}
	}
	_, err = s.tx.Exec(`INSERT INTO receipts (account, game, match_id, queue, won, receipt) VALUES ($1, $2, $3, $4, $5, $6)`,
		seat.Account, s.Game, s.ID, s.Queue, count(seat.Won), r.encode())
	return err
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func (s *settlement) rate(i int) (*Change, error) {
	won, lost := count(s.Seats[i].Won), count(s.Seats[1-i].Won)
	own := s.before[i]
	after := s.Content.Rating.After(own.Rating, s.before[1-i].Rating, float64(1+won-lost)/2)
	_, err := s.tx.Exec(`INSERT INTO ratings (account, game, season, rating, played, won) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (account, game, season) DO UPDATE SET rating = excluded.rating, played = excluded.played, won = excluded.won`,
		s.Seats[i].Account, s.Game, own.Season, after, own.Played+1, own.Won+won)
	return &Change{own.Rating, after}, err
}

// pay fills in a receipt's earnings, and returns what the match counts for.
func (s *settlement) pay(ctx context.Context, teller *economy.Teller, seat Seat, r *Receipt) (deeds []economy.Deed, err error) {
	if scenario, ok := s.Content.Scenario(s.Scenario); ok {
		first, err := teller.PayScenario(ctx, scenario)
		if r.Unpaid = Repeated; first {
			r.Reward, r.Unpaid = scenario.Reward, ""
		}
		return []economy.Deed{
			{Kind: service.CountScenarios, Subject: scenario.ID, Amount: 1},
			{Kind: service.CountCleared, Subject: scenario.ID, Amount: 1},
		}, err
	}
	queue, pays := s.Content.Queue(s.Queue)
	switch {
	case !pays:
		r.Unpaid = UnpaidQueue
		return nil, nil
	case s.Forfeited && s.Length < s.Content.Queues.MinLength:
		r.Unpaid = TooShort
		return nil, nil
	}
	pay := queue.Loss
	if seat.Won {
		pay = queue.Win
	}
	pay.XP += min(queue.MaxLengthXP, queue.XPPerLength*s.Length)
	var aspects []string
	cards := s.deckCards()
	if at := slices.IndexFunc(cards, func(c pack.DeckCard) bool { return c.ID == seat.Leader }); at >= 0 {
		aspects = cards[at].Aspects
	}
	r.Earnings, err = teller.PayMatch(ctx, s.ID, s.Ended, pay, aspects)
	return s.deeds(seat), err
}

func (s *settlement) deeds(seat Seat) []economy.Deed {
	deeds := []economy.Deed{
		{Kind: service.CountMatches, Subject: s.Queue, Amount: 1},
		{Kind: service.CountWins, Subject: s.Queue, Amount: count(seat.Won)},
		{Kind: service.CountScore, Subject: s.Queue, Amount: seat.Score},
	}
	types := map[string]int{}
	for _, card := range s.Edition().Pack.Cards() {
		types[card.Type] += seat.Played[card.ID]
	}
	for kind, amounts := range map[string]map[string]int{service.CountPlayed: types, service.CountStatistic: s.Statistics} {
		for _, subject := range slices.Sorted(maps.Keys(amounts)) {
			deeds = append(deeds, economy.Deed{Kind: kind, Subject: subject, Amount: amounts[subject]})
		}
	}
	return deeds
}

// tallyLeaders comes last and goes in order, since every ranked match shares these rows.
func (s *settlement) tallyLeaders() error {
	if s.before == nil {
		return nil
	}
	for _, seat := range slices.SortedFunc(slices.Values(s.Seats), func(a, b Seat) int { return strings.Compare(a.Leader, b.Leader) }) {
		if _, err := s.tx.Exec(`INSERT INTO leader_tallies (game, season, leader, played, won) VALUES ($1, $2, $3, 1, $4)
			ON CONFLICT (game, season, leader) DO UPDATE SET played = leader_tallies.played + 1, won = leader_tallies.won + excluded.won`,
			s.Game, s.season.Number, seat.Leader, count(seat.Won)); err != nil {
			return err
		}
	}
	return nil
}
