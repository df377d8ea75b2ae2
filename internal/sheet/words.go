package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Headers that mean something, as keys. Order is preference.
var (
	nameWords = keys(`name cardname title cardtitle names nom nombre nome naam namn navn nimi nazwa název név
		kartenname nomdelacarte nomcarte nombredelacarta nomedacarta titre título titolo titel tytuł
		название имя назва 名前 名称 名稱 カード名 卡名 이름 card carta carte karte kaart karta карта`)
	copiesWords = keys(`copies count qty quantity duplication duplicates cardcount cardqty cardquantity copycount
		numcopies numberofcopies noofcopies ofcopies numberofcards numcards ofcards indeck deckcount numberindeck qtyindeck
		qnty qnt quant qté quantité exemplaires cantidad copias quantidade qtd qtde quantità copie
		anzahl menge stück aantal antal ilość počet количество колво 枚数 数量 수량`)
	// These are copies in some files and a number on the card in others.
	likelyCopiesWords   = keys(`amount amt frequency freq repeat`)
	possibleCopiesWords = keys(`# number num no nb nr n x copy nombre`)
	fieldWords          = keys(`id cardid type cardtype subtype kind category class faction group set deck suit rank
		rarity tier level colour color cost mana price value points vp power toughness attack atk defence defense def
		health hp damage dmg strength speed range text cardtext rules rulestext effect effects ability abilities
		description desc flavour flavor flavourtext flavortext keywords tags traits notes image img art artwork icon
		picture artist back typ tipo coût coste costo custo kosten texte texto testo effet efecto efeito effetto
		effekt beschreibung descripción descrição descrizione imagen imagem immagine bild arte valeur valor wert`)
	totalWords = keys(`total totals subtotal grandtotal totalcards cardstotal totalcount totalcopies sum
		summe gesamt totaal totale totaux totales suma soma razem итого всего 合計 合计`)
)

func keys(words string) []string {
	list := strings.Fields(words)
	for i, word := range list {
		list[i] = key(word)
	}
	return list
}

// key folds a header so that case, accents, spaces and punctuation do not count.
func key(header string) string {
	folded := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(header))
	if folded == "" {
		return strings.TrimSpace(header)
	}
	return folded
}

// A vocabulary holds the keys of likely headers: true for those of names.
type vocabulary map[string]bool

func newVocabulary(o Options) vocabulary {
	v := vocabulary{}
	for _, word := range slices.Concat(copiesWords, likelyCopiesWords, fieldWords, o.Known) {
		v[key(word)] = false
	}
	// A flag's value may be a column's letter or number, which is no header.
	given := func(column string, isName bool) {
		if k := key(column); len(k) > 2 && !isNumber(column) {
			v[k] = v[k] || isName
		}
	}
	for from, to := range o.Rename {
		given(from, key(to) == "name")
	}
	given(o.NameColumn, true)
	if !strings.EqualFold(o.CopiesColumn, "none") {
		given(o.CopiesColumn, false)
	}
	for _, word := range nameWords {
		v[word] = true
	}
	return v
}

// A look sums up how much a row resembles a header.
type look struct {
	filled int
	known  int // cells in the vocabulary
	names  int // of those, headers of names
	values int // cells that look like data
	// plainName is set by the word "name", which unlike "title" is never a card's type.
	plainName bool
}

func (v vocabulary) look(cells []string) look {
	var l look
	for _, text := range cells {
		if text == "" {
			continue
		}
		l.filled++
		if isValue(text) {
			l.values++
		} else if isName, ok := v[key(text)]; ok {
			l.known++
			if isName {
				l.names++
				l.plainName = l.plainName || key(text) == "name"
			}
		}
	}
	return l
}

// labels reports whether the row is plainly a header. Some do have numbers in
// them, such as a column for each level.
func (l look) labels() bool {
	if l.names > 0 && l.known > 1 {
		return l.values < 2*l.known || l.plainName
	}
	return l.filled > 1 && (l.names > 0 || l.known > 1) && (l.values < l.known || l.plainName && l.filled > 2)
}

var fileName = regexp.MustCompile(`(?i)\.(png|jpe?g|svg|webp|gif|bmp|tiff?|psd|pdf)$|^https?://`)

// isValue reports whether text is a number, a file or prose: no header, at least.
func isValue(text string) bool {
	if utf8.RuneCountInString(text) > 60 {
		return true
	}
	if !hasLetter(text) {
		return strings.ContainsFunc(text, unicode.IsDigit)
	}
	return strings.HasSuffix(text, ".") && strings.Count(text, " ") > 1 || isFile(text)
}

func isFile(text string) bool { return strings.Contains(text, ".") && fileName.MatchString(text) }

func hasLetter(text string) bool { return strings.ContainsFunc(text, unicode.IsLetter) }
