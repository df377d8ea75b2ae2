package cli

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/deckwright/deckwright/internal/finding"
)

const (
	variablePrefix = "DECKWRIGHT_"
	gamesVariable  = "GAMES" // stands for serve's arguments
)

func variableOf(flag string) string { return strings.ToUpper(strings.ReplaceAll(flag, "-", "_")) }

// An environment is the flags that were set by their variables.
type environment []string

// readEnvironment sets each flag that was not given from its variable, unless that is empty.
func readEnvironment(command *cobra.Command) (set environment, err error) {
	known := []string{gamesVariable}
	command.LocalFlags().VisitAll(func(f *pflag.Flag) {
		name := variableOf(f.Name)
		known = append(known, name)
		value := os.Getenv(variablePrefix + name)
		// The data flags read theirs as a pair.
		if f.Changed || value == "" || slices.Contains([]string{"help", "data", "database"}, f.Name) {
			return
		}
		if set = append(set, f.Name); f.Value.Set(value) != nil { // whose error may quote a secret put in the wrong place
			example := map[string]string{"bool": "true or false", "duration": "a time such as 90s or 72h", "stringToInt": "NAME=N,NAME=N"}[f.Value.Type()]
			if example == "" {
				example = "what --" + f.Name + " takes"
			}
			err = errors.Join(err, fmt.Errorf("%s%s should be %s", variablePrefix, name, example))
		}
	})
	for _, entry := range os.Environ() {
		variable, _, _ := strings.Cut(entry, "=")
		name, ours := strings.CutPrefix(variable, variablePrefix)
		if meant := finding.Nearest(name, known); ours && meant != "" && meant != name {
			warnf("nothing reads %s; did you mean %s%s?", variable, variablePrefix, meant)
		}
	}
	return set, err
}

var flagName = regexp.MustCompile(`--[a-z-]+`)

// blame makes an error name the variables that stood in for the flags that it is about.
func (e environment) blame(err error) error {
	return errors.New(flagName.ReplaceAllStringFunc(err.Error(), func(flag string) string {
		if slices.Contains(e, flag[2:]) {
			return variablePrefix + variableOf(flag[2:])
		}
		return flag
	}))
}

// gamesOr returns the games that were named as arguments, or else in the environment.
func gamesOr(named []string) (games []string) {
	if len(named) > 0 {
		return named
	}
	for game := range strings.SplitSeq(os.Getenv(variablePrefix+gamesVariable), ",") {
		if game = strings.TrimSpace(game); game != "" {
			games = append(games, game)
		}
	}
	return games
}
