package bot_test

import (
	"fmt"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/games/hearts"
)

// One bot plays a whole deal. At each turn it is given only that seat's view.
func Example() {
	game := hearts.App.Game
	match, _ := dw.Start(game, dw.Setup{Seed: dw.SeedOf("7")})
	player, _ := bot.New(game, "ismcts:50")
	player.Seed(dw.SeedOf("1"))
	for !match.Over() {
		seat := match.ToMove().First()
		move, _ := player.Advise(match, seat)
		_ = match.Play(seat, move)
	}
	fmt.Println(match.Len(), "moves")
	// Output: 64 moves
}

type cautious struct{}

func (cautious) Choose(t *bot.Turn, _ *dw.Rand) dw.Move { return t.Legal()[0] }

type withBots struct{ dw.Game }

func (withBots) Bots() map[string]func() bot.Bot {
	return map[string]func() bot.Bot{
		"cautious": func() bot.Bot { return cautious{} },
		"deep":     func() bot.Bot { return &bot.Search{Iterations: 20_000} },
	}
}

// A game adds bots by name, which every command and table then offers.
func ExampleRoster() {
	fmt.Println(bot.Names(withBots{hearts.App.Game}))
	// Output: [random greedy ismcts cautious deep]
}
