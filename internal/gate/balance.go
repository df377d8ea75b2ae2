package gate

import (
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

// usualGames is the rules gate's default. Asking it for fewer shrinks this gate too.
const usualGames = 1000

func checkBalance(s *Subject) (findings finding.List, summary string, skipped error) {
	lab, err := balance.Open(s.Game, s.Baked)
	if err == nil {
		err = tune.Check(lab, s.Baked)
	}
	var result *balance.Result
	if err == nil {
		options := balance.Options{Gate: !s.Full, Scale: min(1, float64(s.Games)/usualGames), Workers: runtime.GOMAXPROCS(0)}
		result, err = lab.Run(context.Background(), options)
	}
	if fault, ok := errors.AsType[*sim.Fault](err); ok {
		return finding.List{{Code: faultCode, Place: lab.Place(), Quote: fault.Record, Message: fault.Error()}}, "", nil
	}
	if findings, ok := errors.AsType[finding.List](err); ok {
		return findings, "", nil
	} else if err != nil {
		return nil, "", err
	}
	bands, undecided := 0, 0
	for _, m := range result.Measures {
		if m.Verdict != balance.Unbanded {
			bands++
		}
		if !m.Decided {
			undecided++
		}
	}
	summary = balance.Count(result.Games, "game") + ", " + balance.Count(bands, "band")
	if undecided > 0 {
		summary += fmt.Sprintf("; too few games to decide %d", undecided)
	}
	return result.Findings(), summary, nil
}
