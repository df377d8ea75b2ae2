package server

import (
	"maps"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/route"
)

// Limits bound what clients can ask of a server. Unless it says otherwise, each
// is for an address. A rate may come in bursts of twice its figure.
type Limits struct {
	Requests       int // a second
	SeatRequests   int // a second for each Bearer token, before they count against its address
	NewRooms       int // a minute
	Guesses        int // codes that name no room, a minute
	Streams        int // in all
	AddressStreams int
}

// A limiter counts what each address has used.
type limiter struct {
	Limits
	mu      sync.Mutex
	clients map[netip.Addr]*client
	seats   map[string]*rate.Limiter // by token, once a room has accepted it
	streams int
	swept   time.Time
}

type client struct {
	requests, rooms, guesses *rate.Limiter
	streams                  int
	seen                     time.Time
}

// forgetAfter is long enough for every allowance to have filled again.
const forgetAfter = 2 * time.Minute

func newLimiter(limits Limits) *limiter {
	return &limiter{Limits: limits, clients: map[netip.Addr]*client{}, seats: map[string]*rate.Limiter{}}
}

func allowance(n int, period time.Duration) *rate.Limiter {
	return rate.NewLimiter(rate.Limit(float64(n)/period.Seconds()), 2*n)
}

// household counts an IPv6 network as one address, since one home has all of it.
func household(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

func (l *limiter) of(address netip.Addr) *client {
	address = household(address)
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	if now.Sub(l.swept) > forgetAfter {
		maps.DeleteFunc(l.clients, func(_ netip.Addr, c *client) bool { return c.streams == 0 && now.Sub(c.seen) > forgetAfter })
		maps.DeleteFunc(l.seats, func(_ string, own *rate.Limiter) bool { return own.Tokens() >= float64(own.Burst()) })
		l.swept = now
	}
	c := l.clients[address]
	if c == nil {
		c = &client{requests: allowance(l.Requests, time.Second), rooms: allowance(l.NewRooms, time.Minute), guesses: allowance(l.Guesses, time.Minute)}
		l.clients[address] = c
	}
	c.seen = now
	return c
}

// seated gives a token that holds a seat its own allowance, so that many games can share an address.
func (l *limiter) seated(token string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.seats[token] == nil {
		l.seats[token] = allowance(l.SeatRequests, time.Second)
	}
}

// request charges a seat while it has anything left, and otherwise the address.
func (l *limiter) request(address netip.Addr, token string) bool {
	c := l.of(address)
	l.mu.Lock()
	own := l.seats[token]
	l.mu.Unlock()
	return own != nil && own.Allow() || c.requests.Allow()
}

func (l *limiter) stream(address netip.Addr) (release func(), err error) {
	c := l.of(address)
	l.mu.Lock()
	defer l.mu.Unlock()
	if c.streams >= l.AddressStreams {
		return nil, dw.Errorf(room.TooMany, "an address may have at most %d streams open", l.AddressStreams)
	} else if l.streams >= l.Streams {
		return nil, dw.Errorf(room.TooMany, "the server has its limit of %d streams", l.Streams)
	}
	c.streams++
	l.streams++
	return func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		c.streams--
		l.streams--
	}, nil
}

// admit charges for a code that names no room. Once the allowance is spent, right
// codes are refused too, or the refusal would tell them from wrong ones.
func (l *limiter) admit(address netip.Addr, exists bool) error {
	if guesses := l.of(address).guesses; exists && guesses.Tokens() >= 1 || !exists && guesses.Allow() {
		return nil
	}
	return dw.Errorf(room.TooMany, "too many wrong codes have come from this address; wait a little")
}

// opening charges for a room that the caller opens alone.
func (h *host) opening(r *http.Request) error {
	if !h.limiter.of(h.address(r)).rooms.Allow() {
		return dw.Errorf(room.TooMany, "an address may open at most %d rooms a minute", h.Limits.NewRooms)
	}
	return nil
}

func (h *host) throttle(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var token string
		if strings.HasPrefix(r.URL.Path, apiRoot+"/rooms/") {
			token, _ = route.Bearer(r)
		}
		if !h.limiter.request(h.address(r), token) {
			fail(w, dw.Errorf(room.TooMany, "an address may send at most %d requests a second", h.Limits.Requests))
			return
		}
		next.ServeHTTP(w, r)
	})
}
