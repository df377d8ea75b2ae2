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
		return thinking + p.delay(question{game: hearts.App.Game, bot: bot, forced: forced, shown: true}, thinking)
	}
	if quick, slow := answerAfter("greedy", false, time.Millisecond), answerAfter("greedy", false, beat-1); quick != beat || slow != beat {
		t.Errorf("moves came after %v and %v", quick, slow)
	}
	if pondered, forced := answerAfter("ismcts", false, 1200*time.Millisecond), answerAfter("ismcts", true, 0); pondered != 3*beat || forced != pondered {
		t.Errorf("a real decision took %v, and a forced one %v", pondered, forced)
	}
}

func TestBotsKeepAQuickerBeatForPrograms(t *testing.T) {
	const thinking = 7 * time.Millisecond
	delay := newPool(1, 500*time.Millisecond).delay(question{game: hearts.App.Game, bot: "greedy"}, thinking)
	if thinking+delay != 50*time.Millisecond {
		t.Errorf("a move that no screen shows came after %v", thinking+delay)
	}
}
