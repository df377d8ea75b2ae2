// Package mockup makes presentable cards from a spreadsheet that has no rules
// behind it. It writes a pack, so they are drawn as any game's are.
package mockup

import (
	"cmp"
	_ "embed" // for the stylesheet
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/deckwright/deckwright/internal/packfile"
	"github.com/deckwright/deckwright/internal/sheet"
	"github.com/deckwright/deckwright/pack"
)

// Style goes with the packs that [Pack] makes.
//
//go:embed mockup.css
var Style string

// pointless is a whole number as some programs write one. 1.000 may be a thousand.
var pointless = regexp.MustCompile(`^(-?\d+)[.,]00?$`)

type table = map[string]any

// A maker gathers a pack, row by row.
type maker struct {
	pictures
	cards  []table
	looks  map[string]pack.Look
	frames map[string]pack.Frame
	terms  map[string]pack.Term
	words  map[string]string
	keys   map[string]string // of terms, by their words
	groups []string
}

// Pack returns the cards of a spreadsheet, which lies at a path, and what could not be used.
func Pack(file string, book *sheet.Book) (*pack.Pack, []sheet.Problem, error) {
	m := &maker{
		pictures: pictures{folder: filepath.Dir(file), files: map[string][]byte{}, found: map[string]string{}},
		looks:    map[string]pack.Look{}, frames: map[string]pack.Frame{},
		terms: map[string]pack.Term{}, words: map[string]string{}, keys: map[string]string{},
	}
	for i, row := range book.Cards {
		key := fmt.Sprint("row-", i+1)
		m.add(key, m.idOf(row, key), row)
	}
	title := cmp.Or(stem(filepath.ToSlash(file)), "Cards")
	text, err := packfile.Encode(table{"cards": m.cards}, table{"title": title, "looks": m.looks, "themes": m.themes(), "files": m.files})
	if err != nil {
		return nil, nil, err
	}
	p, err := pack.Decode(text)
	return p, m.problems(), err
}

// stem makes a name of a file's.
func stem(file string) string {
	return spoken(strings.ReplaceAll(strings.TrimSuffix(path.Base(file), path.Ext(file)), "-", " "))
}

// idOf is what a decklist may call a row besides its name: its own id, if no earlier row has that.
func (m *maker) idOf(row sheet.Card, key string) string {
	for _, cell := range row.Fields {
		id := strings.TrimSpace(cell.Text)
		_, taken := m.looks[id]
		if slices.Contains(idHeaders, headerOf(cell)) && id != "" && !taken && !strings.HasPrefix(id, "row-") {
			return id
		}
	}
	return key
}

func (m *maker) add(key, id string, row sheet.Card) {
	card := table{"id": id, "copies": row.Copies}
	look, frame := pack.Look{Name: strings.Join(strings.Fields(row.Name), " ")}, pack.Frame{}
	var lines, details, tags, flavours []string
	var images []sheet.Cell
	if isPicture(row.Name) {
		look.Name, images = stem(slashed(row.Name)), []sheet.Cell{row.NameCell}
	}
	for _, cell := range row.Fields {
		cell.Text = pointless.ReplaceAllString(strings.TrimSpace(cell.Text), "$1")
		switch r := roleOf(cell); {
		case r == hidden:
		case r == rules:
			for line := range strings.Lines(cell.Text) {
				lines = append(lines, literal(line))
			}
		case r == flavour:
			flavours = append(flavours, literal(cell.Text))
		case r == image:
			images = append(images, cell)
		case r == cost && look.Corner == "":
			look.Corner = cell.Text
		case r == stat && len(frame.Stats) < 4:
			field := fmt.Sprint("column-", cell.Place.Column, "-", m.term(label(cell)))
			card[field], frame.Stats = cell.Text, append(frame.Stats, field)
			m.terms[field] = pack.Term{Word: cmp.Or(label(cell), " ")}
		case r == tag && fits(strings.Join(tags, " · ")+cell.Text, ribbonRoom):
			tags = append(tags, spoken(cell.Text))
		default:
			details = append(details, m.detail(cell))
		}
	}
	// A banner has no flavour beside its rules, so that is a last line, which mockup.css sets in italics.
	kind := key
	if len(flavours) > 0 {
		kind += "-flavoured"
	}
	card["type"], card["abilities"] = kind, m.abilities(key, append(lines, strings.Join(details, "\u00a0· "), strings.Join(flavours, " ")))
	if len(tags) > 0 {
		card["tags"], frame.Tags = []string{m.term(strings.Join(tags, " · "))}, []string{"tags"}
	}
	group := m.group(row, tags)
	card["group"] = fmt.Sprint("hue-", group)
	look.Art = m.picture(look.Name, tags, images, hues[group].paint)
	m.cards, m.looks[id], m.frames[kind] = append(m.cards, card), look, frame
}

// group chooses a hue: by the first tag, or else by the table that the row is in.
func (m *maker) group(row sheet.Card, tags []string) int {
	kind := row.NameCell.Place.Sheet
	for _, cell := range row.Fields {
		kind += "," + cell.Header
	}
	if len(tags) > 0 {
		kind = strings.ToLower(tags[0])
	}
	if named := slices.IndexFunc(hues, func(h hue) bool { return slices.Contains(strings.Fields(h.names), kind) }); named >= 0 {
		return named
	}
	if !slices.Contains(m.groups, kind) {
		m.groups = append(m.groups, kind)
	}
	return slices.Index(m.groups, kind) % len(hues)
}

// term returns the key of a term with these words.
func (m *maker) term(word string) string {
	if m.keys[word] == "" {
		m.keys[word] = fmt.Sprint("term-", len(m.keys))
		m.terms[m.keys[word]] = pack.Term{Word: word}
	}
	return m.keys[word]
}

func (m *maker) detail(cell sheet.Cell) string {
	if label(cell) == "" {
		return literal(cell.Text)
	}
	term := "{" + m.term(label(cell)) + "}"
	if strings.EqualFold(cell.Text, "true") {
		return term
	}
	return term + "\u00a0" + literal(cell.Text)
}

// abilities words each line as an effect of its own, which is how a pack holds rules text.
func (m *maker) abilities(key string, lines []string) (abilities []table) {
	for i, line := range lines {
		if line != "" {
			kind := fmt.Sprint(key, "-", i)
			m.words["effect."+kind], abilities = line, append(abilities, table{kind: table{}})
		}
	}
	return abilities
}

// literal keeps a brace, as in {2}{R}, from opening a placeholder: it becomes a choice that always gives a brace.
func literal(text string) string {
	return strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "{", "{||{}")
}
