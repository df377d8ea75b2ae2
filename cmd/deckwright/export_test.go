package main

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/deckwright/deckwright/internal/chromium"
)

// An exportReport is what export prints with --json.
type exportReport struct {
	OK, Draft bool
	Version   string
	Findings  []struct{ Code string }
	Error     struct{ Code, Message string }
}

// runExport exports from a working directory outside the checkout.
func runExport(t *testing.T, wantStatus int, game, out string, flags ...string) exportReport {
	t.Helper()
	return runExportWith(t, exec.Command("deckwright"), wantStatus, game, out, flags...)
}

func runExportWith(t *testing.T, command *exec.Cmd, wantStatus int, game, out string, flags ...string) exportReport {
	t.Helper()
	if testing.Short() {
		t.Skip("export tests do not run with -short")
	}
	command.Args = append(append(command.Args, "export", "site", game, "--out", out, "--json", "--games", "4"), flags...)
	if command.Dir == "" {
		command.Dir = t.TempDir()
	}
	// As for a user without Chromium, which also spares each export the slow gates.
	command.Env = append(command.Environ(), "DECKWRIGHT_CHROMIUM=nowhere")
	var progress strings.Builder
	command.Stderr = &progress
	printed, err := command.Output()
	if command.ProcessState.ExitCode() != wantStatus {
		t.Fatalf("export ended with %v, want status %d:\n%s%s", err, wantStatus, &progress, printed)
	}
	return decode[exportReport](t, string(printed))
}

var exports = struct {
	sync.Mutex
	zips map[string][]byte
}{zips: map[string][]byte{}}

// exportedZip exports each game once in a test run.
func exportedZip(t *testing.T, game string) []byte {
	t.Helper()
	exports.Lock()
	defer exports.Unlock()
	if exports.zips[game] == nil {
		out := filepath.Join(t.TempDir(), "site.zip")
		runExport(t, 0, game, out)
		exports.zips[game] = contentsOf(t, out)
	}
	return exports.zips[game]
}

func exportedSite(t *testing.T, game string) fs.FS {
	t.Helper()
	archive := exportedZip(t, game)
	site, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		t.Fatal(err)
	}
	return site
}

func contentsOf(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// serveExported serves a game's exported site under a sub-path, and returns the page's address.
func serveExported(t *testing.T, game string) (url string) {
	t.Helper()
	return newHost(t).put("/games/"+game+"/", exportedSite(t, game))
}

// A host is a poor static server: it gives WebAssembly the wrong type, and no way to cache.
type host struct {
	*httptest.Server

	mu      sync.Mutex
	sites   map[string]fs.FS // by path
	hidden  string           // files whose names end in this are missing
	fetched []string
	gzipped int
}

func newHost(t *testing.T) *host {
	h := &host{sites: map[string]fs.FS{}}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.Close)
	t.Cleanup(func() {
		for _, path := range h.requests() {
			if strings.HasPrefix(path, "stray ") {
				t.Errorf("a request left the site: %s", path)
			}
		}
	})
	return h
}

func (h *host) put(path string, site fs.FS) (url string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sites[path] = site
	return h.URL + path
}

func (h *host) hide(ending string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.hidden = ending
}

