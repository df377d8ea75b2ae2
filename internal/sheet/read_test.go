package sheet

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

// summary gives cards as "2 Imp{Cost=1}; 1 Orc{Cost=3}".
func summary(b *Book) string {
	var cards []string
	for _, c := range b.Cards {
		var fields []string
		for _, f := range c.Fields {
			fields = append(fields, f.Header+"="+f.Text)
		}
		cards = append(cards, fmt.Sprintf("%d %s{%s}", c.Copies, c.Name, strings.Join(fields, " ")))
	}
	return strings.Join(cards, "; ")
}

// expect checks the cards, and that the warnings mention warning or are absent.
func expect(t *testing.T, data string, o Options, want, warning string) *Book {
	t.Helper()
	b, err := Read("cards", strings.NewReader(data), o)
	if err != nil {
		t.Fatal(err)
	}
	if got := summary(b); got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
	if got := Problems(b.Warnings).Error(); !strings.Contains(got, warning) || warning == "" && got != "" {
		t.Errorf("warnings are %q, want %q", got, warning)
	}
	return b
}

func expectFault(t *testing.T, data string, o Options, want ...string) {
	t.Helper()
	_, err := Read("cards", strings.NewReader(data), o)
	if _, ok := errors.AsType[Problems](err); !ok {
		t.Fatalf("got %v, want Problems", err)
	}
	for _, w := range want {
		if !strings.Contains(err.Error(), w) {
			t.Errorf("got %q, want %q in it", err, w)
		}
	}
}

const impAndOrc = "2 Imp{Cost=1}; 1 Orc{Cost=3}"

