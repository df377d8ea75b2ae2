package journey

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	g "maragu.dev/gomponents"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/economy"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/league"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// A page is one request being answered.
type page struct {
	*Site
	*edition.Edition
	table.Kit
	league  *league.League
	content *service.Content
	rules   pack.DeckRules

	w    http.ResponseWriter
	r    *http.Request
	ctx  context.Context
	name string

	// The reader, who is nil for a stranger, and what the frame shows of them.
	me          *account.Account
	who         deck.Owner
	purse       economy.Purse
	standing    league.Profile
	whereabouts arena.Status

	// What a page may fill in, besides its body.
	title              string
	status             int
	notice             string
	good, noticed      bool
	head, strip, sheet g.Node
	whole              bool // the body is a document by itself
}

func (s *Site) open(w http.ResponseWriter, r *http.Request) (*page, error) {
	e, err := s.Games.Find(r.PathValue("game"))
	if err != nil {
		return nil, err
	}
	l := s.Leagues[e.Pack.ID]
	if l == nil {
		return nil, dw.Errorf(league.NoService, "%s has no accounts or ranked play", e.Pack.Title)
	}
	theme := ""
	if cookie, err := r.Cookie(themeCookie(e.Pack)); err == nil {
		theme = cookie.Value
	}
	p := &page{
		Site: s, Edition: e, Kit: table.Kit{Theme: withTerms(e.Pack.Theme(theme)), Files: "files/"},
		league: l, content: l.Content, rules: e.Game.(pack.DeckFormat).DeckRules(),
		w: w, r: r, ctx: r.Context(), me: account.From(r.Context()), status: http.StatusOK,
	}
	if p.me != nil {
		p.who = deck.Owner{Account: p.me.ID, Game: e.Pack.ID, Theme: p.Theme.ID}
	}
	if key := "said." + p.query("said"); p.knows(key) {
		p.notice, p.good = p.words(key, "card", p.cardName(p.deckCard(p.query("of")).ID)), true
	}
	return p, nil
}

func (p *page) loadStanding() error {
	if p.me == nil {
		return nil
	}
	var errs [3]error
	p.whereabouts, errs[0] = p.Arena.Status(p.ctx, p.who)
	p.purse, errs[1] = p.league.Bank.Purse(p.ctx, p.me.ID)
	p.standing, errs[2] = p.league.Profile(p.ctx, p.me.ID)
	return errors.Join(errs[:]...)
}

// settledIn reports that the reader has chosen a starter, without which there is little to do.
func (p *page) settledIn() bool { return p.purse.Starter != "" }

// isOn reports whether live ops have a flag on. The services enforce it; a page only says so beforehand.
func (p *page) isOn(flag string) bool { return p.league.Ops.Require(p.ctx, flag) == nil }

// deckCard returns a card that decks are made from, or else one with no id.
func (p *page) deckCard(id string) pack.DeckCard {
	if at := slices.IndexFunc(p.rules.Cards, func(c pack.DeckCard) bool { return c.ID == id }); at >= 0 {
		return p.rules.Cards[at]
	}
	return pack.DeckCard{}
}

func (p *page) complain(err error) {
	refusal, status := p.Explain(p.r, err)
	p.notice, p.good, p.status = p.wordsOr("refused."+refusal.Code, sentence(refusal.Message)), false, status
}

func (p *page) query(name string) string { return p.r.URL.Query().Get(name) }

func (p *page) value(name string) string { return p.r.PostFormValue(name) }

// link is a page's address with some names and values. An empty value is left out.
func link(name string, query ...string) string { return linkWith(name, url.Values{}, query) }

func linkWith(name string, values url.Values, query []string) string {
	for pair := range slices.Chunk(query, 2) {
		if values.Set(pair[0], pair[1]); pair[1] == "" {
			values.Del(pair[0])
		}
	}
	return strings.TrimSuffix(name+"?"+values.Encode(), "?")
}

// here is this page's address with some of its query changed, and without its notice.
func (p *page) here(query ...string) string {
	name := p.r.URL.Path[strings.LastIndexByte(p.r.URL.Path, '/')+1:]
	return linkWith(name, p.r.URL.Query(), append([]string{"said", "", "of", ""}, query...))
}

// said is a page's address, with word of what has just been done.
func said(name, what string) string { return link(name, "said", what) }

// back is the page that a form says it was on. It can only be one beside this.
func (p *page) back() string {
	name, query, _ := strings.Cut(p.value("back"), "?")
	if name == "" || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz-") != "" {
		return "home"
	}
	values, _ := url.ParseQuery(query)
	return linkWith(name, values, nil)
}

// redirect is relative, so it holds under a proxy's prefix.
func (p *page) redirect(to string) {
	p.w.Header().Set("Location", to)
	p.w.WriteHeader(http.StatusSeeOther)
}
