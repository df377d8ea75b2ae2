package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/atomicfile"
	"github.com/deckwright/deckwright/internal/canon"
	"github.com/deckwright/deckwright/internal/english"
)

func (t *tool) canonJudge() *cobra.Command {
	var by, note string
	var supports, rejects bool
	command := &cobra.Command{
		Use:   "judge GAME [ID...]",
		Short: "Record whether a citation's passage supports its claim",
		Long: "Record whether a citation's passage supports its claim. Whoever mined it cannot, and a verdict\n" +
			"lapses if either text changes. Without an ID, list the citations that await a verdict.",
		Example: "  deckwright canon judge path/to/content\n  deckwright canon judge path/to/content void-wraith --by Sam --supports",
		Args:    some("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(_ *cobra.Command, args []string) error {
			folder, err := t.folder(args[0])
			if err != nil {
				return err
			}
			c, faults := canon.Read(folder)
			switch ids := args[1:]; {
			case faults != nil: // writing would lose the lines that cannot be read
				return faults.Err()
			case len(ids) == 0 && (supports || rejects):
				return errors.New("give the ID of each citation that the verdict is on")
			case len(ids) == 0:
				return t.listUnjudged(c)
			case supports == rejects || strings.TrimSpace(by) == "":
				return errors.New("a verdict needs --by NAME, and one of --supports and --rejects")
			case !folder.Writable():
				return fmt.Errorf("%s cannot be changed: give the path of its content folder", folder.Path)
			}
			for _, id := range args[1:] {
				if err := c.Judge(id, by, supports, note); err != nil {
					return err
				}
			}
			file := folder.File(canon.VerdictsFile)
			if err := atomicfile.WriteAll(map[string][]byte{file: c.VerdictsText()}); err != nil {
				return err
			}
			if t.json {
				return printJSON(map[string]any{"judged": args[1:], "file": file})
			}
			fmt.Printf("Recorded %s in %s\n", count(int64(len(args)-1), "verdict"), file)
			return nil
		},
	}
	command.Flags().StringVar(&by, "by", "", "the `NAME` of whoever judged")
	command.Flags().BoolVar(&supports, "supports", false, "the passage supports the claim")
	command.Flags().BoolVar(&rejects, "rejects", false, "it does not")
	command.Flags().StringVar(&note, "note", "", "the reason, kept with the verdict")
	return command
}

func (t *tool) listUnjudged(c *canon.Canon) error {
	type entry struct {
		canon.Citation
		Code string `json:"code"`
	}
	waiting := []entry{}
	for _, citation := range c.Citations {
		if fault := c.Standing(citation); fault != nil && fault.Code != canon.Rejected {
			citation.Card = citation.CardID()
			waiting = append(waiting, entry{citation, fault.Code})
		}
	}
	if t.json {
		return printJSON(map[string]any{"citations": waiting})
	}
	for _, e := range waiting {
		fmt.Printf("%s, mined by %s [%s]\n  Claim:   %s\n  Passage: %s\n\n", e.ID, e.MinedBy, e.Code, english.Unwrap(e.Claim), english.Unwrap(e.Quote))
	}
	fmt.Printf("%d of %s to judge\n", len(waiting), count(int64(len(c.Citations)), "citation"))
	return nil
}
