package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/deckwright/deckwright/internal/chromium"
)

func TestTwoTabsShareOneProfile(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "ash-and-blood")
	url += "ash-and-blood/#packs"
	first := chromium.Open(t, 1440, 900)
	visit(first, url, 1)
	second := first.Tab(1440, 900)
	visit(second, url, 1)
	second.Press("#open-pack")
	first.Until(`document.getElementById("packs").innerText === "2"`)

	// With no locks, as on plain HTTP, another tab writes while this one's request is under way.
	chromium.Eval[bool](second, `(() => {
		Object.defineProperty(navigator, "locks", {value: undefined});
		const real = fetch, key = "ash-and-blood-v1";
		globalThis.fetch = (...request) => {
			globalThis.fetch = real;
			const save = JSON.parse(localStorage[key]);
			save.revision++, save.profile.wins = 7;
			localStorage[key] = JSON.stringify(save);
			return real(...request);
		};
		return true;
	})()`)
	second.Press("#open-pack")
	mustShow(t, second, "#notice", "another tab")
	if kept := chromium.Eval[string](second, `(({wins, packs}) => wins + " wins, " + packs + " packs")(JSON.parse(localStorage["ash-and-blood-v1"]).profile)`); kept != "7 wins, 2 packs" {
		t.Errorf("the profile has %s", kept)
	}
}

func TestADamagedSaveIsKeptAside(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "ash-and-blood")
	p := chromium.Open(t, 1440, 900)
	visit(p, url+"ash-and-blood/", 1)
	p.Press("#hunt")
	damaged := chromium.Eval[string](p, `localStorage["ash-and-blood-v1"] = localStorage["ash-and-blood-v1"].slice(0, 99)`)
	p.Reload()
	mustShow(t, p, "#notice", "kept aside")
	mustShow(t, p, "#mode", "PvE Hunt") // the battle is stored apart
	p.Until(`Object.entries(localStorage).some(([key, save]) => key.includes(":aside:profile") && save === %q)`, damaged)
	p.Press("#open-menu")
	p.Press("#open-vault")
	mustShow(t, p, "#vault-aside", "Download profile")
}

func TestFullStorageAndALostServerAreExplained(t *testing.T) {
	t.Parallel()
	url, server := serve(t, "xenocide")
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "xenocide/")
	chromium.Eval[bool](p, `!!(Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); })`)
	begin(p, 1)
	followHint(p)
	p.Press("#hand .holder")
	if mustShow(t, p, "#notice", "full or blocked"); revision(p) != "2" {
		t.Error("play did not go on in memory")
	}
	if err := server.Kill(); err != nil {
		t.Fatal(err)
	}
	_, _ = server.Wait()
	p.Press("#hint")
	mustShow(t, p, "#notice", "cannot be reached")
	p.Forgive()
}

func TestABackupFileRestoresAndUndoes(t *testing.T) {
	t.Parallel()
	url, _ := serve(t, "xenocide")
	p := chromium.Open(t, 1440, 900)
	p.Go(url + "xenocide/")
	chromium.Eval[bool](p, `(navigator.storage.persist = async () => globalThis.persisted = true,
		URL.createObjectURL = (blob) => (blob.text().then((text) => globalThis.saved = text), "#vault"), HTMLAnchorElement.prototype.click = () => {}, true)`)
	begin(p, 1)
	p.Until("globalThis.persisted")
	p.Press("#open-menu")
	p.Press("#open-vault")
	p.Press("#copy")
	p.Until(`document.getElementById("copy").innerText === "Copied"`)
	p.Press("#backup")
	p.Until("globalThis.saved")
	file := filepath.Join(t.TempDir(), "backup.txt")
	if err := os.WriteFile(file, []byte(chromium.Eval[string](p, "saved")), 0o644); err != nil {
		t.Fatal(err)
	}

	clean := chromium.Open(t, 1440, 900)
	clean.Go(url + "xenocide/#vault")
	chromium.Run(clean, chromedp.SetUploadFiles(chromedp.CSS("#backup-file"), []string{file}))
	clean.Until(`document.querySelector("#restore")`)
	clean.Press("#restore")
	mustShow(t, clean, "#vault-out", "A descent is under way")
	clean.Reload()
	clean.Press("#preview-undo")
	clean.Press("#undo")
	if mustShow(t, clean, "#vault-out", "No descent"); clean.Count("#undo") > 0 {
		t.Error("there is a second undo")
	}
}
