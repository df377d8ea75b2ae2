package cardsheet

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"strings"

	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/textfile"
	"github.com/deckwright/deckwright/pack"
)

// A Plan is an import that is known to bake, ready to be written.
type Plan struct {
	Changes []Change
	folder  bake.Folder // with the new text pending
}

// Write changes the source files, all or none.
func (p *Plan) Write() error {
	files := map[string][]byte{}
	for name, data := range p.folder.Pending {
		files[p.folder.File(name)] = data
	}
	return atomicfile.WriteAll(files)
}

func (m *merger) plan(specs []*pack.Spec) (*Plan, error) {
	s := m.source
	plan, d := &Plan{folder: s.Folder}, newDraft(s)
	for _, e := range m.edits {
		change := Change{
			ID: text(e.card.Value["id"]), Name: text(e.card.Value["name"]), File: s.Folder.File(e.card.File),
			Added: e.node == nil, Fields: differences(e.before, e.card.Value, s.CardShape),
		}
		switch {
		case len(change.Fields) == 0:
			continue
		case e.card.File == "":
			m.findings.Addf(e.row, "bad-cell", change.ID, "%s belongs to a required folder (%s); import into that one to change it", change.ID, e.node.At)
		case change.Added:
			d.file(e.card.File).add(e.card, s.CardShape)
		default:
			d.file(e.card.File).change(e.node, change.Fields)
		}
		plan.Changes = append(plan.Changes, change)
	}
	for _, card := range m.removed {
		d.file(card.File).drop(card.Node)
	}
	if err := m.findings.Err(); err != nil || len(d.files) == 0 {
		return plan, err
	}
	var err error
	plan.folder, err = m.prove(d, specs)
	return plan, err
}

// maxRounds bounds the mending of cards that inherit from one another.
const maxRounds = 8

// prove reads the edited text back, and insists that it means just what was shown.
// A card that shares a changed value through an anchor is given its own.
func (m *merger) prove(d *draft, specs []*pack.Spec) (bake.Folder, error) {
	wanted := map[string]map[string]any{}
	for _, card := range m.source.Cards {
		wanted[text(card.Value["id"])] = card.Value
	}
	for round := 1; ; round++ {
		edited := d.result()
		again, err := bake.Read(edited, specs)
		if err != nil {
			return edited, err
		}
		_, err = again.Compile()
		d = newDraft(again)
		for _, card := range again.Cards {
			want := wanted[text(card.Value["id"])]
			if drift := differences(card.Value, want, again.CardShape); drift != nil && want != nil && card.File != "" {
				d.file(card.File).change(card.Node, drift)
				err = fmt.Errorf("%s would come out differently", want["id"])
			}
		}
		if faults, ok := errors.AsType[finding.List](err); ok && faults[0].Code == "limit" {
			return edited, err
		}
		if err == nil && len(again.Cards) != len(wanted) {
			err = errors.New("cards would be lost")
		}
		if err == nil {
			return edited, nil
		}
		if len(d.files) == 0 || round == maxRounds {
			return edited, fmt.Errorf("nothing was written: the source cannot be edited safely as it is laid out, "+
				"so make this change by hand (%s)", firstLine(err))
		}
	}
}

// A draft is a folder's card files under edit.
type draft struct {
	source *bake.Source
	files  map[string]*cardFile
}

func newDraft(s *bake.Source) *draft { return &draft{s, map[string]*cardFile{}} }

func (d *draft) file(name string) *cardFile {
	if d.files[name] == nil {
		d.files[name] = newCardFile(d.source.Texts[name])
	}
	return d.files[name]
}

// result returns the folder with the edits pending.
func (d *draft) result() bake.Folder {
	edited := d.source.Folder
	edited.Pending = map[string][]byte{}
	maps.Copy(edited.Pending, d.source.Folder.Pending)
	for name, file := range d.files {
		old, _ := fs.ReadFile(edited.FS(), name) // a new file has no habits to keep
		edited.Pending[name] = textfile.Like(old, file.String())
	}
	return edited
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}
