package arena

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

// Sparring is a match against a bot, which has no clock and pays nothing.
type Sparring struct {
	Deck  string `json:"deck"`  // a starter's id or a saved deck's, owned or not
	Rival string `json:"rival"` // a starter's id; "" for any
	Bot   string `json:"bot"`   // "" for the game's first
}

func (v venue) starter(id string) (pack.Deck, bool) {
	starters := v.decks().DeckRules().Starters
	if at := slices.IndexFunc(starters, func(s pack.Starter) bool { return s.ID == id }); at >= 0 {
		return starters[at].Deck, true
	}
	return pack.Deck{}, false
}

// Practise starts a match against a bot.
func (s *Service) Practise(ctx context.Context, who deck.Owner, p Sparring) (Status, error) {
	v, err := s.venue(ctx, who.Game, Practice)
	if err != nil {
		return Status{}, err
	}
	own, ok := v.starter(p.Deck)
	if !ok {
		if own, err = s.Decks.Bring(ctx, who, p.Deck, v.terms()); err != nil {
			return Status{}, err
		}
	}
	starters := v.decks().DeckRules().Starters
	rival := side{bot: cmp.Or(p.Bot, v.Edition().Bots()[0])}
	if rival.deck, ok = v.starter(cmp.Or(p.Rival, starters[rand.IntN(len(starters))].ID)); !ok {
		return Status{}, dw.Errorf(deck.Unknown, "There is no starter deck %.40q.", p.Rival)
	}
	if err := s.Hall.CheckBot(who.Game, rival.bot); err != nil {
		return Status{}, err
	}
	return s.spar(ctx, v, who, room.Booking{}, s.engagement(who, Playing, Practice, p.Deck, own), rival)
}

func (s *Service) spar(ctx context.Context, v venue, who deck.Owner, b room.Booking, own engagement, rival side) (Status, error) {
	if _, err := s.free(ctx, who.Account); err != nil {
		return Status{}, err
	}
	if err := s.start(ctx, v, b, side{engagement: own}, rival); err != nil {
		return Status{}, err
	}
	return s.Status(ctx, who)
}

// Study starts one of the Academy's scenarios.
func (s *Service) Study(ctx context.Context, who deck.Owner, id string) (Status, error) {
	v, err := s.venue(ctx, who.Game, Academy)
	if err != nil {
		return Status{}, err
	}
	scenario, ok := v.Content.Scenario(id)
	if !ok {
		return Status{}, dw.Errorf(UnknownScenario, "There is no scenario %.40q.", id)
	}
	options, decks, err := scenario.Setup(v.decks())
	if err != nil {
		return Status{}, err
	}
	b := room.Booking{Options: options, Terms: room.Terms{Scenario: &scenario}}
	return s.spar(ctx, v, who, b, s.engagement(who, Playing, Academy, "", decks[0]), side{engagement{deck: decks[1]}, scenario.Bot})
}

// A Listed is a scenario, in a theme's words.
type Listed struct {
	ID      string         `json:"id"`
	Kind    string         `json:"kind"`
	Title   string         `json:"title"`
	About   string         `json:"about"`
	Goal    string         `json:"goal"`
	Leaders []string       `json:"leaders"` // the learner's, then the bot's
	Reward  service.Reward `json:"reward"`  // for the first completion
	Done    bool           `json:"done"`
}

// Scenarios lists the Academy's, in order.
func (s *Service) Scenarios(ctx context.Context, who deck.Owner) ([]Listed, error) {
	l, err := s.Decks.League(who.Game)
	if err != nil {
		return nil, err
	}
	if _, err := s.current(ctx, who.Account); err != nil {
		return nil, err
	}
	done, err := l.Bank.Cleared(ctx, who.Account)
	e, all := l.Edition(), []Listed{}
	t := e.Pack.Theme(who.Theme)
	for _, x := range l.Content.Scenarios {
		if _, decks, err := x.Setup(e.Game.(pack.DeckFormat)); err == nil { // a publication may have taken its starter away
			all = append(all, Listed{x.ID, x.Kind, x.Name.In(t), x.About.In(t), x.Goal.Say.In(t), []string{decks[0].Leader, decks[1].Leader}, x.Reward, done[x.ID]})
		}
	}
	return all, err
}
