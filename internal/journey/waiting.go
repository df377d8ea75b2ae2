package journey

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"time"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/arena"
	"github.com/deckwright/deckwright/internal/deck"
)

func (p *page) isWaiting() bool {
	return p.whereabouts.State == arena.Queued || p.whereabouts.State == arena.Inviting
}

// pulse is what the script asks each second, which also keeps the reader in their queue.
func (p *page) pulse() error {
	status, err := p.Arena.Status(p.ctx, p.who)
	if err != nil {
		return err
	}
	reply := map[string]string{"state": status.State}
	if status.State == arena.Playing {
		reply["table"] = tableAt(status)
	}
	p.w.Header().Set("Content-Type", "application/json")
	return json.NewEncoder(p.w).Encode(reply)
}

func (p *page) waiting() (g.Node, error) {
	status := p.whereabouts
	switch status.State {
	case arena.Playing:
		return nil, elsewhere(tableAt(status))
	case arena.Idle:
		return nil, elsewhere(said("lobby", "lapsed"))
	}
	p.head = NoScript(Meta(g.Attr("http-equiv", "refresh"), Content("3")))
	p.title = p.words("waiting." + status.State)
	cancel := p.form("queue", Button(ID("cancel"), Class("button large"), p.say("waiting.cancel")))
	if status.State == arena.Inviting {
		return Div(ID("waiting"), Class("vigil"), Data("waiting", status.State), P(Class("eyebrow"), p.say("queue.friend")), H1(g.Text(p.title)),
			Div(Class("panel form invite"), P(ID("room-code"), Class("room-code"), g.Text(status.Code)),
				Img(Class("qr"), Src("../join/"+status.Code+"/qr.svg"), Alt(p.Words("room.qr"))),
				p.copyBox("link", "waiting.link", p.Address(p.r)+"join/"+status.Code, 1)),
			P(Class("muted"), p.say("waiting.expires"), g.Text(" "), stopwatch(status.Expires.Sub(p.Now()), -1)), Div(cancel)), nil
	}
	decks, err := p.Decks.List(p.ctx, p.who)
	leader, name := p.starterLeader(p.purse.Starter), ""
	if at := slices.IndexFunc(decks, func(d deck.Saved) bool { return d.LastUsed }); at >= 0 {
		leader, name = decks[at].Leader, " · "+decks[at].Name
	}
	return Div(ID("waiting"), Class("vigil"), Data("waiting", status.State), Div(Class("sonar"), p.portrait(leader)),
		P(Class("eyebrow grow"), g.Text(p.words("queue."+status.Queue)+name)), H1(g.Text(p.title)), P(Class("stopwatch"), stopwatch(p.Now().Sub(status.Since), 1)),
		P(Class("muted"), p.say("waiting."+status.Queue)), Div(cancel)), err
}

// stopwatch is kept going by the script, a step each second.
func stopwatch(d time.Duration, step int) g.Node {
	seconds := max(0, int(d.Seconds()))
	return B(Role("timer"), Data("seconds", strconv.Itoa(seconds)), Data("step", strconv.Itoa(step)), g.Text(fmt.Sprintf("%d:%02d", seconds/60, seconds%60)))
}

// leaveQueue takes someone who was paired just as they cancelled to their match.
func (p *page) leaveQueue() (string, error) {
	err := p.Arena.Leave(p.ctx, p.who)
	if status, _ := p.Arena.Status(p.ctx, p.who); err != nil && status.State == arena.Playing {
		return tableAt(status), nil
	}
	return "lobby", err
}
