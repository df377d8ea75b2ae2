package sheet

import (
	"math"
	"strings"
	"testing"
	"unicode/utf8"
)

func readAnything(t *testing.T, data string, o Options) {
	b, err := Read("", strings.NewReader(data), o)
	if err != nil {
		if strings.Contains(err.Error(), "runtime error") {
			t.Fatal(err)
		}
		return
	}
	for _, c := range b.Cards {
		if !utf8.ValidString(c.Name) || c.Copies < 0 || c.Copies > maxCopies || c.NameCell.Place.Row < 1 {
			t.Fatalf("got %+v", c)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, c := range layouts {
		f.Add(c.data, "", uint8(0))
	}
	f.Add("\xff\xfeN\x00,\x00\n\x00", "B", uint8(1))
	f.Add("Nom;Texte\nCaf\x82;\x85", "nom", uint8(2))
	f.Fuzz(func(t *testing.T, data, column string, flags uint8) {
		o := Options{HeaderRow: int(flags & 3), NoHeader: flags&4 != 0, NameColumn: column}
		if flags&8 != 0 {
			o.NameColumn, o.Rename = "", map[string]string{column: "-"}
		}
		readAnything(t, data, o)
	})
}

func FuzzWorksheet(f *testing.F) {
	f.Add(rawImp)
	f.Add(rawImp + `<row r="4"><c r="B4"><f>1</f><v>1.5</v></c></row><mergeCell ref="A2:A4"/>`)
	f.Add(`<row r="2"><c r="C2" t="inlineStr"><is><t>Imp</t></is></c></row>`)
	f.Fuzz(func(t *testing.T, sheet string) { readAnything(t, rawWorkbook(t, sheet), Options{}) })
}

func FuzzRoundTrip(f *testing.F) {
	f.Add("007", " '=a\r\n", "_x000D_\x01")
	f.Add("-3", "name", `"`)
	f.Fuzz(func(t *testing.T, a, b, c string) {
		if !utf8.ValidString(a+" "+b+" "+c) || len(a+b+c) > 4000 {
			return
		}
		for _, write := range writers {
			roundTrip(t, write, [][]string{{a, b, c, a}, {"", c, "", b}})
		}
	})
}

func FuzzNumber(f *testing.F) {
	for _, text := range []string{"2,5", "1 234.5", "−1e3", "1.234", "1'000"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if n, err := new(Book).Number(Cell{Text: text}); err == nil && (math.IsNaN(n) || math.IsInf(n, 0)) {
			t.Fatalf("got %v", n)
		}
	})
}