func (h *host) requests() []string {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.fetched
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h.mu.Lock()
	defer h.mu.Unlock()
	data, err, path := []byte(nil), fs.ErrNotExist, r.URL.Path
	if strings.HasSuffix(path, "/") {
		path += "index.html"
	}
	note := "stray " + path
	for prefix, site := range h.sites {
		if name, ok := strings.CutPrefix(path, prefix); ok && r.Method == http.MethodGet {
			note = name
			data, err = fs.ReadFile(site, name)
		}
	}
	h.fetched = append(h.fetched, note)
	if err != nil || h.hidden != "" && strings.HasSuffix(path, h.hidden) {
		http.NotFound(w, r)
		return
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, _ = packer.Write(data)
	_ = packer.Close()
	h.gzipped += packed.Len()
	types := map[string]string{".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
	w.Header().Set("Content-Type", "application/octet-stream")
	if mediaType, ok := types[filepath.Ext(path)]; ok {
		w.Header().Set("Content-Type", mediaType)
	}
	w.Header().Set("Content-Encoding", "gzip")
	_, _ = w.Write(packed.Bytes())
}

// awaited returns the text that a promise gives, or "failed: " and its error.
func awaited(p *chromium.Page, format string, args ...any) string {
	chromium.Eval[bool](p, `(globalThis.result = undefined, (async () => %s)().catch((e) => "failed: " + e).then((r) => globalThis.result = String(r)), true)`,
		fmt.Sprintf(format, args...))
	p.Until(`globalThis.result !== undefined`)
	return chromium.Eval[string](p, `globalThis.result`)
}

// callWasm calls the page's own worker.
func callWasm(p *chromium.Page, call, text string) string {
	return awaited(p, `(await import("./app-" + document.body.dataset.version + "/static/site/engine.js")).call(%q, %q)`, call, text)
}

func untilStored(p *chromium.Page) {
	p.Until(`navigator.serviceWorker.controller?.state === "activated"`)
}

func mustBePlaying(t *testing.T, p *chromium.Page) {
	t.Helper()
	if p.Count("#loading") != 0 || p.Count("#main") != 1 {
		t.Fatalf("the game has not started: %s", p.Text("body"))
	}
}

func TestAnExportedSiteIsPlayedWithNoServer(t *testing.T) {
	t.Parallel()
	url := serveExported(t, "xenocide")
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "index.html?from=a-link")
	begin(p, 1)
	followHint(p)
	before := p.Text("#main")
	untilStored(p)
	outside := chromium.Eval[[]string](p, `performance.getEntriesByType("resource").map((e) => e.name).filter((name) => !name.startsWith(%q))`, url)
	if p.Reload(); len(outside) > 0 || p.Text("#main") != before || p.Count("#draft") != 0 {
		t.Errorf("outside requests: %q; after a reload the page says: %s", outside, p.Text("body"))
	}
}

func TestTheFirstLoadIsSmallAndTheNextNeedsNoHost(t *testing.T) {
	t.Parallel()
	site, h := exportedSite(t, "ash-and-blood"), newHost(t)
	url := h.put("/a/b/", site)
	p := chromium.Open(t, 1440, 900)
	p.Go(url)
	mustBePlaying(t, p)
	untilStored(p)
	p.Until(`[...document.images].every((image) => image.complete || !image.checkVisibility() || image.getBoundingClientRect().top > innerHeight)`)
	h.Close()
	t.Logf("the first load is %d bytes gzipped, in %d requests", h.gzipped, len(h.fetched))
	if h.gzipped >= 2_000_000 {
		t.Errorf("the first load is %d bytes gzipped: %q", h.gzipped, h.fetched)
	}

	p.Reload()
	mustBePlaying(t, p)
	pictures, _ := fs.Glob(site, "files/*")
	seen, unseen := strings.Join(h.fetched, " "), 0
	for _, name := range pictures {
		if strings.Contains(seen, name) {
			continue
		}
		unseen++
		want, _ := fs.ReadFile(site, name)
		got := awaited(p, `{ const image = new Image(); image.src = %[1]q; await image.decode(); return (await fetch(%[1]q)).text(); }`, name)
		if got != string(want) {
			t.Fatalf("offline, %s is not the picture that was exported: %.80s", name, got)
		}
	}
	if unseen < 100 {
		t.Errorf("only %d pictures were left to draw offline", unseen)
	}
}

func TestRecordsReplayAlikeInWebAssembly(t *testing.T) {
	t.Parallel()
	games, _ := os.ReadDir("../../games")
	p := chromium.Open(t, 1440, 900)
	for _, game := range games {
		p.Go(serveExported(t, game.Name()))
		records := []string{playedRecord(t, game.Name())}
		golden, _ := filepath.Glob(filepath.Join("../../games", game.Name(), "testdata/*.record"))
		for _, path := range golden {
			records = append(records, string(contentsOf(t, path)))
		}
		for _, record := range records {
			if got, want := callWasm(p, "replay", record), withoutComments(record); withoutComments(got) != want {
				t.Errorf("%s replays in WebAssembly as\n%s\nand natively as\n%s", game.Name(), got, want)
			}
		}
		if got := callWasm(p, "replay", strings.Replace(records[0], " | ", " | 0", 2)); !strings.HasPrefix(got, "failed: ") {
			t.Errorf("%s accepts a wrong digest in WebAssembly", game.Name())
		}
	}
}

func withoutComments(record string) (kept string) {
	for line := range strings.Lines(record) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			kept += line + "\n"
		}
	}
	return kept
}

