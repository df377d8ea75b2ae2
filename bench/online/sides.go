package online

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
)

// A side is a server under load, and the rooms that stand open on it.
type side struct {
	*server
	standing tables
}

// stand opens rooms until there are so many, each at its own point of a match.
func (s *side) stand(rooms int) error {
	more, err := s.openMany(rooms - len(s.standing))
	if s.standing = append(s.standing, more...); err != nil {
		return err
	}
	return more.stagger()
}

func (s *side) leave() {
	s.stop()
	s.standing.close()
}

// load measures one pair of servers, which have warmed up and are never restarted.
func (t *trial) load(ctx context.Context) (err error) {
	var ours, theirs side
	data := filepath.Join(t.folder, "data")
	if ours.server, err = t.startOurs(ctx, data); err != nil {
		return err
	}
	defer ours.leave()
	if theirs.server, err = t.startTheirs(ctx); err != nil {
		return err
	}
	defer theirs.leave()

	t.say("warming up")
	for _, s := range []*side{&ours, &theirs} {
		if _, err := s.pace(t.Rooms / 2); err != nil {
			return err
		} else if err := s.stand(t.Rooms); err != nil {
			return err
		}
	}
	t.say("moves")
	err = growArchive(ctx, data, t.Archived)
	for run := 0; run < t.Runs && err == nil; run++ {
		err = t.ArchivePage.Usual.add(ours.archivePage())
	}
	for run := 0; run < 3*t.Runs && err == nil; run++ { // these are short, and so noisy
		err = errors.Join(t.Moves.Theirs.add(theirs.pace(t.Rooms/2)), t.Moves.Ours.add(ours.pace(t.Rooms/2)))
	}
	if t.MovesGrown.Usual = t.Moves.Ours; err != nil {
		return err
	}
	t.say("ten times the rooms and the archive")
	err = errors.Join(growArchive(ctx, data, 10*t.Archived), ours.stand(10*t.Rooms))
	for run := 0; run < t.Runs && err == nil; run++ {
		err = errors.Join(t.ArchivePage.Tenfold.add(ours.archivePage()), t.MovesGrown.Tenfold.add(ours.pace(t.Rooms/2)))
	}
	for run := 0; run < t.Runs && err == nil; run++ {
		t.say(fmt.Sprint("live rooms, run ", run+1))
		err = t.live(&ours, &theirs)
	}
	return err
}

// live gives ours fewer and fewer times their rooms, until its p99 is no worse.
func (t *trial) live(ours, theirs *side) error {
	bar, err := theirs.live(theirs.standing, think, t.Period)
	if err != nil {
		return err
	}
	t.P50.Theirs, t.P99.Theirs = append(t.P50.Theirs, bar.percentile(50)), append(t.P99.Theirs, bar.percentile(99))
	held := 0
	for i, times := range []int{10, 7, 5, 3, 1} {
		waits, err := ours.live(ours.standing[:times*t.Rooms], think, t.Period)
		if err != nil {
			return err
		} else if i == 0 {
			t.P50.Ours, t.P99.Ours = append(t.P50.Ours, waits.percentile(50)), append(t.P99.Ours, waits.percentile(99))
		}
		if waits.percentile(99) <= bar.percentile(99) {
			held, t.HeldP99 = times*t.Rooms, append(t.HeldP99, waits.percentile(99))
			break
		}
	}
	t.LiveRooms.Ours, t.LiveRooms.Theirs = append(t.LiveRooms.Ours, float64(held)), append(t.LiveRooms.Theirs, float64(t.Rooms))
	return nil
}
