package cardsheet

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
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
	plan, files := &Plan{folder: s.Folder}, map[string]*cardFile{}
	for _, e := range m.edits {
		change := Change{
			ID: text(e.card.Value["id"]), Name: text(e.card.Value["name"]), File: s.Folder.File(e.card.File),
			Added: e.node == nil, Fields: differences(e.before, e.card.Value, s.CardShape),
		}
		if len(change.Fields) == 0 {
			continue
		}
		if e.card.File == "" {
			m.findings.Addf(e.row, "bad-cell", change.ID, "%s belongs to a required folder (%s); import into that one to change it", change.ID, e.node.At)
			continue
		}
		if files[e.card.File] == nil {
			old, err := s.Folder.Text(e.card.File)
			if err != nil && !errors.Is(err, fs.ErrNotExist) {
				return nil, err
			}
			files[e.card.File] = newCardFile(old)
		}
		files[e.card.File].apply(e, change.Fields, s.CardShape)
		plan.Changes = append(plan.Changes, change)
	}
	if err := m.findings.Err(); err != nil {
		return nil, err
	}
	plan.folder.Pending = map[string][]byte{}
	for name, file := range files {
		text := file.String()
		if old, _ := fs.ReadFile(s.Folder.FS(), name); bytes.Contains(old, []byte("\r\n")) {
			text = strings.ReplaceAll(text, "\n", "\r\n")
		}
		plan.folder.Pending[name] = []byte(text)
	}
	if len(files) == 0 {
		return plan, nil
	}
	return plan, m.prove(plan.folder, specs)
}

// prove reads the edited text back, and insists that it means just what was shown.
func (m *merger) prove(edited bake.Folder, specs []*pack.Spec) error {
	again, err := bake.Bake(edited, specs)
	if faults, ok := errors.AsType[finding.List](err); ok && faults[0].Code == "limit" {
		return err
	}
	if err == nil {
		values := map[string]map[string]any{}
		for _, card := range again.Cards {
			values[text(card.Value["id"])] = card.Value
		}
		at := slices.IndexFunc(m.source.Cards, func(card *bake.Card) bool {
			return differences(card.Value, values[text(card.Value["id"])], m.source.CardShape) != nil
		})
		if at < 0 && len(again.Cards) == len(m.source.Cards) {
			return nil
		}
		err = fmt.Errorf("%s would come out differently", text(m.source.Cards[max(at, 0)].Value["id"]))
	}
	return fmt.Errorf("nothing was written: the source cannot be edited safely, as when a changed value is shared through an anchor; "+
		"write that card out in full first (%s)", firstLine(err))
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}