// playedRecord plays a whole match natively.
func playedRecord(t *testing.T, game string) string {
	command := exec.CommandContext(t.Context(), "deckwright", "pipe", game)
	in, _ := command.StdinPipe()
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = in.Close(), command.Wait() }()
	type reply struct {
		ToMove       []int `json:"to_move"`
		Move, Record string
		Error        any
	}
	replies := json.NewDecoder(out)
	ask := func(format string, args ...any) (r reply) {
		fmt.Fprintf(in, format+"\n", args...)
		if err := replies.Decode(&r); err != nil || r.Error != nil {
			t.Fatal(game, err, r.Error)
		}
		return r
	}
	for status := ask(`{"op":"new","seed":"7"}`); len(status.ToMove) > 0; {
		seat := status.ToMove[0]
		status = ask(`{"op":"move","seat":%d,"move":%q}`, seat, ask(`{"op":"bot","seat":%d,"bot":"greedy","seed":"1"}`, seat).Move)
	}
	return ask(`{"op":"record"}`).Record
}

func TestASiteExplainsWhyItCannotStart(t *testing.T) {
	t.Parallel()
	site, h := exportedSite(t, "hearts"), newHost(t)
	url := h.put("/hearts/", site)
	p := chromium.Open(t, 390, 844)
	for missing, want := range map[string]string{".wasm": "did not download", "wasm_exec.js": "wasm_exec.js"} {
		h.hide(missing)
		p.Go(url)
		if page := p.Text("body"); !strings.Contains(page, "could not start") || !strings.Contains(page, want) || strings.Contains(page, "server") {
			t.Errorf("without %s the page says: %s", missing, page)
		}
	}
	p.Shoot("export-failed")

	h.hide("service-worker.js")
	p.Go(url)
	begin(p, 3)
	if p.Count("#hand .holder") != 13 {
		t.Errorf("without a service worker the page says: %s", p.Text("body"))
	}

	dir := t.TempDir()
	if err := os.CopyFS(dir, site); err != nil {
		t.Fatal(err)
	}
	chromium.Run(p, chromedp.Navigate("file://"+filepath.ToSlash(dir)+"/index.html"))
	p.Until(`document.body.innerText.includes("straight from a folder")`)
	p.Shoot("export-from-disk")
	p.Go("about:blank")
	p.Forgive()
}

