package bake

import (
	"io/fs"
	"slices"
	"strings"
)

// Clone returns a source whose cards can be changed and compiled while others use this one.
func (s *Source) Clone() *Source {
	clone := *s
	clone.themes, clone.Cards = slices.Clone(s.themes), make([]*Card, len(s.Cards))
	for i, card := range s.Cards {
		clone.Cards[i] = new(*card)
	}
	return &clone
}

// Pictures lists the files that a card's art may name.
func (f Folder) Pictures() []string {
	names := f.list(artDir)
	for i := range names {
		names[i] = strings.TrimPrefix(names[i], artDir+"/")
	}
	return names
}

// Text returns the version as a revision is written.
func (v Version) Text() []byte { return v.text }

// VersionOf returns the gameplay in the text of a pack or of a revision.
func (b *Baked) VersionOf(name string, text []byte) (Version, error) {
	g, err := b.build(text)
	return Version{name, g, text}, err
}

// A Revision is a gameplay that was published in a folder.
type Revision struct {
	Number int
	Hash   string
	Text   []byte
}

// Revisions returns those that can be read, the oldest first.
func (f Folder) Revisions() (all []Revision) {
	for _, name := range f.revisions() {
		number, hash, ok := parseRevision(name)
		if text, err := fs.ReadFile(f.FS(), name); ok && err == nil {
			all = append(all, Revision{number, hash, text})
		}
	}
	return all
}
