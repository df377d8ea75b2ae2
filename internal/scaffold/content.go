package scaffold

import (
	"bytes"
	_ "embed" // for the README
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v4"

	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/cardsheet"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/internal/vocabulary"
)

//go:embed content.md
var contentReadme string

// SheetFile is the spreadsheet in a new content folder.
const SheetFile = "cards.xlsx"

// WriteContent writes a copy of a game's content under the project's id, with its cards
// as a spreadsheet too. program is the name of this program, for the README.
func (p *Project) WriteContent(from *bake.Baked, program string) error {
	files, err := sourceFiles(from.Folder.FS())
	if err != nil {
		return err
	}
	var retired vocabulary.Settings
	_, _ = from.Folder.Settings("vocabulary", &retired) // check reports its faults
	if finder := vocabulary.NewFinder(retired); finder != nil && len(finder.Find(p.Title)) > 0 {
		p.Title = from.Manifest.Title // as the new one would fail check
	}
	if files["pack.yaml"], err = p.manifest(from, files["pack.yaml"]); err != nil {
		return err
	}
	var workbook bytes.Buffer
	header, rows := cardsheet.Rows(from.Source)
	if err := sheet.WriteXLSX(&workbook, header, rows); err != nil {
		return err
	}
	files[SheetFile] = workbook.Bytes()
	files["README.md"] = []byte(strings.NewReplacer("TITLE", p.Title, "RULES", from.Game.Info().Title, "PROGRAM", program).Replace(contentReadme))
	return p.write(files, ".", from.Spec)
}

// manifest edits pack.yaml, and keeps its comments.
func (p *Project) manifest(from *bake.Baked, text []byte) ([]byte, error) {
	var document yaml.Node
	if err := yaml.Unmarshal(text, &document); err != nil {
		return nil, err
	}
	fields := document.Content[0].Content // it has baked, so it is a table
	for i := 0; i < len(fields); i += 2 {
		switch value := fields[i+1]; fields[i].Value {
		case "id":
			fields[i+1] = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: p.ID}
		case "title":
			fields[i+1] = &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: p.Title}
		case "requires":
			for _, required := range value.Content {
				required.Value = p.pathTo(filepath.Join(from.Folder.Path, required.Value))
			}
		}
	}
	return yaml.Marshal(&document)
}

func (p *Project) pathTo(folder string) string {
	here, _ := filepath.Abs(p.Dir) // Plan has done this once
	there, _ := filepath.Abs(folder)
	if relative, err := filepath.Rel(here, there); err == nil {
		return filepath.ToSlash(relative)
	}
	return there
}
