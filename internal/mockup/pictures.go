package mockup

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/deckwright/deckwright/art"
	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/internal/picture"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/pack"
)

// pictures are the designer's own, from beside the spreadsheet.
type pictures struct {
	folder  string
	files   map[string][]byte // by their names in the pack
	found   map[string]string // those names, by the cell's text; "" for one that cannot be used
	missing []sheet.Cell
	refused []sheet.Problem
}

func slashed(file string) string { return strings.ReplaceAll(file, `\`, "/") }

// picture returns the first of a card's images that can be used, or else draws one.
func (p *pictures) picture(name string, tags []string, images []sheet.Cell, colour string) *pack.Art {
	hints := []string{name}
	for _, cell := range images {
		if !isPicture(cell.Text) {
			hints = append(hints, cell.Text)
		} else if file := p.load(cell); file != "" {
			return &pack.Art{File: file}
		}
	}
	return &pack.Art{Recipe: art.Recipe{Seed: name, Figure: figureFor(append(hints, tags...)), Colours: []string{colour}}}
}

func (p *pictures) load(cell sheet.Cell) string {
	if name, tried := p.found[cell.Text]; tried {
		return name
	}
	p.found[cell.Text] = ""
	file := filepath.FromSlash(slashed(cell.Text))
	if !filepath.IsAbs(file) {
		file = filepath.Join(p.folder, file)
	}
	switch info, err := read(file); {
	case errors.Is(err, fs.ErrNotExist):
		p.missing = append(p.missing, cell)
	case err != nil:
		p.refused = append(p.refused, sheet.Problem{Place: cell.Place, Message: fmt.Sprintf("%s was left out: %v", cell.Text, err)})
	default:
		name := packfile.FileName(info.Data, info.Ext)
		p.files[name], p.found[cell.Text] = info.Data, name
	}
	return p.found[cell.Text]
}

func read(file string) (picture.Info, error) {
	if info, err := os.Stat(file); err != nil {
		return picture.Info{}, err
	} else if !info.Mode().IsRegular() || info.Size() > picture.MaxBytes {
		return picture.Info{}, fmt.Errorf("it is not a file of %d MiB or less", picture.MaxBytes>>20)
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return picture.Info{}, err
	}
	return picture.Check(data)
}

func (p *pictures) problems() []sheet.Problem {
	if len(p.missing) == 0 {
		return p.refused
	}
	first := p.missing[0]
	message := first.Text + " is not beside the spreadsheet, so a picture was drawn"
	if more := len(p.missing) - 1; more > 0 {
		message += fmt.Sprintf(", as for %d more", more)
	}
	return append(p.refused, sheet.Problem{Place: first.Place, Message: message})
}

// figures are those of the art kit, by their names and by other words for them.
var figures = sync.OnceValue(func() map[string]string {
	byWord := map[string]string{}
	for figure, others := range map[string]string{
		"boat": "ship sail sailboat ferry galleon raft", "hound": "dog", "vermin": "rat molerat mouse", "drake": "dragon bat wyvern",
		"serpent": "snake viper", "fungus": "mushroom lichen moss toadstool", "bloom": "flower rose herb petal", "bramble": "thorn vine barbed trap root",
		"priest": "druid cleric monk healer", "hood": "wizard mage witch warlock necromancer", "rogue": "thief bandit ranger pirate assassin",
		"brute": "berserker troll ogre giant orc goblin", "knight": "paladin juggernaut warrior hero", "soldier": "guard adventurer",
		"worker": "miner smith farmer", "wraith": "ghost spirit", "gaunt": "zombie ghoul vampire", "fiend": "demon devil devourer",
		"golem": "statue", "skull": "skeleton bone death", "book": "grimoire tome", "axe": "waraxe pickaxe", "bow": "longbow",
		"flask": "potion elixir vial", "fireball": "fire flame inferno ember", "coin": "gold fortune treasure", "shard": "crystal gem ice",
		"well": "spring fountain", "lady": "queen princess", "tower": "castle fort", "tree": "oak wood bark", "raven": "crow bird feather",
	} {
		for word := range strings.FieldsSeq(others) {
			byWord[word] = figure
		}
	}
	for _, figure := range art.Parts()["figure"] {
		byWord[figure] = figure
	}
	return byWord
})

// figureFor draws what a card's words name, the last first: a Wolf Knight is a
// knight. Where they name nothing, an emblem misleads less than a guess.
func figureFor(hints []string) string {
	for _, hint := range hints {
		for _, word := range slices.Backward(words(hint)) {
			if figure := cmp.Or(figures()[word], figures()[strings.TrimSuffix(word, "s")]); figure != "" {
				return figure
			}
		}
	}
	return "none"
}
