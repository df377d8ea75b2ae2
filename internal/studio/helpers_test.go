package studio_test

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/audit"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/internal/studio"
	"github.com/deckwright/deckwright/internal/toy/joust"
	"github.com/deckwright/deckwright/pack"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// refused insists on an error with a code, that says something.
func refused(t *testing.T, err error, code, says string) {
	t.Helper()
	if refusal, ok := errors.AsType[*dw.Error](err); !ok || refusal.Code != code || !strings.Contains(refusal.Message, says) {
		t.Fatalf("got %v, want %s with %q", err, code, says)
	}
}

// A site is a content folder and a database, for any number of servers.
type site struct {
	t   *testing.T
	dir string
	db  *store.Store
}

func newSite(t *testing.T) *site { return siteAt(t, store.Location{Folder: t.TempDir()}) }

func siteAt(t *testing.T, at store.Location) *site {
	s := &site{t, filepath.Join(t.TempDir(), "content"), storetest.Open(t, at)}
	must(t, os.CopyFS(s.dir, os.DirFS("testdata/content")))
	_, err := s.bake().Write(true)
	must(t, err)
	return s
}

func (s *site) bake() *bake.Baked {
	baked, err := bake.Bake(bake.Folder{Path: s.dir}, []*pack.Spec{joust.App.Spec})
	must(s.t, err)
	return baked
}

const cardsFile = "cards/cards.yaml"

func (s *site) read(name string) string {
	text, err := os.ReadFile(filepath.Join(s.dir, name))
	must(s.t, err)
	return string(text)
}

func (s *site) replace(name, old, with string) {
	s.t.Helper()
	if !strings.Contains(s.read(name), old) {
		s.t.Fatalf("%s lacks %q", name, old)
	}
	must(s.t, os.WriteFile(filepath.Join(s.dir, name), []byte(strings.Replace(s.read(name), old, with, 1)), 0o644))
}

// A server is one replica's Studio.
type server struct {
	*studio.Game
	t    *testing.T
	stop func()
}

func dev(c *studio.Config) { c.Dev = "tilt" }

func (s *site) serve(adjust ...func(*studio.Config)) server {
	baked := s.bake()
	return serve(s.t, s.db, edition.With(joust.App, baked.Pack, baked.Game, baked.Folder.FS()), append(adjust, func(c *studio.Config) {
		c.Folders = map[string]bake.Folder{"tilt": baked.Folder}
	})...)
}

// serve has no bus, so it hears of other replicas' work only by asking.
func serve(t *testing.T, db *store.Store, e *edition.Edition, adjust ...func(*studio.Config)) server {
	config := studio.Config{Store: db, Shelf: edition.NewShelf(e), Log: slog.New(slog.DiscardHandler), Now: time.Now}
	for _, change := range adjust {
		change(&config)
	}
	opened, err := studio.Open(t.Context(), config)
	must(t, err)
	stop := func() {
		ended, end := context.WithCancel(t.Context())
		end()
		opened.Run(ended)
	}
	t.Cleanup(stop)
	return server{opened.Offered()[0], t, stop}
}

func (s server) bench() *studio.Bench {
	s.t.Helper()
	b, err := s.Bench(s.t.Context())
	must(s.t, err)
	return b
}

func (s server) entry(id string) *studio.Entry { return s.bench().Entry(id) }

// edit is a card as it is now, or a new one, with some fields and their values.
func (s server) edit(id string, fields ...any) studio.Edit {
	card, e := studio.Card{"id": id}, s.entry(id)
	if e != nil {
		maps.Copy(card, e.Card)
	}
	for i := 0; i < len(fields); i += 2 {
		card[fields[i].(string)] = fields[i+1]
	}
	return studio.Edit{Card: card, Seen: e.Seen()}
}

func (s server) save(id string, fields ...any) {
	s.t.Helper()
	must(s.t, s.Save(s.t.Context(), "north", s.edit(id, fields...)))
}

func (s server) move(id string, to studio.Stage) error {
	return s.Move(s.t.Context(), "north", studio.Step{Card: id, Seen: s.entry(id).Seen(), To: to})
}

func (s server) stage(id string) {
	s.t.Helper()
	for s.entry(id).Stage != studio.Staged {
		must(s.t, s.move(id, s.entry(id).Stage.Next()))
	}
}

// await waits for a job to be in some way.
func (s server) await(number int, done func(studio.Job) bool) studio.Job {
	s.t.Helper()
	for patience := time.Now().Add(2 * time.Minute); time.Now().Before(patience); time.Sleep(5 * time.Millisecond) {
		job, err := s.Job(s.t.Context(), number)
		if must(s.t, err); done(job) {
			return job
		} else if ended(job) {
			s.t.Fatalf("the job ended first: %+v", job)
		}
	}
	s.t.Fatal("the job never got there")
	return studio.Job{}
}

func ended(j studio.Job) bool { return j.State != studio.Running }

func (s server) check() studio.Job {
	s.t.Helper()
	if testing.Short() {
		s.t.Skip("the gates play their usual number of games")
	}
	number, err := s.Check(s.t.Context(), "north")
	must(s.t, err)
	return s.await(number, ended)
}

func (s server) publish() {
	s.t.Helper()
	job := s.check()
	if err := s.Publish(s.t.Context(), "north", job.Number, ""); err != nil {
		s.t.Fatalf("%v\n%+v", err, job)
	}
}

// live is the edition that a match would be dealt with.
func (s server) live() *edition.Edition {
	e, err := s.Shelf.Latest(s.t.Context(), s.ID)
	must(s.t, err)
	return e
}

func might(e *edition.Edition, id string) string { return e.Pack.Theme("").Field(id, "might") }

func outcomes(j studio.Job) string {
	var all []string
	for _, v := range j.Gates {
		all = append(all, v.Gate+" "+v.Outcome)
	}
	return strings.Join(all, ", ")
}

// audited returns the log's actions, the oldest first.
func (s *site) audited() (lines string) {
	entries, err := audit.Latest(s.t.Context(), s.db, 100, 0)
	must(s.t, err)
	for _, e := range entries {
		lines = e.Actor + " " + e.Action + " " + e.Target + "\n" + lines
	}
	return lines
}

// record plays the first legal moves to the end.
func record(t *testing.T, g dw.Game) string {
	m, err := dw.Start(g, dw.Setup{Seats: 2, Seed: dw.SeedOf("1")})
	for must(t, err); !m.Over(); {
		seat := m.ToMove().First()
		must(t, m.Play(seat, m.Legal(seat)[0]))
	}
	return m.Record()
}
