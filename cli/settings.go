package cli

import (
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/server"
	"github.com/deckwright/deckwright/internal/wake"
)

type serveFlags struct {
	dataFlags
	accounts                       accountFlags
	addr, dev, publicURL, logLevel string
	nats                           string
	lan                            bool
	proxies                        []string
	limits                         map[string]int
	expiry, botPace                time.Duration
}

func (f *serveFlags) declare(command *cobra.Command) {
	f.dataFlags.declare(command)
	f.accounts.declare(command)
	flags := command.Flags()
	flags.StringVar(&f.addr, "addr", usualAddr, "host and port to listen on; port 0 takes a free one")
	flags.BoolVar(&f.lan, "lan", false, "listen on the local network too, and print an address and a QR code for phones")
	flags.StringVar(&f.publicURL, "public-url", "", "the address that people use, behind a proxy or a tunnel")
	flags.StringVar(&f.nats, "nats", "", "a NATS URL, by which replicas on one PostgreSQL database wake each other")
	flags.StringSliceVar(&f.proxies, "trusted-proxy", nil, "an address or network whose X-Forwarded-For is believed")
	flags.StringToIntVar(&f.limits, "limit", nil, "NAME=N, for any of "+limitNames(new(settings)))
	flags.DurationVar(&f.expiry, "expire", 72*time.Hour, "how long an idle room is kept")
	flags.DurationVar(&f.botPace, "bot-pace", 500*time.Millisecond, "the beat on which bots move in rooms that a browser shows; 0 lets their timing show")
	flags.StringVar(&f.logLevel, "log-level", "info", "debug, info, warn or error")
	flags.StringVar(&f.dev, "dev", "", "a content folder to bake and show again whenever it is saved")
	_ = command.MarkFlagDirname("dev")
}

// settings are the flags, checked.
type settings struct {
	addr    string
	lan     bool
	nats    string
	data    dataFlags
	hall    room.Config
	hosting server.Hosting
}

func (s *settings) limits() map[string]*int {
	limits := &s.hosting.Limits
	return map[string]*int{
		"requests": &limits.Requests, "seat-requests": &limits.SeatRequests, "new-rooms": &limits.NewRooms, "guesses": &limits.Guesses,
		"streams": &limits.Streams, "address-streams": &limits.AddressStreams,
		"hashers": &s.hosting.Accounts.Hashers, "passwords": &s.hosting.Accounts.Guesses, "mail": &s.hosting.Accounts.Letters,
		"rooms": &s.hall.MaxRooms, "spectators": &s.hall.Spectators, "bots": &s.hall.Thinkers,
	}
}

func limitNames(s *settings) string { return strings.Join(slices.Sorted(maps.Keys(s.limits())), ", ") }

// settle fills the flags in from the environment, and checks them.
func (f *serveFlags) settle(command *cobra.Command) (s settings, err error) {
	variables, err := readEnvironment(command)
	if err != nil {
		return s, err
	}
	if s, err = f.read(); err != nil {
		return s, variables.blame(err)
	}
	return s, nil
}

func (f *serveFlags) read() (s settings, err error) {
	var level slog.Level
	if level.UnmarshalText([]byte(f.logLevel)) != nil {
		return s, fmt.Errorf("--log-level cannot be %q; choose from debug, info, warn, error", f.logLevel)
	} else if f.expiry < time.Second || f.botPace < 0 {
		return s, errors.New("--expire must be a second or more, and --bot-pace cannot be negative")
	}
	log := server.NewLog(os.Stderr, level)
	s = settings{
		addr: f.addr, lan: f.lan, data: f.dataFlags,
		hall: room.Config{
			Log: log, Now: time.Now, Expiry: f.expiry, BotPace: f.botPace,
			MaxRooms: 20_000, Spectators: 100, Thinkers: max(1, runtime.GOMAXPROCS(0)/2),
		},
		hosting: server.Hosting{Log: log, Limits: server.Limits{Requests: 1000, SeatRequests: 200, NewRooms: 120, Guesses: 10, Streams: 20_000, AddressStreams: 500}},
	}
	for name, value := range f.limits {
		limit, ok := s.limits()[name]
		if !ok || value < 1 || value > 1e9 {
			return s, fmt.Errorf("--limit %s=%d will not do; give a number from 1 to a billion for any of %s", name, value, limitNames(&s))
		}
		*limit = value
	}
	if host, port, err := net.SplitHostPort(f.addr); f.lan && err == nil && (host == "localhost" || net.ParseIP(host).IsLoopback()) {
		s.addr = net.JoinHostPort("", port)
	}
	if s.hosting.PublicURL, err = readPublicURL(f.publicURL); err != nil {
		return s, err
	}
	if s.nats = f.nats; s.nats != "" {
		if err := wake.CheckURL(s.nats); err != nil {
			return s, fmt.Errorf("--nats: %w", err)
		} else if f.named().URL == "" {
			return s, errors.New("--nats is for replicas, which share a PostgreSQL database: give --database too")
		}
	}
	if err := f.accounts.read(&s.hosting.Accounts, s.hosting.PublicURL); err != nil {
		return s, err
	}
	s.hosting.Proxies, err = readProxies(f.proxies)
	return s, err
}

func readPublicURL(text string) (*url.URL, error) {
	if text == "" {
		return nil, nil
	}
	public, err := url.Parse(text)
	if err != nil || public.Scheme != "http" && public.Scheme != "https" || public.Hostname() == "" || public.User != nil || strings.ContainsAny(text, "?#") {
		return nil, errors.New("--public-url should look like https://cards.example.org, with no password, ? or #")
	}
	// As a browser writes its origin.
	usualPort := map[string]string{"http": ":80", "https": ":443"}[public.Scheme]
	public.Host = strings.TrimSuffix(strings.ToLower(public.Host), usualPort)
	return public, nil
}

func readProxies(list []string) (proxies []netip.Prefix, err error) {
	for _, text := range list {
		network, err := netip.ParsePrefix(text)
		if address, notOne := netip.ParseAddr(text); notOne == nil {
			network = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
		} else if err != nil {
			return nil, fmt.Errorf("--trusted-proxy %q is neither an address such as 10.0.0.2 nor a network such as 10.0.0.0/8", text)
		}
		proxies = append(proxies, network)
	}
	return proxies, nil
}

// lanAddress returns the host and port by which phones on the wifi reach a listener, or "".
func lanAddress(bound net.TCPAddr) string {
	if !bound.IP.IsUnspecified() {
		return bound.String()
	}
	var best net.IP
	interfaces, _ := net.Interfaces()
	for _, device := range interfaces {
		if device.Flags&net.FlagRunning == 0 || device.Flags&(net.FlagLoopback|net.FlagPointToPoint) != 0 {
			continue // a VPN's is of no use to a phone
		}
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && homeliness(network.IP) > homeliness(best) {
				best = network.IP
			}
		}
	}
	if best == nil {
		return ""
	}
	return net.JoinHostPort(best.String(), strconv.Itoa(bound.Port))
}

// homeliness ranks the ranges that home routers use above the one that containers do.
func homeliness(ip net.IP) int {
	switch ip = ip.To4(); {
	case ip == nil || !ip.IsGlobalUnicast():
		return 0
	case !ip.IsPrivate():
		return 1
	}
	return map[byte]int{172: 2, 10: 3, 192: 4}[ip[0]]
}
