package account

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"
	"time"

	dw "github.com/deckwright/deckwright"
)

// SetCost has passwords hashed with so many KiB, until the test ends.
func SetCost(t *testing.T, memory uint32) {
	usual := today
	today = cost{memory, 1, 1}
	t.Cleanup(func() { today = usual })
}

func TestPasswordsAreHashedAtOWASPsFloorWithASalt(t *testing.T) {
	h := newHasher(1)
	first, err := h.hash(t.Context(), "caf\u00e9 by the harbour")
	second, _ := h.hash(t.Context(), "caf\u00e9 by the harbour")
	if err != nil || first == second || !strings.HasPrefix(first, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Fatalf("the hashes are %s and %s: %v", first, second, err)
	}
	if right, _ := h.matches(t.Context(), "cafe\u0301 by the harbour", first); !right {
		t.Error("the password does not match when its accent is typed apart")
	}
	for _, none := range []string{"", "$argon2id$v=19$m=1,t=0,p=0$c2FsdA$a2V5", "$$$$$"} {
		if _, c := readHash(none); c != today {
			t.Errorf("%q would be checked at %v, and so in another time", none, c)
		}
	}
}

func TestHashingWaitsItsTurnAndThenIsRefused(t *testing.T) {
	h := newHasher(1)
	h.working <- struct{}{} // somebody is being served
	ctx, giveUp := context.WithCancel(t.Context())
	var queue sync.WaitGroup
	for range queuePerHasher {
		queue.Go(func() {
			if _, err := h.hash(ctx, "x"); !errors.Is(err, context.Canceled) {
				t.Errorf("one in the queue got %v", err)
			}
		})
	}
	for len(h.waiting) < queuePerHasher && !t.Failed() {
		time.Sleep(time.Millisecond)
	}
	_, err := h.hash(t.Context(), "x")
	if refusal, ok := errors.AsType[*dw.Error](err); !ok || refusal.Code != Busy {
		t.Errorf("one more got %v", err)
	}
	giveUp()
	queue.Wait()
}
