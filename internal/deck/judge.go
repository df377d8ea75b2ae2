package deck

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/decklist"
	"github.com/deckwright/deckwright/pack"
)

// The codes of the faults that an account adds to those of the game.
const (
	Unowned = "unowned"
	Locked  = "locked"
)

// A Verdict is a deck, and all that stops its owner from playing it.
type Verdict struct {
	pack.Deck
	Size   int              `json:"size"`
	Curve  []int            `json:"curve"`  // copies at each cost from 0, up to the game's dearest
	Faults []pack.DeckFault `json:"faults"` // the game's, and then the account's
	Legal  bool             `json:"legal"`  // so it can be practised with
	Ready  bool             `json:"ready"`  // legal, owned and unlocked, so it can meet people
	Code   string           `json:"code"`   // to share
	List   string           `json:"list"`   // as text, in the theme's names
}

// A judge has what it takes to judge any of one account's decks.
type judge struct {
	pack   *pack.Pack
	theme  *pack.Theme
	game   pack.DeckFormat
	format string
	owned  map[string]int
	locked map[string]int // the level that opens each leader
}

func (s *Service) judge(ctx context.Context, who Owner) (*judge, error) {
	l, err := s.League(who.Game)
	if err != nil {
		return nil, err
	}
	purse, err := l.Bank.Purse(ctx, who.Account)
	e, progress := l.Edition(), l.Content.Progress
	return &judge{e.Pack, e.Pack.Theme(who.Theme), e.Game.(pack.DeckFormat), "", purse.Cards, progress.Locked(progress.Level(purse.XP))}, err
}

func (j *judge) verdict(d pack.Deck) Verdict {
	v := Verdict{Deck: d, Size: d.Size(), Curve: []int{}, Code: decklist.Code(j.pack.ID, d), List: decklist.Write(d, j.theme)}
	v.Faults = append([]pack.DeckFault{}, j.game.JudgeDeck(d, j.format, j.theme)...)
	v.Legal = len(v.Faults) == 0
	fault := func(code, card string, args ...any) {
		message := j.theme.Say("decks."+code, append(args, "name", j.theme.Look(card).Name)...).String()
		v.Faults = append(v.Faults, pack.DeckFault{Code: code, Card: card, Message: message})
	}
	if level := j.locked[d.Leader]; level > 0 {
		fault(Locked, d.Leader, "level", level)
	}
	for _, c := range j.game.DeckRules().Cards {
		if c.Leader {
			continue
		}
		for len(v.Curve) <= c.Cost {
			v.Curve = append(v.Curve, 0)
		}
		v.Curve[max(c.Cost, 0)] += d.Cards[c.ID]
		if needed := min(d.Cards[c.ID], c.Limit); j.owned[c.ID] < needed { // copies past the limit are the game's fault
			fault(Unowned, c.ID, "have", j.owned[c.ID], "want", needed)
		}
	}
	v.Ready = len(v.Faults) == 0
	return v
}

// Judge returns the verdict on a deck that has not been saved.
func (s *Service) Judge(ctx context.Context, who Owner, d pack.Deck) (Verdict, error) {
	j, err := s.judge(ctx, who)
	if err != nil {
		return Verdict{}, err
	}
	if d, err = tidy(d); err != nil {
		return Verdict{}, err
	}
	return j.verdict(d), nil
}

// Terms are what a match asks of a deck.
type Terms struct {
	Game    pack.DeckFormat
	Format  string
	Unowned bool // any legal deck will do
}

// Bring returns a saved deck, if it can be played on some terms.
func (s *Service) Bring(ctx context.Context, who Owner, id string, t Terms) (pack.Deck, error) {
	j, err := s.judge(ctx, who)
	if err != nil {
		return pack.Deck{}, err
	}
	d, err := find(ctx, s.Store, who, id)
	if err != nil {
		return pack.Deck{}, err
	}
	j.game, j.format = t.Game, t.Format
	v := j.verdict(d.Deck)
	if v.Ready || v.Legal && t.Unowned {
		return d.Deck, nil
	}
	var faults []string
	for _, f := range v.Faults {
		if !t.Unowned || f.Code != Unowned && f.Code != Locked {
			faults = append(faults, f.Message)
		}
	}
	if shown := 3; len(faults) > shown {
		faults = append(faults[:shown], "The builder lists the rest.")
	}
	return pack.Deck{}, dw.Errorf(NotReady, "“%s” cannot be played here. %s", d.Name, strings.Join(faults, " "))
}

// An Imported is the deck that a list or a share code gave.
type Imported struct {
	Name string `json:"name"` // if the list has one
	Verdict
	Problems []decklist.Problem `json:"problems"`
}

// Import reads a share code or a pasted list. It saves nothing.
func (s *Service) Import(ctx context.Context, who Owner, text string) (Imported, error) {
	j, err := s.judge(ctx, who)
	if err != nil {
		return Imported{}, err
	}
	read, err := decklist.Read(j.pack, j.game.DeckRules(), j.theme, []byte(text))
	if err != nil {
		return Imported{}, dw.Errorf(Bad, "That cannot be used: %v.", err)
	}
	if read.Deck, err = tidy(read.Deck); err != nil {
		return Imported{}, err
	}
	name, _ := cleanName(read.Name, "") // one that will not do is left for the owner to give
	return Imported{name, j.verdict(read.Deck), append([]decklist.Problem{}, read.Problems...)}, nil
}

var isID = regexp.MustCompile(`^[!-~]{1,64}$`).MatchString

// tidy refuses what is too wild to be a draft, and drops cards with no copies.
func tidy(d pack.Deck) (pack.Deck, error) {
	neat := pack.Deck{Leader: d.Leader, Cards: map[string]int{}}
	if d.Leader != "" && !isID(d.Leader) {
		return neat, dw.Errorf(Bad, "%.64q is not a card's id.", d.Leader)
	}
	for _, id := range slices.Sorted(maps.Keys(d.Cards)) {
		switch copies := d.Cards[id]; {
		case !isID(id):
			return neat, dw.Errorf(Bad, "%.64q is not a card's id.", id)
		case copies < 0 || copies > decklist.MaxCopies:
			return neat, dw.Errorf(Bad, "A count is from 0 to %d, but that of %s is %d.", decklist.MaxCopies, id, copies)
		case copies > 0:
			neat.Cards[id] = copies
		}
	}
	if neat.Size() > decklist.MaxSize {
		return neat, dw.Errorf(Bad, "Even a draft holds at most %d cards.", decklist.MaxSize)
	}
	return neat, nil
}
