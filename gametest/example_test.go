package gametest_test

import (
	"fmt"

	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/gametest"
)

// One call holds a game to the whole contract. In a test, fail on the error.
func ExampleCheck() {
	report, err := gametest.Check(hearts.App.Game, gametest.Config{Games: 5})
	fmt.Println(report.Games, "games, error:", err)
	// Output: 5 games, error: <nil>
}
