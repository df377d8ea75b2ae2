package room

import (
	"testing"
	"time"

	"github.com/deckwright/deckwright/games/hearts"
)

func TestABotsTimingDoesNotShowItsHand(t *testing.T) {
	const beat = 500 * time.Millisecond
	p := newPool(1, beat)
	answerAfter := func(bot string, forced bool, thinking time.Duration) time.Duration {
		return thinking + p.delay(question{game: hearts.App.Game, bot: bot, forced: forced}, thinking)
	}
	if quick, slow := answerAfter("greedy", false, time.Millisecond), answerAfter("greedy", false, beat-1); quick != beat || slow != beat {
		t.Errorf("moves came after %v and %v", quick, slow)
	}
	if pondered, forced := answerAfter("ismcts", false, 1200*time.Millisecond), answerAfter("ismcts", true, 0); pondered != 3*beat || forced != pondered {
		t.Errorf("a real decision took %v, and a forced one %v", pondered, forced)
	}
}
