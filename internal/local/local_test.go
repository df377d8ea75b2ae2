package local_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/games/xenocide"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/local"
	"github.com/deckwright/deckwright/table"
)

var entropy = strings.Repeat("ab", 32)

func open(t *testing.T, app table.App) *edition.Edition {
	e, err := edition.Open(app)
	if err != nil {
		t.Fatal(err)
	}
	return e
}

func last(r local.Response) string { return r.Frames[len(r.Frames)-1].HTML }

func notice(r local.Response) string {
	return regexp.MustCompile(`role="alert">(.*?)</p>`).FindStringSubmatch(last(r))[1]
}

func TestRefusalsChangeNothing(t *testing.T) {
	e := open(t, xenocide.App)
	save := local.Handle(e, local.Request{Do: "start", Entropy: entropy}).Save
	for says, r := range map[string]local.Request{
		"another tab":    {Do: "concede", Revision: 0},
		"may not yield":  {Do: "move", Move: "yield", Revision: 1},
		"before the end": {Do: "start", Entropy: entropy, Revision: 1},
		"sealed":         {Do: "record", Revision: 1},
	} {
		r.Save = save
		if got := local.Handle(e, r); got.Save != "" || got.Download != nil || !strings.Contains(notice(got), says) || !strings.Contains(last(got), `id="hand"`) {
			t.Errorf("%s: the notice is %q, and the save %.40q", r.Do, notice(got), got.Save)
		}
	}
	if got := local.Handle(e, local.Request{Do: "start"}); got.Save != "" || !strings.Contains(notice(got), "entropy") {
		t.Errorf("without entropy: %q", notice(got))
	}
}

func TestTheRecordOpensAtTheEnd(t *testing.T) {
	e := open(t, xenocide.App)
	save := local.Handle(e, local.Request{Do: "start", Entropy: entropy}).Save
	save = local.Handle(e, local.Request{Do: "concede", Save: save, Revision: 1}).Save
	for _, do := range []string{"record", "notation"} {
		file := local.Handle(e, local.Request{Do: do, Save: save, Revision: 2}).Download
		if _, err := dw.Replay(file.Text, e.Game); err != nil {
			t.Errorf("%s: %v", file.Name, err)
		}
	}
}

func TestABadSaveIsSetAsideAndExplained(t *testing.T) {
	e := open(t, hearts.App)
	save := local.Handle(e, local.Request{Do: "start", Entropy: entropy}).Save
	for says, bad := range map[string]string{
		"not a save":     save[:len(save)/2],
		"newer version":  strings.Replace(save, `"version":1`, `"version":2`, 1),
		"does not match": strings.Replace(save, `\"left\"`, `\"right\"`, 1),
		"larger than":    save + strings.Repeat(" ", local.MaxSave),
	} {
		got := local.Handle(e, local.Request{Do: "show", Save: bad})
		if !got.SetAside || !strings.Contains(notice(got), says) || !strings.Contains(last(got), `id="start"`) {
			t.Errorf("want %q, got %q", says, notice(got))
		}
	}
}

func TestSavesOfVersion1StillOpen(t *testing.T) {
	for name, app := range map[string]table.App{"hearts": hearts.App, "xenocide": xenocide.App} {
		save, _ := os.ReadFile("testdata/" + name + "-v1.json")
		if got := local.Handle(open(t, app), local.Request{Do: "hint", Save: string(save), Revision: 1}); notice(got) != "" || !strings.Contains(last(got), `id="hand"`) {
			t.Errorf("%s: %s", name, notice(got))
		}
	}
}

func TestFramesHoldNoHiddenCard(t *testing.T) {
	e := open(t, xenocide.App)
	var frames []string
	for _, hidden := range []string{`"9B 9D 10S"],"gathering":"10V ...","pantheon":"LV LB ..."}`, `"1B 2B 2S"],"gathering":"1S ...","pantheon":"LV LS ..."}`} {
		m, err := dw.Start(e.Game, dw.Setup{Seats: 2, Seed: dw.SeedOf(hidden), Options: map[string]string{"position": `{"hands":["3D 5S 8B",` + hidden}})
		if err != nil {
			t.Fatal(err)
		}
		save := `{"version":1,"record":` + strings.ReplaceAll(`"`+strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(m.Record())+`"}`, "\n", `\n`)
		frames = append(frames, last(local.Handle(e, local.Request{Do: "hint", Save: save})))
	}
	if frames[0] != frames[1] || !strings.Contains(frames[0], "Try this") {
		t.Error("two descents that differ only in hidden cards look different, or show no hint")
	}
}