var layouts = []struct{ name, data, want, warning string }{
	{"plain", "Name,Qty,Cost\nImp,2,1\nOrc,,3\n", impAndOrc, ""},
	{"semicolons and CRLF", "\ufeffQTY;name ;Cost\r\n2;Imp;1\r\n1;Orc;3", impAndOrc, ""},
	{"tabs and CR", "Name\tCopies\tCost\rImp\t2x\t1\rOrc\t1.0\t3\r", impAndOrc, ""},
	{"markdown", "| Name | Qty | Cost |\n|---|---|---|\n| Imp | 2 | 1 |\n| Orc | 1 | 3 |\n", impAndOrc, ""},
	{"sep line", "sep=:\nName:Qty:Cost\nImp:2:1\nOrc:1:3\n", impAndOrc, ""},
	{"title and margins", ",My deck\n,,,\n,Name,,Qty,Cost,\n,Imp,,2,1,\n\n,Orc,,1,3,\n,,,\n", impAndOrc, ""},
	{"quoted title", "\ufeff\"My deck\"\n\"Name\",\"Qty\",\"Cost\"\nImp,2,1\nOrc,1,3\n", impAndOrc, ""},
	{"title with commas", "Imps, orcs, and more\nName;Qty;Cost\nImp;2;1\nOrc;1;3\n", impAndOrc, ""},
	{"details above", "Title,My deck\nAuthor,Ada\nName,Qty,Cost\nImp,2,1\nOrc,1,3\n", impAndOrc, "row 1:"},
	{"grouped header", "Card,Stats,\nName,Qty,Cost\nImp,2,1\nOrc,1,3\n", impAndOrc, "--header-row"},
	{"units", "Name,Qty,Cost\n-,,(gold)\nImp,2,1\nOrc,1,3\n", impAndOrc, "units"},
	{"totals", "Name,Qty,Cost\nImp,2,1\nOrc,1,3\nTotal:,3,4\n", impAndOrc, "row 4:"},
	{"bare totals", "Name,Qty,Cost\nImp,2,1\nOrc,1,3\n,3,4\n", impAndOrc, "row 4, column A"},
	{"footer", "Name,Qty,Cost\nImp,2,1\nOrc,1,3\n\nDraft 4\nAuthor:,Ada\n", impAndOrc, "row 5:"},
	{"footer in two cells", "Name,Qty,Cost\nImp,2,1\nOrc,1,3\n\nExported,by Ada\n", impAndOrc, "row 5:"},
	{"hash header", "# of cards,Name\n2,Imp\n", "2 Imp{}", ""},
	{"header or card", "Title,Type\nImp,a\nName,Text\nOrc,b\n", "1 Imp{Type=a}; 1 Orc{Text=b}", "row 3:"},
	{"section heading", "Name,Qty,Cost\nImp,2,1\n\nBig ones\nOrc,1,3\n", impAndOrc, "row 4:"},
	{"repeated header", "Name,Qty,Cost\nImp,2,1\nName,Qty,Cost\nOrc,1,3\n", impAndOrc, ""},
	{"foreign", "Nom;Quantité;Coût\nImp;2;1,5\n", "2 Imp{Coût=1,5}", ""},
	{"stacked", "Heroes\nName,Atk\nAda,1\n\nTraps\n\nEffect,Title,Qty\nOuch,Pit,2\n", "1 Ada{Atk=1}; 2 Pit{Effect=Ouch}", ""},
	{"stacked tightly", "Name,Atk\nAda,1\nTraps\nName,Effect\nPit,Ouch\n", "1 Ada{Atk=1}; 1 Pit{Effect=Ouch}", "row 3:"},
	{"stacked by kind", "Hero,Atk\nAda,1\n\nTrap,Effect\nPit,Ouch\n", "1 Ada{Atk=1}; 1 Pit{Effect=Ouch}", "row 4:"},
	{"header words as values", "Name,Type,Text\nJab,Attack,Hit\n\nPower,Attack,Damage\nDuke,Title,Rule\n",
		"1 Jab{Type=Attack Text=Hit}; 1 Power{Type=Attack Text=Damage}; 1 Duke{Type=Title Text=Rule}", ""},
	{"words among numbers", "Name,Atk,Def\nAda,1,1\n\nBlob,any,any\nCat,2,2\n",
		"1 Ada{Atk=1 Def=1}; 1 Blob{Atk=any Def=any}; 1 Cat{Atk=2 Def=2}", ""},
	{"numbered headers", "Name,1,2\nAda,5,6\n", "1 Ada{1=5 2=6}", ""},
	{"sparse card", "Name,Cost,Text\nImp,1,a\nTotal War\nOrc,3,b\n",
		"1 Imp{Cost=1 Text=a}; 1 Total War{Cost= Text=}; 1 Orc{Cost=3 Text=b}", "row 3:"},
	{"no header", "Imp,1\nOrc,3\n", "1 Imp{B=1}; 1 Orc{B=3}", "--header-row"},
	{"no header or numbers", "Imp,demon\nOrc,beast\nAsp,demon\n", "1 Imp{B=demon}; 1 Orc{B=beast}; 1 Asp{B=demon}", "--header-row"},
	{"unknown header", "Beast,Home\nImp,Pit\nOrc,Hill\n", "1 Imp{Home=Pit}; 1 Orc{Home=Hill}", "--no-header"},
	{"one column", "Name\nImp\nOrc, the Bold\nAsp\n", "1 Imp{}; 1 Orc, the Bold{}; 1 Asp{}", "--separator"},
	{"two separators", "Imp;1,5\nOrc;2,5\n", "1 Imp{B=1,5}; 1 Orc{B=2,5}", "--separator"},
	{"constant column", "Note,Art\nok,a.png\nok,b.png\nok,c.png\nok,d.png\n",
		"1 a.png{Note=ok}; 1 b.png{Note=ok}; 1 c.png{Note=ok}; 1 d.png{Note=ok}", "--name-column"},
	{"serial card", "Card,Spell name\n1,Zap\n2,Pow\n", "1 Zap{Card=1}; 1 Pow{Card=2}", "--name-column"},
	{"amount", "Name,Amount\nImp,2\n", "2 Imp{}", "--copies-column none"},
	{"number", "Name,#\nImp,2\nOrc,2\n", "1 Imp{#=2}; 1 Orc{#=2}", "--copies-column B"},
	{"multi-line", "Name,Text\r\nImp,\"a\r\n\r\nb\"\r\n", "1 Imp{Text=a\n\nb}", ""},
	{"stray quotes", "Name,Text\nImp,\"Run!\" he said\n6\" Orc, \"a, \"\"b\"\"\"\n", `1 Imp{Text="Run!" he said}; 1 6" Orc{Text=a, "b"}`, ""},
	{"unquoted comma", "Name,Text\nImp,a,b\n", "1 Imp{Text=a C=b}", "row 2, column C"},
	{"twin headers", "Name,Tag,Tag\nImp,a,b\n", "1 Imp{Tag=a Tag 2=b}", "--map"},
	{"broken formula", "Name,Cost\nImp,#REF!\n", "1 Imp{Cost=#REF!}", "row 2, column B"},
	{"apostrophes", "Name,Text\n'Tis,'=1\n", "1 'Tis{Text==1}", ""},
	{"loose accents", "Name,Text\n E\u0301pe\u0301e ,a\x00\n", "1 Épée{Text=a}", ""},
}

