package arena_test

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/internal/toy/joust/jousttest"
	"github.com/deckwright/deckwright/pack"
)

func TestOnBothDatabases(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		for name, test := range map[string]func(*club){
			"casual pairs by arrival":               casualPairsByArrival,
			"replicas pair everyone once":           replicasPairOnce,
			"an invitation admits one guest":        invitationAdmitsOne,
			"a match is settled once":               settledOnce,
			"a failed settlement is swept up":       failedSettlementIsSwept,
			"history comes in pages":                historyComesInPages,
			"the limit on decks holds under a rush": deckLimitHolds,
			"a deleted account leaves no name":      deletionLeavesNoName,
		} {
			t.Run(name, func(t *testing.T) { test(newClub(t, db.New(t), jousttest.Edition())) })
		}
	})
}

func together(n int, work func(i int)) {
	var running sync.WaitGroup
	for i := range n {
		running.Go(func() { work(i) })
	}
	running.Wait()
}

func casualPairsByArrival(c *club) {
	t, north, south, east := c.t, c.member("North"), c.member("South"), c.member("East")
	first := c.enqueue(north, arena.Casual)
	c.wait(2)
	same(t, c.enqueue(north, arena.Casual).Since, first.Since) // nobody is their own opponent
	same(t, c.enqueue(east, arena.Ranked).State, arena.Queued)
	match := c.enqueue(south, arena.Casual)
	same(t, all(match.State, c.status(north).Match, c.status(east).State), all(arena.Playing, match.Match, arena.Queued))
	same(t, c.count(`SELECT waited FROM bout_seats WHERE account = $1`, north.Account), 2000)

	refused(c.Enqueue(c.ctx, north, arena.Ranked, starter))(t, arena.Busy)
	refused(c.Invite(c.ctx, north, starter))(t, arena.Busy)
	refused(c.Practise(c.ctx, north, arena.Sparring{Deck: starter}))(t, arena.Busy)
	refused(c.Study(c.ctx, north, "first-tilt"))(t, arena.Busy)
	refused(0, c.Leave(c.ctx, north))(t, arena.Busy)

	get(c.Practise(c.ctx, east, arena.Sparring{Deck: starter}))(t) // in place of the queue
	same(t, c.enqueue(c.member("West"), arena.Ranked).State, arena.Queued)
	must(t, c.Leave(c.ctx, east))
	same(t, c.status(east).State, arena.Idle)
}

func replicasPairOnce(c *club) {
	const people = 20
	replicas, members := all(c, c.twin(), c.twin()), []deck.Owner{}
	for i := range people {
		members = append(members, c.member(fmt.Sprint("P", i)))
	}
	together(3*people, func(i int) {
		r := replicas[i%3]
		if _, err := r.Enqueue(c.ctx, members[i/3], all(arena.Casual, arena.Ranked)[i/3%2], starter); err != nil && code(err) != arena.Busy {
			c.t.Error(err)
		}
		r.Tick(c.ctx)
	})
	c.Tick(c.ctx)
	for _, table := range all("rooms", "matches", "bouts") {
		same(c.t, c.count(`SELECT COUNT(*) FROM `+table), people/2)
	}
	same(c.t, c.count(`SELECT COUNT(DISTINCT account) FROM bout_seats`), people)
	for i, who := range members {
		same(c.t, replicas[i%3].frame(c.sit(who)).Room.Queue, all(arena.Casual, arena.Ranked)[i%2])
	}
}

func invitationAdmitsOne(c *club) {
	t, host, other := c.t, c.member("North"), c.twin()
	invited := get(c.Invite(c.ctx, host, starter))(t)
	same(t, get(c.Invite(c.ctx, host, starter))(t), invited)
	same(t, get(other.Invitation(c.ctx, strings.ToLower(invited.Code)))(t), arena.Invitation{Code: invited.Code, Game: "joust", Host: "North", Expires: invited.Since.Add(2 * time.Minute)})
	refused(c.Accept(c.ctx, host, invited.Code, starter))(t, arena.OwnInvitation)

	guests, answers := all(c.member("A"), c.member("B"), c.member("C"), c.member("D")), make([]string, 4)
	together(4, func(i int) {
		status, err := all(c, other)[i%2].Accept(c.ctx, guests[i], invited.Code, starter)
		answers[i] = status.Code + code(err)
	})
	joined := strings.Join(answers, " ")
	same(t, all(strings.Count(joined, invited.Code), strings.Count(joined, arena.UnknownInvitation), c.count(`SELECT COUNT(*) FROM rooms`)), all(1, 3, 1))
	match := c.status(host)
	same(t, all(match.State, match.Code), all(arena.Playing, invited.Code))
	get(c.Hall.Concede(c.ctx, c.sit(host), 0))(t)
	same(t, c.report(host, match.Match).Receipt.Unpaid, league.UnpaidQueue)
}

