// Package online measures Deckwright's server beside boardgame.io's, each a process of its
// own on loopback, played through its public routes. docs/performance.md has the method.
package online

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// A Plan is how much to measure.
type Plan struct {
	Root string // of the repository
	Runs int
	// Rooms is the usual number. Half as many again play flat out, and ten times as many are tried.
	Rooms    int
	Archived int           // the usual number of finished matches
	Period   time.Duration // of each run of live rooms
	Progress func(string)  // may be nil
}

// Usual is the plan of make bench.
func Usual(root string) Plan {
	return Plan{Root: root, Runs: 5, Rooms: 200, Archived: 1000, Period: 6 * time.Second}
}

// Samples hold a figure for each run.
type Samples []float64

// A Pair is one measure of both servers. Their runs took turns.
type Pair struct{ Ours, Theirs Samples }

// Growth is one measure of our server, with the usual rooms and archive and with ten times both.
type Growth struct{ Usual, Tenfold Samples }

// Results are all that was measured.
type Results struct {
	Moves Pair // for each of the server's CPU seconds
	// LiveRooms are theirs as planned, and the most of ours that had no worse a p99, or 0.
	LiveRooms Pair
	// P50 and P99 are milliseconds until a move has reached all four clients, at ten times their rooms for ours.
	P50, P99    Pair
	HeldP99     Samples // ours with the live rooms that it held, in the runs that had any
	IdleRoom    Pair    // resident KiB, dealt and with four clients connected
	MovesGrown  Growth  // as Moves
	ArchivePage Growth  // CPU milliseconds
}

const think = 500 * time.Millisecond

func (p Plan) peer(file string) string {
	return filepath.Join(p.Root, "bench", "online", "boardgame", file)
}

func (p Plan) say(stage string) {
	if p.Progress != nil {
		p.Progress(stage)
	}
}

func (p Plan) checkPeer() error {
	if _, err := os.Stat(p.peer("node_modules")); err != nil {
		return fmt.Errorf("boardgame.io is not installed: run make bench, or npm ci in %s", p.peer(""))
	}
	return nil
}

// PeerGames returns boardgame.io's random games of Hearts for each CPU second, with the pass drawn at random.
func PeerGames(ctx context.Context, p Plan) (games Samples, err error) {
	if err := p.checkPeer(); err != nil {
		return nil, err
	}
	command := plainly(ctx, "node", p.peer("games.js"), fmt.Sprint(p.Runs), "1.5")
	command.Stderr = os.Stderr
	out, err := command.Output()
	if err != nil {
		return nil, fmt.Errorf("boardgame.io's games failed: %w", err)
	}
	return games, json.Unmarshal(out, &games)
}

// A trial is one measuring of both servers.
type trial struct {
	Plan
	Results
	folder, binary string
}

// Measure builds the server and measures both. With the usual plan it takes about six minutes.
func Measure(ctx context.Context, p Plan) (_ Results, err error) {
	if err := p.checkPeer(); err != nil {
		return Results{}, err
	}
	t, err := prepare(ctx, p)
	if err != nil {
		return Results{}, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(t.folder)) }()
	if err = t.memory(ctx); err == nil {
		err = t.load(ctx)
	}
	return t.Results, err
}

// prepare keeps the database in the repository, since a temporary folder may be in memory, where a commit costs nothing.
func prepare(ctx context.Context, p Plan) (t *trial, err error) {
	p.say("building the server")
	tools, err := filepath.Abs(filepath.Join(p.Root, ".tools"))
	if err == nil {
		err = os.MkdirAll(tools, 0o755)
	}
	t = &trial{Plan: p, binary: filepath.Join(tools, "deckwright")}
	if err != nil {
		return nil, err
	}
	build := exec.CommandContext(ctx, "go", "build", "-o", t.binary, "./cmd/deckwright")
	build.Dir = p.Root
	if out, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("the server does not build: %w\n%s", err, out)
	}
	t.folder, err = os.MkdirTemp(tools, "online-")
	return t, err
}

// startOurs changes no setting but the limits on one address, from which all the clients come.
func (t *trial) startOurs(ctx context.Context, data string) (*server, error) {
	limits := strings.Join([]string{"requests", "new-rooms", "address-streams", "streams", "rooms"}, "=1000000,") + "=1000000"
	return start(ctx, t.folder, openOurs, t.binary, "serve", "hearts", "--json", "--addr", "127.0.0.1:0", "--data", data, "--limit", limits)
}

func (t *trial) startTheirs(ctx context.Context) (*server, error) {
	return start(ctx, t.folder, openTheirs, "node", t.peer("serve.js"))
}

// add takes a sample, and passes on its error.
func (s *Samples) add(sample float64, err error) error {
	*s = append(*s, sample)
	return err
}

func (t *trial) memory(ctx context.Context) (err error) {
	t.say("idle rooms")
	measure := func(s *server, err error) (float64, error) {
		if err != nil {
			return 0, err
		}
		defer s.stop()
		bytes, err := s.idleMemory(2 * t.Rooms)
		return bytes / 1024, err
	}
	for run := 0; run < t.Runs && err == nil; run++ {
		err = errors.Join(
			t.IdleRoom.Ours.add(measure(t.startOurs(ctx, filepath.Join(t.folder, fmt.Sprint("idle", run))))),
			t.IdleRoom.Theirs.add(measure(t.startTheirs(ctx))))
	}
	return err
}
