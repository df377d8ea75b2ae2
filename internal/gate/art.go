package gate

import (
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/deckwright/deckwright/internal/artwork"
	"github.com/deckwright/deckwright/internal/contrast"
	"github.com/deckwright/deckwright/internal/finding"
)

var artGate = &gate{
	name:  "art",
	about: "every card has its own picture, of the right shape and hue, with no lettering",
	codes: slices.Sorted(maps.Keys(remedies)),
	run:   checkArt,
}

// remedies say whether a fault needs a new picture, or a change to the one there is.
var remedies = map[string]string{
	"missing-art": "regenerate", "blank": "regenerate", "low-resolution": "regenerate", "baked-text": "regenerate", "near-duplicate": "regenerate",
	"wrong-aspect": "adjust", "off-hue": "adjust", "brightness-silhouette": "adjust", "lost-on-stock": "adjust",
}

const (
	aspectTolerance = 1.03
	leastInBand     = 0.5
	// alike is the likeness from which two pictures are taken for one.
	alike = 0.9
	// leastOnStock is the contrast under which a flat shape cannot be made out.
	leastOnStock = 1.5
)

type artJudge struct {
	*Subject
	brief    artwork.Brief
	findings finding.List
	reported map[[2]any]bool
}

func checkArt(s *Subject) (finding.List, string, error) {
	if s.Baked == nil {
		return nil, "rules only, so no pictures", nil
	}
	j := &artJudge{Subject: s, reported: map[[2]any]bool{}}
	j.brief, j.findings = artwork.ReadBrief(s.Baked)
	slots := j.slots()
	count, skipped := j.look(slots)
	for _, slot := range slots {
		j.judge(slot)
	}
	j.findDuplicates(slots)
	return j.findings, fmt.Sprintf("%s for %s", counted(count, "picture"), counted(len(s.Baked.Cards), "card")), skipped
}

// report gives each code once for a line, however many themes show it.
func (j *artJudge) report(s slot, code, format string, args ...any) {
	if key := [2]any{s.at, code + " " + s.card.ID}; !j.reported[key] {
		j.reported[key] = true
		j.findings.Addf(s.at, code, s.quote, "%s: %s", remedies[code], fmt.Sprintf(format, args...))
		j.findings[len(j.findings)-1].Remedy = remedies[code]
	}
}

func (j *artJudge) judge(s slot) {
	if s.name == "" {
		j.report(s, "missing-art", "%s has no picture; give it art, or list it under marked in gates/art.yaml", s.card.ID)
		return
	}
	if s.Picture == nil {
		return
	}
	if !s.icon {
		j.judgeLayout(s)
	}
	switch band, banded := j.brief.Hues[s.card.Group]; {
	case s.print == nil: // an SVG, and there is no Chromium
	case s.blank:
		j.report(s, "blank", "%s shows nothing but one flat colour", s.what)
	case s.ink && !s.HasAlpha:
		j.report(s, "brightness-silhouette", "%s has no transparency, so as ink it is a solid block; run deckwright art prepare on it", s.what)
	case s.ink && s.blob:
		j.report(s, "brightness-silhouette", "%s is drawn in light and dark, not in alpha, so as ink it is a blob; run deckwright art prepare on it", s.what)
	case s.ink:
	case s.flat != "" && j.isLostOnStock(s):
		j.report(s, "lost-on-stock", "%s is %s on transparency, which cannot be seen on the stock of %s; set ink: true", s.what, s.flat, s.theme.ID)
	case banded && !s.palette.IsGrey() && s.palette.Share(band) < leastInBand:
		j.report(s, "off-hue", "%s is mostly %s (%d°), with %.0f%% of its colour in the band of %s, %d° to %d°; shift it towards %s",
			s.what, artwork.HueName(s.palette.Hue()), s.palette.Hue(), math.Floor(100*s.palette.Share(band)), s.card.Group, band.From, band.To, artwork.HueName(band.Middle()))
	}
}

func (j *artJudge) isLostOnStock(s slot) bool {
	ratio, _ := contrast.Least(s.flat, s.theme.Frame(s.card.Type).Stock, s.theme.Colours["page"])
	return ratio < leastOnStock
}

func (j *artJudge) judgeLayout(s slot) {
	least, most, wanted := 2.0/3, 3.0/2, "between 2:3 and 3:2"
	if ratio, err := artwork.ParseAspect(j.brief.Aspect); err == nil {
		least, most, wanted = ratio, ratio, j.brief.Aspect
	}
	// The kit's pictures are square, and made to be cropped.
	if ratio := float64(s.Width) / float64(s.Height); !s.recipe && (ratio < least/aspectTolerance || ratio > most*aspectTolerance) {
		j.report(s, "wrong-aspect", "%s is %d × %d; crop or pad it to be %s", s.what, s.Width, s.Height, wanted)
	}
	if !s.IsSVG() && min(s.Width, s.Height) < j.brief.Pixels {
		j.report(s, "low-resolution", "%s is %d × %d, and its shorter side must be at least %d pixels", s.what, s.Width, s.Height, j.brief.Pixels)
	}
	if s.Lettering != "" {
		j.report(s, "baked-text", "%s has lettering, %.80q, which will fight the card's own", s.what, s.Lettering)
	}
}

// findDuplicates compares the cards of each theme. A theme that changes no picture is not compared again.
func (j *artJudge) findDuplicates(slots []slot) {
	var earlier []slot
	compared := map[[2]string]bool{} // a card and its picture, in an earlier theme
	for _, s := range slots {
		if s.icon || s.name == "" || s.blank {
			continue
		}
		if len(earlier) > 0 && earlier[0].theme != s.theme {
			for _, done := range earlier {
				compared[[2]string{done.card.ID, done.name}] = true
			}
			earlier = nil
		}
		s.fresh = !compared[[2]string{s.card.ID, s.name}]
		if at := slices.IndexFunc(earlier, func(other slot) bool { return (s.fresh || other.fresh) && s.resembles(other.examined) }); at >= 0 {
			blamed, other := s, earlier[at]
			if !s.fresh {
				blamed, other = other, s
			}
			j.report(blamed, "near-duplicate", "%s is the same as %s, or nearly", blamed.what, other.what)
		}
		earlier = append(earlier, s)
	}
}