func TestANewExportReplacesTheOld(t *testing.T) {
	t.Parallel()
	d, h, out := newDraft(t), newHost(t), filepath.Join(t.TempDir(), "site")
	if err := os.CopyFS(out, exportedSite(t, "xenocide")); err != nil {
		t.Fatal(err)
	}
	url := h.put("/one/", os.DirFS(out))
	neighbour := h.put("/one-more/", exportedSite(t, "hearts"))
	p := chromium.Open(t, 1440, 900)
	for _, address := range []string{neighbour, url} {
		p.Go(address)
		untilStored(p)
	}
	begin(p, 1)
	followHint(p)

	d.edit("pack.yaml", "title: .*", "title: Deicide")
	d.edit("rules.yaml", "reinforcement: 2", "reinforcement: 3")
	if report := runExport(t, 1, d.dir, out); report.OK || len(report.Findings) == 0 || report.Findings[0].Code != "stale-pack" {
		t.Fatalf("a stale pack was reported as %+v", report)
	}
	for _, name := range []string{"CNAME", "files/stale.svg"} {
		if err := os.WriteFile(filepath.Join(out, name), nil, 0o644); err != nil {
			t.Fatal(err)
		}
	}
	report := runExport(t, 0, d.dir, out, "--draft")
	apps, _ := filepath.Glob(filepath.Join(out, "app-*"))
	contentsOf(t, out, "CNAME")
	if _, err := os.Stat(filepath.Join(out, "files/stale.svg")); !errors.Is(err, fs.ErrNotExist) || len(apps) != 1 || !report.Draft || len(report.Findings) == 0 {
		t.Errorf("the export left %q and a stale picture (%v), and reported %+v", apps, err, report)
	}

	p.Reload()
	p.Shoot("export-draft")
	if page := p.Text("#app"); !strings.Contains(page, "Deicide") || p.Text("#draft") != "DRAFT" || p.Count("#hand .holder") == 0 {
		t.Fatalf("the draft should go on with the match of the earlier revision, but says: %s", p.Text("body"))
	}
	p.Until(`(caches.keys().then((names) => globalThis.stored = names.filter((name) => name.includes("/one/"))),
		globalThis.stored?.length === 1 && stored[0].endsWith(%q))`, report.Version)
	h.Close()
	for address, title := range map[string]string{url: "Deicide", neighbour: "Hearts"} {
		if p.Go(address); p.Count("#loading") != 0 || !strings.Contains(p.Text("#app"), title) {
			t.Errorf("offline, %s says: %s", title, p.Text("body"))
		}
	}
}

func TestAZipIsReproducible(t *testing.T) {
	t.Parallel()
	first, out := exportedZip(t, "xenocide"), filepath.Join(t.TempDir(), "again.ZIP")
	if err := os.WriteFile(out, exportedZip(t, "hearts"), 0o644); err != nil {
		t.Fatal(err)
	}
	if runExport(t, 0, "xenocide", out); !bytes.Equal(first, contentsOf(t, out)) {
		t.Error("two exports of one game differ")
	}
}

func TestExportDestroysNothing(t *testing.T) {
	t.Parallel()
	d := newDraft(t)
	d.write("notes.zip", "mine")
	for _, out := range []string{d.dir, filepath.Join(d.dir, "notes.zip"), filepath.Join(d.dir, "pack.yaml")} {
		if report := runExport(t, 2, "hearts", out); report.Error.Code != "in_the_way" {
			t.Errorf("%s: %+v", out, report)
		}
	}

	out := t.TempDir()
	if err := os.CopyFS(out, exportedSite(t, "xenocide")); err != nil {
		t.Fatal(err)
	}
	before := contentsOf(t, out, "index.html")
	d.edit("pack.yaml", "title:", "titel:")
	runExport(t, 1, d.dir, out, "--draft")
	withoutGo := exec.Command("deckwright")
	withoutGo.Env = append(os.Environ(), "PATH="+t.TempDir())
	if report := runExportWith(t, withoutGo, 2, "hearts", out); report.Error.Code != "no_go" {
		t.Errorf("without Go: %+v", report)
	}
	if err := os.Mkdir(filepath.Join(out, "themes/night.css"), 0o755); err != nil { // stops the write part of the way
		t.Fatal(err)
	}
	runExport(t, 2, "hearts", out)
	if !bytes.Equal(before, contentsOf(t, out, "index.html")) {
		t.Error("a failed export changed the old one")
	}
}
