package sheet

import (
	"bytes"
	"encoding/csv"
	"io"
	"math/rand"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/quick"

	"github.com/google/go-cmp/cmp"
	"github.com/xuri/excelize/v2"
)

type writer func(io.Writer, []string, [][]string) error

var (
	writers      = map[string]writer{"csv": WriteCSV, "xlsx": WriteXLSX}
	exportHeader = []string{"id", "name", "type", "text"}
)

func written(t testing.TB, write writer, header []string, rows [][]string) []byte {
	t.Helper()
	var out bytes.Buffer
	check(t, write(&out, header, rows))
	return out.Bytes()
}

func roundTrip(t *testing.T, write writer, rows [][]string) {
	t.Helper()
	b, err := Read("", bytes.NewReader(written(t, write, exportHeader, rows)), Options{})
	check(t, err)
	var got, want [][]string
	for _, c := range b.Cards {
		got = append(got, []string{c.Fields[0].Text, c.NameCell.Text, c.Fields[1].Text, c.Fields[2].Text})
	}
	for _, r := range rows {
		if strings.Join(r, "") != "" {
			want = append(want, r)
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatal(diff)
	}
}

// awkwardRows mixes the text that spreadsheets and our own guesses trip over.
func awkwardRows(seed int64) [][]string {
	pieces := []string{"=", "+", "-", "@", "'", `"`, " ", "\t", "\n", "\r", "\r\n", ",", ";", "0", "3", ".", "1.50", "e\u0301", "火🐉",
		"name", "Total", "SUM(A1)", "_x000D_", "_x005F_", "_x0041", "_", "\x00", "\x1b", "\ufeff", "\uffff", "\ufffd", "<b>&", "TRUE"}
	random := rand.New(rand.NewSource(seed))
	rows := [][]string{exportHeader, {"", "Heroes", "", ""}, {"", "Total", "3", ""}, {"only-id", "", "", ""}}
	for range 30 {
		r := make([]string, len(exportHeader))
		for i := range r {
			for range random.Intn(4) {
				r[i] += pieces[random.Intn(len(pieces))]
			}
		}
		rows = append(rows, r)
	}
	random.Shuffle(len(rows), func(i, j int) { rows[i], rows[j] = rows[j], rows[i] })
	return rows
}

func forAwkwardRows(t *testing.T, test func([][]string)) {
	t.Helper()
	check(t, quick.Check(func(seed int64) bool {
		test(awkwardRows(seed))
		return !t.Failed()
	}, &quick.Config{MaxCount: 25, Rand: rand.New(rand.NewSource(1))}))
}

func TestRoundTrip(t *testing.T) {
	for name, write := range writers {
		t.Run(name, func(t *testing.T) {
			roundTrip(t, write, nil)
			forAwkwardRows(t, func(rows [][]string) { roundTrip(t, write, rows) })
		})
	}
}

func TestCSVHoldsNoFormula(t *testing.T) {
	forAwkwardRows(t, func(rows [][]string) {
		records, err := csv.NewReader(bytes.NewReader(written(t, WriteCSV, exportHeader, rows))).ReadAll()
		check(t, err)
		for _, text := range slices.Concat(records...) {
			if _, err := strconv.ParseFloat(text, 64); err != nil && strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
				t.Errorf("%q would be a formula", text)
			}
		}
	})
	got := string(written(t, WriteCSV, []string{"name", "cost"}, [][]string{{"=1", "-3"}, {"short"}}))
	if want := "\ufeffname,\"cost\"\n'=1,-3\nshort,\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestXLSXHoldsNoFormula(t *testing.T) {
	forAwkwardRows(t, func(rows [][]string) {
		f, err := excelize.OpenReader(bytes.NewReader(written(t, WriteXLSX, exportHeader, rows)))
		check(t, err)
		for i, r := range rows {
			for c, text := range r {
				ref := letter(c+1) + strconv.Itoa(i+2)
				kind, err := f.GetCellType(sheetName, ref)
				check(t, err)
				_, notNumber := strconv.ParseFloat(text, 64)
				if formula, _ := f.GetCellFormula(sheetName, ref); formula != "" ||
					text != "" && notNumber != nil && kind != excelize.CellTypeSharedString {
					t.Errorf("%q is not stored as text", text)
				}
			}
		}
	})
}

func TestXLSXIsPleasantAndReproducible(t *testing.T) {
	header, rows := []string{"name", "copies", "text"}, [][]string{{"Imp", "3", "=1"}}
	data := written(t, WriteXLSX, header, rows)
	if !bytes.Equal(data, written(t, WriteXLSX, header, rows)) {
		t.Error("two writes differ")
	}
	expect(t, string(data), Options{}, "3 Imp{text==1}", "")
	f, err := excelize.OpenReader(bytes.NewReader(data))
	check(t, err)
	if panes, _ := f.GetPanes(sheetName); !panes.Freeze {
		t.Error("the header is not frozen")
	}
	if kind, _ := f.GetCellType(sheetName, "B2"); kind == excelize.CellTypeSharedString {
		t.Error("3 is stored as text")
	}
}

func TestWritersRefuseWhatCannotBeRead(t *testing.T) {
	for name, write := range writers {
		for _, r := range [][]string{{"a", "b"}, {"\xff"}, {strings.Repeat("a", maxCellLength+1)}} {
			if write(io.Discard, []string{"name"}, [][]string{r}) == nil {
				t.Errorf("%s wrote %.10q", name, r)
			}
		}
	}
}
