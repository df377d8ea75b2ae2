package cli

import (
	"context"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/bot"
	"github.com/deckwright/deckwright/internal/sim"
)

type simFlags struct {
	plan    sim.Plan
	seed    string
	options []string
	shard   string
}

func (t *tool) sim() *cobra.Command {
	var f simFlags
	command := &cobra.Command{
		Use:   "sim GAME",
		Short: "Play many games between bots",
		Long: "Play many games between bots, and report each seat's win rate and mean score with\n" +
			"95% confidence intervals. A seed gives the same result for any --workers, unless\n" +
			"a bot is limited by time.",
		Example: "  deckwright sim hearts --games 400 --bots ismcts:1000,random,random,random\n" +
			"  deckwright sim xenocide --bots greedy --option solo=classic\n" +
			"  deckwright sim hearts --games 1000000 --shard 2/8 > 2.json",
		Args: one("GAME"), ValidArgsFunction: t.completeGame,
		RunE: func(command *cobra.Command, args []string) error {
			if err := f.finish(t, args[0], command.Flags().Changed("players")); err != nil {
				return err
			}
			return t.withRecord(t.simulate(interruptible(command), f.plan), args[0])
		},
	}
	flags := command.Flags()
	flags.IntVar(&f.plan.Games, "games", 1000, "how many games to play")
	flags.IntVar(&f.plan.Setup.Seats, "players", 0, "how many seats (default: one for each bot named, else the game's fewest)")
	flags.StringSliceVar(&f.plan.Bots, "bots", []string{"random"}, "a bot for each seat, or one for all: random, greedy, ismcts, ismcts:ITERATIONS, ismcts:500ms, or the game's own")
	flags.StringVar(&f.seed, "seed", "1", "any text")
	flags.StringVar(&f.shard, "shard", "", "play only part I/N of the games, and print JSON for sim merge")
	crewFlags(command, &f.plan.Workers, &f.plan.Patience)
	flags.StringArrayVar(&f.options, "option", nil, "one of the game's options, as KEY=VALUE; may be repeated")
	_ = command.RegisterFlagCompletionFunc("bots", t.completeFromGame(bot.Names))
	_ = command.RegisterFlagCompletionFunc("option", t.completeFromGame(optionChoices))
	command.AddCommand(t.simMerge())
	return command
}

func (t *tool) completeFromGame(choices func(dw.Game) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		if len(args) > 0 {
			if e, err := t.open(args[0]); err == nil {
				return choices(e.Game), cobra.ShellCompDirectiveNoFileComp
			}
		}
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
}

func optionChoices(g dw.Game) (choices []string) {
	for _, o := range g.Info().Options {
		values := o.Choices
		if values == nil {
			values = []string{o.Default}
		}
		for _, value := range values {
			choices = append(choices, cobra.CompletionWithDesc(o.Name+"="+value, o.Help))
		}
	}
	return choices
}

func (f *simFlags) finish(t *tool, game string, seatsGiven bool) error {
	plan := &f.plan
	err := checkCrew(plan.Workers, plan.Patience)
	if err == nil && f.shard != "" {
		plan.Shard, err = sim.ParseShard(f.shard)
	}
	switch {
	case err != nil:
		return err
	case plan.Games < 1:
		return fmt.Errorf("--games must be at least 1, not %d", plan.Games)
	case seatsGiven && plan.Setup.Seats < 1:
		return fmt.Errorf("--players must be at least 1, not %d", plan.Setup.Seats)
	case !seatsGiven && len(plan.Bots) > 1:
		plan.Setup.Seats = len(plan.Bots)
	}
	for i, name := range plan.Bots {
		plan.Bots[i] = strings.TrimSpace(name)
	}
	plan.Setup.Seed, plan.Setup.Options = dw.SeedOf(f.seed), map[string]string{}
	for _, option := range f.options {
		key, value, ok := strings.Cut(option, "=")
		if !ok {
			return fmt.Errorf("--option %q is not KEY=VALUE", option)
		}
		plan.Setup.Options[key] = value
	}
	e, err := t.open(game)
	if err == nil {
		plan.Game = e.Game
	}
	return err
}

func (t *tool) simulate(ctx context.Context, plan sim.Plan) error {
	from, to := plan.Shard.Span(plan.Games)
	bar := newBar(to - from)
	if bar != nil {
		plan.Progress = func(games int) { _ = bar.Add(games) }
	}
	start := time.Now()
	tally, err := sim.Run(ctx, plan)
	if ctx.Err() != nil && tally != nil {
		return failure{dw.Errorf("interrupted", "interrupted after %d of %d games", tally.Games, to-from)}
	}
	if err != nil {
		return err
	}
	return t.printPart(sim.PartOf(plan, tally, time.Since(start).Seconds()))
}

func (t *tool) printPart(part sim.Part) error {
	if t.json || part.Of > 0 {
		return printJSON(simJSON(part))
	}
	return printTally(part)
}

func simJSON(part sim.Part) any {
	var rates, scores []float64
	var rateBounds, scoreBounds [][2]float64
	tally := &part.Tally
	for seat := range tally.Seats {
		rate, score := tally.WinRate(seat), tally.Score(seat)
		rates, rateBounds = append(rates, rate.Value), append(rateBounds, [2]float64{rate.Low, rate.High})
		scores, scoreBounds = append(scores, score.Value), append(scoreBounds, [2]float64{score.Low, score.High})
	}
	result := map[string]any{
		"games": tally.Games, "moves": tally.Moves, "seconds": part.Seconds, "digest": tally.Digest(), "bots": part.Terms.Bots,
		"win_rate": rates, "win_rate_interval": rateBounds, "mean_score": scores, "mean_score_interval": scoreBounds,
	}
	if part.Of > 0 {
		result["shard"] = part
	}
	return result
}

func printTally(part sim.Part) error {
	tally := &part.Tally
	fmt.Printf("%s: %s, %s, %.2f s (%.0f games/s)\n\n",
		part.Terms.Title, count(tally.Games, "game"), count(tally.Moves, "move"), part.Seconds, float64(tally.Games)/part.Seconds)
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintln(w, "seat\tbot\twins\t95% interval\tmean score\t95% interval")
	for seat, name := range part.Terms.Bots {
		rate, score := tally.WinRate(seat), tally.Score(seat)
		fmt.Fprintf(w, "%d\t%s\t%.1f%%\t%.1f to %.1f%%\t%.2f\t%.2f to %.2f\n",
			seat, name, 100*rate.Value, 100*rate.Low, 100*rate.High, score.Value, score.Low, score.High)
	}
	fmt.Fprintf(w, "\ndigest %s\n", tally.Digest())
	return w.Flush()
}
