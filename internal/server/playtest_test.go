package server_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

// A bout is a match as the arena leaves it, with figures that can be summed in the head.
// Seat 0 has the initiative, and has all of the match's waiting, troubles and cards.
type bout struct {
	id, queue, ending, reason, scenario, account, bot, card string
	leaders                                                 [2]string
	winner, length, seconds, daysAgo                        int
	waited, timeouts, drops, reactions                      int
}

func storeBouts(t *testing.T, at store.Location, bouts ...bout) {
	statements := "BEGIN;"
	for _, b := range bouts {
		statements += b.insertion() + ";"
	}
	storetest.Exec(t, at, statements+"COMMIT")
}

func (b bout) insertion() string {
	ended := stopped().AddDate(0, 0, -b.daysAgo)
	won := map[int]int{b.winner: 1}
	return fmt.Sprintf(`
		INSERT INTO bouts (match_id, game, code, queue, season, scenario, script, started, ended, ending, reason, length, cleared)
			VALUES ('%s', 'tempofront', '', '%s', 1, '%s', '', %d, %d, '%s', '%s', %d, %d);
		INSERT INTO bout_seats (match_id, seat, account, bot, leader, waited, won, timeouts, drops)
			VALUES ('%[1]s', 0, '%[10]s', '', '%s', %d, %d, %d, %d), ('%[1]s', 1, '', '%[16]s', '%s', 0, %d, 0, 0);
		INSERT INTO bout_cards (match_id, seat, card, plays) VALUES ('%[1]s', 0, '%[19]s', 2);
		INSERT INTO bout_numbers (match_id, name, amount) VALUES ('%[1]s', 'Reactions', %[20]d)`,
		b.id, b.queue, b.scenario, ended.Add(-time.Duration(b.seconds)*time.Second).UnixMilli(), ended.UnixMilli(), b.ending, b.reason, b.length, won[0],
		b.account, b.leaders[0], 1000*b.waited, won[0], b.timeouts, b.drops, b.bot, b.leaders[1], won[1], b.card, b.reactions)
}

func TestOnBothDatabases(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		t.Run("the dashboard adds up", func(t *testing.T) { theDashboardAddsUp(t, db.New(t)) })
		t.Run("the fixture opens", func(t *testing.T) { theFixtureOpens(t, db.New(t)) })
	})
}

func theDashboardAddsUp(t *testing.T, at store.Location) {
	w := openWorld(t, at)
	w.people()
	w.operate("/playtest").says(200, "No match of this kind")
	w.withStarters(w.owner, w.other)
	rivals, mirror := [2]string{"001", "002"}, [2]string{"001", "001"}
	for i, b := range []bout{
		{queue: "ranked", ending: "completed", reason: "dominion", leaders: rivals, length: 6, seconds: 300, waited: 12, reactions: 3, card: "013", account: w.owner.ID},
		{queue: "ranked", ending: "completed", reason: "dominion", leaders: rivals, length: 8, seconds: 600, winner: 1, timeouts: 2, card: "013"},
		{queue: "friend", ending: "completed", reason: "integrity", leaders: mirror, length: 10, seconds: 900, waited: 500, reactions: 6, card: "014"},
		{queue: "casual", ending: "conceded", reason: "conceded", leaders: rivals, length: 1, seconds: 5, card: "013", daysAgo: 10},
		{queue: "casual", ending: "abandoned", reason: "abandoned", leaders: rivals, length: 2, seconds: 90, timeouts: 3, drops: 1, card: "013", daysAgo: 10},
		{queue: "practice", ending: "completed", reason: "integrity", leaders: rivals, length: 20, bot: "greedy", card: "015"},
		{queue: "academy", ending: "completed", scenario: "focus", leaders: rivals, bot: "greedy", card: "015", account: w.owner.ID},
		{queue: "academy", ending: "completed", scenario: "time", leaders: rivals, bot: "greedy", card: "015", account: w.other.ID, winner: 1},
		{queue: "academy", ending: "completed", scenario: "challenge-1", leaders: rivals, bot: "greedy", card: "015", account: w.admin.ID},
		{queue: "practice", ending: "expired", leaders: rivals, bot: "greedy", card: "015", account: w.other.ID, winner: -1},
	} {
		b.id = fmt.Sprint(i)
		storeBouts(t, at, b)
	}
	name := func(id string) string { return w.handler.Games.All()[2].Pack.Theme("").Look(id).Name }
	for query, rows := range map[string][]string{
		"": {
			"queue|ranked|2|10|insufficient|0.2000|0.0567|0.5098", "queue|academy|3|10",
			"ending|completed|3|5", "ending|conceded|1|5", "ending|abandoned|1|5",
			"victory route|dominion|2|3", "victory route|integrity|1|3", "match|won with the initiative|2|3",
			"match|had a timeout|2|5", "match|had a drop|1|5", "mean|timeouts||5|insufficient|1.0000", "mean|drops||5|insufficient|0.2000",
			"mean|length||3|insufficient|8.0000|3.0317|12.9683", "mean|duration in seconds||3|insufficient|600.0000",
			"mean|Reactions||3|insufficient|3.0000", "mean|queue wait in seconds||8|insufficient|1.5000",
			"leader picked|" + name("001") + "|6|10", "leader picked|" + name("003") + "|0|10", "leader won|" + name("001") + "|3|4", "leader won|" + name("002") + "|1|4",
			"card played|" + name("013") + "|4|10", "card plays|" + name("013") + "|8", "card never played|" + name("015"),
			"funnel|registered|3|3", "funnel|starter chosen|2|3", "funnel|tutorial started|2|3", "funnel|tutorial done|1|3",
			"funnel|deck chosen|2|3", "funnel|match started|2|3", "funnel|match done|1|3",
		},
		"?days=7":         {"queue|casual|0|8", "ending|completed|3|3"},
		"?queue=practice": {"ending|expired|1|2", "leader picked|" + name("001") + "|1|1", "leader picked|" + name("002") + "|0|1"},
	} {
		var text string
		for _, row := range w.table("/playtest.csv" + query) {
			text += "\n" + strings.Join(row, "|") + "|"
		}
		for _, row := range rows {
			if !strings.Contains(text, "\n"+row+"|") {
				t.Errorf("playtest.csv%s lacks %s: %.2500s", query, row, text)
			}
		}
	}
	for i := range 25 {
		storeBouts(t, at, bout{id: fmt.Sprint("more", i), queue: "ranked", ending: "completed", reason: "dominion", leaders: rivals, card: fmt.Sprintf("%03d", 20+i)})
	}
	if page := wording(w.operate("/playtest").says(200, "Completed low 28 of 30 93.3%", "Median length").root); strings.Count(page, " plays ") != 20 {
		t.Errorf("the page should list 20 cards: %s", page)
	}
	w.operate("/playtest?queue=x").says(400, "There is no queue")
	w.operate("").says(200, "Accounts 3")
}
