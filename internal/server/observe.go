package server

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/deckwright/deckwright/internal/release"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
)

// NewLog returns a log of JSON lines. Those written during a request carry its id.
func NewLog(to io.Writer, level slog.Level) *slog.Logger {
	return slog.New(tracing{slog.NewJSONHandler(to, &slog.HandlerOptions{Level: level, ReplaceAttr: nameLevel})})
}

func nameLevel(_ []string, a slog.Attr) slog.Attr {
	if a.Key != slog.LevelKey {
		return a
	}
	if level, ok := a.Value.Any().(slog.Level); level == critical {
		a.Value = slog.StringValue("CRITICAL")
	} else if ok {
		a.Value = slog.StringValue(level.String()) // which is far quicker to write
	}
	return a
}

// logFailure records the cause of an error that its reply will not give.
func (s *Server) logFailure(r *http.Request, err error) {
	if refusal, _ := coded(err); (refusal.Code == internal || store.Away(err)) && r.Context().Err() == nil {
		s.log.ErrorContext(r.Context(), "a request failed", "cause", err)
	}
}

type tracing struct{ slog.Handler }

func (t tracing) Handle(ctx context.Context, record slog.Record) error {
	if trace := room.TraceOf(ctx); trace != nil {
		record.AddAttrs(slog.String("request", trace.Request))
	}
	return t.Handler.Handle(ctx, record)
}

func (t tracing) WithAttrs(attrs []slog.Attr) slog.Handler {
	return tracing{t.Handler.WithAttrs(attrs)}
}

func (h *host) routeProbes() {
	ok := map[string]bool{"ok": true}
	alive := map[string]any{"ok": true, "version": release.Describe()}
	h.public("GET /health", func(w http.ResponseWriter, _ *http.Request) { reply(w, http.StatusOK, alive) })
	h.public("GET /ready", func(w http.ResponseWriter, _ *http.Request) {
		if err := h.Hall.Ready(); err != nil {
			fail(w, err)
		} else {
			reply(w, http.StatusOK, ok)
		}
	})
	h.Hall.Metrics.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	h.public("GET /metrics", promhttp.HandlerFor(h.Hall.Metrics, promhttp.HandlerOpts{}).ServeHTTP)
}

// An observed is a response that remembers how it went.
type observed struct {
	http.ResponseWriter
	status int
	code   string // of its error
	cork   *cork
}

func (o *observed) WriteHeader(status int) {
	o.status = status
	o.ResponseWriter.WriteHeader(status)
}

func (o *observed) Unwrap() http.ResponseWriter { return o.ResponseWriter }

// observe logs and counts each request by its route, never its path, which may hold a room's code.
func (h *host) observe(next http.Handler) http.Handler {
	with := promauto.With(h.Hall.Metrics)
	requests := with.NewCounterVec(prometheus.CounterOpts{Name: "deckwright_requests_total", Help: "HTTP requests answered."}, []string{"route", "status"})
	seconds := with.NewHistogramVec(prometheus.HistogramOpts{
		Name: "deckwright_request_seconds", Help: "How long requests take, streams aside.", Buckets: prometheus.ExponentialBuckets(0.00025, 4, 9),
	}, []string{"route"})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, trace, seen := time.Now(), &room.Trace{Request: rand.Text()[:12]}, &observed{ResponseWriter: w, status: http.StatusOK, cork: corkOf(r)}
		defer seen.cork.release(w)
		w.Header().Set("X-Request-Id", trace.Request)
		r = r.WithContext(room.Traced(r.Context(), trace))
		next.ServeHTTP(seen, r)
		route, took := cmp.Or(r.Pattern, "none"), time.Since(start)
		requests.WithLabelValues(route, strconv.Itoa(seen.status)).Inc()
		if !strings.HasSuffix(route, "/events") {
			seconds.WithLabelValues(route).Observe(took.Seconds())
		}
		facts := []slog.Attr{
			slog.String("route", route), slog.Int("status", seen.status),
			slog.Float64("ms", float64(took.Microseconds())/1000), slog.String("client", h.address(r).String()),
		}
		if trace.Match != "" {
			facts = append(facts, slog.String("match", trace.Match))
		}
		if seen.code != "" {
			facts = append(facts, slog.String("error", seen.code))
		}
		h.Log.LogAttrs(r.Context(), levelOf(r, seen.status), "request", facts...)
	})
}

// levelOf keeps reads that went well, and floods, out of the usual log.
func levelOf(r *http.Request, status int) slog.Level {
	writes := r.Method != http.MethodGet && strings.Contains(r.Pattern, apiRoot) && !strings.HasSuffix(r.Pattern, "/screen")
	switch {
	case status >= http.StatusInternalServerError:
		return slog.LevelError
	case status == http.StatusTooManyRequests:
		return slog.LevelDebug
	case writes || status >= http.StatusBadRequest && status != http.StatusNotFound:
		return slog.LevelInfo
	}
	return slog.LevelDebug
}
