package room

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"github.com/deckwright/deckwright/internal/store"
)

// Metrics are what a hall measures.
type Metrics struct {
	*prometheus.Registry

	moves, matches       *prometheus.CounterVec
	streams, thinking    prometheus.Gauge
	dropped, storeErrors prometheus.Counter
	commits              prometheus.Histogram
}

func newMetrics(h *Hall) *Metrics {
	registry := prometheus.NewRegistry()
	with := promauto.With(registry)
	counter := func(name, help string) prometheus.CounterOpts {
		return prometheus.CounterOpts{Namespace: "deckwright", Name: name, Help: help}
	}
	gauge := func(name, help string) prometheus.GaugeOpts { return prometheus.GaugeOpts(counter(name, help)) }
	with.NewGaugeFunc(gauge("rooms", "Rooms that have not expired."), func() float64 { return float64(h.count.Load()) })
	with.NewGaugeFunc(gauge("rooms_cached", "Rooms in this server's memory."), func() float64 { return float64(len(h.cached())) })
	with.NewGaugeFunc(gauge("replicas", "Servers that are using the database."), func() float64 { return float64(len(*h.clock.servers.Load())) })
	with.NewGaugeFunc(gauge("nats_connected", "1 while wake-ups can reach the other replicas."), func() float64 {
		if h.Bus.Connected() {
			return 1
		}
		return 0
	})
	return &Metrics{
		Registry:    registry,
		moves:       with.NewCounterVec(counter("moves_total", "Entries committed to matches' logs."), []string{"game", "cause"}),
		matches:     with.NewCounterVec(counter("matches_total", "Matches started and ended."), []string{"game", "stage"}),
		streams:     with.NewGauge(gauge("streams", "Open event streams.")),
		thinking:    with.NewGauge(gauge("bots_waiting", "Bots that are thinking or waiting to.")),
		dropped:     with.NewCounter(counter("streams_dropped_total", "Streams ended for reading too slowly.")),
		storeErrors: with.NewCounter(counter("store_errors_total", "Failed reads and writes of the database.")),
		commits: with.NewHistogram(prometheus.HistogramOpts{
			Namespace: "deckwright", Name: "commit_seconds", Help: "How long a change takes to become durable.",
			Buckets: prometheus.ExponentialBuckets(0.00025, 4, 9),
		}),
	}
}

func (m *Metrics) timeCommit(commit func() error) error {
	defer prometheus.NewTimer(m.commits).ObserveDuration()
	return commit()
}

// report counts and logs a committed change. A move's cards and a room's code stay out of the log.
func (h *Hall) report(ctx context.Context, c store.Change) {
	game, match := c.Room.Game, c.Room.Match
	if c.Start != nil {
		h.Metrics.matches.WithLabelValues(game, "started").Inc()
		h.Log.InfoContext(ctx, "match started", "game", game, "match", match)
	}
	if c.Move != nil {
		h.Metrics.moves.WithLabelValues(game, c.Move.Cause).Inc()
	}
	if c.Result != nil {
		h.Metrics.matches.WithLabelValues(game, "ended").Inc()
		h.Log.InfoContext(ctx, "match ended", "game", game, "match", match, "moves", c.Result.Moves, "reason", c.Result.Reason)
	}
}

// A Trace follows one request into the hall, for the log.
type Trace struct {
	Request string
	Match   string // set by the hall
}

type traceKey struct{}

// Traced returns a context that carries a trace.
func Traced(ctx context.Context, t *Trace) context.Context {
	return context.WithValue(ctx, traceKey{}, t)
}

// TraceOf returns a context's trace, or nil.
func TraceOf(ctx context.Context) *Trace {
	t, _ := ctx.Value(traceKey{}).(*Trace)
	return t
}

func noteMatch(ctx context.Context, match string) {
	if t := TraceOf(ctx); t != nil {
		t.Match = match
	}
}
