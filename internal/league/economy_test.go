package league_test

import (
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/pack"
)

func queues(w *world) {
	for _, c := range []struct {
		queue     string
		length    int
		forfeited bool
		win, loss [3]int // Shards, XP and mastery
		unpaid    string
	}{
		{service.Ranked, 5, false, [3]int{100, 130, 50}, [3]int{50, 80, 30}, ""},
		{service.Ranked, 16, false, [3]int{100, 150, 50}, [3]int{50, 100, 30}, ""},
		{service.Casual, 2, false, [3]int{60, 84, 30}, [3]int{30, 54, 20}, ""},
		{service.Casual, 11, false, [3]int{60, 100, 30}, [3]int{30, 70, 20}, ""},
		{service.Casual, 3, true, [3]int{60, 86, 30}, [3]int{30, 56, 20}, ""},
		{queue: service.Casual, length: 2, forfeited: true, unpaid: league.TooShort},
		{queue: service.Ranked, length: 2, forfeited: true, unpaid: league.TooShort},
		{queue: "friend", length: 9, unpaid: league.UnpaidQueue},
		{queue: "practice", length: 9, unpaid: league.UnpaidQueue},
	} {
		m := w.match(c.queue, w.north, w.south)
		m.Length, m.Forfeited = c.length, c.forfeited
		won, lost := w.settle(m), got(w.Receipt(w.Context(), m.ID, w.south))(w)
		w.same(c.queue+" win", [3]int{won.Amounts["shards"], won.XP, won.Mastery["force"]}, c.win)
		w.same(c.queue+" loss", [3]int{lost.Amounts["shards"], lost.XP, lost.Mastery["force"]}, c.loss)
		w.same(c.queue+" unpaid", won.Unpaid, c.unpaid)
		w.same(c.queue+" moves the rating", won.Rating != nil && won.Rating.After > won.Rating.Before, c.queue == service.Ranked)
		if c.length == 3 { // which takes its XP from 464 to 550
			w.same("the level", []any{won.Level, won.Unlocked}, []any{league.Change{Before: 1, After: 2}, []string{"007"}})
		}
	}
	p := w.profile(w.north)
	w.same("mastery", p.Mastery, map[string]int{"force": 190, "bastion": 190})
	w.same("locked", p.Locked, map[string]int{"008": 3, "009": 4, "010": 5, "011": 6, "012": 7})
	w.same("wins that count", w.task("season-wins").Progress, 5)

	for range 11 { // from 380 to 1480
		w.settle(w.match(service.Ranked, w.north, w.south))
	}
	capped := w.settle(w.match(service.Ranked, w.north, w.south))
	w.same("at the cap", []int{capped.Amounts["shards"], capped.Capped["shards"], capped.XP}, []int{20, 80, 130})
	w.same("a scenario, past the cap", w.settle(w.scenario("responses")).Amounts, service.Amounts{"shards": 300, "style": 50})
	w.same("its replay", w.settle(w.scenario("responses")).Unpaid, league.Repeated)
	w.same("cleared", got(w.Bank.Cleared(w.Context(), w.north))(w), map[string]bool{"responses": true})
	late := w.match(service.Ranked, w.north, w.south)
	w.wait(14 * time.Hour)
	w.same("yesterday's match, settled today", w.settle(late).Amounts["shards"], 0)
	w.same("today's", w.settle(w.match(service.Ranked, w.north, w.south)).Amounts["shards"], 100)
}

