package server_test

import (
	"encoding/csv"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

func (w *world) operate(path string) view {
	w.t.Helper()
	return w.browse(w.admin, "GET /operations"+path, "")
}

// audited checks all that the log has, oldest first.
func (w *world) audited(actor string, actions ...string) {
	w.t.Helper()
	entries, err := audit.Latest(w.t.Context(), w.hall.Store, 100, 0)
	must(w.t, err)
	var got []string
	for _, e := range slices.Backward(entries) {
		if got = append(got, e.Action); e.Actor != actor || e.Target == "" || e.At.Before(stopped()) {
			w.t.Errorf("the audit log has %+v", e)
		}
	}
	if !slices.Equal(got, actions) {
		w.t.Errorf("the audit log has\n%q, not\n%q", got, actions)
	}
}

func TestAnAdminDraftsStagesAndPublishesLiveOps(t *testing.T) {
	w := newWorld(t)
	w.withStarters(w.owner)
	queue := func() string {
		return w.call("POST me/queue", w.owner.token, `{"queue":"ranked","deck":"starter"}`).Error.Code
	}
	draft := w.operate("/live").says(200, "Revision 1 is live", "Gain 3 Renown", "First Muster").press("Start a draft", "note=Spring").says(200, "revision 2", "No difference")
	stale := draft
	draft = draft.press("Save @of=first-muster", "").press("Save @of=weekly-reactions", "").says(200, "No difference")
	stale.press("Stage", "").says(409, "has changed since you opened it")

	const quest = "id=daily-wins&name=Win+a+match&count=wins&only=ranked,+casual&amount.shards="
	draft = draft.press("Save @do=quest&of=", quest+"10001").says(400, "10000")
	draft = draft.press("Save @do=quest&of=", "amount.shards=10000").says(200, "Adds the quest daily-wins: daily, wins: 1 (ranked, casual), for 10,000 Shards") // the rest was kept
	draft = draft.press("Save @do=event&of=", "id=spring&name=Spring+Fair&cosmetic=card-frame&start=2030-01-09T00:00&end=soon").says(400, "must be a time")
	draft = draft.press("Save @do=event&of=", "end=2030-02-01T00:00").press("Remove @of=proving-ground", "")
	draft = draft.press("Save note and flags", "on=mode.pve&on=event.spring").says(200,
		"Changes the flag queue.ranked: on → off", "Adds the flag event.spring: on", "Removes the event proving-ground", "Removes the flag event.proving-ground")
	staged := draft.press("Stage", "").says(200, "Staged")
	if code := queue(); code != "" {
		t.Errorf("a staged revision is in force: %s", code)
	}
	w.ok("DELETE me/queue", w.owner.token, "")
	live := staged.press("Publish", "").says(200, "It is live")
	if offers := w.ok("GET me/quests", w.owner.token, "").text + w.ok("GET me/events", w.owner.token, "").text; queue() != "switched_off" ||
		!strings.Contains(offers, "daily-wins") || !strings.Contains(offers, "Spring Fair") || strings.Contains(offers, "proving-ground") {
		t.Errorf("after publishing, ranked play is open or the offers are %s", offers)
	}
	if live.press("Deprecate, and go back to the one before", "").says(200, "Deprecated"); queue() != "" {
		t.Error("the revision before is not back")
	}
	w.audited(w.admin.ID, slices.Concat([]string{"liveops.draft"}, slices.Repeat([]string{"liveops.edit"}, 6), []string{"liveops.stage", "liveops.publish", "liveops.deprecate"})...)
}

func TestAnAdminRunsTheSeasonsAndIsWarned(t *testing.T) {
	var days atomic.Int64
	w := newWorld(t, func(_ *server.Hosting, c *room.Config) {
		c.Now = func() time.Time { return stopped().AddDate(0, 0, int(days.Load())) }
	})
	days.Store(25)
	w.operate("").says(200, "The event first-muster ended on 2030-01-22", "No event is running or ahead")
	first := w.operate("/seasons").press("Move the end", "end=2030-03-01T12:00").says(200, "1 Mar 2030, 12:00").press("Pin to these", "")
	first.press("Schedule", "start=2030-02-01T00:00").says(400, "end season 1 first")
	first.press("End it now", "").says(400, "Tick the box")
	second := first.press("End it now", "sure=yes").says(200, "Season 2, which is running")
	first.press("End it now", "sure=yes").says(400, "has ended already")
	days.Store(26)
	second.press("Schedule", "start=2030-06-01T00:00").press("End it now", "sure=yes").says(200, "No season is running", "3 ahead 1 Jun 2030")
	w.audited(w.admin.ID, "season.end", "season.repin", "season.end", "season.schedule", "season.end")
}

func TestTheOperatorAnswersACaseAndRestoresAnAccount(t *testing.T) {
	w := newWorld(t)
	w.browse(w.owner, "GET /operations/audit", "").says(403, "signed in as North")
	door := w.browse(w.stranger, "GET /operations/cases", "").says(200, "Operator token")
	door.press("Use the token", "token=guess").says(401, "not this server's operator token")
	id := field(w.ok("POST me/cases", w.owner.token, `{"subject":"<b>Locked</b> out","text":"My mail is gone.\u0000"}`), "id")
	cases := door.press("Use the token", "token="+url.QueryEscape(operatorToken)).says(200, "<b>Locked</b> out open, awaiting us North")
	if w.admin = cases.who; w.admin.token == operatorToken {
		t.Error("the browser holds the operator token itself")
	}
	one := w.operate("/cases/"+id).press("Send", "").says(400, "The note is empty")
	one.press("Send", "note=Which+deck?").says(200, "open, answered").press("Resolve", "").says(200, "resolved")
	if got := w.ok("POST me/cases/"+id+"/notes", w.owner.token, `{"text":"The red one."}`); field(got, "status") != "open" || !strings.Contains(got.text, "Which deck?") {
		t.Errorf("the player has %s", got.text)
	}

	for _, words := range []string{"NORTH@example.org", w.owner.ID} {
		if found := wording(w.operate("/accounts?q="+words).says(200, w.owner.Email).root); strings.Contains(found, w.other.Email) {
			t.Errorf("a search for %s found %s", words, found)
		}
	}
	page := w.operate("/accounts/"+w.owner.ID).says(200, "Shards 3,000", "1 session")
	for range 2 { // the same form, sent twice
		page.press("Give", "amount.shards=250").says(200, "Shards 3,250")
	}
	page.press("Sign out everywhere", "").says(200, "0 sessions").press("Make an admin", "").press("Make a player", "")
	code := regexp.MustCompile(`(\w{5}-){3}\w{5}`).FindString(wording(page.press("Issue a reset code", "").root))
	w.ok("GET me", w.ok("POST accounts/claim", "", `{"code":"`+code+`","password":"purple heron at dusk"}`).Token, "")
	w.browse(w.stranger, "GET /operations", "").press("Sign in", "email=north@example.org&password=purple+heron+at+dusk").says(403, "not an admin's")
	w.operate("/accounts/nobody").says(404, "There is no account")
	w.operate("/audit").says(200, "7 1 Jan 2030, 00:00 UTC operator account.reset-code North")
	w.operate("").press("Sign out", "")
	w.operate("/audit").says(200, "Sign in")
	w.audited("operator", "case.note", "case.resolve", "economy.grant", "account.sign-out", "account.role", "account.role", "account.reset-code")
}

func (w *world) table(path string) [][]string {
	w.t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(w.ok("GET /operations"+path, operatorToken, "").text, "\ufeff"))).ReadAll()
	must(w.t, err)
	return rows
}

