package league

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/stats"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// A Standing is an account's ranked play in one season.
type Standing struct {
	Season int `json:"season"`
	Rating int `json:"rating"`
	Played int `json:"played"`
	Won    int `json:"won"`
}

func scanStanding(rows *sql.Rows, s *Standing) error {
	return rows.Scan(&s.Season, &s.Rating, &s.Played, &s.Won)
}

// standing works out the soft reset as it reads, so a new season has nothing to rewrite.
func (l *League) standing(ctx context.Context, from store.Reader, account string, season int) (Standing, error) {
	s, err := store.First(store.List(ctx, from, scanStanding,
		`SELECT season, rating, played, won FROM ratings WHERE account = $1 AND game = $2 AND season <= $3 ORDER BY season DESC LIMIT 1`,
		account, l.Game, season))
	if errors.Is(err, store.ErrNotFound) {
		return Standing{Season: season, Rating: l.Content.Rating.Start}, nil
	}
	for err == nil && s.Season < season {
		s = Standing{Season: s.Season + 1, Rating: l.Content.Reset(s.Rating)}
	}
	return s, err
}

// A Profile is how far an account has come.
type Profile struct {
	Standing              // in the running season, or in a gap the last
	Rank     service.Rank `json:"rank"`

	XP        int            `json:"xp"`
	Level     int            `json:"level"`
	NextLevel int            `json:"next_level"` // the XP at which it begins
	Mastery   map[string]int `json:"mastery"`    // by aspect
	Locked    map[string]int `json:"locked"`     // leaders, with the level that opens each

	Matches int `json:"matches"` // casual and ranked, in all seasons
	Wins    int `json:"wins"`
}

// Profile returns an account's.
func (l *League) Profile(ctx context.Context, account string) (p Profile, err error) {
	purse, purseErr := l.Bank.Purse(ctx, account)
	season, err := l.numbered(ctx, 0)
	if err := cmp.Or(purseErr, err); err != nil {
		return p, err
	}
	if p.Standing, err = l.standing(ctx, l.Store, account, season.Number); err != nil {
		return p, err
	}
	progress := l.Content.Progress
	p.Rank, p.XP, p.Level, p.Mastery = l.Content.Rating.Rank(p.Rating), purse.XP, progress.Level(purse.XP), purse.Mastery
	p.NextLevel, p.Locked = p.Level*progress.XPPerLevel, progress.Locked(p.Level)
	_, err = store.List(ctx, l.Store, func(rows *sql.Rows, _ *struct{}) error { return rows.Scan(&p.Matches, &p.Wins) },
		`SELECT COUNT(*), COUNT(NULLIF(won, 0)) FROM receipts WHERE account = $1 AND game = $2 AND queue IN ($3, $4)`,
		account, l.Game, service.Ranked, service.Casual)
	return p, err
}

// A Place is a row of the leaderboard. Equal ratings share one.
type Place struct {
	Place  int          `json:"place"`
	Name   string       `json:"name"`
	You    bool         `json:"you"`
	Rating int          `json:"rating"`
	Rank   service.Rank `json:"rank"`
	Played int          `json:"played"`
	Won    int          `json:"won"`
}

// A Leaderboard is the top of a season's ladder.
type Leaderboard struct {
	Season Season  `json:"season"`
	Places []Place `json:"places"`
	Own    *Place  `json:"own"`   // the reader's, wherever it is; nil before their first ranked match
	Total  int     `json:"total"` // of those who have a place
}

// Leaderboard returns the first places of a season, or with 0 of the latest. The reader may be "".
func (l *League) Leaderboard(ctx context.Context, season, limit int, reader string) (b Leaderboard, err error) {
	if b.Season, err = l.numbered(ctx, season); err != nil {
		return b, err
	}
	b.Places = []Place{}
	_, err = store.List(ctx, l.Store, func(rows *sql.Rows, p *Place) error {
		var account string
		var row int
		err := rows.Scan(&account, &p.Name, &p.Rating, &p.Played, &p.Won, &p.Place, &row, &b.Total)
		if p.Rank, p.You = l.Content.Rating.Rank(p.Rating), account == reader; p.You {
			b.Own = new(*p)
		}
		if row <= limit {
			b.Places = append(b.Places, *p)
		}
		return err
	}, `SELECT r.account, a.name, r.rating, r.played, r.won, r.place, r.line, r.total FROM (
			SELECT account, rating, played, won, RANK() OVER (ORDER BY rating DESC) AS place,
				ROW_NUMBER() OVER (ORDER BY rating DESC, won DESC, account) AS line, COUNT(*) OVER () AS total
			FROM ratings WHERE game = $1 AND season = $2
		) r JOIN accounts a ON a.id = r.account WHERE r.line <= $3 OR r.account = $4 ORDER BY r.line`,
		l.Game, b.Season.Number, limit, reader)
	return b, err
}

// A LeaderTally is how a leader has fared in a season's ranked matches. A mirror counts twice.
type LeaderTally struct {
	Leader   string  `json:"leader"`
	Played   int     `json:"played"`
	Won      int     `json:"won"`
	PickRate float64 `json:"pick_rate"` // of all seats
	WinRate  float64 `json:"win_rate"`
	Caution  string  `json:"caution"` // how far Played lets the win rate be trusted
}

// Leaders returns every leader's tally in a season, or with 0 in the latest, the most played first.
func (l *League) Leaders(ctx context.Context, season int) ([]LeaderTally, error) {
	s, err := l.numbered(ctx, season)
	if err != nil {
		return nil, err
	}
	seats := 0
	tallies, err := store.List(ctx, l.Store, func(rows *sql.Rows, t *LeaderTally) error {
		err := rows.Scan(&t.Leader, &t.Played, &t.Won)
		seats += t.Played
		return err
	}, `SELECT leader, played, won FROM leader_tallies WHERE game = $1 AND season = $2 ORDER BY played DESC, won DESC, leader`, l.Game, s.Number)
	for _, card := range l.deckCards() {
		if card.Leader && !slices.ContainsFunc(tallies, func(t LeaderTally) bool { return t.Leader == card.ID }) {
			tallies = append(tallies, LeaderTally{Leader: card.ID})
		}
	}
	for i := range tallies {
		t := &tallies[i]
		t.PickRate, t.WinRate = float64(t.Played)/float64(max(1, seats)), float64(t.Won)/float64(max(1, t.Played))
		t.Caution = stats.Caution(t.Played)
	}
	return tallies, err
}

func (l *League) deckCards() []pack.DeckCard {
	return l.Edition().Game.(pack.DeckFormat).DeckRules().Cards // see Offered
}
