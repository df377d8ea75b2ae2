package server

import (
	"context"
	"net/http"
	"strings"
	"sync"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/finding"
)

// Dev tells open pages about each bake of content that is being edited.
type Dev struct {
	mu      sync.Mutex
	overlay string        // HTML; "" while the content is sound
	changed chan struct{} // closed and replaced by each bake
}

// NewDev returns a Dev with nothing to report.
func NewDev() *Dev { return &Dev{changed: make(chan struct{})} }

// Baked makes pages refresh, and show the findings if there are any.
func (d *Dev) Baked(findings finding.List) {
	var html strings.Builder
	if len(findings) > 0 {
		_ = overlay(findings).Render(&html) // a Builder never fails
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	close(d.changed)
	d.overlay, d.changed = html.String(), make(chan struct{})
}

func overlay(findings finding.List) g.Node {
	return Details(Open(), Summary(g.Textf("The content does not bake (%d). The last good pack is still running.", len(findings))),
		Ol(g.Map(findings[:min(len(findings), 50)], func(f finding.Finding) g.Node {
			return Li(Code(g.Text(f.Place.String())), P(g.Text(f.Message)))
		})))
}

// stream sends the overlay now, and after each bake.
func (d *Dev) stream(serving context.Context, w http.ResponseWriter, r *http.Request) {
	events := openEvents(w)
	for {
		d.mu.Lock()
		overlay, changed := d.overlay, d.changed
		d.mu.Unlock()
		if events.send(overlay) != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		case <-serving.Done():
			return
		}
	}
}
