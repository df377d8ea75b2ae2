package studio

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/deckwright/deckwright/internal/finding"
)

// A Finding is a gate's, placed at a card's field where it is about one.
type Finding struct {
	Gate    string `json:"gate"`
	Code    string `json:"code"`
	Message string `json:"message"`
	Card    string `json:"card,omitempty"`
	Path    string `json:"path,omitempty"`  // within the card, such as abilities/0/draw
	Place   string `json:"place,omitempty"` // in a file, if it is about no card
}

// Findings are the error for content that does not bake.
type Findings []Finding

func (fs Findings) Error() string {
	lines := make([]string, len(fs))
	for i, f := range fs {
		lines[i] = strings.TrimSpace(f.Place+f.Card+" "+f.Path) + ": " + f.Message
	}
	return strings.Join(lines, "\n")
}

// Of returns those about one card.
func (fs Findings) Of(card string) (own Findings) {
	for _, f := range fs {
		if f.Card == card {
			own = append(own, f)
		}
	}
	return own
}

// cardMark starts the cell of a place in a card, to tell it from one in a spreadsheet.
const cardMark = "card "

func (g *Game) placed(list finding.List) (findings Findings) {
	for _, f := range list {
		placed := Finding{Gate: f.Gate, Code: f.Code, Message: f.Message}
		if placed.Gate == "" {
			placed.Gate = "bake"
		}
		if path, ok := strings.CutPrefix(f.Cell, cardMark); ok {
			placed.Card, placed.Path, _ = strings.Cut(path, "/")
		} else {
			placed.Place = strings.TrimPrefix(f.Place.String(), g.Folder.Path+string(filepath.Separator))
		}
		findings = append(findings, placed)
	}
	return findings
}

// explained turns baking's error into [Findings], and leaves any other as it is.
func (g *Game) explained(err error) error {
	if list, ok := errors.AsType[finding.List](err); ok {
		return g.placed(list)
	}
	return err
}
