// Package playtest measures what people have really played, from what the arena stored as it settled each match.
package playtest

import (
	"cmp"
	"context"
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

// Queues are all the ways into a match, and Between those that seat only people.
var (
	Queues  = []string{arena.Ranked, arena.Casual, arena.Friend, arena.Practice, arena.Academy}
	Between = Queues[:3:3]
)

// A Filter picks matches that have ended, and for the funnel accounts.
type Filter struct {
	Since  time.Time // of a match's end, and of an account's making
	Queues []string
}

// A Report is one game's figures. Bots' seats count for nothing in it.
type Report struct {
	Matches int64
	Queues  []Rate // whatever the filter's
	Endings []Rate
	// Routes, Length, Duration and Numbers are of the matches that were played to the end.
	Routes           []Rate
	Length, Duration Spread
	Numbers          []Spread // those that the rules report
	Initiative       Rate
	Wait             Spread // of each seat in Casual and Ranked
	Timeouts, Drops  Spread // in a match
	Troubles         []Rate // the matches that had any of each

	Picks, Wins []Rate // by leader
	Cards       []Card // the most played
	Unplayed    []string

	Funnel []Rate
}

// A Card has the rate of the seats that played it.
type Card struct {
	Rate
	Plays int64
}

const mostPlayed = 20

// A reading keeps its first error, so that the questions can be asked one after another.
type reading struct {
	ctx    context.Context
	league *league.League
	since  int64
	picked string // the condition on bouts, as b
	err    error
}

// Read measures a game.
func Read(ctx context.Context, l *league.League, f Filter) (*Report, error) {
	rd := &reading{ctx: ctx, league: l, since: max(0, f.Since.UnixMilli())}
	rd.picked = fmt.Sprintf(`%s AND b.queue IN (%s)`, ended, literals(f.Queues...))
	r := new(Report)
	rd.matches(r)
	rd.balance(r)
	rd.funnel(r)
	return r, rd.err
}

// Every question has the game as $1 and the time as $2.
const (
	ended  = `b.game = $1 AND b.ended > 0 AND b.ended >= $2`
	seats  = `bouts b JOIN bout_seats s ON s.match_id = b.match_id AND s.bot = ''`
	played = ` AND b.ending = '` + arena.Completed + `'`
	// An expired match has no record, so nothing is known of it but that.
	recorded = ` AND b.ending <> '` + arena.Expired + `'`
)

// literals writes the program's and the content's own words as SQL.
func literals(words ...string) string {
	quoted := []string{"NULL"}
	for _, word := range words {
		quoted = append(quoted, "'"+strings.ReplaceAll(word, "'", "''")+"'")
	}
	return strings.Join(quoted, ", ")
}

func ask[T any](rd *reading, scan func(*sql.Rows, *T) error, query string) (all []T) {
	if rd.err == nil {
		all, rd.err = store.List(rd.ctx, rd.league.Store, scan, query, rd.league.Game, rd.since)
	}
	return all
}

// rates reads rows of a name, hits and chances.
func (rd *reading) rates(query string) []Rate {
	return ask(rd, func(rows *sql.Rows, r *Rate) error { return rows.Scan(&r.Name, &r.Hits, &r.Of) }, query)
}

// shares divides rows among the values of a column, the commonest first. Those expected are listed even if they have none.
func (rd *reading) shares(column, from string, expected ...string) []Rate {
	all := rd.rates(`SELECT ` + column + `, COUNT(*), 0 FROM ` + from + ` GROUP BY 1 ORDER BY 2 DESC, 1`)
	var total int64
	for _, r := range all {
		total += r.Hits
	}
	for _, name := range expected {
		if !slices.ContainsFunc(all, func(r Rate) bool { return r.Name == name }) {
			all = append(all, Rate{Name: name})
		}
	}
	for i := range all {
		all[i].Of = total
	}
	return all
}

// spread reads a column of values, which the database counts.
func (rd *reading) spread(name, unit, value, from string) Spread {
	return Spread{name, unit, ask(rd, func(rows *sql.Rows, c *Count) error { return rows.Scan(&c.Value, &c.Times) },
		`SELECT v, COUNT(*) FROM (SELECT CAST(`+value+` AS BIGINT) AS v FROM `+from+`) seen GROUP BY v ORDER BY v`)}
}

func (rd *reading) matches(r *Report) {
	picked := ` WHERE ` + rd.picked
	r.Queues = rd.shares(`b.queue`, `bouts b WHERE `+ended, Queues...)
	r.Endings = rd.shares(`b.ending`, `bouts b`+picked, arena.Completed, arena.Conceded, arena.Abandoned)
	r.Matches = r.Endings[0].Of
	r.Routes = rd.shares(`b.reason`, `bouts b`+picked+played)
	r.Length = rd.spread("length", "", `b.length`, `bouts b`+picked+played)
	r.Duration = rd.spread("duration", "seconds", `(b.ended - b.started) / 1000`, `bouts b`+picked+played)
	for _, name := range ask(rd, store.Column[string], `SELECT DISTINCT n.name FROM bouts b JOIN bout_numbers n ON n.match_id = b.match_id`+picked+played+` ORDER BY 1`) {
		r.Numbers = append(r.Numbers, rd.spread(name, "", `COALESCE(n.amount, 0)`,
			`bouts b LEFT JOIN bout_numbers n ON n.match_id = b.match_id AND n.name IN (`+literals(name)+`)`+picked+played))
	}
	r.Initiative, _ = store.First(rd.rates(`SELECT 'won with the initiative', COALESCE(SUM(CASE WHEN s.seat = b.initiative THEN 1 ELSE 0 END), 0), COUNT(DISTINCT b.match_id)
		FROM bouts b JOIN bout_seats s ON s.match_id = b.match_id AND s.won = 1`+picked+played), nil)
	r.Wait = rd.spread("queue wait", "seconds", `s.waited / 1000`, seats+picked+` AND b.queue IN (`+literals(arena.Casual, arena.Ranked)+`)`)
	r.Timeouts = rd.spread("timeouts", "", `SUM(s.timeouts)`, seats+picked+recorded+` GROUP BY b.match_id`)
	r.Drops = rd.spread("drops", "", `SUM(s.drops)`, seats+picked+recorded+` GROUP BY b.match_id`)
	r.Troubles = []Rate{r.Timeouts.some("had a timeout"), r.Drops.some("had a drop")}
}

func (rd *reading) balance(r *Report) {
	e, picked := rd.league.Edition(), ` WHERE `+rd.picked+recorded
	name := func(id string) string { return cmp.Or(e.Pack.Theme("").Look(id).Name, id) }
	var leaders, cards []string
	for _, c := range e.Game.(pack.DeckFormat).DeckRules().Cards {
		if c.Leader {
			leaders = append(leaders, c.ID)
		} else {
			cards = append(cards, c.ID)
		}
	}
	r.Picks = rd.shares(`s.leader`, seats+picked, leaders...)
	// A leader that meets itself wins and loses, which says nothing of its strength.
	r.Wins = rd.rates(`SELECT s.leader, CAST(SUM(s.won) AS BIGINT), COUNT(*) FROM ` + seats + picked + ` AND NOT EXISTS
		(SELECT 1 FROM bout_seats o WHERE o.match_id = s.match_id AND o.seat <> s.seat AND o.leader = s.leader) GROUP BY 1 ORDER BY 1`)
	slices.SortStableFunc(r.Wins, func(a, b Rate) int { return cmp.Compare(b.Hits*a.Of, a.Hits*b.Of) })
	r.Cards = ask(rd, func(rows *sql.Rows, c *Card) error { return rows.Scan(&c.Name, &c.Plays, &c.Hits) },
		`SELECT c.card, CAST(SUM(c.plays) AS BIGINT), COUNT(*) FROM `+seats+` JOIN bout_cards c ON c.match_id = s.match_id AND c.seat = s.seat`+picked+` GROUP BY 1 ORDER BY 2 DESC, 1`)
	for _, id := range cards {
		if !slices.ContainsFunc(r.Cards, func(c Card) bool { return c.Name == id }) {
			r.Unplayed = append(r.Unplayed, name(id))
		}
	}
	r.Cards = r.Cards[:min(len(r.Cards), mostPlayed)]
	all, _ := store.First(r.Picks, nil)
	for i, c := range r.Cards {
		r.Cards[i].Name, r.Cards[i].Of = name(c.Name), all.Of
	}
	for _, rates := range [][]Rate{r.Picks, r.Wins} {
		for i := range rates {
			rates[i].Name = name(rates[i].Name)
		}
	}
}

// funnel counts each step by itself, since the tutorial can be skipped.
func (rd *reading) funnel(r *Report) {
	var tutorials []string
	for _, s := range rd.league.Content.Scenarios {
		if s.Kind == service.Tutorial {
			tutorials = append(tutorials, s.ID)
		}
	}
	sat := func(condition string) string {
		return `EXISTS (SELECT 1 FROM ` + seats + ` WHERE s.account = a.id AND b.game = $1 AND ` + condition + `)`
	}
	tutorial, match := `b.scenario IN (`+literals(tutorials...)+`)`, `b.scenario = ''`
	for _, step := range [][2]string{
		{"registered", `$1 <> ''`},
		{"starter chosen", `EXISTS (SELECT 1 FROM ledger l WHERE l.account = a.id AND l.game = $1 AND l.reason = '` + economy.ForStarter + `')`},
		{"tutorial started", sat(tutorial)},
		{"tutorial done", sat(tutorial + ` AND b.cleared = 1`)},
		{"deck chosen", `EXISTS (SELECT 1 FROM decks d WHERE d.account = a.id AND d.game = $1 AND d.used > 0) OR ` + sat(match)},
		{"match started", sat(match)},
		{"match done", sat(match + ` AND b.ended > 0` + recorded)},
	} {
		r.Funnel = append(r.Funnel, rd.rates(`SELECT '`+step[0]+`', COALESCE(SUM(CASE WHEN `+step[1]+` THEN 1 ELSE 0 END), 0), COUNT(*)
			FROM accounts a WHERE a.deleted = 0 AND a.created >= $2`)...)
	}
}
