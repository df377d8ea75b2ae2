package ui

import (
	"encoding/json"
	"io"
	"net/url"
	"strconv"
	"strings"

	. "maragu.dev/gomponents/html"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/browser"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/internal/studio"
)

// lab is /lab with the drafts. Each card and gameplay has a save of its own, since a
// match cannot go on under other rules.
func (v *visit) lab() error {
	var card string
	if e := v.Entry(v.r.FormValue("card")); e != nil {
		card = e.Card.ID()
	}
	gameplay := v.Edition.Pack.GameplayHash
	v.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	_ = browser.Shell{ // the only failure is a client that has gone
		Root: v.root, Title: v.Title + ": the lab, with drafts", Screen: v.root + v.ID + "/screen.css", Saves: "-studio-" + gameplay[:8] + "-" + card,
		Body: Data("play", "lab?card="+url.QueryEscape(card)),
	}.Page(v.Edition.Pack).Render(v.w)
	return nil
}

// play answers the lab. Its first request deals a match that has the card.
func (v *visit) play() error {
	var request local.Request
	if err := json.NewDecoder(v.r.Body).Decode(&request); err != nil {
		return dw.Errorf(studio.Refused, "The request cannot be read: %.200v.", err)
	}
	if card := v.r.URL.Query().Get("card"); card != "" && request.Do == "show" && request.Stored["match"] == "" {
		if deal, ok := v.DealFor(card); ok {
			request.Do, request.Revision, request.Form = "start", 0, map[string]string{"seats": strconv.Itoa(deal.Seats), "seed": deal.Seed}
			for name, value := range deal.Options {
				request.Form["typed."+name] = value
			}
		}
	}
	v.w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(v.w).Encode(local.HandleLab(v.Edition, request)) // the only failure is a client that has gone
	return nil
}

func (v *visit) css(text string) error {
	v.w.Header().Set("Content-Type", "text/css; charset=utf-8")
	_, _ = io.WriteString(v.w, text) // the only failure is a client that has gone
	return nil
}

func (v *visit) theme() error {
	return v.css(browser.ThemeCSS(v.Edition.Pack.Theme(strings.TrimSuffix(v.r.PathValue("theme"), ".css")), ":root"))
}

// themes lets one page show cards in every theme.
func (v *visit) themes() error {
	var text strings.Builder
	for _, t := range v.Edition.Pack.Themes() {
		text.WriteString(browser.ThemeCSS(t, `[data-theme="`+v.ID+"/"+t.ID+`"]`))
	}
	return v.css(text.String())
}

func (v *visit) file() error {
	data, mediaType, err := v.Edition.Pack.File(v.r.PathValue("name"))
	if err != nil {
		return dw.Errorf(studio.Unknown, "There is no picture %.60q.", v.r.PathValue("name"))
	}
	v.w.Header().Set("Content-Type", mediaType)
	v.w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
	v.w.Header().Set("Cache-Control", "private, max-age=86400") // a picture's name changes with it
	_, _ = v.w.Write(data)
	return nil
}
