package store

import (
	"context"
	"database/sql"
	"encoding/json"
)

// A Room is a table that people gather at. Its times are on the service clock: see [Pulse].
type Room struct {
	Code    string
	Game    string
	Version int64  // counts its writes
	Active  int64  // when it was last written
	Due     int64  // when it next needs looking at, though nobody asks
	Match   string // the id of its latest match, or ""
	State   string // the seats and settings, as JSON
}

// A Match is a game as it was dealt.
type Match struct {
	ID      string
	Opening string // its record before the first move
	Started int64
}

// A Move is one entry of a match's log, which is only ever added to.
type Move struct {
	Seq     int // the number of its first move, from 1
	Seat    int
	Request string   // the id that its sender gave it, or ""
	Moves   []string // none for a concession
	Cause   string
	Made    int64
}

// A Change is all that one event does to a room. It is written whole or not at all.
type Change struct {
	// Room is the room afterwards. Its version must be one more than the stored one,
	// which is what lets the database decide between rival writers.
	Room Room
	// Light says that only the room's version and when it was active have changed.
	Light  bool
	Start  *Match
	Move   *Move
	Result *Result
	// Also, if it is set, is the last step. Its error undoes the rest, and is never [ErrConflict].
	Also func(*Tx) error
}

// Commit writes a change. A room of version 1 is new.
func (s *Store) Commit(ctx context.Context, c Change) error {
	return s.write(ctx, func(tx *Tx) error {
		if err := writeRoom(tx, c.Room, c.Light); err != nil {
			return err
		}
		if m := c.Start; m != nil {
			if _, err := tx.Exec(`INSERT INTO matches (id, game, opening, started) VALUES ($1, $2, $3, $4)`, m.ID, c.Room.Game, m.Opening, m.Started); err != nil {
				return err
			}
		}
		if m := c.Move; m != nil {
			moves, _ := json.Marshal(m.Moves) // strings always encode
			if _, err := tx.Exec(`INSERT INTO moves (match_id, seq, seat, request, moves, cause, made) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
				c.Room.Match, m.Seq, m.Seat, m.Request, string(moves), m.Cause, m.Made); err != nil {
				return err
			}
		}
		if c.Result != nil {
			if err := writeResult(tx, c.Result); err != nil {
				return err
			}
		}
		if c.Also != nil {
			return c.Also(tx)
		}
		return nil
	})
}

func writeRoom(tx *Tx, r Room, light bool) error {
	if light {
		return decided(tx.Exec(`UPDATE rooms SET version = version + 1, active = $1 WHERE code = $2 AND version = $3`, r.Active, r.Code, r.Version-1))
	} else if r.Version == 1 {
		return decided(tx.Exec(`INSERT INTO rooms (code, game, version, active, due, match_id, state) VALUES ($1, $2, 1, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
			r.Code, r.Game, r.Active, r.Due, r.Match, r.State))
	}
	return decided(tx.Exec(`UPDATE rooms SET version = version + 1, active = $1, due = $2, match_id = $3, state = $4 WHERE code = $5 AND version = $6`,
		r.Active, r.Due, r.Match, r.State, r.Code, r.Version-1))
}

func decided(rows int64, err error) error {
	if err == nil && rows == 0 {
		return ErrConflict
	}
	return err
}

// Remove deletes a room that is still at its version, and its match unless that
// is in the archive.
func (s *Store) Remove(ctx context.Context, r Room) error {
	const unfinished = ` = $1 AND NOT EXISTS (SELECT 1 FROM results WHERE results.match_id = $1)`
	return s.write(ctx, func(tx *Tx) error {
		if err := decided(tx.Exec(`DELETE FROM rooms WHERE code = $1 AND version = $2`, r.Code, r.Version)); err != nil {
			return err
		}
		if _, err := tx.Exec(`DELETE FROM contacts WHERE code = $1`, r.Code); err != nil {
			return err
		}
		if _, err := tx.Exec(`DELETE FROM moves WHERE match_id`+unfinished, r.Match); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM matches WHERE id`+unfinished, r.Match)
		return err
	})
}

// snapshot reads the database as it stood at one moment.
func (s *Store) snapshot(ctx context.Context, read func(*sql.Tx) error) error {
	tx, err := s.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }() // it has changed nothing
	return read(tx)
}

// A History is a match and its log.
type History struct {
	Match
	Game string
	Log  []Move
}

// Load returns a room, and its latest match if it has had one.
func (s *Store) Load(ctx context.Context, code string) (Room, *History, error) {
	return s.CatchUp(ctx, code, "", 0)
}

// CatchUp is [Store.Load] for one who has some moves of a match. If that is still the
// room's, the history holds only its id and the entries that follow them.
func (s *Store) CatchUp(ctx context.Context, code, match string, moves int) (r Room, h *History, err error) {
	err = s.snapshot(ctx, func(tx *sql.Tx) error {
		r, err = First(List(ctx, tx, func(rows *sql.Rows, r *Room) error {
			return rows.Scan(&r.Code, &r.Game, &r.Version, &r.Active, &r.Due, &r.Match, &r.State)
		}, `SELECT code, game, version, active, due, match_id, state FROM rooms WHERE code = $1`, code))
		switch {
		case err != nil || r.Match == "":
		case r.Match == match:
			h = &History{Match: Match{ID: match}}
			h.Log, err = logAfter(ctx, tx, match, moves)
		default:
			h, err = history(ctx, tx, r.Match)
		}
		return err
	})
	return r, h, err
}

// History returns any match, finished or not.
func (s *Store) History(ctx context.Context, id string) (*History, error) {
	return history(ctx, s.db, id)
}

func history(ctx context.Context, from Reader, id string) (*History, error) {
	h, err := First(List(ctx, from, func(rows *sql.Rows, h *History) error {
		return rows.Scan(&h.ID, &h.Game, &h.Opening, &h.Started)
	}, `SELECT id, game, opening, started FROM matches WHERE id = $1`, id))
	if err != nil {
		return nil, err
	}
	h.Log, err = logAfter(ctx, from, id, 0)
	return &h, err
}

func logAfter(ctx context.Context, from Reader, match string, seq int) ([]Move, error) {
	return List(ctx, from, func(rows *sql.Rows, m *Move) error {
		var moves []byte
		if err := rows.Scan(&m.Seq, &m.Seat, &m.Request, &moves, &m.Cause, &m.Made); err != nil {
			return err
		}
		return json.Unmarshal(moves, &m.Moves)
	}, `SELECT seq, seat, request, moves, cause, made FROM moves WHERE match_id = $1 AND seq > $2 ORDER BY seq`, match, seq)
}

// Matches returns the id of every match.
func (s *Store) Matches(ctx context.Context) ([]string, error) {
	return List(ctx, s.db, Column[string], `SELECT id FROM matches ORDER BY started, id`)
}

// Due returns the codes of the rooms of some games that need looking at, the most overdue first.
func (s *Store) Due(ctx context.Context, now int64, games []string, limit int) ([]string, error) {
	args := []any{now, limit, ""} // a list cannot be empty
	for _, game := range games {
		args = append(args, game)
	}
	return List(ctx, s.db, Column[string],
		`SELECT code FROM rooms WHERE due <= $1 AND game IN (`+marks(3, len(games)+1)+`) ORDER BY due LIMIT $2`, args...)
}

// CountRooms counts the rooms that have not expired.
func (s *Store) CountRooms(ctx context.Context) (int, error) {
	return First(List(ctx, s.db, Column[int], `SELECT count(*) FROM rooms`))
}
