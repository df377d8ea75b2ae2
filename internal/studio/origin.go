package studio

import (
	"crypto/sha256"
	"io/fs"
	"os"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/bake"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// An origin is a game's content folder as it was read. Publications and drafts lie over it.
type origin struct {
	source *bake.Source
	baked  *bake.Baked // nil if it does not bake
	cards  []Card      // one for each of the source's
	byID   map[string]Card
}

func (g *Game) readOrigin() (*origin, error) {
	s, err := bake.Read(g.Folder, []*pack.Spec{g.shipped.App.Spec})
	if err != nil {
		return nil, g.explained(err)
	}
	o := &origin{source: s, byID: map[string]Card{}}
	o.baked, _ = s.Compile() // a bench finds the faults again, with their fields
	for _, card := range cardsOf(s) {
		if o.cards = append(o.cards, card); o.byID[card.ID()] == nil {
			o.byID[card.ID()] = card
		}
	}
	return o, nil
}

// readShipped insists on the source of the very pack that the server was started with.
func (g *Game) readShipped() (*origin, error) {
	o, err := g.readOrigin()
	if err == nil && (o.baked == nil || lookOf(o.baked.Pack) != lookOf(g.shipped.Pack)) {
		return nil, dw.Errorf(Refused, "The source of %s is not that of the pack being served. Bake it, and start the server again.", g.Title)
	}
	return o, err
}

// lookOf names a whole pack.
func lookOf(p *pack.Pack) string { return p.GameplayHash + "-" + p.PresentationHash }

// with returns the source with other cards: in place of those with their ids, or after
// them all. It leaves out any that the list lacks.
func (o *origin) with(cards []Card) *bake.Source {
	s := o.source.Clone()
	wanted := make(map[string]Card, len(cards))
	for _, card := range cards {
		wanted[card.ID()] = card
	}
	all := s.Cards
	s.Cards = nil
	for i, written := range all {
		id := o.cards[i].ID()
		switch card := wanted[id]; {
		case id == "" || card.Equal(o.byID[id]):
			written.Node = withPaths(written.Node, cardMark+id)
		case card == nil:
			continue
		default:
			written.Node = card.node(written.Node.At)
		}
		s.Cards = append(s.Cards, written)
	}
	for _, card := range cards {
		if o.byID[card.ID()] == nil || card.ID() == "" {
			file := o.fileFor(card)
			s.AddCard(card.node(finding.Place{File: s.Folder.File(file)}), file)
		}
	}
	o.dress(s, cards)
	return s
}

func (c Card) node(at finding.Place) *source.Node {
	at.Cell = cardMark + strings.ReplaceAll(c.ID(), "/", "")
	return nodeOf(map[string]any(c.patched(map[string]any{LooksField: nil})), at)
}

// fileFor puts a new card with the last of those most like it.
func (o *origin) fileFor(card Card) string {
	file, best := bake.CardsDir+"/studio.yaml", 1
	for i, other := range o.cards {
		likeness := 0
		for field, weight := range map[string]int{"group": 2, "type": 1} {
			if card.Text(field) == other.Text(field) {
				likeness += weight
			}
		}
		if own := o.source.Cards[i].File; own != "" && likeness >= best && card["token"] == other["token"] {
			file, best = own, likeness
		}
	}
	return file
}

// stampOf changes whenever a file in some content folders does, but for the pack, which
// follows from them. Pictures are too large to read for it.
func stampOf(paths []string) string {
	var files []any
	for _, path := range paths {
		folder := os.DirFS(path)
		_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil: // reading the source says why
			case entry.IsDir() && name != "." && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			case entry.IsDir(), strings.HasPrefix(entry.Name(), "."):
			case strings.HasPrefix(name, bake.BakedDir+"/") && !strings.Contains(name, "/revisions/"):
			case strings.HasPrefix(name, "art/"):
				if info, err := fs.Stat(folder, name); err == nil {
					files = append(files, name, info.Size(), info.ModTime())
				}
			default:
				text, _ := fs.ReadFile(folder, name)
				files = append(files, name, sha256.Sum256(text))
			}
			return nil
		})
	}
	return digest(files...)
}
