// Package cli is the whole Deckwright tool, for any set of games:
//
//	func main() { cli.Main(mygame.App) }
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/release"
	"github.com/deckwright/deckwright/table"
)

// The exit statuses besides 0.
const (
	exitFailed = 1 // a gate, a replay or the rules
	exitUsage  = 2 // bad usage or unreadable input
)

// Main runs the command that the program's arguments name, and exits.
func Main(apps ...table.App) {
	t := &tool{apps: apps}
	command, err := t.root().ExecuteContextC(context.Background())
	if err == nil {
		os.Exit(0)
	}
	os.Exit(t.report(command, err))
}

type tool struct {
	apps []table.App
	json bool
	ran  bool // the arguments were accepted
}

// programName is for advice on what to run next, as only an author's own program has their game.
func programName() string { return strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe") }

func (t *tool) root() *cobra.Command {
	root := &cobra.Command{
		Use:   programName(),
		Short: "Play, simulate and check card games",
		Long: "Play, simulate and check card games.\n\nGAME is " + strings.Join(t.ids(), ", ") + ", or the path of a content folder.\n" +
			"Exit status: 0 fine; 1 a gate or replay failed; 2 bad usage or unreadable input.",
		Version:       release.Describe(),
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	root.PersistentFlags().BoolVar(&t.json, "json", false, "print only JSON on standard output")
	root.PersistentPreRun = func(*cobra.Command, []string) { t.ran = true }
	root.AddCommand(t.serve(), t.admin(), t.sim(), t.balance(), t.tune(), t.replay(), t.pipe(), t.bake(), t.check(), t.art(), t.cards(), t.importSheet(), t.export())
	root.AddCommand(t.newGame(), t.prose(), t.canon())
	help(root)
	return root
}

// help is cobra's, but fails for a command that there is not.
func help(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	command, _, _ := root.Find([]string{"help"})
	command.Args = func(_ *cobra.Command, args []string) error {
		topic, rest, err := root.Find(args)
		if err == nil && len(rest) > 0 {
			err = fmt.Errorf("unknown command %q for %q", rest[0], topic.CommandPath())
		}
		return err
	}
}

// A failure is an error that exits with exitFailed, not exitUsage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// errReported is a failure that the command has already described.
var errReported = failure{errors.New("reported")}

func (t *tool) report(command *cobra.Command, err error) int {
	if errors.Is(err, errReported) {
		return exitFailed
	}
	findings, hasFindings := errors.AsType[finding.List](err)
	switch {
	case hasFindings:
		fmt.Fprintln(os.Stderr, err)
	case t.ran:
		fmt.Fprintf(os.Stderr, "%s: %v\n", command.Root().Name(), err)
	default:
		fmt.Fprintf(os.Stderr, "%s: %v\nSee %s --help.\n", command.Root().Name(), strings.TrimSpace(err.Error()), command.CommandPath())
	}
	_, failed := errors.AsType[failure](err)
	if t.json || wantsJSON() {
		coded, ok := errors.AsType[*dw.Error](err)
		if hasFindings {
			coded = dw.Errorf(findings[0].Code, "%v", err)
		} else if !ok {
			coded = dw.Errorf("bad_usage", "%v", err)
		}
		_ = printJSON(struct {
			OK       bool         `json:"ok"`
			Error    *dw.Error    `json:"error"`
			Findings finding.List `json:"findings,omitempty"`
		}{false, coded, findings})
	}
	if failed {
		return exitFailed
	}
	return exitUsage
}

// wantsJSON finds the flag where parsing gave up before reaching it.
func wantsJSON() bool { return strings.Contains(" "+strings.Join(os.Args[1:], " ")+" ", " --json ") }

func printJSON(value any) error {
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}

func count(n int64, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

func warnf(format string, args ...any) { fmt.Fprintf(os.Stderr, "warning: "+format+"\n", args...) }

// interruptible ends on Ctrl-C, after which a second one kills the program.
func interruptible(command *cobra.Command) context.Context {
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx
}

// one demands a single argument, by name.
func one(name string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("give one %s, not %d", name, len(args))
		}
		return nil
	}
}
