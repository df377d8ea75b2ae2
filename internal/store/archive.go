package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A Result is a finished match. It is written with the last move, and never changes.
type Result struct {
	Match   string
	Game    string
	Ended   int64 // by the time of day
	Moves   int
	Reason  string
	Company string // one of the kinds below
	Players []Player
	Record  string // left out of a search's results
}

// The kinds of company that a match was played in.
const (
	People   = "people"
	WithBots = "with_bots"
	Arranged = "arranged" // the host chose the cards or the position, so it says nothing of skill
	Booked   = "booked"   // between accounts, who alone may find it
)

// A Player is whoever held a seat at the end.
type Player struct {
	Name  string `json:"name"`
	Bot   string `json:"bot,omitempty"`
	Token string `json:"token,omitempty"` // its hash
	Score int    `json:"score"`
	Won   bool   `json:"won"`
	Drops int    `json:"drops,omitempty"` // in a booked match
}

func writeResult(tx *Tx, r *Result) error {
	words, winners := []string{r.Match, r.Reason}, 0
	for _, p := range r.Players {
		words = append(words, p.Name, p.Bot)
		if p.Won {
			winners++
		}
	}
	players, _ := json.Marshal(r.Players) // plain fields always encode
	_, err := tx.Exec(`INSERT INTO results (match_id, game, ended, seats, moves, reason, company, winners, players, search, record)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		r.Match, r.Game, r.Ended, len(r.Players), r.Moves, r.Reason, r.Company, winners, string(players), fold(strings.Join(words, " ")), r.Record)
	return err
}

// fold makes text comparable here, because the databases disagree about case.
func fold(text string) string {
	return norm.NFKC.String(cases.Fold().String(strings.ReplaceAll(strings.ToValidUTF8(text, " "), "\x00", " ")))
}

const resultColumns = `match_id, game, ended, moves, reason, company, players`

func scanResult(rows *sql.Rows, r *Result) error {
	var players []byte
	if err := rows.Scan(&r.Match, &r.Game, &r.Ended, &r.Moves, &r.Reason, &r.Company, &players, &r.Record); err != nil {
		return err
	}
	return json.Unmarshal(players, &r.Players)
}

// Result returns a finished match.
func (s *Store) Result(ctx context.Context, match string) (Result, error) {
	return First(List(ctx, s.db, scanResult, `SELECT `+resultColumns+`, record FROM results WHERE match_id = $1`, match))
}

// A Query searches one game's archive.
type Query struct {
	Game  string
	Words string // each must be part of a player's name, a bot's, the ending or the match's id
	Seats int    // 0 for any
	After string // the last match of the page before, or ""
	Limit int
}

const (
	maxWords = 8
	public   = ` AND company <> '` + Booked + `'`
)

// Search returns finished matches, the latest first.
func (s *Store) Search(ctx context.Context, q Query) ([]Result, error) {
	query, args := `SELECT `+resultColumns+`, '' FROM results WHERE game = $1`+public, []any{q.Game, q.Limit}
	and := func(condition string, arg any) {
		args = append(args, arg)
		query += " AND " + fmt.Sprintf(condition, len(args))
	}
	literal := strings.NewReplacer(`!`, `!!`, `%`, `!%`, `_`, `!_`)
	words := strings.Fields(fold(q.Words))
	for _, word := range words[:min(len(words), maxWords)] {
		and(`search LIKE $%d ESCAPE '!'`, "%"+literal.Replace(word)+"%")
	}
	if q.Seats != 0 {
		and(`seats = $%d`, q.Seats)
	}
	if q.After != "" {
		and(`(ended, match_id) < (SELECT ended, match_id FROM results WHERE match_id = $%d)`, q.After)
	}
	return List(ctx, s.db, scanResult, query+` ORDER BY ended DESC, match_id DESC LIMIT $2`, args...)
}

// A Tally counts the finished matches of one size and kind.
type Tally struct {
	Seats   int    `json:"seats"`
	Company string `json:"company"`
	Played  int    `json:"played"`
	Won     int    `json:"won"` // those that had a winner: in a cooperative game, the table's wins
}

// Tallies sums up a game's archive.
func (s *Store) Tallies(ctx context.Context, game string) ([]Tally, error) {
	return List(ctx, s.db, func(rows *sql.Rows, t *Tally) error { return rows.Scan(&t.Seats, &t.Company, &t.Played, &t.Won) },
		`SELECT seats, company, count(*), count(NULLIF(winners, 0)) FROM results WHERE game = $1`+public+` GROUP BY seats, company ORDER BY seats, company`, game)
}
