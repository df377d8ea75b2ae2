package pages

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"

	"github.com/deckwright/deckwright/internal/headless"
)

// A view is what to show. An empty one is the page as it has loaded.
type view struct {
	HTML  string `json:"html"`
	Open  string `json:"open"`
	Theme string `json:"theme"`
	CSS   string `json:"css"`
	// Thorough judges each kind of text's contrast again at each width.
	Thorough bool `json:"thorough"`
}

// A reading is what audit/main.js says of a view.
type reading struct {
	Faults []Fault `json:"faults"`
	// Addresses are those that the view links to or loads, each as a Quote.
	Addresses []Fault `json:"addresses"`
	// Posed asks for a screenshot, as some text's contrast cannot be told from styles alone.
	Posed bool `json:"posed"`
}

func call(b *headless.Browser, name string, args ...any) (reading, error) {
	return headless.Call[reading](b, `(await import("/audit/main.js")).`+name, args...)
}

// open loads a page as a player's browser does, script and all.
func (a *auditor) open(path string) error {
	if err := a.browser.Go(a.origin + path); err != nil {
		return err
	}
	r, err := call(a.browser, "settle")
	for _, f := range r.Faults { // the console waits for the first view, which can tell whose fault it shows
		a.report(f)
	}
	return err
}

func (a *auditor) resize(v viewport) error {
	a.now.Width = v.width
	return a.browser.Resize(v.width, v.height, v.width < 1000)
}

func (a *auditor) view(v view) error {
	a.Views++
	r, err := call(a.browser, "audit", v)
	for err == nil && r.Posed {
		a.note(r)
		r, err = a.photograph()
	}
	a.note(r)
	return err
}

func (a *auditor) photograph() (reading, error) {
	if _, err := call(a.browser, "awaitPictures"); err != nil {
		return reading{}, err
	}
	shot, err := a.browser.Screenshot()
	if err != nil {
		return reading{}, err
	}
	return call(a.browser, "measure", shot)
}

func (a *auditor) note(r reading) {
	for _, f := range r.Faults {
		a.report(f)
	}
	for _, link := range r.Addresses {
		a.follow(link)
	}
	for _, m := range a.browser.Errors() {
		switch blocked := blockedAddress(m.Text); {
		case blocked != "":
			a.follow(Fault{Code: "outside-request", Quote: blocked})
		case m.Source == "network" && !strings.HasSuffix(m.URL, "/play"):
			a.follow(Fault{Quote: m.URL})
		default:
			text := strings.ReplaceAll(m.Text, a.origin, "") // whose port changes from run to run
			a.report(Fault{Code: "console-error", Quote: text, Message: fmt.Sprintf("the console shows %.200q", text)})
		}
	}
}

// blockedAddress returns the outside address that the page's security policy refused, or "".
func blockedAddress(message string) string {
	if _, rest, ok := strings.Cut(message, "'http"); ok && strings.Contains(message, "Content Security Policy") {
		address, _, _ := strings.Cut(rest, "'")
		return "http" + address
	}
	return ""
}

// follow asks the site for one of its own addresses. No other is ever asked for.
func (a *auditor) follow(link Fault) {
	address, err := url.Parse(link.Quote)
	switch path, own := strings.CutPrefix(link.Quote, a.origin+"/"); {
	case err != nil:
		link.Code, link.Message = "dead-link", fmt.Sprintf("%q is not an address", link.Quote)
	case own:
		status := a.get(address.RequestURI()).Code
		if status < http.StatusBadRequest {
			return
		}
		link.Quote = strings.TrimPrefix(path, a.Pack.ID+"/")
		link.Code, link.Message = "dead-link", fmt.Sprintf("%s is answered with %d %s", link.Quote, status, http.StatusText(status))
	case link.Code == "outside-request":
		link.Message = fmt.Sprintf("%s is loaded from another site, so it would fail offline and tell that site who is playing", link.Quote)
	default:
		return // a link away is the player's to follow
	}
	a.report(link)
}

func (a *auditor) get(path string) *httptest.ResponseRecorder {
	reply := httptest.NewRecorder()
	a.site.ServeHTTP(reply, httptest.NewRequest(http.MethodGet, a.origin+path, nil))
	return reply
}
