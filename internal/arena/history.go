package arena

import (
	"context"
	"database/sql"
	"errors"
	"regexp"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
)

// A Report is a settled match, as one of its accounts may know it.
type Report struct {
	ID      string    `json:"id"`
	Game    string    `json:"game"`
	Queue   string    `json:"queue"`
	Started time.Time `json:"started"`
	Ended   time.Time `json:"ended"`
	Ending  string    `json:"ending"` // completed, conceded or abandoned
	Reason  string    `json:"reason"` // the game's way of winning, goal, or else the ending
	Length  int       `json:"length"` // in the unit that the rules report

	Seat   dw.Seat `json:"seat"`
	Won    bool    `json:"won"`
	Leader string  `json:"leader"`
	Score  int     `json:"score"`

	Rival       string `json:"rival"` // "" for a bot, or an account that has been deleted
	RivalBot    string `json:"rival_bot,omitempty"`
	RivalWon    bool   `json:"rival_won"`
	RivalLeader string `json:"rival_leader"`
	RivalScore  int    `json:"rival_score"`

	Scenario string `json:"scenario,omitempty"`
	Taught   bool   `json:"taught,omitempty"` // the scenario's move was made
	Cleared  bool   `json:"cleared,omitempty"`

	Receipt league.Receipt `json:"receipt,omitzero"`
}

var (
	errNoMatch = dw.Errorf(room.UnknownMatch, "You have played no such match.")
	isMatchID  = regexp.MustCompile(`^\w{1,64}$`).MatchString
)

func reports(ctx context.Context, from store.Reader, rest string, args ...any) ([]Report, error) {
	all, err := store.List(ctx, from, func(rows *sql.Rows, r *Report) error {
		var started, ended int64
		err := rows.Scan(&r.ID, &r.Game, &r.Queue, &started, &ended, &r.Ending, &r.Reason, &r.Length, &r.Scenario, &r.Taught, &r.Cleared,
			&r.Seat, &r.Won, &r.Leader, &r.Score, &r.Rival, &r.RivalBot, &r.RivalWon, &r.RivalLeader, &r.RivalScore)
		r.Started, r.Ended = moment(started), moment(ended)
		return err
	}, `SELECT b.match_id, b.game, b.queue, b.started, b.ended, b.ending, b.reason, b.length, b.scenario, b.taught, b.cleared,
			own.seat, own.won, own.leader, own.score, COALESCE(a.name, ''), rival.bot, rival.won, rival.leader, rival.score
		FROM bout_seats own JOIN bouts b ON b.match_id = own.match_id
		JOIN bout_seats rival ON rival.match_id = own.match_id AND rival.seat <> own.seat
		LEFT JOIN accounts a ON a.id = rival.account
		WHERE own.account = $1 AND own.account <> '' AND b.ended <> 0 AND b.ending <> '`+Expired+`' `+rest, args...)
	return append([]Report{}, all...), err
}

// A Page is some of an account's matches.
type Page struct {
	Matches []Report `json:"matches"`
	Next    string   `json:"next,omitempty"` // the following page comes after this match
}

// MaxPage is the most matches on a page.
const MaxPage = 50

// History lists an account's matches, the latest first, from the top or after one of them.
func (s *Service) History(ctx context.Context, who deck.Owner, after string, limit int) (page Page, err error) {
	l, err := s.Decks.League(who.Game)
	if err != nil {
		return page, err
	} else if after != "" && !isMatchID(after) {
		return page, errNoMatch
	}
	if _, err := s.current(ctx, who.Account); err != nil {
		return page, err
	}
	if limit < 1 || limit > MaxPage {
		limit = MaxPage
	}
	page.Matches, err = reports(ctx, s.store, `AND b.game = $2 AND ($3 = '' OR (b.ended, b.match_id) < (SELECT ended, match_id FROM bouts WHERE match_id = $3))
		ORDER BY b.ended DESC, b.match_id DESC LIMIT $4`, who.Account, who.Game, after, limit+1)
	if len(page.Matches) > limit {
		page.Matches, page.Next = page.Matches[:limit], page.Matches[limit-1].ID
	}
	for i := 0; err == nil && i < len(page.Matches); i++ {
		page.Matches[i].Receipt, err = l.Receipt(ctx, page.Matches[i].ID, who.Account)
	}
	return page, err
}

// Report returns one of an account's matches, which it settles if that is still to do.
func (s *Service) Report(ctx context.Context, who deck.Owner, id string) (Report, error) {
	l, err := s.Decks.League(who.Game)
	if err != nil {
		return Report{}, err
	} else if !isMatchID(id) || who.Account == "" {
		return Report{}, errNoMatch
	}
	_, err = store.First(store.List(ctx, s.store, store.Column[string], `SELECT b.match_id FROM bouts b JOIN bout_seats own ON own.match_id = b.match_id
		WHERE b.match_id = $1 AND b.game = $2 AND own.account = $3 AND b.ending <> $4`, id, who.Game, who.Account, Expired))
	if errors.Is(err, store.ErrNotFound) {
		return Report{}, errNoMatch
	} else if err != nil {
		return Report{}, err
	}
	if over, err := s.conclude(ctx, id); err != nil {
		return Report{}, err
	} else if !over {
		return Report{}, dw.Errorf(room.NotOver, "That match is not over.")
	}
	r, err := store.First(reports(ctx, s.store, `AND b.match_id = $2`, who.Account, id))
	if errors.Is(err, store.ErrNotFound) {
		return r, dw.Errorf(room.Broken, "That match does not replay to its recorded end, so it has not been settled.")
	} else if err == nil {
		r.Receipt, err = l.Receipt(ctx, id, who.Account)
	}
	return r, err
}

// Replay returns one of an account's matches, verified, to be looked at from its own seat.
func (s *Service) Replay(ctx context.Context, who deck.Owner, id string) (*room.Finished, error) {
	r, err := s.Report(ctx, who, id)
	if err != nil {
		return nil, err
	}
	own, err := account.Find(ctx, s.store, who.Account)
	if err != nil {
		return nil, err
	}
	f, err := s.Hall.Booked(ctx, id)
	if err != nil {
		return nil, err
	}
	f.Seats, f.Players[r.Seat].Name, f.Players[1-r.Seat].Name = dw.Only(r.Seat), own.Name, r.Rival
	return f, nil
}

// A Moment is a replay after some moves, as the account's seat knew it then.
type Moment struct {
	Move    int         `json:"move"`
	Moves   int         `json:"moves"`
	Seat    dw.Seat     `json:"seat"`
	ToMove  dw.Seats    `json:"to_move"`
	View    dw.View     `json:"view"`
	Events  []dw.Event  `json:"events"` // all so far
	Outcome *dw.Outcome `json:"outcome"`
}

// Moment returns a replay after some moves, or with more than there were its end.
func (s *Service) Moment(ctx context.Context, who deck.Owner, id string, move int) (Moment, error) {
	f, err := s.Replay(ctx, who, id)
	if err != nil {
		return Moment{}, err
	}
	then, err := f.Match.Rewind(move)
	if err != nil {
		return Moment{}, err
	}
	seat := f.Seats.First()
	m := Moment{then.Len(), f.Match.Len(), seat, then.ToMove(), then.View(seat), append([]dw.Event{}, then.Log().SeenBy(seat)...), nil}
	if then.Over() {
		m.Outcome = new(then.Outcome())
	}
	return m, nil
}
