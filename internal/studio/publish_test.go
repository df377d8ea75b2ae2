package studio_test

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/internal/studio"
)

func TestAPublicationReachesEveryReplicaAndOutlivesThem(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		site := siteAt(t, db.New(t))
		a, b, c := site.serve(), site.serve(), site.serve()
		shipped := a.live()
		before := record(t, shipped.Game)
		a.save("lancer", "might", "4", "flavour", "He rides at the front.")
		b.save("squire", "might", "9") // which stays a draft
		b.stage("lancer")
		number, err := a.Check(t.Context(), "north")
		must(t, err)
		if got := outcomes(b.await(number, ended)); got != "bake passed, prose passed, vocabulary passed, canon passed, rules passed, balance passed" {
			t.Fatal(got)
		}
		must(t, b.Publish(t.Context(), "south", number, "A stronger lancer."))
		refused(t, a.Publish(t.Context(), "north", number, ""), studio.Refused, "nothing to publish")

		after := record(t, b.live().Game)
		known, err := c.Shelf.Knowing(t.Context(), "tilt", b.live().Pack.GameplayHash)
		must(t, err)
		restored, err := studio.WithPublished(t.Context(), site.db, []*edition.Edition{shipped})
		must(t, err)
		for name, e := range map[string]*edition.Edition{"a": a.live(), "b": b.live(), "c": known, "restarted": site.serve().live(), "restore": restored[0]} {
			for _, text := range []string{before, after} {
				if _, err := dw.Replay(text, e.Games()...); err != nil {
					t.Errorf("%s: %v", name, err)
				}
			}
			if name != "restore" && (might(e, "lancer") != "4" || might(e, "squire") != "2" || might(e.Under(shipped.Pack.GameplayHash), "lancer") != "3") {
				t.Errorf("%s does not have the lancer alone, now and as it was", name)
			}
		}
		if lancer, squire := a.entry("lancer"), a.entry("squire"); lancer.Stage != studio.Published || lancer.Pending || squire.Stage != studio.Draft {
			t.Errorf("the lancer is at %s, and the squire at %s", lancer.Stage, squire.Stage)
		}
		want := "north studio.save tilt/lancer\nnorth studio.save tilt/squire\n" + strings.Repeat("north studio.stage tilt/lancer\n", 5) +
			"north studio.check tilt\nsouth studio.publish tilt\n"
		if got := site.audited(); got != want {
			t.Errorf("the audit log has\n%s", got)
		}
	})
}

func TestOnlyWhatPassedIsPublished(t *testing.T) {
	s := newSite(t).serve()
	hash := s.live().Pack.GameplayHash
	try := func(gates, code, says string, fields ...any) {
		t.Helper()
		s.save("lancer", fields...)
		s.stage("lancer")
		job := s.check()
		if !strings.HasSuffix(outcomes(job), gates) {
			t.Fatalf("%s\n%+v", outcomes(job), job)
		}
		refused(t, s.Publish(t.Context(), "north", job.Number, ""), code, says)
		must(t, s.Discard(t.Context(), "north", "lancer", s.entry("lancer").Seen()))
	}
	try("prose failed, vocabulary passed, canon passed, rules skipped, balance skipped", studio.Refused, "prose gate", "flavour", "The dread was palpable.")
	try("rules passed, balance failed", studio.Refused, "balance gate", "might", "0")
	t.Setenv("DECKWRIGHT_CHROMIUM", filepath.Join(t.TempDir(), "none"))
	try("canon passed, art skipped, rules skipped, balance skipped", studio.Refused, "art gate", "art", map[string]any{"figure": "knight"})

	s.save("lancer", "name", "Old Lancer")
	s.stage("lancer")
	passed := s.check()
	s.save("squire", "name", "Young Squire")
	s.stage("squire")
	refused(t, s.Publish(t.Context(), "north", passed.Number, ""), studio.Conflict, "changed since the gates ran")
	must(t, s.move("squire", studio.Draft))
	s.save("lancer", "might", "0")
	s.stage("lancer")
	refused(t, s.Publish(t.Context(), "north", passed.Number, ""), studio.Conflict, "changed since the gates ran")
	compared, err := s.Compare(t.Context(), "north", studio.Question{})
	must(t, err)
	refused(t, s.Publish(t.Context(), "north", s.await(compared, ended).Number, ""), studio.Refused, "have not finished")
	if s.live().Pack.GameplayHash != hash || len(s.bench().Revisions()) != 2 {
		t.Error("something was published")
	}
}

func TestAComparisonSaysWhatMoved(t *testing.T) {
	site := newSite(t)
	a, b := site.serve(), site.serve()
	a.save("lancer", "name", "Old Lancer")
	_, err := a.Compare(t.Context(), "north", studio.Question{Card: "lancer"})
	refused(t, err, studio.Refused, "every game would go the same")
	a.save("lancer", "might", "0")
	a.save("outrider", "might", "0") // which would even it out
	number, err := a.Compare(t.Context(), "north", studio.Question{Card: "lancer"})
	must(t, err)
	job := b.await(number, ended)
	c := job.Comparison
	if c == nil || !c.Paired || !c.Changed || len(c.Edits) != 1 || c.Shifts[0].By.Value >= 0 || len(c.Outside) == 0 || job.Done != 2*int(c.Games) {
		t.Fatalf("%+v\n%+v", job, c)
	}
	if page, err := b.Report(t.Context(), number); !strings.Contains(page, "lancer might: 3 → none") {
		t.Errorf("the report lacks the edit (%v)", err)
	}
}

