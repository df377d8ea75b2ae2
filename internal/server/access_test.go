package server_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/deckwright/deckwright/games/tempofront"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/account/accounttest"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/studio/ui"
)

// A person is signed in, unless they are the stranger.
type person struct {
	account.Account
	token string
}

// A world is a site with every service, and four people.
type world struct {
	*site
	stranger, other, owner, admin person
}

const operatorToken = "an operator's token, long enough to pass"

func newWorld(t *testing.T, adjust ...func(*server.Hosting, *room.Config)) *world {
	w := openWorld(t, store.Location{Folder: t.TempDir()}, adjust...)
	w.people()
	return w
}

// openWorld has nobody in it but those who are in the database.
func openWorld(t *testing.T, at store.Location, adjust ...func(*server.Hosting, *room.Config)) *world {
	served, err := edition.Open(tempofront.App)
	must(t, err)
	adjust = append(adjust, func(h *server.Hosting, _ *room.Config) { h.Accounts.OperatorToken = operatorToken })
	adjust = append(adjust, func(h *server.Hosting, _ *room.Config) { h.Studio = ui.Mount(nil, "") })
	w := &world{site: startSite(t, at, append(slices.Clone(editions()), served), adjust)}
	w.Client().CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return w
}

func (w *world) people() {
	t, accounts := w.t, w.handler.Accounts()
	w.other.Account, w.other.token = accounttest.Player(t, accounts, "South")
	w.owner.Account, w.owner.token = accounttest.Player(t, accounts, "North")
	w.admin.Account, w.admin.token = accounttest.Admin(t, accounts, "East")
}

// statuses are what the stranger, another player, the owner and the admin should get.
type statuses [4]int

func everyone(status int) statuses { return statuses{status, status, status, status} }

// A row is one route, asked for on behalf of the owner by each of the four: the stranger,
// the other player, the admin, and last the owner, who may use up what was asked about.
type row struct {
	route string // its pattern
	path  string // if the pattern has wildcards other than {game}, which is tempofront
	body  string // JSON if it starts with a brace, and otherwise a form
	want  statuses
	// secret is something of the owner's that the stranger and the other player must not be sent.
	secret string
}

// tables holds each area's rows. Each is given a world of its own to prepare, and its rows are tried in order.
var tables = map[string]func(*world) []row{}

func TestEveryRouteAsEveryKindOfCaller(t *testing.T) {
	listed := map[string]bool{}
	for name, table := range tables {
		w := newWorld(t)
		for _, r := range table(w) {
			listed[r.route] = true
			w.try(name, r)
		}
	}
	for _, r := range newWorld(t).handler.Routes() {
		if !listed[r.Pattern] {
			t.Errorf("no table lists %s", r.Pattern)
		}
	}
}

func (w *world) try(table string, r row) {
	at := slices.IndexFunc(w.handler.Routes(), func(has route.Route) bool { return has.Pattern == r.route })
	if at < 0 {
		w.t.Errorf("%s lists %s, which is not a route", table, r.route)
		return
	}
	method, path, _ := strings.Cut(r.route, " ")
	if path = strings.NewReplacer("{game}", "tempofront", "{$}", "").Replace(path); r.path != "" {
		path = r.path
	}
	kind := "application/x-www-form-urlencoded"
	if strings.HasPrefix(r.body, "{") {
		kind = "application/json"
	}
	people, names := []person{w.stranger, w.other, w.owner, w.admin}, []string{"a stranger", "another player", "the owner", "an admin"}
	staff := (strings.HasPrefix(path, "/studio") || strings.HasPrefix(path, "/operations")) && !slices.Contains(staffDoors, r.route)
	for _, who := range []int{0, 1, 3, 2} {
		audited := func() {}
		if staff && method != http.MethodGet && who == 3 {
			audited = w.watchAudit(r.route)
		}
		got := w.ask(method+" "+path, r.body, "Content-Type", kind, "Cookie", account.Cookie+"="+people[who].token)
		if audited(); got.status != r.want[who] {
			w.t.Errorf("%s as %s gave %d, not %d: %.200s", r.route, names[who], got.status, r.want[who], got.text)
		}
		if who < 2 && r.secret != "" && strings.Contains(got.text, r.secret) {
			w.t.Errorf("%s showed %q to %s", r.route, r.secret, names[who])
		}
	}
	// What is staff's is refused to players, whatever its row and its access say.
	if staff {
		if w.handler.Routes()[at].Access != route.Admins || r.want[1] != http.StatusForbidden || r.want[2] != http.StatusForbidden {
			w.t.Errorf("%s is not refused to players", r.route)
		}
	}
}

// watchAudit returns a check that whatever has changed in the meantime is in the audit log.
func (w *world) watchAudit(route string) func() {
	before := w.dump()
	return func() {
		after := w.dump()
		for table := range after {
			if table != "sessions" && after[table] != before[table] && after["audit"] == before["audit"] {
				w.t.Errorf("%s changed the table %s, and the audit log does not say so", route, table)
			}
		}
	}
}

// staffDoors are the routes by which an admin signs in.
var staffDoors = []string{"GET /operations/sign-in", "POST /operations/sign-in"}

// ask is call, but does not wait for a stream to end.
func (w *world) ask(request, body string, headers ...string) response {
	if !strings.Contains(request, "/events") || !strings.HasPrefix(request, "GET /api/") {
		return w.call(request, "", body, headers...)
	}
	got := w.open(request, "", body, headers...)
	must(w.t, got.Body.Close())
	return response{status: got.StatusCode}
}
