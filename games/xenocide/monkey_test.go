package xenocide_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/effort"
)

var pickable = regexp.MustCompile(` data-pick="([^"]*)"`)

// A monkey presses whatever the table offers. Nothing may be refused, or lack its words.
func TestNoButtonIsRefused(t *testing.T) {
	r := dw.NewRand(dw.Seed{})
	for descent := range effort.Of(4, 8, 400) {
		v := visit(t)
		v.here.Entropy, v.here.Form = dw.SeedOf(fmt.Sprint(descent)).String(), map[string]string{"seats": fmt.Sprint(descent%4 + 1)}
		if descent%8 == 0 {
			v.do("act", "guided")
		} else {
			v.do("start", "")
		}
		for steps := 0; !strings.Contains(v.frame, `id="ending"`); steps++ {
			v.pressAnything(r)
			if !strings.Contains(v.frame, `role="alert"></p>`) || strings.Contains(v.frame, "⟦") || steps == 5000 {
				t.Fatalf("descent %d, after %d presses: %.1500s", descent, steps, v.text())
			}
		}
	}
}

func (v *visitor) pressAnything(r *dw.Rand) {
	if moves := button.FindAllStringSubmatch(v.frame, -1); moves != nil && r.Intn(2) == 0 {
		v.do("move", moves[r.Intn(len(moves))][1])
		return
	}
	offered := pickable.FindAllStringSubmatch(v.frame, -1)
	pick := offered[r.Intn(len(offered))][1]
	picks := strings.Fields(strings.NewReplacer("&#34;", "", ",", " ").Replace(state.FindStringSubmatch(v.frame)[2]))
	if at := slices.Index(picks, pick); at >= 0 {
		v.do("show", "", slices.Delete(picks, at, at+1)...)
	} else {
		v.do("show", "", append(picks, pick)...)
	}
}
