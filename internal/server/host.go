package server

import (
	"cmp"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/journey"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/support"
)

// Hosting is how a server offers rooms.
type Hosting struct {
	Hall   *room.Hall
	Log    *slog.Logger
	Limits Limits
	// PublicURL is where people reach the server through a proxy or a tunnel. It may be nil.
	PublicURL *url.URL
	// LAN is the server's host and port on the local network, or "".
	LAN string
	// Proxies are those whose X-Forwarded headers are believed.
	Proxies []netip.Prefix
	// Accounts need not give the store, the log or the clock, which are the hall's.
	Accounts account.Config
	// Studio may be nil.
	Studio Studio
}

type host struct {
	*Server
	Hosting
	limiter  *limiter
	failures *prometheus.CounterVec
	decks    *deck.Service
	arena    *arena.Service
	journey  *journey.Site
	desk     *support.Desk
	leagues  map[string]*league.League // by game
}

// Host adds rooms, their archive and the routes for operators.
func (s *Server) Host(hosting Hosting) error {
	h := &host{Server: s, Hosting: hosting, limiter: newLimiter(hosting.Limits)}
	s.log = hosting.Log
	if public := hosting.PublicURL; public != nil { // a proxy may rewrite the Host header
		if err := s.origins.AddTrustedOrigin(public.Scheme + "://" + public.Host); err != nil {
			return err
		}
	}
	h.routeAPI()
	h.routePages()
	h.routeProbes()
	if err := h.wire(); err != nil {
		return err
	}
	s.Handler, s.online = h.observe(h.throttle(s.Handler)), true
	return nil
}

func (h *host) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(h.Proxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func peer(r *http.Request) netip.Addr {
	address, _ := netip.ParseAddrPort(r.RemoteAddr)
	return address.Addr().Unmap().WithZone("")
}

// address is the client's. Each proxy adds the one that it heard from, so the list
// is believed from its end, for as long as it leads through known proxies.
func (h *host) address(r *http.Request) netip.Addr {
	address := peer(r)
	if !h.isProxy(address) {
		return address
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		hop = strings.TrimSpace(hop)
		if withoutPort, _, err := net.SplitHostPort(hop); err == nil {
			hop = withoutPort
		}
		earlier, err := netip.ParseAddr(hop)
		if err != nil {
			break
		}
		if address = earlier.Unmap().WithZone(""); !h.isProxy(address) {
			break
		}
	}
	return address
}

// secure reports whether the client's own connection is HTTPS.
func (h *host) secure(r *http.Request) bool {
	viaPublic := h.PublicURL != nil && h.PublicURL.Scheme == "https" && r.Header.Get("Origin") == "https://"+h.PublicURL.Host
	return r.TLS != nil || viaPublic || h.isProxy(peer(r)) && r.Header.Get("X-Forwarded-Proto") == "https"
}

// site is the address to give to friends, which a host's own localhost is not.
func (h *host) site(r *http.Request) string {
	if h.PublicURL != nil {
		return strings.TrimSuffix(h.PublicURL.String(), "/") + "/"
	}
	site := url.URL{Scheme: "http", Host: r.Host, Path: "/"}
	if h.secure(r) {
		site.Scheme = "https"
	}
	if isLocal(site.String()) {
		site.Host = cmp.Or(h.LAN, site.Host)
	}
	return site.String()
}

func isLocal(site string) bool {
	parsed, err := url.Parse(site)
	if err != nil {
		return false
	}
	address, _ := netip.ParseAddr(parsed.Hostname())
	return parsed.Hostname() == "localhost" || address.IsLoopback() || address.IsUnspecified()
}
