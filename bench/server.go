package main

import (
	"fmt"

	"github.com/deckwright/deckwright/bench/online"
)

func (b *bench) online() error {
	plan := online.Usual(".")
	plan.Runs, plan.Progress = b.runs, say
	r, err := online.Measure(b.ctx, plan)
	if err != nil {
		return err
	}
	const peer = "boardgame.io in memory, same run"
	b.targets = append(b.targets,
		target{"Online Hearts moves a server CPU second, committed to SQLite", samples(r.Moves.Ours), samples(r.Moves.Theirs), peer, 2, false},
		target{"Live rooms, with no worse a p99", samples(r.LiveRooms.Ours), samples(r.LiveRooms.Theirs), peer, 10, false})
	for _, measure := range []struct {
		work string
		online.Pair
	}{{"Milliseconds for a move to reach all four, p50", r.P50}, {"The same, p99", r.P99}} {
		b.note(fmt.Sprintf("%s: ours, with %d rooms", measure.work, 10*plan.Rooms), samples(measure.Ours))
		b.note(fmt.Sprintf("%s: boardgame.io, with %d", measure.work, plan.Rooms), samples(measure.Theirs))
	}
	if len(r.HeldP99) > 0 {
		b.note("The same: ours, with the live rooms that it held", samples(r.HeldP99))
	}
	b.note("KiB for an idle room with four clients: ours", samples(r.IdleRoom.Ours))
	b.note("The same: boardgame.io", samples(r.IdleRoom.Theirs))
	b.note("CPU time a move, with ten times the rooms and archive, as a ratio", samples{samples(r.MovesGrown.Usual).median()}.over(samples(r.MovesGrown.Tenfold)))
	b.note(fmt.Sprintf("CPU milliseconds for a page of the archive, with %d matches", plan.Archived), samples(r.ArchivePage.Usual))
	b.note(fmt.Sprintf("The same, with %d", 10*plan.Archived), samples(r.ArchivePage.Tenfold))
	return nil
}
