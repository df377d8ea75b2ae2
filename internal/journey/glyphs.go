package journey

import (
	"slices"
	"strconv"

	g "maragu.dev/gomponents"
	. "maragu.dev/gomponents/html"

	"github.com/deckwright/deckwright/internal/service"
)

// glyphs are line drawings on a grid of 24, in the colour of the text around them.
var glyphs = map[string]string{
	"home":       "M3 11l9-8 9 8M5.5 9.5V20h4.5v-6h4v6h4.5V9.5",
	"lobby":      "M4 4h3l11 11-3 3L4 7zM13 20l7-7M17 17l3.5 3.5M14 7l3-3h3v3l-3 3M7 14l-1 1 3 3 1-1M4 13l7 7M7 17l-3.5 3.5",
	"decks":      "M9 3h11v15H9zM6 6H4v15h11M14.5 7.5l2 3-2 3-2-3z",
	"collection": "M4 3h6.5v8H4zM13.5 3H20v8h-6.5zM4 14h6.5v7H4zM13.5 14H20v7h-6.5z",
	"ladder":     "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1.5 4.5 3.8 4.8M17 6h3.5c0 3-1.5 4.5-3.8 4.8M12 14v6M8 20h8",
	"profile":    "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c1-4 4-6 8-6s7 2 8 6",
	"history":    "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M12 7v5l3.5 2",
	"guide":      "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M16 8l-2.5 5.5L8 16l2.5-5.5z",
	"reference":  "M12 6C10 4.5 7 4 3 4.5v14c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5v-14c-4-.5-7 0-9 1.5v14",
	"settings":   "M4 7h9M17 7h3M4 17h3M11 17h9M13 4.5h4v5h-4zM7 14.5h4v5H7z",
	"support":    "M4 5h16v11h-9l-4.5 4v-4H4z",
	"leave":      "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
	"mail":       "M3 5h18v14H3zM3 6l9 7 9-7",
	"lock":       "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
	"check":      "M4 13l5 5L20 7",
	"plus":       "M12 5v14M5 12h14",
	"minus":      "M5 12h14",
	"chance":     "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
	"gift":       "M4 11h16v10H4zM3 7h18v4H3zM12 7v14M12 7C11 2 6 2 7.5 7M12 7c1-5 6-5 4.5 0",
	"coin-0":     "M12 2l7 8-7 12-7-12zM5 10h14M12 2l-2 8 2 12",
	"coin-1":     "M12 2l2.8 7.2L22 12l-7.2 2.8L12 22l-2.8-7.2L2 12l7.2-2.8z",
	"coin-2":     "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0M9 9h6v6H9z",
}

func path(class, outline string, attributes ...g.Node) g.Node {
	return g.El("path", g.If(class != "", Class(class)), g.Attr("d", outline), g.Group(attributes))
}

func glyph(name string) g.Node {
	return SVG(Class("glyph"), g.Attr("viewBox", "0 0 24 24"), decorative, path("", glyphs[name]))
}

// metals is how many colours an emblem has to climb through.
const metals = 6

// plumes are an emblem's left wing, from its first feather.
var plumes = []string{"M22 52C12 50 6 42 3 32c6 5 12 8 19 9z", "M22 38C13 35 8 26 7 15c4 6 9 10 15 12z", "M26 66C17 66 9 60 4 51c7 3 13 4 19 4z", "M34 78c-9 2-18-1-24-8 6 1 12 0 17-1z"}

// emblem is a rank's shield: a wing that grows with the tier, and a chevron for each division climbed.
func (p *page) emblem(rank service.Rank) g.Node {
	tiers := p.content.Rating.Tiers
	at := max(0, slices.IndexFunc(tiers, func(t service.Tier) bool { return t.ID == rank.Tier }))
	metal := at * (metals - 1) / max(1, len(tiers)-1)
	var wings, marks g.Group
	for _, plume := range plumes[:min(metal, len(plumes))] {
		wings = append(wings, path("", plume), path("shade", plume, g.Attr("transform", "matrix(-1 0 0 1 100 0)")))
	}
	if rank.Division == 0 {
		marks = g.Group{path("", "M50 30l5 13 14 1-11 9 4 14-12-8-12 8 4-14-11-9 14-1z")}
	} else {
		climbed := len(tiers[at].Divisions) + 2 - rank.Division
		for i := range climbed {
			marks = append(marks, path("", "M50 "+strconv.Itoa(44-5*climbed+10*i)+"l14 10v7l-14-10-14 10v-7z"))
		}
	}
	return SVG(Class("emblem"), Data("metal", strconv.Itoa(metal)), g.Attr("viewBox", "0 0 100 100"), decorative, wings,
		path("", "M50 7L23 20v34c0 17 11 30 27 39z"), path("shade", "M50 7l27 13v34c0 17-11 30-27 39z"),
		path("hollow", "M50 14l21 10v30c0 14-8 24-21 32-13-8-21-18-21-32V24z"), marks)
}
