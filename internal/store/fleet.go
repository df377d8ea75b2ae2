package store

import (
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
)

// Networked reports whether the database is one that servers on other machines may share.
func (s *Store) Networked() bool {
	_, is := s.engine.(postgres)
	return is
}

// A Beat is a server's word that it is running. Its times are milliseconds.
type Beat struct {
	Server string // letters and digits, new for each process
	Now    int64  // by the time of day
	// A gap between any servers' beats that is longer than Tolerance is an outage,
	// whether they or the database were down.
	Tolerance int64
	// A server that has not beaten for longer than Lease, outages aside, has gone.
	Lease int64
}

// A Pulse is how the service stands. The service clock is the time of day, less the downtime.
type Pulse struct {
	Latest   int64 // the last beat of any server
	Downtime int64
	Servers  []string
}

// Beat records a beat. Rooms whose state names a server that has gone fall due.
func (s *Store) Beat(ctx context.Context, b Beat) (p Pulse, err error) {
	err = s.write(ctx, func(tx *Tx) error {
		// This locks the row even when it changes nothing, so beats take turns.
		_, err := tx.Exec(`INSERT INTO heartbeat (id, beat, downtime) VALUES (1, $1, 0) ON CONFLICT (id) DO UPDATE SET
			downtime = heartbeat.downtime + CASE WHEN $1 - heartbeat.beat > $2 THEN $1 - heartbeat.beat ELSE 0 END,
			beat = $1 WHERE heartbeat.beat < $1`, b.Now, b.Tolerance)
		if err != nil {
			return err
		}
		p, err = First(List(ctx, tx, func(rows *sql.Rows, p *Pulse) error { return rows.Scan(&p.Latest, &p.Downtime) }, `SELECT beat, downtime FROM heartbeat`))
		if err != nil {
			return err
		}
		p.Servers, err = rollCall(ctx, tx, b, p.Latest-p.Downtime)
		return err
	})
	return p, err
}

func rollCall(ctx context.Context, tx *Tx, b Beat, now int64) (running []string, err error) {
	if _, err := tx.Exec(`INSERT INTO servers (id, beat) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET beat = $2`, b.Server, now); err != nil {
		return nil, err
	}
	servers, err := List(ctx, tx, func(rows *sql.Rows, b *Beat) error { return rows.Scan(&b.Server, &b.Now) }, `SELECT id, beat FROM servers ORDER BY id`)
	if err != nil {
		return nil, err
	}
	for _, last := range servers {
		if now <= last.Now+b.Lease {
			running = append(running, last.Server)
		} else if _, err := tx.Exec(`UPDATE rooms SET due = 0 WHERE state LIKE $1`, "%"+last.Server+"%"); err != nil {
			return nil, err
		} else if _, err := tx.Exec(`DELETE FROM servers WHERE id = $1`, last.Server); err != nil {
			return nil, err
		}
	}
	return running, nil
}

// A Glance is enough of a room to tell whether a copy of it is up to date.
type Glance struct {
	Version int64 // 0 if there is no such room
	Due     int64
	Heard   map[int]int64 // by seat: see [Store.Hear]
}

// Glance looks at a room.
func (s *Store) Glance(ctx context.Context, code string) (Glance, error) {
	g := Glance{Heard: map[int]int64{}}
	_, err := List(ctx, s.db, func(rows *sql.Rows, _ *struct{}) error {
		var seat, heard sql.NullInt64
		err := rows.Scan(&g.Version, &g.Due, &seat, &heard)
		if seat.Valid {
			g.Heard[int(seat.Int64)] = heard.Int64
		}
		return err
	}, `SELECT version, due, seat, heard FROM rooms LEFT JOIN contacts ON contacts.code = rooms.code WHERE rooms.code = $1`, code)
	return g, err
}

// Hear notes that a seat has been heard from, without changing its room's version.
func (s *Store) Hear(ctx context.Context, code string, seat int, now int64) error {
	return s.write(ctx, func(tx *Tx) error {
		_, err := tx.Exec(`INSERT INTO contacts (code, seat, heard) VALUES ($1, $2, $3)
			ON CONFLICT (code, seat) DO UPDATE SET heard = $3 WHERE contacts.heard < $3`, code, seat, now)
		return err
	})
}

// Outdated returns the codes of the rooms that are no longer at some versions.
func (s *Store) Outdated(ctx context.Context, versions map[string]int64) (outdated []string, err error) {
	var codes []any
	for code := range versions {
		codes = append(codes, code)
	}
	stored := map[string]int64{}
	for some := range slices.Chunk(codes, batch) {
		// One length of list makes one statement to prepare.
		some = append(some, slices.Repeat([]any{""}, batch-len(some))...)
		rooms, err := List(ctx, s.db, func(rows *sql.Rows, r *Room) error { return rows.Scan(&r.Code, &r.Version) },
			`SELECT code, version FROM rooms WHERE code IN (`+marks(1, batch)+`)`, some...)
		if err != nil {
			return nil, err
		}
		for _, r := range rooms {
			stored[r.Code] = r.Version
		}
	}
	for code, version := range versions {
		if stored[code] != version {
			outdated = append(outdated, code)
		}
	}
	return outdated, nil
}

const batch = 128

// marks lists the places of some arguments.
func marks(first, count int) string {
	list := make([]string, count)
	for i := range list {
		list[i] = fmt.Sprint("$", first+i)
	}
	return strings.Join(list, ", ")
}

// Postpone changes when a room is due, and nothing else. Of the servers that find a room
// due and try this, all but one get [ErrConflict].
func (s *Store) Postpone(ctx context.Context, r Room, due int64) error {
	return s.write(ctx, func(tx *Tx) error {
		return decided(tx.Exec(`UPDATE rooms SET due = $1 WHERE code = $2 AND version = $3 AND due = $4`, due, r.Code, r.Version, r.Due))
	})
}
