package tour

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/table"
)

func before(text, separator string) string {
	head, _, _ := strings.Cut(text, separator)
	return head
}

// explore tries whatever a stop offers that has not been tried.
func (g *guide) explore(s stop) {
	kind := before(s.here.Page, "/")
	// What a match has earned may change any page, so each is visited before and after.
	veteran := strings.Contains(s.name, afterAMatch)
	suffix := ""
	if veteran {
		suffix = afterAMatch
	}
	for _, address := range s.links {
		if !g.once("link", address, veteran) || !g.upTo(maxPagesOfAKind, "links", before(address, "/"), veteran) {
			continue
		}
		r := s.here
		r.Page = address
		next := g.ask("#"+address+suffix, r)
		if g.leadsNowhere(next) {
			next.lost = address
		}
		if !veteran || next.lost != "" || g.isNovel(next) {
			g.keep(next)
		}
		g.queue = append(g.queue, next)
	}
	for _, action := range s.acts {
		if g.once("act", kind, action, veteran) && g.upTo(3, "acts", kind, before(action, " "), veteran) {
			g.follow(s, g.do(s, fmt.Sprintf("#%s%s, after %q", s.here.Page, suffix, action), "act", action))
		}
	}
	g.inspect(s)
	g.submit(s)
}

// leadsNowhere reports a link that shows just what a made-up address does.
func (g *guide) leadsNowhere(s stop) bool {
	r := s.asked
	if r.Page == "" || r.Page == g.first || "#"+r.Page == table.Resume {
		return false
	}
	r.Page = "nowhere at all"
	return g.ask(s.name, r).main == s.main
}

// follow goes on from an action that led anywhere new.
func (g *guide) follow(from, next stop) {
	_, was := local.Next(g.quick, from.here)
	if _, playing := local.Next(g.quick, next.here); playing && !was {
		if g.once("match", next.asked.Move, next.asked.Form) && g.matches < maxMatches {
			g.play(next)
		}
	} else if g.keepIfNovel(next) || next.here.Page != from.here.Page {
		g.queue = append(g.queue, next)
	}
}

// inspect opens the details of the card that has most to say.
func (g *guide) inspect(s stop) {
	if len(s.inspects) == 0 || !g.once("inspect", before(s.here.Page, "/")) {
		return
	}
	theme, r, most := g.real.Pack.Theme(""), s.here, -1
	for _, id := range s.inspects {
		if length := len(fmt.Sprint(theme.Rules(id), theme.Look(id).Flavour)); length > most {
			r.Inspect, most = id, length
		}
	}
	g.keepIfNovel(g.ask(s.name+", with the details of "+r.Inspect, r))
}

// submit fills in the framework's own forms.
func (g *guide) submit(s stop) {
	r := s.here
	if r.Do = s.form; !g.once("form", s.form) {
		return
	}
	switch info := g.real.Game.Info(); s.form {
	case "start":
		for _, seats := range []int{info.MaxSeats, info.MinSeats} {
			r.Form = map[string]string{"seats": strconv.Itoa(seats)}
			lobby := r
			lobby.Do = "show"
			g.keepIfNovel(g.ask(fmt.Sprintf("the lobby, for %d", seats), lobby))
			g.follow(s, g.ask(fmt.Sprintf("a match for %d", seats), r))
		}
	case "preview":
		r.Form = map[string]string{"code": "not a backup"}
		g.keep(g.ask(s.name+", refusing a backup", r))
		r.Form = map[string]string{"code": s.saveCode, "previewed": s.saveCode}
		g.keep(g.ask(s.name+", previewing a backup", r))
		r.Do = "restore"
		g.keep(g.ask(s.name+", after a restore", r))
	}
}
