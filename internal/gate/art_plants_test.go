package gate

import (
	"errors"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/deckwright/deckwright/internal/artwork/arttest"
	"github.com/deckwright/deckwright/internal/bake/baketest"
	"github.com/deckwright/deckwright/internal/program"
)

const gallery = "cards/gallery.yaml"

// The cards of a gallery, a line each: those with a fault, and then some that are sound.
const galleryCards = `- {id: bare, name: A, cost: 1}
- {id: empty, name: A, cost: 1, art: empty.png}
- {id: small, name: A, cost: 1, art: small.png}
- {id: broad, name: A, cost: 1, art: broad.png}
- {id: titled, name: A, cost: 1, art: titled.png}
- {id: typeset, name: A, cost: 1, art: typeset.svg}
- {id: outlined, name: A, cost: 1, art: outlined.svg}
- {id: cold, name: A, cost: 1, group: flame, art: cold.png}
- {id: chilly, name: A, cost: 1, group: flame, art: {figure: wolf, colours: ["#2f5fb0"]}}
- {id: blob, name: A, cost: 1, art: {file: blob.png, ink: true}}
- {id: block, name: A, cost: 1, art: {file: block.svg, ink: true}}
- {id: ghost, name: A, cost: 1, art: ghost.png}
- {id: warm, name: A, cost: 1, group: flame, art: warm.png}
- {id: twin, name: A, cost: 1, art: twin.png}
- {id: fiery, name: A, cost: 1, group: flame, art: {figure: tower, colours: ["#b8321c"]}}
- {id: inked, name: A, cost: 1, group: flame, art: {figure: skull, colours: ["#2f5fb0"], ink: true}}
- {id: pip, name: A, cost: 1, type: number}
`

const svgStart = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">`

const sword = svgStart + `<path d="M50 5l6 60h14v6H54v24h-8V71H30v-6h14"/></svg>`

func hangGallery(d baketest.Dir) {
	d.Write(gallery, galleryCards)
	d.Write("gates/art.yaml", "aspect: \"1:1\"\nhues: {flame: {from: 340, to: 60}}\nmarked: [number, study, wolf]\n")
	warm := arttest.Painting(1, 20, 320, 320)
	for name, m := range map[string]image.Image{
		"empty":  imaging.New(320, 320, arttest.White),
		"small":  arttest.Painting(2, 20, 100, 100),
		"broad":  arttest.Painting(3, 20, 400, 320),
		"titled": arttest.Captioned(arttest.Painting(4, 20, 320, 320), "Ashen King", 40, arttest.White, 40, 60),
		"cold":   arttest.Painting(5, 210, 320, 320),
		"blob":   arttest.Target(arttest.Black, arttest.White, arttest.Clear),
		"ghost":  imaging.Paste(imaging.New(320, 320, arttest.Clear), imaging.New(90, 200, arttest.White), image.Pt(20, 20)),
		"warm":   warm,
		"twin":   imaging.FlipH(imaging.Resize(warm, 400, 400, imaging.Linear)),
	} {
		d.Write("art/"+name+".png", string(arttest.PNG(m)))
	}
	d.Write("art/sword.svg", sword)
	d.Write("art/typeset.svg", svgStart+`<circle cx="70" cy="70" r="20"/><text y="20">X</text></svg>`)
	d.Write("art/outlined.svg", svgStart+`<path fill="none" stroke="#000" stroke-width="3" d="M12 40v21M12 50h12M24 40v21M43 41.5H32v18h11M32 50h9M50 40v19.5h11M66 40v21M66 41.5h10v9H66"/></svg>`)
	d.Write("art/block.svg", svgStart+`<path fill="#fff" d="M0 0h100v100H0"/><path d="M10 90h80L50 10"/></svg>`)
	d.Write("art/mark.svg", svgStart+`<circle cx="50" cy="50" r="45"/><circle fill="#fff" cx="50" cy="50" r="25"/></svg>`)
	d.Edit(tide, "cards:", "icons: {back: mark.svg}\ncards:")
}

// gallerySubject is made and judged by the first plant to need it; the rest share its findings.
var gallerySubject *Subject

func galleryGame(t *testing.T) *Subject {
	if gallerySubject == nil {
		gallerySubject = duel(hangGallery)(t)
	}
	return gallerySubject
}

var briefed = edited("gates/art.yaml", "", "aspect: wide\nhues:\n  flame: {from: 0, to: 9}")

func init() {
	for _, p := range [][2]string{
		{"missing-art", gallery + ":1"},
		{"blank", gallery + ":2"},
		{"low-resolution", gallery + ":3"},
		{"wrong-aspect", gallery + ":4"},
		{"baked-text", gallery + ":5"},
		{"baked-text", gallery + ":6"},
		{"baked-text", gallery + ":7"},
		{"off-hue", gallery + ":8"},
		{"off-hue", gallery + ":9"},
		{"brightness-silhouette", gallery + ":10"},
		{"brightness-silhouette", gallery + ":11"},
		{"brightness-silhouette", tide + ":9"},
		{"lost-on-stock", gallery + ":12"},
		{"near-duplicate", gallery + ":14"},
	} {
		plants[artGate] = append(plants[artGate], plant{p[0], p[1], slow(galleryGame)})
	}
	plants[artGate] = append(plants[artGate],
		plant{"near-duplicate", tide + ":10", slow(duel(func(d baketest.Dir) {
			d.Write("art/sword.svg", sword)
			d.Edit(tide, "name: Shark", "art: sword.svg")
		}))},
		plant{"bad-value", "gates/art.yaml:1", slow(briefed)},
		plant{"unknown-choice", "gates/art.yaml:3", slow(briefed)})
}

func TestArtFindsOnlyWhatWasPlanted(t *testing.T) {
	for _, f := range sharedFindings(t, artGate, slow(galleryGame)(t)) {
		if !slices.ContainsFunc(plants[artGate], func(p plant) bool { return p.gave(f) }) || !strings.HasPrefix(f.Message, f.Remedy+": ") {
			t.Error(f)
		}
	}
}

func TestArtChecksWhatItCanWithoutItsPrograms(t *testing.T) {
	t.Setenv("DECKWRIGHT_CHROMIUM", "nowhere")
	t.Setenv("DECKWRIGHT_TESSERACT", "nowhere")
	r := artGate.judge(duel(hangGallery)(t))
	if _, missing := errors.AsType[*program.Missing](r.Skipped); !missing || strings.Count(r.Skipped.Error(), "install it with") != 2 {
		t.Errorf("skipped because %v", r.Skipped)
	}
	for _, want := range []string{"cold.png", "blob.png", "twin.png", "typeset.svg"} {
		if !strings.Contains(r.Findings.Error(), want) {
			t.Errorf("%s was not found in:\n%v", want, r.Findings)
		}
	}
}
