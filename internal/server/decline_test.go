package server_test

import (
	"testing"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/chromium"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/table"
)

// declining treats the last legal card as the way to decline.
func declining(s *table.Scene) g.Node {
	return Div(s.AutoDecline(g.Text("Decline for me")), g.Iff(len(s.Legal) > 0, func() g.Node {
		return Button(ID("decline"), Class("button"), table.Move(s.Legal[len(s.Legal)-1]), s.Decline(), g.Text("Decline"))
	}))
}

func TestADeclineWaitsWhetherOrNotItIsForced(t *testing.T) {
	p, s := chromium.Open(t, 800, 600), newSite(t)
	e, err := edition.Open(table.App{Game: hearts.App.Game, Screen: declining})
	must(t, err)
	s.hall.Games.Replace(editions()[0], e)
	party := s.gather("hearts", 4, suited())
	p.Go(s.URL + "/health")
	chromium.Eval[string](p, `document.cookie = "seat-%s=%s; path=/"`, party.code, party.tokens[0])
	p.Go(s.URL + "/join/" + party.code)
	// Each move notes how long its prompt had been on screen. A slow machine only makes that longer.
	chromium.Eval[bool](p, `(() => {
		const send = fetch, since = {};
		globalThis.waits = [];
		document.addEventListener("frame", () => since[app.dataset.prompt] ??= performance.now());
		globalThis.fetch = (url, request) => {
			if (String(url).endsWith("/moves")) waits.push(performance.now() - since[app.dataset.prompt]);
			return send(url, request);
		};
		Math.random = () => 0;
		return true;
	})()`)
	p.Press("#auto-decline")
	p.Press(`[data-decline="chosen"]`)
	s.play(party, 0, "KC", "QC")
	s.play(party, 1, "2D", "3D", "4D")
	s.play(party, 2, "2H", "3H", "4H")
	s.play(party, 3, "2S", "3S", "4S")
	p.Until(`app.dataset.seq === "13"`) // the two of clubs must be led, so it goes by itself
	if waits := chromium.Eval[[]float64](p, "waits"); len(waits) != 2 || min(waits[0], waits[1]) < 900 {
		t.Errorf("the moves went after %v ms", waits)
	}
}
