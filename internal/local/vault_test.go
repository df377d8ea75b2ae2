package local_test

import (
	"maps"
	"regexp"
	"strings"
	"testing"

	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/local"
)

func (b *tab) inVault() *tab {
	b.page = "vault"
	return b.do("show", "")
}

func (b *tab) code() string { return b.inVault().find(`>(DW1\..*?)</textarea>`) }

func TestRestoreHasAPreviewAndOneUndo(t *testing.T) {
	code := open(t, ashandblood.App, nil).do("act", "unlock").do("act", "battle hunt").code()
	b := open(t, ashandblood.App, nil).do("act", "open 0").inVault()
	before, stale := maps.Clone(b.stored), open(t, ashandblood.App, b.stored)
	if b.do("preview", "", "code", code); len(b.Store) > 0 || !strings.Contains(b.find(`Afterwards(.*)`), "160 of 160 cards, 3 packs") {
		t.Errorf("the preview stored %v", b.Store)
	}
	b.do("restore", "", "previewed", code).find(`Back up</h3><p>(160 of 160).*?A battle is under way`)
	stale.do("act", "clear").mustRefuse("another tab")

	revision := regexp.MustCompile(`"revision":\d+`)
	b.do("preview-undo", "").find(`Afterwards</h4><p>(2\d) of 160 cards, 2 packs`)
	b.do("undo", "")
	if was, is := revision.ReplaceAllString(before["profile"], ""), revision.ReplaceAllString(b.stored["profile"], ""); was != is || strings.Contains(b.stored["match"], "record") {
		t.Errorf("the undo left %s", b.stored)
	}
	b.do("undo", "").mustRefuse("no save code")
}

func TestCodesSurviveMailButNotDamage(t *testing.T) {
	b := open(t, hearts.App, nil).do("start", "")
	code := b.code()
	wrapped := regexp.MustCompile(`.{1,17}`).ReplaceAllString(code, "> $0\u00a0\u200b \r\n")
	for _, typed := range []string{wrapped, "Here it is: \"" + code + "\". Bye", b.do("backup", "").Download.Text, b.stored["match"]} {
		b.do("preview", "", "code", typed).find(`id="(restore)"`)
	}
	for cut := len("DW1."); cut < len(code); cut++ {
		b.do("restore", "", "previewed", code[:cut]).mustRefuse("cut off")
	}
	for says, bad := range map[string]string{
		"no save code":             "hello",
		"newer version":            "DW2" + code[3:],
		"some of it is missing":    code[:40] + code[44:],
		"missing or changed":       code[:40] + strings.ToUpper(code[40:80]) + code[80:],
		"from DW1 to END":          code[20:],
		"belongs to ash-and-blood": open(t, ashandblood.App, nil).code(),
		"cannot be opened":         `{"version":1,"record":"x"}`,
	} {
		b.do("restore", "", "previewed", bad).mustRefuse(says)
	}
}

func FuzzRequests(f *testing.F) {
	b := open(f, ashandblood.App, nil).do("act", "battle hunt")
	f.Add("restore", b.code(), b.stored["profile"], b.stored["match"], "vault")
	f.Add("act", "fill hunt", b.stored["profile"], "", "deck/moonfang")
	f.Fuzz(func(t *testing.T, do, text, profile, match, page string) {
		r := local.Request{
			Do: do, Move: text, Inspect: text, Page: page, Form: map[string]string{"previewed": text}, Revision: 2,
			Stored: map[string]string{"profile": profile, "match": match}, Entropy: strings.Repeat("ab", 32),
		}
		if len(local.Handle(b.edition, r).Frames) == 0 {
			t.Error("there is no frame")
		}
	})
}
