package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/edition"
	"github.com/deckwright/deckwright/internal/pipe"
	"github.com/deckwright/deckwright/internal/store"
	"github.com/deckwright/deckwright/internal/studio"
	"github.com/deckwright/deckwright/internal/textfile"
)

const maxRecord = 16 << 20

func (t *tool) replay() *cobra.Command {
	var show string
	var content []string
	var data dataFlags
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Verify a record by playing it again",
		Long: "Rebuild a game from its record, or from a game's own notation, and check every\n" +
			"move and the outcome. A FILE of - is standard input. A revision that was published\n" +
			"from the Studio is looked for in the server's database.",
		Example: "  deckwright replay xenocide.record\n  deckwright replay xenocide.record --print notation",
		Args:    one("FILE"),
		RunE: func(command *cobra.Command, args []string) error {
			if !slices.Contains([]string{"", "events", "record", "notation"}, show) {
				return fmt.Errorf("--print cannot be %q; choose from events, record, notation", show)
			}
			m, err := t.rebuild(command.Context(), args[0], content, data.location())
			if err != nil {
				return err
			}
			return t.printReplay(m, show)
		},
	}
	command.Flags().StringVar(&show, "print", "", "print the game's events, record or notation")
	command.Flags().StringArrayVar(&content, "content", nil, "a content folder that the record may have been made with")
	_ = command.RegisterFlagCompletionFunc("print", cobra.FixedCompletions([]string{"events", "record", "notation"}, cobra.ShellCompDirectiveNoFileComp))
	_ = command.MarkFlagDirname("content")
	data.declare(command)
	return command
}

// openInput opens a file, or standard input for -.
func openInput(path string) (*os.File, error) {
	if path == "-" {
		return os.Stdin, nil
	}
	file, err := os.Open(path)
	return file, unreadable(path, err)
}

func unreadable(path string, err error) error {
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return dw.Errorf("unreadable", "cannot read %s: %v", path, err)
}

func (t *tool) rebuild(ctx context.Context, path string, content []string, data store.Location) (*dw.Match, error) {
	file, err := openInput(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	text, err := textfile.Read(file, maxRecord)
	if err != nil {
		return nil, unreadable(path, err)
	}
	editions, err := t.everyEdition(content)
	if err != nil {
		return nil, err
	}
	m, err := dw.Replay(text, gamesOf(editions)...)
	if refusal, refused := errors.AsType[*dw.Error](err); refused && refusal.Code == dw.ForeignRecord && data.Exists() {
		if editions, err = withPublished(ctx, data, editions); err != nil {
			return nil, fmt.Errorf("%s, %s; and %s cannot be read: %w", path, refusal.Message, data, err)
		}
		m, err = dw.Replay(text, gamesOf(editions)...)
	}
	refusal, refused := errors.AsType[*dw.Error](err)
	if !refused {
		return m, err
	}
	refusal.Message = path + ", " + refusal.Message
	if refusal.Code == dw.NotARecord {
		return nil, refusal
	}
	return nil, failure{refusal}
}

func withPublished(ctx context.Context, data store.Location, editions []*edition.Edition) (_ []*edition.Edition, err error) {
	db, err := store.Read(ctx, data)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	return studio.WithPublished(ctx, db, editions)
}

func gamesOf(editions []*edition.Edition) (games []dw.Game) {
	for _, e := range editions {
		games = append(games, e.Games()...)
	}
	return games
}

// everyEdition returns the games with all the content folders that we can find.
func (t *tool) everyEdition(content []string) (editions []*edition.Edition, err error) {
	for _, game := range slices.Concat(content, t.ids()) {
		e, err := t.open(game)
		if err != nil {
			return nil, err
		}
		if folder, ok := t.inCheckout(game); ok && e.App.Spec != nil { // it may have been baked since this program was built
			e = edition.With(e.App, e.Pack, e.Game, folder.FS())
		}
		editions = append(editions, e)
	}
	return editions, nil
}

func (t *tool) printReplay(m *dw.Match, show string) error {
	result := map[string]any{"ok": true, "game": m.Game().Info().ID, "moves": m.Len(), "outcome": pipe.Outcome(m)}
	text := summary(m)
	switch show {
	case "record":
		text = m.Record()
		result[show] = text
	case "notation":
		scribe, ok := m.Game().(dw.Transcriber)
		if !ok {
			return fmt.Errorf("%s has no notation of its own; try --print record", m.Game().Info().Title)
		}
		var err error
		if text, err = scribe.Transcribe(m); err != nil {
			return err
		}
		result[show] = text
	case "events":
		result[show] = m.Log().Uncensored()
		for _, e := range slices.Backward(m.Log().Uncensored()) {
			text = fmt.Sprintf("%4d  %s\n", e.Move, e) + text
		}
	}
	if t.json {
		return printJSON(result)
	}
	_, err := fmt.Print(text)
	return err
}

func summary(m *dw.Match) string {
	text := fmt.Sprintf("%s: %s verified.", m.Game().Info().Title, count(int64(m.Len()), "move"))
	if !m.Over() {
		return text + " It has not ended.\n"
	}
	o := m.Outcome()
	text += fmt.Sprintf(" Scores %v, winning seats %v", o.Scores[:o.Seats], slices.Collect(o.Winners.All()))
	if o.Reason != "" {
		text += " (" + o.Reason + ")"
	}
	return text + ".\n"
}
