package sheet

import (
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

func encodedCard(t *testing.T, e encoding.Encoding, text string) string {
	t.Helper()
	data, err := e.NewEncoder().String("Name;Text\r\nImp;" + text + "\r\n")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestUnicodeForms(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
	} {
		expect(t, encodedCard(t, e, "Épée 火 🐉"), Options{}, "1 Imp{Text=Épée 火 🐉}", "")
	}
}

func TestCodePagesAreGuessed(t *testing.T) {
	western := []string{"Épée à deux mains", "Größe für Zwerge", "Poção de dragão", "El niño está aquí", "Café", "Drakens öga slår"}
	typeset := []string{"It’s “mine” – go…", "don’t"}
	for name, texts := range map[string][]string{
		"windows-1252": append(typeset, western...),
		"macintosh":    append(typeset[:1:1], western...),
		"cp850":        western,
		"windows-1250": {"Żółty smok połyka księcia"},
		"windows-1251": {"Огненный шар наносит урон"},
		"shift_jis":    {"火のドラゴンをひく"},
		"gbk":          {"对目标生物造成三点伤害"},
		"euc-kr":       {"카드를 한 장 뽑습니다"},
	} {
		for _, text := range texts {
			t.Run(name, func(t *testing.T) {
				data := encodedCard(t, encodingNamed(name), text)
				expect(t, data, Options{}, "1 Imp{Text="+text+"}", "--encoding")
				expect(t, data, Options{Encoding: name}, "1 Imp{Text="+text+"}", "")
			})
		}
	}
}

func TestMixedAndWrongEncodings(t *testing.T) {
	expect(t, "Name,Text\nÉpée,a\nCaf\xe9,b\n", Options{}, "1 Épée{Text=a}; 1 Café{Text=b}", "line 3")
	expectFault(t, "Name,Text\nCaf\xe9,b\n", Options{Encoding: "utf-8"}, "line 2", "--encoding")
}
