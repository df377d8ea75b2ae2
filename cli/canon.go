package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/book"
	"github.com/deckwright/deckwright/internal/canon"
)

func (t *tool) canon() *cobra.Command {
	command := &cobra.Command{
		Use:   "canon",
		Short: "Mine books for passages, check citations, and judge them",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return errors.New("choose canon search, canon verify or canon judge")
		},
	}
	command.AddCommand(t.canonSearch(), t.canonVerify(), t.canonJudge())
	return command
}

func booksFlag(command *cobra.Command) *string {
	dir := command.Flags().String("books", "", "the `DIR` that holds the books, as plain text, Markdown or chaptered JSON")
	_ = command.MarkFlagRequired("books")
	_ = command.MarkFlagDirname("books")
	return dir
}

func openLibrary(dir string) (*canon.Library, error) {
	if info, err := os.Stat(dir); err != nil || !info.IsDir() {
		return nil, fmt.Errorf("--books must be a folder, and %s is not one", dir)
	}
	library := canon.Open(os.DirFS(dir))
	if len(library.Files) == 0 {
		return nil, fmt.Errorf("%s has no books: they end in .txt, .md or .json", dir)
	}
	return library, nil
}

func (t *tool) canonSearch() *cobra.Command {
	command := &cobra.Command{
		Use:     "search --books DIR WORDS...",
		Short:   "Find passages that have all the words",
		Long:    "Find passages that have all the words, in any inflection, within three sentences. The closest come first.",
		Example: "  deckwright canon search --books content/canon/books violet flame",
		Args:    some("word"),
	}
	dir, limit := booksFlag(command), command.Flags().Int("limit", 50, "the most passages to show")
	command.RunE = func(_ *cobra.Command, args []string) error {
		words := strings.Join(args, " ")
		if !book.HasWords(words) {
			return fmt.Errorf("%q has no words to search for", words)
		}
		if *limit < 1 {
			return fmt.Errorf("--limit must be at least 1, not %d", *limit)
		}
		library, err := openLibrary(*dir)
		if err != nil {
			return err
		}
		books, faults := library.Books()
		if len(books) == 0 {
			return errors.Join(append(faults, fmt.Errorf("%s has no book that can be read", *dir))...)
		}
		for _, fault := range faults {
			warnf("%v", fault)
		}
		passages, total := canon.Search(books, words, *limit)
		if t.json {
			return printJSON(map[string]any{"passages": passages, "total": total})
		}
		for _, p := range passages {
			fmt.Printf("%s\n  %s\n\n", p.Place(), p.Quote)
		}
		fmt.Printf("%s in %s", count(int64(total), "passage"), count(int64(len(books)), "book"))
		if total > *limit {
			fmt.Printf("; --limit %d shows them all", total)
		}
		fmt.Println()
		return nil
	}
	return command
}

func (t *tool) canonVerify() *cobra.Command {
	command := &cobra.Command{
		Use:   "verify --books DIR FILE.jsonl",
		Short: "Check that quotes are in the books and chapters that they name",
		Long: "Check that quotes are in the books and chapters that they name. Each line of FILE is\n" +
			`{"id", "book", "chapter", "quote"}; the chapter may be null. A FILE of - is standard input.`,
		Example: "  deckwright canon verify --books content/canon/books content/canon/citations.jsonl",
		Args:    one("FILE"),
	}
	dir := booksFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		library, err := openLibrary(*dir)
		if err != nil {
			return err
		}
		text, err := readProse(args[0])
		if err != nil {
			return err
		}
		citations, faults := canon.ParseCitations(args[0], text)
		if faults != nil {
			return faults
		}
		return t.verifyCitations(library, citations)
	}
	return command
}

func (t *tool) verifyCitations(library *canon.Library, citations []canon.Citation) error {
	checks, sound := []canon.Check{}, 0
	for _, citation := range citations {
		check := library.Verify(citation)
		if check.Code == canon.BadBook {
			return fmt.Errorf("%s: %s", citation.At, check.Message)
		}
		if checks = append(checks, check); check.OK {
			sound++
		} else if !t.json {
			fmt.Printf("%s: %s: %s [%s]\n", citation.At, citation.ID, check.Message, check.Code)
		}
	}
	if !t.json {
		fmt.Printf("%d of %s found as cited\n", sound, count(int64(len(checks)), "quote"))
	} else if err := printJSON(map[string]any{"ok": sound == len(checks), "citations": checks}); err != nil {
		return err
	}
	if sound < len(checks) {
		return errReported
	}
	return nil
}
