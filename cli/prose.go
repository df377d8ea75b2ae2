package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/book"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/gate"
	"github.com/deckwright/deckwright/internal/prose"
	"github.com/deckwright/deckwright/internal/source"
	"github.com/deckwright/deckwright/internal/textfile"
)

func (t *tool) prose() *cobra.Command {
	var style string
	command := &cobra.Command{
		Use:   "prose FILE...",
		Short: "Find failures of voice in manuscripts",
		Long: "Read plain text, Markdown or chaptered JSON as the prose gate reads cards: for stock phrases, therapeutic and modern words,\n" +
			"names that reach for a feeling, apologies, wounds waved away, length and repetition. A FILE of - is standard input.",
		Example: "  deckwright prose chapter-1.md chapter-2.md\n  deckwright prose --style content/gates/style.yaml draft.txt",
		Args:    some("FILE"),
		RunE: func(_ *cobra.Command, files []string) error {
			lens, err := readStyle(style)
			if err != nil {
				return err
			}
			result, words := gate.Result{Gate: "prose"}, 0
			for _, file := range files {
				text, err := readProse(file)
				if err != nil {
					return err
				}
				b, err := book.Parse(file, text)
				if err != nil {
					return fmt.Errorf("cannot read %s: %w", file, err)
				}
				words += len(strings.Fields(b.Text))
				for _, f := range lens.ReadBook(file, b) {
					f.Gate = result.Gate
					result.Findings = append(result.Findings, f)
				}
			}
			result.Summary = count(int64(words), "word") + " in " + count(int64(len(files)), "file")
			return t.printResults([]gate.Result{result}, false)
		},
	}
	command.Flags().StringVar(&style, "style", "", "a style `FILE` to lay over the default")
	return command
}

func readStyle(file string) (*prose.Lens, error) {
	var style prose.Style
	var n *source.Node
	if file != "" {
		text, err := readProse(file)
		if err != nil {
			return nil, err
		}
		var faults finding.List
		if n = source.Parse(file, text, &faults); n == nil || !source.Decode(n, "a style", &style, &faults) {
			return nil, faults.Err()
		}
	}
	lens, faults := prose.New(style, n)
	return lens, faults.Err()
}

// readProse reads a text file, or standard input for "-".
func readProse(name string) (text string, err error) {
	file := os.Stdin
	if name != "-" {
		if file, err = os.Open(name); err == nil {
			defer func() { _ = file.Close() }()
		}
	}
	if err == nil {
		text, err = textfile.ReadProse(file)
	}
	if pathErr, ok := errors.AsType[*os.PathError](err); ok {
		err = pathErr.Err
	}
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", name, err)
	}
	return text, nil
}

// some demands at least one argument, by name.
func some(name string) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("give at least one %s", name)
		}
		return nil
	}
}
