package sheet

import (
	"archive/zip"
	"bytes"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func zipOf(t testing.TB, parts map[string]string) string {
	t.Helper()
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for name, text := range parts {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name})
		check(t, err)
		_, err = io.WriteString(w, text)
		check(t, err)
	}
	check(t, archive.Close())
	return out.String()
}

// rawWorkbook wraps the XML of one worksheet. Its shared strings are Name, Cost
// and Imp.
func rawWorkbook(t testing.TB, sheet string) string {
	return zipOf(t, map[string]string{
		"_rels/.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"><Relationship Id="r" ` +
			`Type="` + excelize.SourceRelationshipOfficeDocument + `" Target="xl/workbook.xml"/></Relationships>`,
		"xl/workbook.xml": `<workbook xmlns="` + excelize.NameSpaceSpreadSheet.Value + `" xmlns:r="` + excelize.SourceRelationship.Value +
			`"><sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">` +
			`<Relationship Id="a" Type="` + excelize.SourceRelationshipWorkSheet + `" Target="worksheets/sheet1.xml"/></Relationships>`,
		"xl/sharedStrings.xml": `<sst xmlns="` + excelize.NameSpaceSpreadSheet.Value +
			`"><si><t>Name</t></si><si><t>Cost</t></si><si><t>Imp</t></si></sst>`,
		"xl/worksheets/sheet1.xml": "<worksheet><sheetData>" + sheet + "</sheetData></worksheet>",
	})
}

const rawImp = `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row><row><c t="s"><v>2</v></c><c><v>1</v></c></row>`

func fill(t *testing.T, f *excelize.File, sheet string, rows ...[]any) {
	t.Helper()
	_, err := f.NewSheet(sheet)
	check(t, err)
	for i, r := range rows {
		ref, _ := excelize.CoordinatesToCellName(1, i+1)
		check(t, f.SetSheetRow(sheet, ref, &r))
	}
}

func saved(t *testing.T, f *excelize.File) string {
	t.Helper()
	out, err := f.WriteToBuffer()
	check(t, err)
	return out.String()
}

func TestWorksheets(t *testing.T) {
	f := excelize.NewFile()
	fill(t, f, "Notes", []any{"To do"}, []any{"Who", "What"}, []any{"Ada", "Draw the imp"})
	fill(t, f, "Imps", []any{"Name", "Qty", "Cost"}, []any{"Imp", 2, 1})
	fill(t, f, "Orcs", []any{"Cost", "Name"}, []any{3, "Orc"})
	fill(t, f, "Old", []any{"Name", "Cost"}, []any{"Elf", 9})
	check(t, f.SetSheetVisible("Old", false))
	data := saved(t, f)
	b := expect(t, data, Options{}, impAndOrc, `sheet "Notes": this sheet does not`)
	if got := b.Cards[1].NameCell.Place; got != (Place{"Orcs", 2, 2}) {
		t.Errorf("got %v", got)
	}
	expect(t, data, Options{}, impAndOrc, `sheet "Old": this sheet is hidden`)
	expect(t, data, Options{Sheet: "old"}, "1 Elf{Cost=9}", "")
	expect(t, data, Options{Sheet: "3"}, "2 Imp{Cost=1}", "")
	expectFault(t, data, Options{Sheet: "Elves"}, "--sheet", `"Orcs"`)
}

func TestNumberFormats(t *testing.T) {
	for _, c := range []struct {
		value        any
		format, want string
	}{
		{2.5, "0", "2.5"}, {1234, "#,##0.00", "1234"}, {-3, "0;(0)", "-3"}, {0.30000000000000004, "General", "0.3"},
		{7, "000", "007"}, {0.5, "0%", "50%"}, {45293, "d/m", "2/1"}, {true, "General", "TRUE"}, {"007", "@", "007"},
	} {
		f := excelize.NewFile()
		fill(t, f, "Sheet1", []any{"Name", "Cost"}, []any{"Imp", c.value})
		style, err := f.NewStyle(&excelize.Style{CustomNumFmt: &c.format})
		check(t, err)
		check(t, f.SetCellStyle("Sheet1", "B2", "B2", style))
		expect(t, saved(t, f), Options{}, "1 Imp{Cost="+c.want+"}", "")
	}
}