func settledOnce(c *club) {
	t, other := c.t, c.twin()
	d := c.duel(arena.Ranked, c.member("North"), c.member("South"))
	refused(c.Report(c.ctx, d.who[0], d.id))(t, room.NotOver)
	c.play(d, firstSeatRides)
	together(50, func(i int) {
		if r := all(c, other)[i%2]; i%5 == 0 {
			r.Tick(c.ctx)
		} else if _, err := r.Report(c.ctx, d.who[i%3%2], d.id); err != nil {
			t.Error(err)
		}
	})
	won, lost := c.report(d.who[0], d.id), c.report(d.who[1], d.id)
	same(t, all[any](won.Won, won.Ending, won.Length, won.Score, won.RivalScore, lost.Won, lost.RivalWon), all[any](true, arena.Completed, 5, 5, 0, false, true))
	same(t, all(*won.Receipt.Rating, *lost.Receipt.Rating), all(league.Change{Before: 100, After: 110}, league.Change{Before: 100, After: 90}))
	for seat, crowns := range all(17, 13) {
		same(t, get(c.league.Bank.Purse(c.ctx, d.who[seat].Account))(t).Balances["crowns"], crowns)
		same(t, c.status(d.who[seat]).State, arena.Idle)
	}
	same(t, c.count(`SELECT SUM(plays) FROM bout_cards`), 5)
}

func failedSettlementIsSwept(c *club) {
	d := c.duel(arena.Casual, c.member("North"), c.member("South"))
	c.play(d, firstSeatRides)
	c.exec(`ALTER TABLE bout_cards RENAME TO elsewhere`) // which is written after the pay
	if _, err := c.Report(c.ctx, d.who[0], d.id); err == nil {
		c.t.Fatal("it was settled")
	}
	same(c.t, c.count(`SELECT COUNT(*) FROM receipts`)+c.count(`SELECT COUNT(*) FROM bouts WHERE ended <> 0`), 0)
	c.exec(`ALTER TABLE elsewhere RENAME TO bout_cards`)
	c.twin().Tick(c.ctx)
	same(c.t, c.count(`SELECT COUNT(*) FROM receipts`), 2)
	same(c.t, get(c.league.Bank.Purse(c.ctx, d.who[0].Account))(c.t).Balances["crowns"], 12)
}

func historyComesInPages(c *club) {
	t, north := c.t, c.member("North")
	var played, listed []string
	for range 3 {
		played = append(all(get(c.Practise(c.ctx, north, arena.Sparring{Deck: "moon", Bot: "random"}))(t).Match), played...)
		must(t, c.Leave(c.ctx, north))
		c.wait(1)
	}
	for page := (arena.Page{}); listed == nil || page.Next != ""; {
		page = get(c.History(c.ctx, north, page.Next, 2))(t)
		for _, r := range page.Matches {
			listed = append(listed, r.ID)
			same(t, all(r.Leader, r.RivalBot, r.Ending, r.Receipt.Unpaid), all("moon-captain", "random", arena.Conceded, league.UnpaidQueue))
		}
	}
	same(t, listed, played)
	stranger := c.member("South")
	same(t, len(get(c.History(c.ctx, stranger, "", 0))(t).Matches), 0)
	refused(c.Replay(c.ctx, stranger, played[0]))(t, room.UnknownMatch)
	refused(c.Report(c.ctx, north, "\x00"))(t, room.UnknownMatch)
}

func deckLimitHolds(c *club) {
	north := c.member("North")
	together(10, func(int) {
		if _, err := c.Decks.Save(c.ctx, north, deck.Draft{}); err != nil && code(err) != deck.TooMany {
			c.t.Error(err)
		}
	})
	same(c.t, len(get(c.Decks.List(c.ctx, north))(c.t)), 3)
}