func shop(w *world) {
	ctx, b, me := w.Context(), w.Bank, w.north
	p := w.purse(me)
	w.same("the starting goods", []any{p.Balances, p.Cosmetics}, []any{service.Amounts{"shards": 3000, "style": 600}, []string{"aetherfront-back", "aetherfront-board"}})
	w.refused(account.Unknown)(b.Purse(ctx, "nobody"))

	w.same("starters", len(b.Starters()), 6)
	w.refused(economy.UnknownStarter)(b.ChooseStarter(ctx, me, "siege"))
	got(b.ChooseStarter(ctx, me, "breakthrough"))(w)
	p = got(b.ChooseStarter(ctx, me, "001"))(w)
	w.same("the starter", []any{p.Starter, pack.Deck{Cards: p.Cards}.Size()}, []any{"breakthrough", 40})
	w.refused(economy.StarterChosen)(b.ChooseStarter(ctx, me, "citadel"))
	got(b.Craft(ctx, w.south, "early", "025"))(w)
	w.same("a unique crafted before its starter", got(b.ChooseStarter(ctx, w.south, "001"))(w).Cards["025"], 1)

	prices := map[int]int{}
	for _, recipe := range b.Recipes() {
		prices[recipe.Price["shards"]]++
	}
	w.same("cards by price", prices, map[int]int{100: 72, 250: 48, 600: 32, 1200: 16})
	w.refused(economy.NotForSale)(b.Craft(ctx, me, "a", "002"))
	w.refused(economy.AlreadyOwned)(b.Craft(ctx, me, "a", "025"))
	w.refused(economy.BadID)(b.Craft(ctx, me, strings.Repeat("a", 65), "013"))
	w.same("a craft whose id is like the server's", got(b.Craft(ctx, me, "starter", "013"))(w).Cards["013"], 3)
	w.refused(economy.ReusedID)(b.Craft(ctx, me, "starter", "014"))
	w.refused(economy.ReusedID)(b.Buy(ctx, me, "starter", "card-frame"))

	w.refused(economy.NotOwned)(b.Equip(ctx, me, "board", "orbital-board"))
	w.same("after a purchase", got(b.Buy(ctx, me, "b", "orbital-board"))(w).Balances, service.Amounts{"shards": 2900, "style": 250})
	w.refused(economy.AlreadyOwned)(b.Buy(ctx, me, "c", "orbital-board"))
	w.refused(economy.CannotAfford)(b.Buy(ctx, me, "c", "card-frame"))
	w.refused(economy.UnknownCosmetic)(b.Equip(ctx, me, "back", "orbital-board"))
	got(b.Equip(ctx, me, "board", "aetherfront-board"))(w)
	got(b.Equip(ctx, me, "board", "orbital-board"))(w)
	w.same("worn", w.purse(me).Equipped, map[string]string{"board": "orbital-board"})
	got(b.Equip(ctx, me, "board", ""))(w)
	w.same("worn", w.purse(me).Equipped, map[string]string{})

	gift := service.Reward{Amounts: service.Amounts{"style": 50}, Cosmetics: []string{"orbital-board"}}
	got(b.Grant(ctx, account.Operator, me, "b", gift))(w)
	p = got(b.Grant(ctx, account.Operator, me, "b", gift))(w)
	w.same("after a gift", []int{p.Balances["style"], len(p.Cosmetics)}, []int{300, 3})
	w.same("the audit log", w.audited(), []string{"economy.grant"})
	w.refused(economy.BadGrant)(b.Grant(ctx, account.Operator, me, "d", service.Reward{Amounts: service.Amounts{"shards": -5}}))

	w.publish(func(p *liveops.Plan) { p.Flags[service.FlagCrafting] = false })
	w.refused(liveops.SwitchedOff)(w.replica.Bank.Craft(ctx, me, "e", "014"))
	got(b.Craft(ctx, me, "starter", "013"))(w) // a repeat is still answered
	page := got(b.Ledger(ctx, me, 4, 2))(w)
	w.same("a page of the ledger", []any{len(page), page[0].Lines}, []any{2, []economy.Line{{Kind: "card", Item: "013", Amount: 1}, {Kind: "currency", Item: "shards", Amount: -100}}})
}

// task returns one of North's, which has no ID if it is not shown.
func (w *world) task(id string) economy.Task {
	w.Helper()
	tasks := slices.Concat(got(w.Bank.Quests(w.Context(), w.north))(w), got(w.Bank.Events(w.Context(), w.north))(w), []economy.Task{{}})
	return tasks[slices.IndexFunc(tasks, func(t economy.Task) bool { return t.ID == id || t.ID == "" })]
}

