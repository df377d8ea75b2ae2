package server

import (
	"context"
	"log/slog"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// wire makes the services and mounts their routes. Each comes after those that it uses.
func (h *host) wire() error {
	h.failures = promauto.With(h.Hall.Metrics).NewCounterVec(prometheus.CounterOpts{
		Name: "deckwright_integrity_failures_total", Help: "Stored things found not to be what they should.",
	}, []string{"kind"})
	for _, step := range []func() error{
		h.wireAccounts,
		h.wireStudio,
		h.wireLeagues,
		h.wireArena,
		h.wireOperations,
		h.wireJourney,
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// background adds work for [Server.Run]. It must return when its context ends.
func (s *Server) background(work func(context.Context)) { s.chores = append(s.chores, work) }

// Run does the services' background work until the context ends.
func (s *Server) Run(ctx context.Context) {
	var running sync.WaitGroup
	for _, work := range s.chores {
		running.Go(func() { work(ctx) })
	}
	running.Wait()
}

// critical is the level of a log line that should wake somebody.
const critical = slog.LevelError + 4

// integrity reports that something stored is not what it should be.
func (h *host) integrity(ctx context.Context, kind string, facts ...any) {
	h.failures.WithLabelValues(kind).Inc()
	h.Log.Log(ctx, critical, "integrity failure", append([]any{"kind", kind}, facts...)...)
}