func deletionLeavesNoName(c *club) {
	t, north, south := c.t, c.member("Northerner"), c.member("South")
	d := c.duel(arena.Ranked, north, south)
	refused(0, c.accounts.Delete(c.ctx, account.Visitor{}, north.Account, "Northerner"))(t, arena.Busy)
	c.play(d, firstSeatRides)
	get(c.Practise(c.ctx, north, arena.Sparring{Deck: starter}))(t)
	exported := string(get(json.Marshal(get(c.accounts.Export(c.ctx, north.Account))(t)))(t))
	same(t, all(strings.Contains(exported, d.id), strings.Contains(exported, "joust.v1.")), all(true, true))

	must(t, c.accounts.Delete(c.ctx, account.Visitor{}, north.Account, "Northerner"))
	c.wait(1)
	same(t, c.count(`SELECT COUNT(*) FROM rooms`)+c.count(`SELECT COUNT(*) FROM results WHERE players LIKE '%North%' OR search LIKE '%north%'`), 0)
	for _, table := range all("decks", "engagements", "bout_seats") {
		same(t, c.count(`SELECT COUNT(*) FROM `+table+` WHERE account = $1`, north.Account), 0)
	}
	same(t, c.count(`SELECT COUNT(*) FROM bouts WHERE ended = 0`), 0)
	same(t, get(c.Replay(c.ctx, south, d.id))(t).Match.Len(), 10)
	same(t, c.report(south, d.id).Rival, "")
}

func (c *club) rated(name string, rating int) deck.Owner {
	who := c.member(name)
	c.exec(`INSERT INTO ratings (account, game, season, rating, played, won) VALUES ($1, $2, 1, $3, 1, 0)`, who.Account, who.Game, rating)
	return who
}

func TestRankedWidensByFiftyEveryTenSecondsOfTheOlderWait(t *testing.T) {
	c := onSQLite(t, tempoFront())
	for gap, seconds := range map[int]int{100: 0, 101: 10, 150: 10, 151: 20} {
		older, newer := c.rated(fmt.Sprint("Older", gap), 1000), c.rated(fmt.Sprint("Newer", gap), 1000+gap)
		c.enqueue(older, arena.Ranked)
		if seconds > 0 {
			c.wait(seconds-1, older)
			same(t, c.enqueue(newer, arena.Ranked).State, arena.Queued)
			c.wait(1)
		} else {
			c.enqueue(newer, arena.Ranked)
		}
		same(t, c.status(older).State, arena.Playing)
		get(c.Hall.Concede(c.ctx, c.sit(older), 0))(t)
	}
}

func TestRankedPrefersTheNearestRating(t *testing.T) {
	c := onSQLite(t, jousttest.Edition())
	oldest, far, near := c.rated("North", 100), c.rated("South", 110), c.rated("East", 93)
	for _, who := range all(oldest, far, near) {
		c.enqueue(who, arena.Ranked)
		c.wait(1)
	}
	c.wait(1)
	same(t, all(c.status(near).Match, c.status(far).State), all(c.status(oldest).Match, arena.Queued))
}

func TestSomeoneWhoStopsAskingIsPassedOverAndThenDropped(t *testing.T) {
	c := onSQLite(t, jousttest.Edition())
	gone, waiting := c.member("North"), c.member("South")
	c.enqueue(gone, arena.Casual)
	c.skip(16 * time.Second)
	same(t, c.enqueue(waiting, arena.Casual).State, arena.Queued)
	c.skip(74 * time.Second)
	same(t, all(c.status(gone).State, c.status(waiting).State), all(arena.Idle, arena.Queued))
	same(t, c.count(`SELECT COUNT(*) FROM engagements`), 1)
}

func TestAnInvitationLastsFifteenMinutes(t *testing.T) {
	c := onSQLite(t, tempoFront())
	host := c.member("North")
	invited := get(c.Invite(c.ctx, host, starter))(t)
	c.skip(15*time.Minute - time.Second)
	get(c.Invitation(c.ctx, invited.Code))(t)
	c.wait(1)
	refused(c.Accept(c.ctx, c.member("South"), invited.Code, starter))(t, arena.UnknownInvitation)
	same(t, c.status(host).State, arena.Idle)
}

func TestPeopleNeedLegalOwnedDecksAndOpenLeadersButBotsDoNot(t *testing.T) {
	c := onSQLite(t, jousttest.Edition())
	north, owned := c.member("North"), map[string]int{"page": 2, "squire": 2, "lancer": 2}
	for fault, d := range map[string]pack.Deck{
		"size":       {Leader: "sun-captain", Cards: map[string]int{"page": 2}},
		deck.Unowned: {Leader: "sun-captain", Cards: map[string]int{"page": 2, "squire": 2, "paladin": 2}},
		deck.Locked:  {Leader: "dusk-captain", Cards: owned},
	} {
		saved := get(c.Decks.Save(c.ctx, north, deck.Draft{Deck: d}))(t)
		same(t, all[any](len(saved.Faults), saved.Faults[0].Code, saved.Ready), all[any](1, fault, false))
		refused(c.Enqueue(c.ctx, north, arena.Casual, saved.ID))(t, deck.NotReady)
		refused(c.Enqueue(c.ctx, north, arena.Ranked, saved.ID))(t, deck.NotReady)
		refused(c.Invite(c.ctx, north, saved.ID))(t, deck.NotReady)
		_, err := c.Practise(c.ctx, north, arena.Sparring{Deck: saved.ID})
		same(t, err == nil, fault != "size")
		must(t, c.Leave(c.ctx, north))
		must(t, c.Decks.Delete(c.ctx, north, saved.ID))
	}
	refused(c.Enqueue(c.ctx, north, arena.Casual, "moon"))(t, deck.Unknown)
	refused(c.Practise(c.ctx, north, arena.Sparring{Deck: starter, Bot: "ismcts:999999"}))(t, "unknown_bot")
}

