package league

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

// A Season is a stretch of ranked play on one patch and format. It includes its start and not its end.
type Season struct {
	Number int       `json:"number"` // from 1
	Start  time.Time `json:"start"`
	End    time.Time `json:"end"`
	Patch  string    `json:"patch"` // a gameplay hash
	Format string    `json:"format"`
}

func (s Season) period() service.Period {
	if s.Number == 0 {
		return service.Period{}
	}
	return service.Period{Key: fmt.Sprint("season-", s.Number), Start: s.Start, End: s.End}
}

// Seasons returns them all, the latest first. That one may not have started.
func (l *League) Seasons(ctx context.Context) ([]Season, error) {
	seasons, err := l.seasons(ctx, l.Store)
	if err != nil || len(seasons) > 0 && l.Now().Before(seasons[0].End) {
		return seasons, err
	}
	err = l.Store.Transact(ctx, func(tx *store.Tx) (err error) {
		seasons, err = l.holdSeasons(ctx, tx)
		return err
	})
	return seasons, err
}

func (l *League) seasons(ctx context.Context, from store.Reader) ([]Season, error) {
	return store.List(ctx, from, func(rows *sql.Rows, s *Season) error {
		var start, end int64
		err := rows.Scan(&s.Number, &start, &end, &s.Patch, &s.Format)
		s.Start, s.End = time.UnixMilli(start).UTC(), time.UnixMilli(end).UTC()
		return err
	}, `SELECT number, starts, ends, patch, format FROM seasons WHERE game = $1 ORDER BY number DESC`, l.Game)
}

// holdSeasons locks the seasons and returns them, having begun the next if the last has ended.
func (l *League) holdSeasons(ctx context.Context, tx *store.Tx) ([]Season, error) {
	if _, err := tx.Exec(`UPDATE seasons SET number = number WHERE game = $1 AND number = 1`, l.Game); err != nil {
		return nil, err
	}
	seasons, err := l.seasons(ctx, tx)
	now := l.Now()
	if err != nil || len(seasons) > 0 && now.Before(seasons[0].End) {
		return seasons, err
	}
	// It follows straight on, unless the server was idle for so long that it would be over too.
	start := service.Day(now).Start
	if len(seasons) > 0 && now.Before(l.endOf(seasons[0].End)) {
		start = seasons[0].End
	}
	if _, err := tx.Exec(`INSERT INTO seasons (game, number, starts, ends, patch, format) VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING`,
		l.Game, len(seasons)+1, start.UnixMilli(), l.endOf(start).UnixMilli(), l.Edition().Game.Info().Content, l.Content.Seasons.Format); err != nil {
		return nil, err
	}
	return l.seasons(ctx, tx)
}

// endOf returns the end of a season of the usual length, which never spills into the month after.
func (l *League) endOf(start time.Time) time.Time {
	end := start.AddDate(0, l.Content.Seasons.Months, 0)
	if end.Day() != start.Day() {
		end = end.AddDate(0, 0, -end.Day())
	}
	return end
}

// latestBegun returns the season that is running at a moment, or else the last before it.
func latestBegun(seasons []Season, at time.Time) Season {
	return seasons[min(len(seasons)-1, len(slices.DeleteFunc(slices.Clone(seasons), func(s Season) bool { return !at.Before(s.Start) })))]
}

// seasonAt returns the season that is running at a moment, which has no number if none is.
func seasonAt(seasons []Season, at time.Time) Season {
	if s := latestBegun(seasons, at); !at.Before(s.Start) && at.Before(s.End) {
		return s
	}
	return Season{}
}

func (l *League) running(ctx context.Context) (Season, error) {
	seasons, err := l.Seasons(ctx)
	if err != nil {
		return Season{}, err
	}
	return seasonAt(seasons, l.Now()), nil
}

// Season returns the one that is running. There is none only in a gap that an admin has left.
func (l *League) Season(ctx context.Context) (Season, error) {
	s, err := l.running(ctx)
	if err == nil && s.Number == 0 {
		err = dw.Errorf(NoSeason, "Ranked play is closed until the next season begins.")
	}
	return s, err
}

// numbered returns a season. For 0 that is the running one, or in a gap the last.
func (l *League) numbered(ctx context.Context, number int) (Season, error) {
	seasons, err := l.Seasons(ctx)
	switch {
	case err != nil:
		return Season{}, err
	case number == 0:
		return latestBegun(seasons, l.Now()), nil
	case number < 0 || number > len(seasons):
		return Season{}, dw.Errorf(UnknownSeason, "There is no season %d.", number)
	}
	return seasons[len(seasons)-number], nil
}

// Rules returns the game as a season's patch has it.
func (l *League) Rules(s Season) (dw.Game, error) {
	for _, g := range l.Edition().Games() {
		if g.Info().Content == s.Patch {
			return g, nil
		}
	}
	return nil, dw.Errorf(BadSeason, "Season %d is played on the patch %.40q, which this server does not have.", s.Number, s.Patch)
}

// Warnings says what in the seasons and the live ops wants an admin's attention.
func (l *League) Warnings(ctx context.Context) ([]string, error) {
	warnings, opsErr := l.Ops.Warnings(ctx)
	s, err := l.running(ctx)
	if err := errors.Join(opsErr, err); err != nil {
		return nil, err
	}
	switch _, err := l.Rules(s); {
	case s.Number == 0:
		warnings = append(warnings, "No season is running, so ranked play is closed.")
	case err != nil:
		warnings = append(warnings, err.Error())
	case s.Patch != l.Edition().Game.Info().Content:
		warnings = append(warnings, fmt.Sprintf("Season %d is pinned to an earlier patch than the one that other matches use.", s.Number))
	}
	return warnings, nil
}
