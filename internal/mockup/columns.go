package mockup

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/deckwright/deckwright/internal/sheet"
)

// A role is the part of a card that a column fills.
type role int

const (
	detail  role = iota // in the text, after its header
	hidden              // the designer's own
	rules               // in the text
	flavour             // in italics
	cost                // in the corner
	stat                // along the foot
	tag                 // on the ribbon
	image               // a picture's file, or a word for one
)

var idHeaders = []string{"id", "cardid", "uid", "guid"}

var roleByHeader = func() map[string]role {
	roles := map[string]role{}
	for r, headers := range map[role]string{
		hidden: strings.Join(idHeaders, " ") + " notes note comment comments remarks back cardback template",
		rules: "text cardtext rules rulestext rule effect effects ability abilities specialability action body description desc keywords " +
			"texte texto testo effet efecto efeito effetto effekt beschreibung descripcion descricao descrizione",
		flavour: "flavour flavor flavourtext flavortext lore quote",
		cost:    "cost mana manacost price energy cout coste costo custo kosten",
		tag:     "group faction suit colour color element class realm tribe type cardtype subtype kind category rarity typ tipo",
		image:   "image img art artwork icon picture illustration imagen imagem immagine bild arte",
	} {
		for header := range strings.FieldsSeq(headers) {
			roles[header] = r
		}
	}
	return roles
}()

// words returns a text's words, without case or accents.
func words(text string) []string {
	bare := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
	return strings.FieldsFunc(bare, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func headerOf(cell sheet.Cell) string { return strings.Join(words(cell.Header), "") }

// The most letters that fit in each place.
const cornerRoom, labelRoom, statRoom, ribbonRoom = 2, 10, 5, 30

func fits(text string, room int) bool { return utf8.RuneCountInString(text) <= room }

// roleOf goes by a cell's header, and then by what it holds. What would not fit its place is a detail.
func roleOf(cell sheet.Cell) role {
	r := roleByHeader[headerOf(cell)]
	n, err := strconv.Atoi(cell.Text)
	switch {
	case cell.Text == "" || strings.EqualFold(cell.Text, "false") && label(cell) != "":
		return hidden
	case r == hidden || r == rules || r == flavour || r == image:
		return r
	case isPicture(cell.Text):
		return image
	case r == cost && fits(cell.Text, cornerRoom):
		return cost
	case err == nil && strconv.Itoa(n) == cell.Text && fits(cell.Text, statRoom) && fits(label(cell), labelRoom):
		return stat
	case r == tag && err != nil:
		return tag
	}
	return detail
}

func isPicture(text string) bool {
	return slices.Contains([]string{".png", ".jpg", ".jpeg", ".webp", ".svg"}, strings.ToLower(path.Ext(text)))
}

// label returns a cell's header as words, or "" if it has only its column's letter.
func label(cell sheet.Cell) string {
	if strings.HasSuffix(cell.Place.String(), "column "+cell.Header) {
		return ""
	}
	return spoken(cell.Header)
}

// spoken turns power_delta into Power delta.
func spoken(text string) string {
	text = strings.Join(strings.Fields(strings.ReplaceAll(text, "_", " ")), " ")
	if first, size := utf8.DecodeRuneInString(text); size > 0 {
		return string(unicode.ToUpper(first)) + text[size:]
	}
	return ""
}
