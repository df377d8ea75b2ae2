package main

import (
	"fmt"
	"strings"
)

const header = "# yaml-language-server: $schema=../baked/schema/cards.json\n"

const tokens = header + `
- id: familiar
  name: Ash Familiar
  type: creature
  token: true
  group: ashborne
  rarity: common
  cost: 0
  attack: 1
  health: 1
  flavour: "Swept from the grate, spat on twice, and told whom to bite."
  art: {figure: gaunt, sigil: triangle, sky: stars, texture: ash, colours: ["#c8643c", "#ffb060"]}
`

// source returns each file's text by its name.
func source(seed string) map[string]string {
	files := map[string]string{"tokens.yaml": tokens}
	var made []card
	for place, a := range archetypes {
		var text strings.Builder
		text.WriteString(header)
		for _, c := range a.cards(place, seed, made) {
			made = append(made, c)
			fmt.Fprintf(&text, `
- id: %q
  name: %s
  type: creature
  group: %s
  rarity: %s
  cost: %d
  attack: %d
  health: %d
  abilities: [passive: %s, active: %s]
  flavour: %q
  art: {figure: %s, sigil: %s, sky: %s, texture: %s, colours: [%q, %q]}
`, c.id, c.name, a.id, c.rarity, c.cost, c.attack, c.health, c.passive, c.active, c.lore,
				c.art.Figure, c.art.Sigil, c.art.Sky, c.art.Texture, c.art.Colours[0], c.art.Colours[1])
		}
		files[a.id+".yaml"] = text.String()
	}
	return files
}

// String writes an ability as content does.
func (a ability) String() string {
	switch {
	case a.word == "summon":
		return "{summon: familiar}"
	case a.amount == 0:
		return a.word
	}
	return fmt.Sprintf("{%s: %d}", a.word, a.amount)
}
