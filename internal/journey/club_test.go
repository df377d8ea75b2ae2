package journey_test

import (
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/account/accounttest"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/mail/mailtest"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
	"github.com/deckwright/deckwright/internal/vocabulary"
	"github.com/deckwright/deckwright/pack"
)

var tempoFront = sync.OnceValue(func() *edition.Edition {
	e, err := edition.Open(tempofront.App)
	if err != nil {
		panic(err)
	}
	return e
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A club is the real server for one game, whose clock stands still.
type club struct {
	*edition.Edition
	t      *testing.T
	server *server.Server
	hall   *room.Hall
	smtp   *mailtest.Server
	url    string
}

func newClub(t *testing.T, e *edition.Edition) *club {
	c, log := &club{Edition: e, t: t, smtp: mailtest.Start(t), server: server.New([]*edition.Edition{e}, nil)}, slog.New(slog.DiscardHandler)
	var err error
	c.hall, err = room.Open(t.Context(), room.Config{
		Store: storetest.Open(t, store.Location{Folder: t.TempDir()}), Games: c.server.Games, Log: log, MaxRooms: 99, Spectators: 1, Expiry: time.Hour, Thinkers: 1,
		Now: func() time.Time { return time.Date(2030, 1, 1, 9, 0, 0, 0, time.UTC) },
	})
	must(t, err)
	hosting := server.Hosting{Hall: c.hall, Log: log, Limits: server.Limits{Requests: 1e6, NewRooms: 99, Guesses: 99, Streams: 99, AddressStreams: 99}}
	hosting.Accounts.Mail = c.smtp.Config()
	must(t, c.server.Host(hosting))
	listening := httptest.NewServer(c.server)
	t.Cleanup(func() {
		c.hall.Close()
		listening.Close()
	})
	c.url = listening.URL
	return c
}

func (c *club) rules() pack.DeckRules { return c.Game.(pack.DeckFormat).DeckRules() }

// A visitor is a browser with no script.
type visitor struct {
	*club
	client *http.Client
	id     string
	token  string

	// What it is looking at.
	status     int
	at, markup string // the address is from the game's own
}

func (c *club) stranger() *visitor {
	jar, _ := cookiejar.New(nil)
	return &visitor{club: c, client: &http.Client{Jar: jar}}
}

func (c *club) newcomer(name string) *visitor {
	v := c.stranger()
	a, token := accounttest.Player(c.t, c.server.Accounts(), name)
	site, _ := url.Parse(c.url)
	v.id, v.token = a.ID, token
	v.client.Jar.SetCookies(site, []*http.Cookie{{Name: account.Cookie, Value: token}})
	return v
}

// member has chosen the first starter.
func (c *club) member(name string) *visitor {
	return c.newcomer(name).post("welcome", "leader", c.rules().Starters[0].Leader)
}

func (v *visitor) home() string { return v.url + "/" + v.Pack.ID + "/" }

func (v *visitor) arrive(response *http.Response, err error) *visitor {
	v.t.Helper()
	must(v.t, err)
	text, err := io.ReadAll(response.Body)
	must(v.t, err)
	must(v.t, response.Body.Close())
	v.status, v.markup = response.StatusCode, string(text)
	v.at = strings.Replace(strings.TrimPrefix(response.Request.URL.String(), v.home()), v.url, "..", 1)
	return v
}

func (v *visitor) address(page string) string {
	base, _ := url.Parse(v.home())
	to, err := base.Parse(page)
	must(v.t, err)
	return to.String()
}

func (v *visitor) get(page string) *visitor {
	v.t.Helper()
	return v.arrive(v.client.Get(v.address(page)))
}

// post sends names and values in turn.
func (v *visitor) post(page string, fields ...string) *visitor {
	v.t.Helper()
	form := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		form.Set(fields[i], fields[i+1])
	}
	return v.arrive(v.client.PostForm(v.address(page), form))
}

func (v *visitor) text() string { return strings.Join(vocabulary.OnScreen(v.markup), " ") }

// sees fails unless the page has come with a status, and says each of some things.
func (v *visitor) sees(status int, said ...string) *visitor {
	v.t.Helper()
	for _, want := range append(said, "") {
		if v.status != status || !strings.Contains(v.text(), want) {
			v.t.Fatalf("%s came with %d, want %d and %q. It says: %.1500s", v.at, v.status, status, want, v.text())
		}
	}
	return v
}

func (v *visitor) isAt(page string) *visitor {
	v.t.Helper()
	if !strings.HasPrefix(v.at, page) {
		v.t.Fatalf("the browser is at %s, not %s. It says: %.600s", v.at, page, v.text())
	}
	return v
}

// find returns what a pattern's group matches in the markup.
func (v *visitor) find(pattern string) string {
	v.t.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(v.markup)
	if match == nil {
		v.t.Fatalf("%s has no %s", v.at, pattern)
	}
	return match[1]
}

// seat is the visitor's in the match under way.
func (v *visitor) seat() room.Caller {
	v.t.Helper()
	code := strings.TrimPrefix(v.get("queue").isAt("../join/").at, "../join/")
	ticket, err := v.hall.Enter(v.t.Context(), room.Caller{Code: code}, v.id)
	must(v.t, err)
	return room.Caller{Code: code, Token: ticket.Token}
}

// starterDeck is the id of a member's first deck.
const starterDeck = "starter"

// duel has two members play a match to its end at random, and returns the address of its result.
func (c *club) duel(queue string, a, b *visitor) string {
	c.t.Helper()
	a.post("lobby", "queue", queue, "deck", starterDeck)
	b.post("lobby", "queue", queue, "deck", starterDeck)
	seats, random := []room.Caller{a.seat(), b.seat()}, rand.New(rand.NewPCG(1, 2))
	for turn := 0; ; turn++ {
		f, err := c.hall.Frame(c.t.Context(), seats[turn%2])
		if must(c.t, err); f.Over {
			return "result?match=" + f.Room.Match
		} else if len(f.Legal) > 0 {
			_, err = c.hall.Move(c.t.Context(), seats[turn%2], room.Answer{ID: f.Prompt, Prompt: f.Prompt, Moves: []string{f.Legal[random.IntN(len(f.Legal))]}})
			must(c.t, err)
		}
	}
}