func TestExportedCSVCannotCarryAFormula(t *testing.T) {
	at := store.Location{Folder: t.TempDir()}
	w := openWorld(t, at)
	w.people()
	formulas := []string{`=HYPERLINK("https://example.com")`, "+1+1", "-1+1", "@SUM(A1)", "\t=1+1", "\r=1+1", " =1+1", `x","=1+1`}
	for i, formula := range formulas {
		must(t, w.hall.Store.Transact(t.Context(), func(tx *store.Tx) error {
			return audit.Write(tx, audit.Entry{At: stopped(), Actor: formula, Action: formula, Target: formula, Detail: formula})
		}))
		storeBouts(t, at, bout{id: fmt.Sprint(i), queue: "ranked", ending: "completed", reason: formula, leaders: [2]string{formula, "001"}, card: formula})
	}
	for _, path := range []string{"/audit.csv", "/playtest.csv"} {
		guarded := 0
		for _, cell := range slices.Concat(w.table(path)...) {
			if strings.IndexAny(strings.TrimSpace(cell), "=+-@") == 0 {
				t.Errorf("%s has the cell %q", path, cell)
			} else if strings.HasPrefix(cell, "'") {
				guarded++
			}
		}
		if guarded < 3*(len(formulas)-1) {
			t.Errorf("%s has only %d of the cells that were planted", path, guarded)
		}
	}
}

// duel has the owner and the other player meet in Ranked, and the other concede.
func (w *world) duel() (match string) {
	w.ok("POST me/queue", w.owner.token, `{"queue":"ranked","deck":"starter"}`)
	status := reading[arena.Status](w, "POST me/queue", w.other, `{"queue":"ranked","deck":"starter"}`)
	w.ok("POST rooms/"+status.Code+"/concede", w.sit(w.other).Token, "")
	w.ok("GET me/matches/"+status.Match, w.owner.token, "")
	return status.Match
}

func TestAnIntegrityFailureIsACriticalLineAndAMetric(t *testing.T) {
	at := store.Location{Folder: t.TempDir()}
	w := openWorld(t, at)
	w.people()
	w.withStarters(w.owner, w.other)
	match := w.duel()
	w.operate("/playtest").says(200, "Conceded insufficient 1 of 1", "Match done insufficient 2 of 3", "Length in Cycles")
	w.operate("/seasons").press("Pin to these", "")
	raised := func(ledger, log, record int) {
		t.Helper()
		metrics := w.ok("GET /metrics", "", "").text
		w.mu.Lock()
		defer w.mu.Unlock()
		for kind, want := range map[string]int{"ledger": ledger, "audit": log, "record": record} {
			if lines := strings.Count(w.log.String(), `"level":"CRITICAL","msg":"integrity failure","kind":"`+kind+`"`); lines != want ||
				!strings.Contains(metrics, fmt.Sprintf("deckwright_integrity_failures_total{kind=%q} %d\n", kind, want)) {
				t.Errorf("there are %d lines of the kind %s, or its metric is not %d", lines, kind, want)
			}
		}
	}
	w.operate("").press("Check now", "").says(200, "Matches replayed: 1", "Every balance equals its ledger")
	raised(0, 0, 0)
	storetest.Exec(t, at, `UPDATE results SET record = replace(record, 'end scores', 'end scores 1'); DELETE FROM audit;
		UPDATE balances SET amount = amount + 7 WHERE item = 'shards' AND account = '`+w.owner.ID+`'`)
	w.call("GET me/matches/"+match+"/replay", w.owner.token, "")
	raised(0, 0, 1)
	w.operate("").press("Check now", "").says(200, "3 failures", "has 3007 of currency shards, and its ledger 3000", "lacks 1 of the entries", match+" does not replay")
	raised(1, 1, 2)
}
