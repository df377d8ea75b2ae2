package league

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
)

const longestSeason = 5 * 366 * 24 * time.Hour

// Schedule sets the season after the latest to have begun, in place of any set before. What is left
// out is as a season that followed by itself would have it, and its number is ignored.
func (l *League) Schedule(ctx context.Context, actor string, next Season) (Season, error) {
	return l.changeSeason(ctx, actor, "season.schedule", func(seasons []Season, now time.Time) (Season, error) {
		s, last := next, latestBegun(seasons, now)
		earliest := slices.MaxFunc([]time.Time{last.End, now}, time.Time.Compare)
		if s.Start.IsZero() {
			s.Start = earliest
		}
		if s.End.IsZero() {
			s.End = l.endOf(s.Start)
		}
		s.Number, s.Patch, s.Format = last.Number+1, cmp.Or(s.Patch, l.Edition().Game.Info().Content), cmp.Or(s.Format, l.Content.Seasons.Format)
		if s.Start.Before(earliest) || s.Start.Sub(now) > longestSeason {
			return s, dw.Errorf(BadSeason, "season %d can start from %s, and within five years; to start it sooner, end season %d first", s.Number, moment(earliest), last.Number)
		}
		return s, l.checkPin(s)
	})
}

// EndSeason moves the end of the running season; with a zero time, to now. Unless the next
// is scheduled, it follows straight on.
func (l *League) EndSeason(ctx context.Context, actor string, at time.Time) (Season, error) {
	return l.changeSeason(ctx, actor, "season.end", func(seasons []Season, now time.Time) (Season, error) {
		s := seasonAt(seasons, now)
		if s.End = at; at.IsZero() {
			s.End = now
		}
		switch next := seasons[0]; {
		case s.Number == 0:
			return s, dw.Errorf(NoSeason, "no season is running")
		case s.End.Before(now):
			return s, dw.Errorf(BadSeason, "a season cannot end in the past")
		case next.Number > s.Number && s.End.After(next.Start):
			return s, dw.Errorf(BadSeason, "season %d starts at %s, so this one must end by then", next.Number, moment(next.Start))
		}
		return s, nil
	})
}

// Repin puts the running season on another patch or format, keeping its ratings. Without a patch
// it takes the current one, and without a format it keeps its own.
func (l *League) Repin(ctx context.Context, actor, patch, format string) (Season, error) {
	return l.changeSeason(ctx, actor, "season.repin", func(seasons []Season, now time.Time) (Season, error) {
		s := seasonAt(seasons, now)
		if s.Number == 0 {
			return s, dw.Errorf(NoSeason, "no season is running")
		}
		s.Patch, s.Format = cmp.Or(patch, l.Edition().Game.Info().Content), cmp.Or(format, s.Format)
		return s, l.checkPin(s)
	})
}

func (l *League) checkPin(s Season) error {
	g, err := l.Rules(s)
	if err != nil {
		return dw.Errorf(BadSeason, "there is no patch %.40q", s.Patch)
	}
	formats := service.Formats(g)
	if formats == nil {
		formats = []string{l.Content.Seasons.Format}
	}
	if !slices.Contains(formats, s.Format) {
		return dw.Errorf(BadSeason, "there is no format %.40q; choose from %s", s.Format, strings.Join(formats, ", "))
	}
	return nil
}

func moment(t time.Time) string { return t.UTC().Format(time.RFC3339) }

func (l *League) changeSeason(ctx context.Context, actor, action string, decide func([]Season, time.Time) (Season, error)) (s Season, err error) {
	err = l.Store.Transact(ctx, func(tx *store.Tx) error {
		seasons, err := l.holdSeasons(ctx, tx)
		if err != nil {
			return err
		}
		now := l.Now().UTC().Truncate(time.Millisecond)
		if s, err = decide(seasons, now); err != nil {
			return err
		}
		if !s.End.After(s.Start) || s.End.Sub(s.Start) > longestSeason {
			return dw.Errorf(BadSeason, "a season must end after it starts, and within five years")
		}
		if _, err := tx.Exec(`INSERT INTO seasons (game, number, starts, ends, patch, format) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (game, number) DO UPDATE SET starts = excluded.starts, ends = excluded.ends, patch = excluded.patch, format = excluded.format`,
			l.Game, s.Number, s.Start.UnixMilli(), s.End.UnixMilli(), s.Patch, s.Format); err != nil {
			return err
		}
		return audit.Write(tx, audit.Entry{
			At: now, Actor: actor, Action: action, Target: fmt.Sprintf("%s/%d", l.Game, s.Number),
			Detail: fmt.Sprintf("%s to %s, patch %s, format %s", moment(s.Start), moment(s.End), s.Patch, s.Format),
		})
	})
	return s, err
}