func TestLayouts(t *testing.T) {
	for _, c := range layouts {
		t.Run(c.name, func(t *testing.T) { expect(t, c.data, Options{}, c.want, c.warning) })
	}
}

func TestOptions(t *testing.T) {
	for name, c := range map[string]struct {
		data string
		o    Options
		want string
	}{
		"columns":    {"Beast,Many,Cost\nImp,2,1\nOrc,1,3", Options{NameColumn: "BEAST", CopiesColumn: "b"}, impAndOrc},
		"no copies":  {"Name,Count\nImp,lots", Options{CopiesColumn: "none"}, "1 Imp{Count=lots}"},
		"no header":  {"Name,Cost", Options{NoHeader: true, NameColumn: "1"}, "1 Name{B=Cost}"},
		"header row": {"Name,Type\n\nName,Cost\nImp,1", Options{HeaderRow: 3}, "1 Imp{Cost=1}"},
		"separator":  {"Name~Cost\nImp~1,2", Options{Separator: "~"}, "1 Imp{Cost=1,2}"},
		"rename": {"Beast,Many,Gold,Notes\nImp,2,1,a\nOrc,1,3,b",
			Options{Rename: map[string]string{"beast": "name", "B": "copies", "GOLD": "Cost", "notes": "-"}}, impAndOrc},
	} {
		t.Run(name, func(t *testing.T) { expect(t, c.data, c.o, c.want, "") })
	}
}

func TestKnownFieldsFindTheHeader(t *testing.T) {
	expect(t, "a,b\nName,Zeal\nImp,1", Options{Known: []string{"zeal"}}, "1 Imp{Zeal=1}", "row 1:")
}

func TestPlacesCountRowsAsASpreadsheetDoes(t *testing.T) {
	b := expect(t, "sep=,\n\nName,Text\nImp,\"a\nb\"\n\nOrc,c\n", Options{}, "1 Imp{Text=a\nb}; 1 Orc{Text=c}", "")
	if got := b.Cards[1].Fields[0].Place; got != (Place{Row: 5, Column: 2}) {
		t.Errorf("got %v", got)
	}
	if got := (Problem{Place{"Heroes", 4, 28}, "no"}).Error(); got != `sheet "Heroes", row 4, column AB: no` {
		t.Errorf("got %s", got)
	}
}

func TestFaults(t *testing.T) {
	expectFault(t, "Name,Qty\nA,many\nB,1.5\nC,-1\nD,10001\n", Options{},
		`row 2, column B: "many"`, "row 3, column B", "row 4, column B", "limit of 10000 copies")
	expectFault(t, "Name,Qty\nA,1.000\n", Options{}, "row 2, column B", "--decimal")
	expectFault(t, "Name,Text\nA,\"cut\nB,b\n", Options{}, "row 2, column B", "not closed")
	expectFault(t, "Name,Text\nA,\"say \"\"hi\"\" and", Options{}, "not closed")
	expectFault(t, "Name,Atk,,Name,Def\nA,1,,B,2\n", Options{}, "row 1, column D", "--name-column")
	expectFault(t, "Name,Cost\nA,1\n", Options{NameColumn: "Label", CopiesColumn: "9", Rename: map[string]string{"gold": "x"}},
		`--name-column: there is no column "Label" among "Name", "Cost"`, "--copies-column", "--map")
	expectFault(t, "", Options{Separator: "ab", Encoding: "x", Decimal: "x", HeaderRow: 1, NoHeader: true},
		"--separator", "--encoding", "--decimal", "--no-header")
	expectFault(t, "Name,Cost\nA,1\n", Options{HeaderRow: 9}, "--header-row")
	expectFault(t, "Name,Cost\n", Options{}, "no cards")
	expectFault(t, "", Options{}, "no cards")
}

func TestOtherFormatsAreNamed(t *testing.T) {
	for data, want := range map[string]string{
		"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1":                     ".xls",
		zipOf(t, map[string]string{"content.xml": ""}):         ".ods",
		zipOf(t, map[string]string{"Index/Document.iwa": ""}):  ".numbers",
		"PK\x03\x04 cut short":                                 "damaged",
		strings.Repeat("\x01\x02\xfe\x07 junk\x90\x03,\n", 20): "binary",
		"<!DOCTYPE html><p>Sign in":                            "web page",
		`[{"name":"Imp"}]`:                                     "JSON",
	} {
		expectFault(t, data, Options{}, want)
	}
}
