package cli

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/sim"
)

const maxWorkers = 1024

// crewFlags adds the flags of every command that plays many games.
func crewFlags(command *cobra.Command, workers *int, patience *time.Duration) {
	command.PreRun = collectSeldom
	command.Flags().IntVar(workers, "workers", runtime.GOMAXPROCS(0), "how many games to play at once")
	command.Flags().DurationVar(patience, "patience", sim.Patience, "how long one move may take before the rules count as stuck")
}

// collectSeldom suits work that keeps a few megabytes and throws away gigabytes of views.
func collectSeldom(*cobra.Command, []string) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(400)
	}
}

func checkCrew(workers int, patience time.Duration) error {
	if workers < 1 || workers > maxWorkers {
		return fmt.Errorf("--workers must be from 1 to %d, not %d", maxWorkers, workers)
	}
	if patience <= 0 {
		return fmt.Errorf("--patience must be a time such as 30s, not %s", patience)
	}
	return nil
}

// newBar returns a progress bar, or nil if nobody is there to see one.
func newBar(games int) *progressbar.ProgressBar {
	if games == 0 || !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	return progressbar.NewOptions(games, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionClearOnFinish())
}

// withRecord turns a fault in the rules into a failure that says where its record is.
func (t *tool) withRecord(err error, game string) error {
	fault, ok := errors.AsType[*sim.Fault](err)
	if !ok {
		return err
	}
	return failure{dw.Errorf(sim.RulesFault, "%v%s", err, t.keepRecord(fault.Record, game))}
}

// keepRecord saves a record, and returns the end of a message that says how to
// open it. One that cannot be saved is given whole.
func (t *tool) keepRecord(record, game string) string {
	if record == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(record))
	path := filepath.Join(os.TempDir(), fmt.Sprintf("deckwright-%x.record", sum[:4]))
	if err := atomicfile.WriteAll(map[string][]byte{path: []byte(record)}); err != nil {
		return "\n" + record
	}
	command := "\n  " + programName() + " replay " + path + " --print events"
	if folder, err := t.folder(game); err == nil && folder.Writable() { // it may not be baked
		command += " --content " + folder.Path
	}
	return command
}
