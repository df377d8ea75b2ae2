package main

import (
	"fmt"
	"io"
	"math"
	"slices"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// samples hold a figure for each run.
type samples []float64

func (s samples) median() float64 {
	sorted := slices.Sorted(slices.Values(s))
	return (sorted[(len(s)-1)/2] + sorted[len(s)/2]) / 2
}

// over divides run by run. A lone sample, such as a stated figure, serves every run.
func (s samples) over(other samples) (ratios samples) {
	for i := range max(len(s), len(other)) {
		ratios = append(ratios, s[i%len(s)]/other[i%len(other)])
	}
	return ratios
}

func (s samples) String() string {
	if len(s) == 1 {
		return round(s[0])
	}
	return fmt.Sprintf("%s (%s to %s)", round(s.median()), round(slices.Min(s)), round(slices.Max(s)))
}

// round keeps three digits, as the rest are noise.
func round(x float64) string {
	if x == 0 {
		return "0"
	}
	places := 2 - int(math.Floor(math.Log10(math.Abs(x))))
	unit := math.Pow10(-places)
	return message.NewPrinter(language.English).Sprintf("%.*f", max(places, 0), math.Round(x/unit)*unit)
}

// A target is a figure of ours beside another, with the ratio that we aim for.
type target struct {
	work         string
	ours, theirs samples
	beside       string
	aim          float64
	atMost       bool // less is better
}

// A figure has no target.
type figure struct {
	work  string
	value samples
}

func (b *bench) note(work string, value samples) { b.figures = append(b.figures, figure{work, value}) }

func (b *bench) print(w io.Writer) {
	if len(b.targets) > 0 {
		fmt.Fprint(w, "\n| Work | Ours | Beside | Ratio | Target | Met |\n|---|---|---|---|---|---|\n")
	}
	for _, t := range b.targets {
		ratio := t.ours.over(t.theirs)
		aim, met := fmt.Sprintf("%g or more", t.aim), ratio.median() >= t.aim
		if t.atMost {
			aim, met = fmt.Sprintf("%g or less", t.aim), ratio.median() <= t.aim
		}
		fmt.Fprintf(w, "| %s | %s | %s: %s | %s | %s | %s |\n",
			t.work, t.ours, t.beside, round(t.theirs.median()), ratio, aim, map[bool]string{true: "Yes", false: "No"}[met])
	}
	if len(b.figures) > 0 {
		fmt.Fprint(w, "\n| Also measured | Figure |\n|---|---|\n")
	}
	for _, f := range b.figures {
		fmt.Fprintf(w, "| %s | %s |\n", f.work, f.value)
	}
}
