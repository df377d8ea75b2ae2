package studio_test

import (
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/deckwright/deckwright/internal/studio"
)

func TestDevEditsTheFilesAndKeepsTheirComments(t *testing.T) {
	site := newSite(t)
	s, written := site.serve(dev), site.read(cardsFile)
	s.save("lancer", "might", "4", "name", "Old Lancer")
	s.save("page", "might", "2") // which the groom shares by an anchor
	s.save("herald", "name", "Herald", "type", "rider", "group", "sun")
	want := strings.NewReplacer("name: Lancer", "name: Old Lancer", "  might: 3", "  might: 4", "&least 1", "&least 2", "*least", "1").Replace(written) +
		"\n- id: herald\n  name: Herald\n  type: rider\n  group: sun\n"
	if got := site.read(cardsFile); got != want {
		t.Errorf("the file says\n%s", got)
	}
	for _, id := range []string{"herald", "lancer", "page"} {
		must(t, s.Discard(t.Context(), "north", id, s.entry(id).Seen()))
	}
	if got := site.read(cardsFile); got != strings.Replace(written, "*least", "1", 1) || len(s.bench().Pending()) > 0 {
		t.Errorf("after discarding, the file says\n%s", got)
	}
}

func TestDevNoticesAFileChangedOnDisk(t *testing.T) {
	site := newSite(t)
	s := site.serve(dev)
	lancer, squire := s.edit("lancer", "name", "Old Lancer"), s.edit("squire", "name", "Young Squire")
	site.replace(cardsFile, "  might: 3", "  might: 4 # by hand")
	refused(t, s.Save(t.Context(), "north", lancer), studio.Conflict, "Lancer has changed")
	must(t, s.Save(t.Context(), "north", squire))
	if text := site.read(cardsFile); !strings.Contains(text, "might: 4 # by hand") || !strings.Contains(text, "Young Squire") {
		t.Errorf("an edit was lost:\n%s", text)
	}
	s.stage("squire")
	_, err := s.Check(t.Context(), "north")
	refused(t, err, studio.Refused, "must be Staged first: Lancer")
	s.stage("lancer")
	site.replace(cardsFile, "Young Squire", "Younger Squire")
	if got := s.entry("squire").Stage; got != studio.Draft {
		t.Errorf("a card changed by hand is still at %s", got)
	}
	s.stage("squire")
	passed := s.check()
	site.replace("gates/balance.yaml", "games: 200", "games: 202")
	refused(t, s.Publish(t.Context(), "north", passed.Number, ""), studio.Conflict, "changed since the gates ran")
	s.publish()
	if baked := site.bake(); len(baked.Verify()) > 0 || baked.Revision() != 2 || len(s.bench().Pending()) > 0 {
		t.Errorf("the folder has revision %d: %v", baked.Revision(), baked.Verify())
	}

	site.replace(cardsFile, "might: 2", "might: 20")
	if faults := s.bench().Faults; len(faults) != 1 || faults[0].Card != "squire" {
		t.Fatalf("a fault in the file gave %v", faults)
	}
	if s.save("squire", "might", "2"); s.bench().Faults != nil {
		t.Error("the fault could not be mended")
	}
}

func TestAThemesLookIsEditedWithItsCard(t *testing.T) {
	const theme, written = "themes/dusk.yaml", "name: Dusk\nextends: night\ncards:\n  # Darker names.\n  lancer: {name: Night Lancer}\n  page: {name: Link Boy}\n"
	named := func(name string) any { return map[string]any{"dusk": map[string]any{"name": name}} }
	for _, adjust := range []func(*studio.Config){dev, func(*studio.Config) {}} {
		site := newSite(t)
		must(t, os.CopyFS(site.dir, fstest.MapFS{theme: {Data: []byte(written)}}))
		s := site.serve(adjust)
		trial, err := s.bench().Try(s.edit("lancer", studio.LooksField, named("The Regret That Lingers")).Card)
		if must(t, err); len(trial.Findings) != 1 || trial.Findings[0].Path != studio.LooksField+"/dusk/name" {
			t.Errorf("a theme's name gave %+v", trial.Findings)
		}
		s.save("lancer", studio.LooksField, named("Black Lancer"))
		s.save("page", studio.LooksField, map[string]any{})
		s.save("007", "name", "Herald", "type", "rider", studio.LooksField, named("Crier"))
		dusk := s.bench().Edition.Pack.Theme("dusk")
		if got := dusk.Look("lancer").Name + dusk.Look("page").Name + dusk.Look("007").Name; got != "Black LancerPageCrier" {
			t.Errorf("the theme names them %q", got)
		}
		if s.OnDisk() {
			if got := site.read(theme); got != "name: Dusk\nextends: night\ncards:\n  # Darker names.\n  lancer: {name: Black Lancer}\n  \"007\": {name: Crier}\n" {
				t.Errorf("the theme says\n%s", got)
			}
			must(t, s.Discard(t.Context(), "north", "007", s.entry("007").Seen()))
			continue
		}
		s.stage("lancer")
		s.publish()
		if dusk = site.serve().live().Pack.Theme("dusk"); dusk.Look("lancer").Name != "Black Lancer" || dusk.Look("page").Name != "Link Boy" || site.read(theme) != written {
			t.Error("the lancer's look was not published, alone and without touching a file")
		}
	}
}
