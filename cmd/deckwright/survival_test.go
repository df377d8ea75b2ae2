package main

import (
	"bufio"
	"io"
	"math/rand/v2"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/games/hearts"
	"github.com/deckwright/deckwright/internal/effort"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/store/storetest"
)

func flagsFor(at store.Location) []string {
	if at.URL != "" {
		return []string{"--database", at.URL}
	}
	return []string{"--data", at.Folder}
}

var recordedMove = regexp.MustCompile(`(?m)^\d+ seat \d: \w+`)

// recorded returns the moves of a finished table's record, which must replay.
func (l *load) recorded(table *loadTable) []string {
	l.t.Helper()
	record, _, err := l.send("rooms/"+table.code+"/record", "", nil)
	if err == nil {
		_, err = dw.Replay(string(record), hearts.App.Game)
	}
	if err != nil {
		l.t.Fatal(err)
	}
	return recordedMove.FindAllString(string(record), -1)
}

func TestKillsLoseNoMoveAndRepeatNone(t *testing.T) {
	t.Parallel()
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		flags, kills, luck := slices.Concat(loadFlags, flagsFor(db.New(t))), effort.Of(1, 5, 50), rand.New(rand.NewPCG(8, 8))
		address, server := serve(t, flags...)
		l := startLoad(t, address)
		for range kills {
			l.await(20 + luck.IntN(100))
			if err := server.Kill(); err != nil {
				t.Fatal(err)
			}
			_, _ = server.Wait()
			address, server = serve(t, flags...)
			l.address.Store(new(address))
		}
		l.finish()
		for _, table := range l.tables {
			if recorded := l.recorded(table); !slices.Equal(recorded, table.played) {
				t.Errorf("acknowledged:\n%q\nrecorded:\n%q", table.played, recorded)
			}
		}
		if l.cut.Load() == 0 && !testing.Short() {
			t.Error("no kill fell during a move")
		}
		t.Logf("%d kills, %d matches, %d moves, of which %d were cut off and sent again", kills, len(l.tables), l.moves.Load(), l.cut.Load())
	})
}

func admin(t *testing.T, at store.Location, args ...string) string {
	t.Helper()
	out, err := exec.CommandContext(t.Context(), "deckwright", slices.Concat([]string{"admin", "--json"}, args, flagsFor(at))...).CombinedOutput()
	if err != nil {
		t.Fatalf("admin %s: %v\n%s", args, err, out)
	}
	return string(out)
}

func TestABackupUnderLoadRestores(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("the store's own tests cover backups with -short")
	}
	storetest.Each(t, func(t *testing.T, db storetest.Database) {
		live, restored, file := db.New(t), db.New(t), filepath.Join(t.TempDir(), "backup")
		address, _ := serve(t, slices.Concat(loadFlags, flagsFor(live))...)
		l := startLoad(t, address)
		l.await(13 * 64) // so some matches are over
		acknowledged := l.moves.Load()
		admin(t, live, "backup", file)
		l.finish()
		replayed := decode[struct{ Replayed int }](t, admin(t, restored, "restore", file, "hearts")).Replayed

		address, _ = serve(t, slices.Concat(loadFlags, flagsFor(restored))...)
		l.address.Store(new(address))
		var matches, underWay, moves int
		for _, table := range l.tables {
			r, err := l.ask("rooms/"+table.code, "", nil)
			if err != nil || !r.Over && len(r.ToMove) == 0 {
				continue // it began after the backup
			}
			matches, moves = matches+1, moves+r.Seq
			if table.played = table.played[:r.Seq]; !r.Over {
				underWay++
			}
			for err == nil && !r.Over {
				r, err = l.move(table, r.ToMove[0])
			}
			if err != nil || !slices.Equal(l.recorded(table), table.played) {
				t.Errorf("a restored match is not the one that was played (%v)", err)
			}
		}
		if matches != replayed || underWay == 0 || underWay == matches || int64(moves) < acknowledged {
			t.Errorf("restore replayed %d matches. The server has %d, with %d under way and %d of %d moves", replayed, matches, underWay, moves, acknowledged)
		}
	})
}

func TestShutdownEndsStreamsAndLeavesOneFile(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	address, server := serve(t, "hearts", "--data", data)
	l := &load{t: t}
	l.address.Store(&address)
	host, err := l.ask("rooms", "", map[string]any{"game": "hearts", "name": "Ann"})
	if err != nil {
		t.Fatal(err)
	}
	stream, err := http.Get(address + "api/v1/rooms/" + host.Code + "/events")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = stream.Body.Close() }()
	_ = server.Signal(syscall.SIGTERM)
	events, err := io.ReadAll(stream.Body)
	state, _ := server.Wait()
	if files, _ := os.ReadDir(data); err != nil || !state.Success() || len(files) != 1 || !strings.HasPrefix(string(events), `data: {"seq":0`) {
		t.Errorf("the stream ended with %v after %q, the server with %v, and it left %v", err, events, state, files)
	}
}

func TestFriendsAreGivenAnAddressAndAQRCode(t *testing.T) {
	t.Parallel()
	command := exec.CommandContext(t.Context(), "deckwright", "serve", "hearts", "--addr", "127.0.0.1:0", "--data", t.TempDir(), "--public-url", "https://Cards.test:443")
	out, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = command.Wait() })
	printed := ""
	for lines := bufio.NewScanner(out); lines.Scan() && !strings.Contains(lines.Text(), "Ctrl-C"); {
		printed += lines.Text() + "\n"
	}
	if !strings.Contains(printed, "Friends can join at https://cards.test\n") || !strings.Contains(printed, "█ ▄▄▄▄▄ █") {
		t.Errorf("serve printed:\n%s", printed)
	}
}
