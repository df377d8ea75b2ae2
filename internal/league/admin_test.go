package league_test

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/liveops"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

func date(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

func (w *world) audited() (actions []string) {
	for _, e := range slices.Backward(got(audit.Latest(w.Context(), w.Store, 100, 0))(w)) {
		actions = append(actions, e.Action)
	}
	return actions
}

func seasons(w *world) {
	ctx, first := w.Context(), league.Season{Number: 1, Start: date(2030, 1, 2), End: date(2030, 4, 2), Patch: shipped().Pack.GameplayHash, Format: "standard"}
	w.same("the first season", got(w.Season(ctx))(w), first)
	w.settle(w.match(service.Ranked, w.north, w.south))
	w.settle(w.match(service.Ranked, w.join("East"), w.join("West")))
	board := got(w.Leaderboard(ctx, 0, 2, w.south))(w)
	w.same("the board", []int{len(board.Places), board.Places[1].Place, board.Own.Place, board.Own.Rating, board.Total}, []int{2, 1, 3, 984, 4})
	leaders := got(w.Leaders(ctx, 0))(w)
	w.same("leaders", []any{len(leaders), leaders[0]}, []any{12, league.LeaderTally{Leader: "007", Played: 2, Won: 2, PickRate: 0.5, WinRate: 1, Caution: "insufficient"}})

	w.wait(first.End.Sub(w.Now()))
	w.same("roll-overs", w.fifty(func(_ int, l *league.League) error {
		_, err := l.Season(ctx)
		return err
	}), allFine)
	w.same("seasons", len(got(w.Seasons(ctx))(w)), 2)
	straddling := w.match(service.Ranked, w.north, w.south)
	straddling.Season = 1
	w.same("a match begun in the last season", *w.settle(straddling).Rating, league.Change{Before: 1016, After: 1031})
	north := w.profile(w.north)
	w.same("the soft reset", []any{north.Standing, w.profile(w.south).Rating, north.XP}, []any{league.Standing{Season: 2, Rating: 1015}, 984, 260})
	w.same("the new season", []int{got(w.Leaderboard(ctx, 0, 9, ""))(w).Total, w.task("season-wins").Progress}, []int{0, 0})
	w.same("the old one", got(w.Leaderboard(ctx, 1, 9, ""))(w).Places[0].Name, "North")

	w.wait(date(2031, 11, 30).Sub(w.Now()))
	w.same("a match that is first to find a new season", w.settle(w.match(service.Casual, w.north, w.south)).Season, 3)
	idle := got(w.Season(ctx))(w)
	w.same("after a long sleep", []any{idle.Start, idle.End, w.profile(w.north).Rating}, []any{date(2031, 11, 30), date(2032, 2, 29), 1007})
}

func scheduling(w *world) {
	ctx, admin := w.Context(), account.Operator
	w.refused(league.BadSeason)(w.Schedule(ctx, admin, league.Season{Start: date(2030, 3, 1)}))
	w.refused(league.BadSeason)(w.Schedule(ctx, admin, league.Season{Format: "wild"}))
	w.refused(league.BadSeason)(w.Repin(ctx, admin, "0123", ""))
	w.same("repinned", got(w.Repin(ctx, admin, "", "playtest"))(w).Format, "playtest")
	got(w.Schedule(ctx, admin, league.Season{}))(w)
	next := got(w.Schedule(ctx, admin, league.Season{Start: date(2030, 5, 1)}))(w)
	w.same("scheduled again", []any{next.Number, next.End}, []any{2, date(2030, 8, 1)})
	w.refused(league.BadSeason)(w.EndSeason(ctx, admin, date(2030, 5, 2)))
	got(w.EndSeason(ctx, admin, time.Time{}))(w)
	w.refused(league.NoSeason)(w.replica.Season(ctx))
	w.same("in a gap", []any{w.task("season-wins").ID, w.profile(w.north).Season, len(got(w.Warnings(ctx))(w))}, []any{"", 1, 1})
	w.wait(next.Start.Sub(w.Now()) + day)
	w.same("after it", got(w.Season(ctx))(w), next)
	got(w.EndSeason(ctx, admin, time.Time{}))(w)
	w.same("the one that follows by itself", got(w.Season(ctx))(w).Start, w.Now())
	w.same("the audit log", w.audited(), []string{"season.repin", "season.schedule", "season.schedule", "season.end", "season.end"})
}

func revisions(w *world) {
	ctx, ops, admin := w.Context(), w.Ops, account.Operator
	move := func(r liveops.Revision, to liveops.Stage) (liveops.Revision, error) {
		return ops.Move(ctx, admin, r.Number, r.Version, to)
	}
	first := got(ops.Live(ctx))(w)
	w.same("the first", first.Plan, ops.FromContent())
	w.refused(liveops.SwitchedOff)(nil, ops.Require(ctx, "economy.trading"))
	w.refused(liveops.WrongStage)(move(first, liveops.Deprecated))
	w.refused(liveops.WrongStage)(ops.Edit(ctx, admin, first))

	for complaint, spoil := range map[string]func(*liveops.Plan){
		`quest "daily-matches": shards must be from 1 to 10000`: func(p *liveops.Plan) { p.Quests[0].Reward.Amounts = service.Amounts{"shards": 10001} },
		`there is no currency "gold"`:                           func(p *liveops.Plan) { p.Quests[0].Reward.Amounts = service.Amounts{"gold": 1} },
		`period cannot be "hourly"`:                             func(p *liveops.Plan) { p.Quests[0].Period = "hourly" },
		`already a quest or event`:                              func(p *liveops.Plan) { p.Events[0].ID = "daily-matches" },
		`event "first-muster": an event needs a start`:          func(p *liveops.Plan) { p.Events[0].End = p.Events[0].Start },
		`there is no flag "event.first-muster"`:                 func(p *liveops.Plan) { delete(p.Flags, "event.first-muster") },
		`flags needs queue.ranked`:                              func(p *liveops.Plan) { p.Flags = nil },
		`{mana} is not a term`:                                  func(p *liveops.Plan) { p.Events[1].Name = "Gain {mana}" },
	} {
		plan := ops.FromContent()
		spoil(&plan)
		if _, err := ops.Draft(ctx, admin, "", plan); codeOf(err) != liveops.BadPlan || !strings.Contains(err.Error(), complaint) {
			w.Errorf("wanted %q, and got %v", complaint, err)
		}
	}

	draft := got(ops.Draft(ctx, admin, "Close the ladder", ops.FromContent()))(w)
	draft.Flags[service.FlagRanked] = false
	draft.Quests[0].Name = `Spiel 2 Partien: "über" & <mehr> 🂡`
	w.same("edits of one version", w.fifty(func(_ int, l *league.League) error {
		_, err := l.Ops.Edit(ctx, admin, draft)
		return err
	}), map[string]int{fine: 1, liveops.StaleRevision: 49})
	draft = got(ops.Revision(ctx, 2))(w)
	w.refused(liveops.WrongStage)(move(draft, liveops.Published))
	staged := got(move(draft, liveops.Staged))(w)
	w.must(ops.Require(ctx, service.FlagRanked))
	second := got(move(staged, liveops.Published))(w)
	w.refused(liveops.SwitchedOff)(nil, w.replica.Ops.Require(ctx, service.FlagRanked))
	w.refused(liveops.WrongStage)(move(second, liveops.Draft))
	got(move(second, liveops.Deprecated))(w)
	w.must(w.replica.Ops.Require(ctx, service.FlagRanked))
	w.same("the audit log", w.audited(), []string{"liveops.draft", "liveops.edit", "liveops.stage", "liveops.publish", "liveops.deprecate"})

	overtaken := got(move(got(ops.Draft(ctx, admin, "", ops.FromContent()))(w), liveops.Staged))(w)
	w.publish(func(*liveops.Plan) {})
	w.refused(liveops.WrongStage)(move(overtaken, liveops.Published))
}

// The fixtures are as format 1 stored them, and must always be read.
func TestStoredPlansAndReceiptsStillRead(t *testing.T) {
	w := newWorld(t, storetest.SQLite{}.New(t))
	m := w.match(service.Ranked, w.north, w.south)
	receipt, live := w.settle(m), got(w.Ops.Live(t.Context()))(w)
	for fixture, update := range map[string]string{"receipt-1.json": `UPDATE receipts SET receipt = $1`, "plan-1.json": `UPDATE liveops SET plan = $1`} {
		text := got(os.ReadFile("testdata/" + fixture))(w)
		w.must(w.Store.Transact(t.Context(), func(tx *store.Tx) error {
			_, err := tx.Exec(update, string(text))
			return err
		}))
	}
	stored := got(w.Receipt(t.Context(), m.ID, w.north))(w)
	w.same("its step", stored.Tasks[0], receipt.Tasks[0])
	stored.Tasks, receipt.Tasks = nil, nil
	w.same("the receipt", stored, receipt)
	plan := got(w.Ops.Live(t.Context()))(w)
	w.same("the plan", []any{plan.Quests[0], plan.Events[0], plan.Flags}, []any{live.Quests[2], live.Events[0], live.Flags})
}
