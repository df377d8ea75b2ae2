package gate

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/finding"
	"github.com/deckwright/deckwright/internal/sim"
	"github.com/deckwright/deckwright/internal/tune"
)

const faultCode = "rules-fault"

var balanceGate = &gate{
	name:  "balance",
	about: "bots win, lose and finish within the game's bands",
	codes: []string{balance.BadPlan, balance.OutOfBand, balance.NoData, faultCode},
	run:   checkBalance,
}

// UsualGames is the rules gate's default. Asking it for fewer shrinks this gate too.
const UsualGames = 1000

func checkBalance(s *Subject) (findings finding.List, summary string, skipped error) {
	lab, err := balance.Open(s.Game, s.Baked)
	if err == nil {
		err = tune.Check(lab, s.Baked)
	}
	var result *balance.Result
	if err == nil {
		options := balance.Options{Gate: !s.Full, Scale: min(1, float64(s.Games)/UsualGames), Workers: cmp.Or(s.Workers, runtime.GOMAXPROCS(0))}
		options.Progress = s.Played
		result, err = lab.Run(cmp.Or(s.Context, context.Background()), options)
	}
	if fault, ok := errors.AsType[*sim.Fault](err); ok {
		return finding.List{{Code: faultCode, Place: lab.Place(), Quote: fault.Record, Message: fault.Error()}}, "", nil
	}
	if findings, ok := errors.AsType[finding.List](err); ok {
		return findings, "", nil
	} else if err != nil {
		return nil, "", err
	}
	return result.Findings(), balanceSummary(result), nil
}

// balanceSummary owns up to each value that passed only for want of games.
func balanceSummary(result *balance.Result) string {
	bands, undecided := 0, 0
	var near []balance.Measure
	for _, m := range result.Measures {
		if m.Verdict != balance.Unbanded {
			bands++
		}
		if m.Verdict == balance.Near {
			near = append(near, m)
		} else if !m.Decided {
			undecided++
		}
	}
	summary := balance.Count(result.Games, "game") + ", " + balance.Count(bands, "band")
	if undecided > 0 {
		summary += fmt.Sprintf("; too few games to be sure of %d", undecided)
	}
	if len(near) > 0 {
		m := near[0]
		summary += fmt.Sprintf("; %d outside, but by too little for so few games to fail (%s is %s, not %s): --full decides",
			len(near), m.Name, m.Unit.Format(m.Value), m.BandText())
	}
	return summary
}
