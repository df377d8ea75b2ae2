package studio

import (
	"context"
	"slices"

	"github.com/deckwright/deckwright/internal/gate"
)

// The outcomes of a gate. Only Passed allows publishing.
const (
	Waiting = "waiting"
	Passed  = "passed"
	Failed  = "failed"
	Skipped = "skipped"
)

// A Verdict is what one gate made of a release.
type Verdict struct {
	Gate     string   `json:"gate"`
	Outcome  string   `json:"outcome"`
	Summary  string   `json:"summary,omitempty"`
	Findings Findings `json:"findings,omitempty"`
}

// slowGates play games, and are not worth waiting for once another has refused.
var slowGates = []string{"rules", "balance"}

const maxFindings = 200

// Check starts the gates on the release. After a [Conflict], the number is that of the job in the way.
func (g *Game) Check(ctx context.Context, actor string) (number int, err error) {
	b, err := g.Bench(ctx)
	if err != nil {
		return 0, err
	}
	release, err := b.Release()
	if err != nil {
		return 0, err
	}
	job := Job{Kind: Check, Actor: actor, Title: "The gates, on " + named(release.Entries), Subject: release.Key, Cards: digests(release.Entries)}
	for _, name := range release.Gates {
		job.Gates = append(job.Gates, Verdict{Gate: name, Outcome: Waiting})
	}
	return g.start(ctx, job, func(ctx context.Context, r *run) error {
		subject := gate.OfDraft(release.baked, g.shipped.App)
		subject.Games, subject.Workers, subject.Context, subject.Played = gate.UsualGames, g.workers, ctx, r.played
		refused := false
		for i, name := range release.Gates {
			if err := ctx.Err(); err != nil {
				return err
			}
			r.update(func(j *Job) { j.Step, j.Done, j.Total = name, 0, 0 })
			verdict := Verdict{Gate: name, Outcome: Skipped, Summary: "not run, since another gate has refused"}
			if !refused || !slices.Contains(slowGates, name) {
				verdict = g.judge(subject, name)
			}
			refused = refused || verdict.Outcome != Passed
			r.update(func(j *Job) { j.Gates[i] = verdict })
		}
		return nil
	})
}

func (g *Game) judge(subject *gate.Subject, name string) Verdict {
	results, _ := gate.Run(subject, []string{name}) // the name is a gate's, and the waivers' result follows its own
	result := results[0]
	v := Verdict{name, Passed, result.Summary, g.placed(result.Findings[:min(len(result.Findings), maxFindings)])}
	if result.Skipped != nil {
		v.Outcome, v.Summary = Skipped, result.Skipped.Error()
	}
	if len(v.Findings) > 0 {
		v.Outcome = Failed
	}
	return v
}

func digests(entries []*Entry) map[string]string {
	cards := map[string]string{}
	for _, e := range entries {
		cards[e.Card.ID()] = digest(e.Card)
	}
	return cards
}
