package room_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
)

func plainly(t *testing.T, value any) (decoded any) {
	must(t, json.Unmarshal(get(json.Marshal(value))(t), &decoded))
	return decoded
}

// Frames are encoded late and out of order here, as a slow reader's are.
func TestAFrameHoldsTheEventsOfItsOwnSeatAndMoment(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	seats := v.gather(room.Clock{})
	var frames []*room.Frame
	for now := v.look(seats[0]); !now.Over; {
		now = v.move(seats[now.ToMove.First()])
		if frames = append(frames, now, v.look(seats[0])); now.Seq%5 == 0 {
			get(now.AppendJSON(nil))(t)
		}
	}
	match := get(v.Finished(t.Context(), v.look(seats[0]).Room.Match))(t).Match
	for _, f := range slices.Backward(frames) {
		then := get(match.Rewind(f.Seq))(t)
		want := plainly(t, then.Events(f.Seat))
		if diff := cmp.Diff([]any{want, want}, []any{plainly(t, f).(map[string]any)["events"], plainly(t, f.Events())}); diff != "" {
			t.Fatalf("seat %d after move %d:\n%s", f.Seat, f.Seq, diff)
		}
	}
}

func TestTheCostOfAMoveDoesNotGrowWithItsMatch(t *testing.T) {
	v := newVenue(t, store.Location{Folder: t.TempDir()})
	seats := v.gather(room.Clock{})
	var streams []*room.Stream
	for _, seat := range seats {
		streams = append(streams, v.watch(seat))
	}
	var latest [4]*room.Frame
	text := make([]byte, 0, 16<<10)
	drain := func() {
		for seat, stream := range streams {
			for len(stream.Frames) > 0 {
				latest[seat] = <-stream.Frames
				_, _ = latest[seat].AppendJSON(text)
			}
		}
	}
	move := func() {
		seat := latest[0].ToMove.First()
		_, _ = get(v.Move(t.Context(), seats[seat], firstLegal(latest[seat])))(t).AppendJSON(text)
		drain()
	}
	drain()
	const most = 180 // for the commit and five frames: about 140, and more under the race detector
	for range 3 {
		if allocations := testing.AllocsPerRun(19, move); allocations > most {
			t.Errorf("up to move %d, each took %v allocations, and not at most %d", latest[0].Seq, allocations, most)
		}
	}
	if latest[0].Seq != 60 || latest[0].ToMove == dw.Nobody {
		t.Errorf("the match is at move %d", latest[0].Seq)
	}
}
