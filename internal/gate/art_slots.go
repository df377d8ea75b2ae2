package gate

import (
	"fmt"
	"maps"
	"slices"

	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/pack"
)

// A slot is a place for a picture in one theme: a card's art, or an icon.
type slot struct {
	theme *pack.Theme
	card  pack.Card
	name  string // of the picture in the pack, or "" if there is none
	*examined

	ink, icon, recipe bool
	fresh             bool // no earlier theme has this picture on this card

	at          finding.Place
	quote, what string
}

// slots lists every slot, theme by theme.
func (j *artJudge) slots() (slots []slot) {
	written := map[string]*source.Node{}
	for _, card := range j.Baked.Cards {
		written[card.Node.Nearest("id").Text] = card.Node
	}
	for _, t := range j.Edition.Pack.Themes() {
		lineage := j.themeLineage(t.ID)
		for _, card := range j.Edition.Pack.Cards() {
			n := firstAt(lineage, "cards", card.ID, "art")
			if n == nil {
				n = written[card.ID].Nearest("art")
			}
			if art := t.Look(card.ID).Art; art != nil || j.brief.Wants(card) {
				slots = append(slots, cardSlot(t, card, art, n))
			}
		}
		for _, name := range slices.Sorted(maps.Keys(t.Icons)) {
			if n := firstAt(lineage, "icons", name); n != nil {
				slots = append(slots, slot{
					theme: t, name: t.Icons[name], ink: true, icon: true, at: n.At, quote: n.Text, what: fmt.Sprintf("%s (the icon %s)", n.Text, name),
				})
			}
		}
	}
	return slots
}

func cardSlot(t *pack.Theme, card pack.Card, art *pack.Art, written *source.Node) slot {
	s := slot{theme: t, card: card, at: written.At, quote: card.ID, what: "the picture of " + card.ID}
	if art != nil {
		s.name, s.ink, s.recipe = art.Name(), art.Ink, art.File == ""
	}
	if art != nil && art.File != "" {
		s.quote = written.Nearest("file").Text
		s.what = fmt.Sprintf("%s (on %s)", s.quote, card.ID)
	}
	return s
}

// firstAt returns the value at a path of keys in the first file to have one, or nil.
func firstAt(files []*source.Node, path ...string) *source.Node {
	for _, file := range files {
		if n := follow(file, path...); n != nil && n.Kind != source.Empty {
			return n
		}
	}
	return nil
}
