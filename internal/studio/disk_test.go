package studio_test

import (
	"strings"
	"testing"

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
