package sheet

import (
	"strings"
	"testing"
)

func TestNumber(t *testing.T) {
	for _, c := range []struct{ text, elsewhere, decimal, want string }{
		{"2.5", "", "", "2.5"},
		{"2,5", "", "", "2.5"},
		{"3.0", "", "", "3"},
		{"−3", "", "", "-3"},
		{"+３", "", "", "3"},
		{"1\u00a0234", "", "", "1234"},
		{"1,234.5", "", "", "1234.5"},
		{"1.234,5", "", "", "1234.5"},
		{"1,234,567", "", "", "1234567"},
		{"0,125", "", "", "0.125"},
		{"4E+00", "", "", "4"},
		{"1.234", "", "", "--decimal"},
		{"1,234", "", "", "--decimal"},
		{"1.234", "0.5", "", "1.234"},
		{"1.234", "0,5", "", "1234"},
		{"1,234", "0,5;0.5", "", "--decimal"},
		{"1,234", "0,5", "point", "1234"},
		{"1,234", "", "comma", "1.234"},
		{"2,5", "", "point", "--decimal"},
		{"NaN", "", "", "not a number"},
		{"1e999", "", "", "not a number"},
		{"1 2", "", "", "not a number"},
		{"", "", "", `row 2, column B: "" is not a number`},
	} {
		b, err := Read("", strings.NewReader("Name;Cost;Atk;Def\nImp;"+c.text+";"+c.elsewhere), Options{Decimal: c.decimal})
		if err != nil {
			t.Fatal(err)
		}
		n, err := b.Number(b.Cards[0].Fields[0])
		if err == nil && formatNumber(n) != c.want || err != nil && (isNumber(c.want) || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%+v: got %v, %v", c, n, err)
		}
	}
}
