package main

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/deckwright/deckwright/internal/chromium"
)

// A gateway is a proxy that can fail.
type gateway struct {
	*httptest.Server
	down      atomic.Bool
	refusals  atomic.Int64 // of streams
	loseReply atomic.Bool  // to the next move, which does arrive
}

func openGateway(t *testing.T, address string) *gateway {
	target, _ := url.Parse(address)
	proxy, g := httputil.NewSingleHostReverseProxy(target), new(gateway)
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	g.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasSuffix(r.URL.Path, "/moves") && g.loseReply.Swap(false):
			proxy.ServeHTTP(httptest.NewRecorder(), r)
		case !g.down.Load():
			proxy.ServeHTTP(w, r)
			return
		case strings.HasSuffix(r.URL.Path, "/events"):
			g.refusals.Add(1)
		}
		http.Error(w, "Bad Gateway", http.StatusBadGateway)
	}))
	t.Cleanup(g.Close)
	return g
}

func held(p *chromium.Page, cards int) {
	p.Until(`document.querySelectorAll("#hand .holder").length === %d`, cards)
}

func TestASeatSurvivesAProxyAndIsHandedOn(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, "hearts", "--bot-pace", "10ms")
	proxy := openGateway(t, address)
	host, guest := chromium.Open(t, 1440, 900), chromium.Open(t, 390, 844)
	host.Forgive()
	host.Go(proxy.URL + "/hearts/host")
	link := openRoom(host, "North")
	code := host.Text("#room-code")
	guest.Go(address)
	typeInto(guest, "#code", strings.ToLower(code))
	chromium.Eval[bool](guest, `(document.querySelector("#find").click(), true)`)
	guest.Until(`document.querySelector("#join")`)
	joinRoom(guest, address+"join/"+code, "East")
	host.Press("#bot-random")
	host.Press("#bot-2")
	host.Press("#bot-3")
	held(host, 13)
	hurry(host)

	proxy.loseReply.Store(true)
	host.Press("#hand [data-move]")
	if held(host, 12); host.Text("#notice") != "" {
		t.Errorf("a move whose reply was lost ended with: %s", host.Text("#notice"))
	}

	proxy.down.Store(true)
	proxy.CloseClientConnections()
	guest.Press("#hand [data-move]")
	for proxy.refusals.Load() == 0 {
		host.Until(`document.querySelector("#lost").checkVisibility()`)
	}
	proxy.down.Store(false)
	host.Until(`document.body.dataset.link === "live" && document.querySelector("#app").dataset.seq === "8"`)

	tab := host.Tab(1440, 900)
	tab.Go(link)
	held(tab, 12)
	hurry(tab)
	tab.Press("#hand [data-move]")
	tab.Press("#hand [data-move]")
	held(tab, 10)

	guest.Go(address + "watch/" + code) // which gives up the seat's stream, and shows no hand
	guest.Until(`document.querySelector('#presence-1[data-state="away"]') && !document.querySelector("#hand")`)
	guest.Shoot("room-spectator")
	tab.Until(`document.querySelector("#mend")`)
	tab.Shoot("room-away")
	tab.Press("#mend")
	tab.Shoot("room-hand-over")
	tab.Press("#bot-1")
	held(tab, 13) // the bot has passed for East
}

func TestPlayersBringDecksAndShareAClock(t *testing.T) {
	t.Parallel()
	address, _ := serve(t, "ash-and-blood")
	host, guest := chromium.Open(t, 390, 844), chromium.Open(t, 1440, 900)
	host.Go(address + "ash-and-blood/#pvp")
	host.Go(chromium.Eval[string](host, `document.querySelector("#friends").href`))
	link := openRoom(host, "North", "#clock-calm")

	guest.Forgive() // it is refused once
	guest.Go(link)
	chromium.Eval[bool](guest, `((now) => (Date.now = () => now() + 3600_000, true))(Date.now)`) // its own clock is an hour fast
	typeInto(guest, "#name", "South")
	guest.Press("#pasting summary")
	typeInto(guest, "#list", "no such deck")
	if guest.Press("#join"); !strings.Contains(guest.Text("#notice"), "will not do: a deck has") {
		t.Errorf("a bad deck was answered with %q", guest.Text("#notice"))
	}
	guest.Shoot("room-join")
	chromium.Eval[string](guest, `document.querySelector("#list").value = ""`)
	guest.Press("#join")
	for _, p := range []*chromium.Page{host, guest} {
		p.Until(`/^(1:\d\d|2:00)$/.test(document.querySelector("#presence-0 .countdown")?.textContent)`)
		p.Shoot("room-clock")
	}
	host.Press("#end-turn")
	guest.Until(`document.querySelector("#presence-1 .countdown")`)
	guest.Press("#open-menu")
	guest.Press("#give-up")
	guest.Press("#concede")
	host.Until(`document.querySelector("#ending") && document.querySelector("#hold-up").innerText.includes("South gave up")`)
}
