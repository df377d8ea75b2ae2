package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/export"
	"github.com/deckwright/deckwright/internal/headless"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/pack"
	"github.com/deckwright/deckwright/table"
)

// askHints sends requests to a site's own worker, while a timer shows how long the page ever stands still.
const askHints = `async (requests) => {
	const { call } = await import("./app-" + document.body.dataset.version + "/static/site/engine.js");
	await call("play", requests[0]);
	let last = performance.now(), stall = 0, slowest = 0;
	const timer = setInterval(() => { stall = Math.max(stall, performance.now() - last); last = performance.now(); }, 4);
	for (const request of requests) {
		const start = performance.now(), reply = JSON.parse(await call("play", request));
		slowest = Math.max(slowest, performance.now() - start);
		if (reply.set_aside) throw new Error("the save was refused");
	}
	clearInterval(timer);
	return [slowest, Math.max(stall, performance.now() - last)];
}`

// wasm has each game's exported site give hints in Chromium. That is its default bot thinking.
func (b *bench) wasm() error {
	browser, err := headless.Start()
	if err != nil {
		return err
	}
	defer browser.Close()
	stalls := make(samples, b.runs)
	for _, app := range apps {
		if err := b.hints(browser, app, stalls); err != nil {
			return err
		}
	}
	b.note("Milliseconds that the page ever stood still meanwhile, by a 4 ms timer", stalls)
	return nil
}

func (b *bench) hints(browser *headless.Browser, app table.App, stalls samples) error {
	e, err := edition.Open(app)
	if err != nil {
		return err
	}
	requests, err := hintRequests(e)
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "site-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(folder) }()
	if err := b.export(app, folder); err != nil {
		return err
	}
	host := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer host.Close()
	if err := browser.Go(host.URL); err != nil {
		return err
	}
	var slowest samples
	for run := range b.runs {
		times, err := headless.Call[[2]float64](browser, askHints, requests)
		if err != nil {
			return err
		}
		slowest, stalls[run] = append(slowest, times[0]), max(stalls[run], times[1])
	}
	b.note(fmt.Sprintf("Milliseconds for the slowest of %d hints from `%s` in exported %s", len(requests), e.Bots()[0], e.Pack.Title), slowest)
	return nil
}

func (b *bench) export(app table.App, folder string) (err error) {
	var baked *bake.Baked
	if app.Spec != nil {
		if baked, err = bake.Bake(bake.Embedded(app.Spec.Game, edition.Folder(app)), []*pack.Spec{app.Spec}); err != nil {
			return err
		}
	}
	site, err := export.NewSite(b.ctx, app, baked, false)
	if err != nil {
		return err
	}
	return site.Write(folder)
}

// hintRequests ask for a hint at every fifth move of a match, where there is a choice.
func hintRequests(e *edition.Edition) (requests []string, err error) {
	greedy, err := bot.New(e.Game, "greedy")
	for moves := 0; err == nil && len(requests) < 10; moves += 5 {
		greedy.Seed(dw.Seed{})
		var m *dw.Match
		if m, err = playOut(e.Game, dw.Setup{}, greedy, moves); err != nil || m.Over() {
			break
		}
		if seat := m.ToMove().First(); len(m.Legal(seat)) > 1 {
			save, _ := json.Marshal(map[string]any{ // plain values always encode
				"version": 1, "record": m.Record(), "viewer": seat, "bots": slices.Repeat([]string{""}, m.Setup().Seats), "bot_seed": dw.Seed{}.String(),
			})
			request, _ := json.Marshal(local.Request{Do: "hint", Page: "match", Stored: map[string]string{"match": string(save)}, Entropy: strings.Repeat("0", 64)})
			requests = append(requests, string(request))
		}
	}
	return requests, err
}
