package service

import "github.com/deckwright/deckwright/pack"

// Words are shown to players. They may name a theme's terms, as in "Gain 3 {dominion}".
// They are not among the theme's own words, because those go to every exported site.
type Words string

// In returns the words as a theme says them.
func (w Words) In(theme *pack.Theme) string {
	speaker := pack.Theme{Terms: theme.Terms, Words: map[string]string{"": string(w)}}
	return speaker.Say("").String()
}