func (c *club) switchOff(flag string) {
	plan := get(c.league.Ops.Live(c.ctx))(c.t).Plan
	plan.Flags[flag] = false
	r := get(c.league.Ops.Draft(c.ctx, account.Operator, "", plan))(c.t)
	for _, stage := range all(liveops.Staged, liveops.Published) {
		r = get(c.league.Ops.Move(c.ctx, account.Operator, r.Number, r.Version, stage))(c.t)
	}
}

func TestFlagsAndSeasonsCloseQueues(t *testing.T) {
	c := onSQLite(t, jousttest.Edition())
	north := c.member("North")
	c.enqueue(north, arena.Ranked)
	c.switchOff(service.FlagRanked)
	c.switchOff(service.FlagAcademy)
	c.wait(1)
	same(t, c.status(north).State, arena.Idle)
	refused(c.Enqueue(c.ctx, north, arena.Ranked, starter))(t, liveops.SwitchedOff)
	refused(c.Study(c.ctx, north, "first-tilt"))(t, liveops.SwitchedOff)
	same(t, c.enqueue(north, arena.Casual).State, arena.Queued)

	c = onSQLite(t, jousttest.Edition())
	now := c.Hall.Now()
	d := c.duel(arena.Ranked, c.member("North"), c.member("South"))
	get(c.league.EndSeason(c.ctx, account.Operator, now.Add(time.Second)))(t)
	get(c.league.Schedule(c.ctx, account.Operator, league.Season{Start: now.Add(time.Hour), End: now.Add(48 * time.Hour)}))(t)
	c.wait(2)
	c.play(d, firstSeatRides)
	same(t, c.report(d.who[0], d.id).Receipt.Season, 1) // the one that it began in
	refused(c.Enqueue(c.ctx, d.who[0], arena.Ranked, starter))(t, league.NoSeason)
	same(t, c.enqueue(d.who[0], arena.Casual).State, arena.Queued)
}

func TestRankedKeepsItsSeasonsPatch(t *testing.T) {
	c := onSQLite(t, jousttest.Edition())
	old, patched := jousttest.Edition(), jousttest.Patched("might: 6", "might: 5")
	c.shelf.Replace(old, patched)
	north, south := c.member("North"), c.member("South")
	for queue, want := range map[string]string{arena.Ranked: old.Pack.GameplayHash, arena.Casual: patched.Pack.GameplayHash} {
		d := c.duel(queue, north, south)
		get(c.Hall.Concede(c.ctx, d.seats[0], 0))(t)
		same(t, get(c.Replay(c.ctx, north, d.id))(t).Match.Game().Info().Content, want)
	}
}

func TestADoctoredRecordPaysNobodyAndRaisesOneAlarm(t *testing.T) {
	c := onSQLite(t, jousttest.Edition())
	d := c.duel(arena.Ranked, c.member("North"), c.member("South"))
	c.play(d, firstSeatRides)
	c.exec(`UPDATE results SET record = REPLACE(record, 'rest', 'ride page')`)
	c.Hall.Log = slog.New(slog.DiscardHandler)
	c.wait(3)
	refused(c.Report(c.ctx, d.who[0], d.id))(t, room.Broken)
	same(t, all(c.count(`SELECT COUNT(*) FROM receipts`), int(c.alarms.Load())), all(0, 1))
	same(t, c.status(d.who[0]).State, arena.Idle)
}

func TestPracticeHasNoClockAndLapsesWithItsRoom(t *testing.T) {
	c := onSQLite(t, jousttest.Edition())
	north := c.member("North")
	get(c.Practise(c.ctx, north, arena.Sparring{Deck: starter}))(t)
	same(t, c.frame(c.sit(north)).Room.Clock, room.Clock{})
	c.Hall.Expiry = 0
	c.exec(`UPDATE rooms SET due = 0`)
	c.wait(1)
	same(t, c.status(north).State, arena.Idle)
	same(t, len(get(c.History(c.ctx, north, "", 0))(t).Matches), 0)
}
