package bake

import (
	"slices"

	"github.com/deckwright/deckwright/internal/source"
)

// ThemeLineage returns a theme as it was written, and then those that it extends.
// The framework's own have no source.
func (s *Source) ThemeLineage(id string) (lineage []*source.Node) {
	for range s.themes {
		at := slices.IndexFunc(s.themes, func(file themeFile) bool { return file.id == id })
		if at < 0 {
			break
		}
		lineage, id = append(lineage, s.themes[at].node), ""
		if parent := s.themes[at].node.Get("extends"); parent != nil {
			id = parent.Text
		}
	}
	return lineage
}

// ManifestNode returns pack.yaml as it was written.
func (s *Source) ManifestNode() *source.Node { return s.manifest }
