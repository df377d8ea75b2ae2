package local_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	ashandblood "github.com/deckwright/deckwright/games/ash-and-blood"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/local"
)

func (b *tab) visit(page string) *tab {
	b.page = strings.TrimPrefix(page, "#")
	return b.do("show", "")
}

func (b *tab) archived() int { return strings.Count(b.visit("archive").html(), `<li id="past-`) }

// playedOut returns a tab that has made five moves of Hearts, and given up.
func playedOut(t *testing.T) *tab {
	b := open(t, hearts.App, nil).do("start", "", "bot", "random")
	for range 5 {
		b.do("move", b.find(`data-move="(\w+)"`))
	}
	return b.do("concede", "")
}

func TestAFinishedMatchIsArchivedOnceAndReplays(t *testing.T) {
	b := playedOut(t)
	start := b.find(`id="look-back" class="button" href="(.*?)"`)
	if b.do("show", "").do("leave", ""); b.archived() != 1 {
		t.Fatalf("the archive lists %d matches", b.archived())
	}
	hand := func() string { return b.find(`id="hand"(.*?)</div></div></div>`) }
	b.visit(start).find(`(The start)`)
	dealt := hand()
	b.visit(b.find(`id="replay-forward" class="button step" href="(.*?)"`)).find(`(Move 1 of)`)
	if strings.Contains(b.html(), "data-move=") {
		t.Error("a replay offers moves")
	}
	if b.visit(start).visit(b.find(`id="replay-seat-2" class="button" href="(.*?)"`)); hand() == dealt {
		t.Error("another seat has the same hand")
	}
	b.visit(b.find(`id="replay-last" class="button step" href="(.*?)"`)).find(`(conceded)`)
	if _, err := dw.Replay(b.do("record", "").Download.Text, b.edition.Game); err != nil {
		t.Error(err)
	}
	b.visit("replay/nothing/0/0").find(`(not in this device)`)
}

func TestOnlyATrueMatchCanBePasted(t *testing.T) {
	from := open(t, xenocide.App, nil).do("start", "")
	record := from.do("concede", "").do("record", "").Download.Text
	notation := from.do("notation", "").Download.Text

	b := open(t, xenocide.App, nil).visit("archive")
	b.do("paste", "", "pasted", strings.Replace(notation, "kills 0", "kills 1", 1)).mustRefuse("its turns lead to")
	b.do("paste", "", "pasted", strings.Replace(record, "winners none", "winners 0", 1)).mustRefuse("recorded end")
	b.do("paste", "", "pasted", strings.Repeat(" ", local.MaxSave+1)).mustRefuse("longer than")
	for _, text := range []string{record, record, notation} {
		if b.do("paste", "", "pasted", text).find(`id="(replay-controls)"`); b.Store["profile"] != "" {
			t.Error("a pasted descent changed the profile")
		}
	}
	if b.archived() != 2 || strings.Count(b.html(), ">Pasted<") != 2 {
		t.Errorf("the archive lists %d matches", b.archived())
	}
}

func TestAFullArchiveDropsOldReplaysBeforeResults(t *testing.T) {
	var archive struct {
		Version int              `json:"version"`
		Matches []map[string]any `json:"matches"`
	}
	_ = json.Unmarshal([]byte(playedOut(t).stored["archive"]), &archive)
	one := archive.Matches[0]
	text, _ := json.Marshal(one)
	count := (local.MaxSave - 100) / (len(text) + 1)
	archive.Matches = nil
	for i := range count {
		var past map[string]any
		_ = json.Unmarshal(text, &past)
		past["name"] = fmt.Sprintf("%012d", i)
		archive.Matches = append(archive.Matches, past)
	}
	full, _ := json.Marshal(archive)
	b := open(t, hearts.App, map[string]string{"archive": string(full)})
	for range 4 {
		b.do("start", "").do("concede", "")
	}
	archive.Matches = nil
	if _ = json.Unmarshal([]byte(b.stored["archive"]), &archive); len(b.stored["archive"]) > local.MaxSave || len(archive.Matches) != count+4 {
		t.Fatalf("%d of %d matches are left, in %d bytes", len(archive.Matches), count+4, len(b.stored["archive"]))
	}
	if archive.Matches[0]["record"] != nil || archive.Matches[count-1]["record"] == nil {
		t.Error("it was not the oldest replays that gave way")
	}
}

func TestADamagedArchiveSparesTheRest(t *testing.T) {
	b := open(t, ashandblood.App, nil).do("act", "battle hunt").do("concede", "").do("again", "")
	b.stored["archive"] = strings.Replace(b.stored["archive"], `"winners":[1]`, `"winners":[9]`, 1)
	if b.do("show", ""); len(b.SetAside) != 1 || b.SetAside[0] != "archive" || len(b.Store) != 1 {
		t.Errorf("set aside %v, and stored %.60v", b.SetAside, b.Store)
	}
}

func TestABackupFileJoinsArchives(t *testing.T) {
	file := playedOut(t).do("backup", "").Download.Text
	b := open(t, hearts.App, map[string]string{"match": `{"version":1,"revision":70}`}).do("start", "").do("concede", "")
	if b.do("restore", "", "previewed", file); b.archived() != 2 {
		t.Errorf("after a restore, the archive lists %d matches", b.archived())
	}
}

func TestAnArchiveOfVersion1StillOpens(t *testing.T) {
	text, _ := os.ReadFile("testdata/hearts-archive-v1.json")
	b := open(t, hearts.App, map[string]string{"archive": string(text)}).visit("archive")
	b.visit(b.find(`href="(#replay/.*?)"`)).find(`(The start)`)
}