func periods(w *world) {
	claim := func(id string) (economy.Purse, error) { return w.Bank.Claim(w.Context(), w.north, id) }
	win := func() league.Receipt { return w.settle(w.match(service.Casual, w.north, w.south)) }
	steps := map[string]int{}
	for _, step := range win().Tasks {
		steps[step.ID] = step.After
	}
	w.same("one match's steps", steps, map[string]int{"daily-matches": 1, "daily-dominion": 2, "weekly-reactions": 3, "season-wins": 1, "first-muster": 1})
	w.refused(economy.Unfinished)(claim("daily-dominion"))
	win()
	w.same("Shards", got(claim("daily-dominion"))(w).Balances["shards"], 3000+120+175)
	done := w.task("daily-dominion")
	w.same("claimed", []any{done.Progress, done.Claimed, done.Claimable}, []any{3, true, false})

	w.wait(14*time.Hour - time.Millisecond)
	w.same("just before midnight", w.task("daily-matches").Claimable, true)
	w.wait(time.Millisecond)
	w.refused(economy.Unfinished)(claim("daily-matches"))
	win()
	win()
	w.same("Shards the next day", got(claim("daily-dominion"))(w).Balances["shards"], 3000+240+350)
	w.same("an event", got(claim("first-muster"))(w).Balances["style"], 700)

	for _, id := range []string{"challenge-1", "challenge-1", "challenge-2"} {
		w.settle(w.scenario(id))
	}
	w.same("replays count, but not as cleared", []int{w.task("weekly-scenarios").Progress, w.task("proving-ground").Progress}, []int{3, 2})
	w.wait(4*day - time.Millisecond)
	w.same("on Sunday night", w.task("weekly-reactions").Claimable, true)
	w.wait(time.Millisecond)
	w.same("on Monday", []int{w.task("weekly-reactions").Progress, w.task("season-wins").Progress}, []int{0, 4})
	w.same("the event again", got(claim("first-muster"))(w).Balances["style"], 700+175)

	w.publish(func(p *liveops.Plan) {
		p.Flags["event.proving-ground"] = false
		later := p.Events[0]
		later.ID, later.Start, later.Goal = "later", w.Now().Add(time.Hour), service.Goal{Count: service.CountStatistic, Of: []string{"cards Prepared"}, Target: 9}
		p.Events = append(p.Events, later)
	})
	w.refused(economy.UnknownTask)(claim("proving-ground"))
	for _, want := range []int{0, 4} {
		m := w.match(service.Ranked, w.north, w.south)
		m.Statistics = map[string]int{"cards Prepared": 4, "cards redrawn": 1}
		w.settle(m)
		w.same("an event, before and from its start", []any{w.task("later").ID, w.task("later").Progress}, []any{"later", want})
		w.wait(time.Hour)
	}
	w.same("the season's reward", got(claim("season-wins"))(w).Owns("card-frame"), true)
	w.wait(w.task("later").Ends.Sub(w.Now()))
	w.same("events at their end", len(got(w.Bank.Events(w.Context(), w.north))(w)), 0)
	w.same("three weeks on", w.Now(), time.Date(2030, 1, 23, 0, 0, 0, 0, time.UTC))
	w.same("warnings", len(got(w.Warnings(w.Context()))(w)), 4)
}

func deletion(w *world) {
	leaver, holding := w.join("West"), league.Holding()
	w.accounts.Hold(holding)
	w.settle(w.match(service.Ranked, leaver, w.north))
	got(w.Bank.Equip(w.Context(), leaver, "back", "aetherfront-back"))(w)
	text := string(got(json.Marshal(got(holding.Export(w.Context(), w.Store, leaver))(w)))(w))
	for _, want := range []string{`"shards":3100`, `"id":"match:match-1"`, `"rating":1016`, `"task":"season-wins"`, `"back":"aetherfront-back"`, `"total_xp":130`} {
		if !strings.Contains(text, want) {
			w.Errorf("the export lacks %s: %s", want, text)
		}
	}
	w.must(w.accounts.Delete(w.Context(), account.Visitor{}, leaver, "West"))
	w.same("the other seat of a match settled since", w.settle(w.match(service.Ranked, w.north, leaver)).Amounts["shards"], 100)
	for _, table := range holding.Tables {
		w.same(table, got(store.List(w.Context(), w.Store, store.Column[int], `SELECT COUNT(*) FROM `+table+` WHERE account = $1`, leaver))(w), []int{0})
	}
}