func TestStoredNumbersAreNeverAmbiguous(t *testing.T) {
	f := excelize.NewFile()
	fill(t, f, "Sheet1", []any{"Name", "Cost", "Atk"}, []any{"Imp", 1.234, "1.234"})
	b := expect(t, saved(t, f), Options{}, "1 Imp{Cost=1.234 Atk=1.234}", "")
	if n, err := b.Number(b.Cards[0].Fields[0]); n != 1.234 {
		t.Errorf("the number gave %v, %v", n, err)
	}
	if _, err := b.Number(b.Cards[0].Fields[1]); err == nil {
		t.Error("the text gave no error")
	}
}

func TestMergedCells(t *testing.T) {
	f := excelize.NewFile()
	fill(t, f, "Sheet1", []any{"Name", "Type"}, []any{"Small ones"}, []any{"Imp", "demon"}, []any{"Asp"})
	check(t, f.MergeCell("Sheet1", "A2", "B2"))
	check(t, f.MergeCell("Sheet1", "B3", "B4"))
	expect(t, saved(t, f), Options{}, "1 Imp{Type=demon}; 1 Asp{Type=demon}", "row 2:")
}

func TestOddWorkbooks(t *testing.T) {
	expect(t, rawWorkbook(t, rawImp+`<row r="1048576"><c r="XFD1048576" s="0"/></row>`), Options{}, "1 Imp{Cost=1}", "")
	expect(t, rawWorkbook(t, rawImp+`<row><c t="s"><v>2</v></c><c><f>B2</f></c></row>`), Options{},
		"1 Imp{Cost=1}; 1 Imp{Cost=}", `sheet "S", row 3, column B: this formula`)
	expectFault(t, rawWorkbook(t, rawImp+`<row><c>`), Options{}, "damaged")
}

func TestLimits(t *testing.T) {
	var bomb bytes.Buffer
	archive := zip.NewWriter(&bomb)
	_, err := archive.CreateRaw(&zip.FileHeader{Name: "xl/workbook.xml", UncompressedSize64: maxUnpackedBytes + 1})
	check(t, err)
	check(t, archive.Close())
	for _, c := range []struct{ data, want string }{
		{bomb.String(), "128 MiB unpacked"},
		{strings.Repeat("a", maxFileBytes+1), "32 MiB"},
		{"Name,Cost" + strings.Repeat("\n", maxRows) + "Imp,1", "100000 rows"},
		{"Name" + strings.Repeat(",a", maxColumns), "256 columns"},
		{"Name,Text\nImp," + strings.Repeat("a", maxCellLength+1), "row 2, column B: a cell is over the limit of 32767"},
		{"Name,Text\nImp" + strings.Repeat(",", maxRowBytes), "1 MiB"},
		{"Name,Cost" + strings.Repeat(",a", 250) + strings.Repeat("\nImp,1", 8000), "2000000 cells"},
		{rawWorkbook(t, rawImp+`<row r="1048576"><c r="A1048576"><v>1</v></c></row>`), "row 1048576, column A"},
		{rawWorkbook(t, `<row><c r="B1" t="str"><v>`+strings.Repeat("a", maxCellLength)+`</v></c></row>`+
			strings.Repeat(`<row><c><v>1</v></c></row>`, 2100)+`<mergeCell ref="B1:B3000"/>`), "64 MiB of text"},
		{rawWorkbook(t, rawImp+`<row r="3"><c r="XFD3"><v>1</v></c></row>`), "256 columns"},
	} {
		expectFault(t, c.data, Options{}, c.want)
	}
}
