package contrast

import (
	"math"
	"testing"
)

func TestLeast(t *testing.T) {
	for _, c := range []struct {
		ink, paint string
		want       float64
	}{
		{"#000", "#fff", 21},
		{"#767676", "#ffffff", 4.54}, // the lightest grey that passes on white
		{"#777777", "#ffffff", 4.48},
		{"#0000ff", "#ffffff", 8.59},
		{"#00000080", "#fff", 4.00},
		{"#fff", "linear-gradient(90deg, #000 10%, #767676)", 4.54},
		{"#808080", "linear-gradient(#000, #fff)", 1.01}, // between the stops
		{"#000", "linear-gradient(#0000, #0000), #fff", 21},
		{"#000", "linear-gradient(#fff, #fff), #000", 21},
	} {
		if got, _ := Least(c.ink, c.paint); math.Abs(got-c.want) > 0.011 {
			t.Errorf("%s on %s is %.3f, want %.2f", c.ink, c.paint, got, c.want)
		}
	}
}