func TestALongRunIsWatchedAndStoppedFromElsewhere(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for progress to be written")
	}
	site := newSite(t)
	site.replace("gates/balance.yaml", "games: 200", "games: 100000000")
	var ahead atomic.Int64
	a, b := site.serve(), site.serve(func(c *studio.Config) {
		c.Now = func() time.Time { return time.Now().Add(time.Duration(ahead.Load())) }
	})
	a.save("lancer", "might", "4")
	underWay := func(s server) int {
		number, err := s.Compare(t.Context(), "north", studio.Question{})
		must(t, err)
		b.await(number, func(j studio.Job) bool { return j.Done > 0 && j.Done < j.Total })
		return number
	}
	first := underWay(a)
	inTheWay, err := b.Compare(t.Context(), "south", studio.Question{})
	if refused(t, err, studio.Conflict, "under way"); inTheWay != first {
		t.Errorf("run %d is said to be in the way", inTheWay)
	}
	must(t, b.Stop(t.Context(), "south", first))
	second := underWay(a) // which cannot have its turn until the first has really stopped
	ahead.Store(int64(time.Hour))
	if job, _ := b.Job(t.Context(), second); job.State != studio.Stopped {
		t.Errorf("a run unheard of for an hour is %s", job.State)
	}
	a.stop()
	if job, _ := a.Job(t.Context(), second); job.State != studio.Stopped || !strings.Contains(site.audited(), "south studio.stop") {
		t.Errorf("after its server, a run is %s; the log has\n%s", job.State, site.audited())
	}
}

func TestAnUpgradeKeepsAPublicationOrOffersItBack(t *testing.T) {
	site := newSite(t)
	s := site.serve()
	s.save("lancer", "might", "4")
	s.stage("lancer")
	s.publish()
	s.save("squire", "might", "1")
	s.stage("squire")
	published := record(t, s.live().Game)

	site.replace(cardsFile, "name: Lancer", "name: Knight")
	if e := site.serve().live(); might(e, "lancer") != "4" || e.Pack.Theme("").Look("lancer").Name != "Knight" {
		t.Error("new words and the publication are not both served")
	}

	site.replace(cardsFile, "might: 2", "might: 5")
	s = site.serve()
	if _, err := dw.Replay(published, s.live().Games()...); err != nil || might(s.live(), "lancer") != "3" {
		t.Errorf("new gameplay is not served, with the old still known (%v)", err)
	}
	refused(t, s.move("squire", studio.DesignReview), studio.Refused, "has changed since its draft was begun")
	lost, ok := s.bench().Superseded()
	if !ok {
		t.Fatal("nobody is told that the publication is not live")
	}
	must(t, s.Restore(t.Context(), "north", lost.Key))
	if lancer := s.entry("lancer"); lancer.Stage != studio.Draft || lancer.Card.Text("might") != "4" || lancer.Card.Text("name") != "Knight" {
		t.Errorf("it came back as %+v", lancer)
	}
}

func TestADiffAgainstEachRevision(t *testing.T) {
	site := newSite(t)
	site.replace(cardsFile, "might: 2", "might: 1")
	s := site.serve()
	s.save("lancer", "name", "Old Lancer")
	s.stage("lancer")
	must(t, s.move("groom", studio.Deprecated))
	s.publish()
	s.save("herald", "name", "Herald", "type", "rider")
	for key, want := range map[string]string{"": "herald+", "shipped": "lancer name herald+", "r1": "squire might herald+"} {
		r, err := s.bench().Revision(key)
		must(t, err)
		diff, err := s.bench().Diff(t.Context(), r)
		must(t, err)
		var got []string
		for _, card := range diff.Cards {
			got = append(got, card.ID+map[bool]string{true: "+", false: " " + card.Changes[0].Field}[card.Added])
		}
		if strings.Join(got, " ") != want {
			t.Errorf("against %q: %q", key, got)
		}
	}
	refused(t, s.Save(t.Context(), "north", s.edit("groom", "might", "2")), studio.Refused, "deprecated")
	must(t, s.Restore(t.Context(), "north", "shipped"))
	if s.entry("lancer").Card.Text("name") != "Lancer" || s.entry("groom").Stage != studio.Deprecated || s.entry("groom").Pending {
		t.Error("the shipped lancer did not come back, alone")
	}
}

func TestTheFirstFormatIsStillRead(t *testing.T) {
	at := store.Location{Folder: t.TempDir()}
	site := siteAt(t, at)
	rows, err := os.ReadFile("testdata/studio-v1.sql")
	must(t, err)
	storetest.Exec(t, at, string(rows))
	s := site.serve()
	job, err := s.Job(t.Context(), 1)
	must(t, err)
	if might(s.live(), "lancer") != "4" || s.entry("squire").Stage != studio.DesignReview || !strings.HasSuffix(outcomes(job), "balance passed") {
		t.Error("the publication, the draft or the run is not as it was stored")
	}
}
