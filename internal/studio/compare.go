package studio

import (
	"context"
	"fmt"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/balance"
	"github.com/deckwright/deckwright/internal/balance/report"
)

// A Question asks what a change does.
type Question struct {
	// Card is the one draft to try. Without one, or where the files are edited, it is all of them.
	Card string
	// Against is a revision's key; the live one by default.
	Against string
	// Full plays every run whole, not the balance gate's sample.
	Full bool
}

// A Comparison is the answer.
type Comparison struct {
	balance.Comparison
	Games int64 `json:"games"` // under each version
	// Outside says how each band that fails after the change does.
	Outside  []string `json:"outside,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
}

// Compare starts playing the same deals with and without a change. After a [Conflict],
// the number is that of the job in the way.
func (g *Game) Compare(ctx context.Context, actor string, q Question) (number int, err error) {
	b, err := g.Bench(ctx)
	if err != nil {
		return 0, err
	}
	baked, err := b.Source()
	if err != nil {
		return 0, err
	}
	against, err := b.Revision(q.Against)
	if err != nil {
		return 0, err
	}
	baseline, err := b.playable(against)
	if err != nil {
		return 0, err
	}
	tried := b.Pending()
	if only := b.byID[q.Card]; only != nil && !g.OnDisk() {
		alone, err := b.bake(func(e *Entry) Card {
			if e == only {
				return e.Card
			}
			return e.Before
		})
		if err == nil { // or else it needs another draft, such as its token
			baked, tried = alone, []*Entry{only}
		}
	}
	if baked.Pack.GameplayHash == against.Gameplay {
		return 0, dw.Errorf(Refused, "The gameplay is that of %q, so every game would go the same. Names, flavour and pictures do not affect play.", against.Name)
	}
	lab, err := balance.Open(baked.Game, baked)
	if err != nil {
		return 0, g.explained(err)
	}
	job := Job{Kind: Compare, Actor: actor, Title: fmt.Sprintf("%s, against %q", capitalised(named(tried)), against.Name), Cards: digests(tried)}
	return g.start(ctx, job, func(ctx context.Context, r *run) error {
		r.update(func(j *Job) { j.Step = "Playing the same deals with and without the change" })
		result, err := lab.Compare(ctx, balance.Baseline{Version: baseline}, balance.Options{Gate: !q.Full, Workers: g.workers, Progress: r.played})
		if err != nil {
			return err
		}
		c := &Comparison{Comparison: *result.Comparison, Games: result.Games, Warnings: result.Warnings}
		for _, f := range result.Findings() {
			c.Outside = append(c.Outside, f.Message)
		}
		page := string(report.Page(result))
		r.update(func(j *Job) { j.Comparison, r.page = c, page })
		return nil
	})
}

func named(entries []*Entry) string {
	switch len(entries) {
	case 0:
		return "the content as it stands"
	case 1:
		return "the change to " + entries[0].Card.Text("name")
	}
	return fmt.Sprintf("the changes to %d cards", len(entries))
}

// capitalised is for words that start with an ASCII letter in lower case.
func capitalised(words string) string { return string(words[0]-'a'+'A') + words[1:] }
