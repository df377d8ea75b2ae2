// Package hearts is the tutorial game: rules only, on the generic table.
package hearts

import (
	"github.com/deckwright/deckwright/games/hearts/internal/rules"
	"github.com/deckwright/deckwright/table"
)

// App is Hearts.
var App = table.App{
	Game:         rules.Game{},
	PlayingCards: true,
	HowToPlay: `Take as few points as you can. Each heart costs 1, and the queen of spades 13.

First pass three cards. Whoever then holds the two of clubs leads it. Follow the suit that was led if you can; its highest card takes the trick and leads the next.

Points stay out of the first trick unless you hold nothing else. Hearts cannot be led until a heart or the queen of spades has been played.

Take all 26 points and you shoot the moon: you score 0, and everyone else 26.`,
}
