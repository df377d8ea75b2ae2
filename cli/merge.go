package cli

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/deckwright/deckwright/internal/sim"
	"github.com/deckwright/deckwright/internal/textfile"
)

const maxShardFile = 1 << 20

func (t *tool) simMerge() *cobra.Command {
	return &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the shards of a simulation",
		Long: "Join the files that sim --shard printed into exactly the result of one machine.\n" +
			"It refuses shards that are missing, repeated or from different simulations.",
		Example: "  deckwright sim merge shards/*.json",
		RunE: func(_ *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New("give the file of each shard")
			}
			var merger sim.Merger
			for _, path := range paths {
				part, err := readPart(path)
				if err == nil {
					err = merger.Add(path, part)
				}
				if err != nil {
					return err
				}
			}
			whole, err := merger.Whole()
			if err != nil {
				return err
			}
			return t.printPart(whole)
		},
	}
}

func readPart(path string) (sim.Part, error) {
	file, err := openInput(path)
	if err != nil {
		return sim.Part{}, err
	}
	defer func() { _ = file.Close() }()
	text, err := textfile.Read(file, maxShardFile)
	if err != nil {
		return sim.Part{}, unreadable(path, err)
	}
	var printed struct{ Shard sim.Part }
	if err := json.Unmarshal([]byte(text), &printed); err != nil {
		return sim.Part{}, fmt.Errorf("%s: it is not the output of sim --shard: %w", path, err)
	}
	return printed.Shard, nil
}
