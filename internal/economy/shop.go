package economy

import (
	"context"
	"regexp"
	"slices"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/service"
	"github.com/deckwright/deckwright/pack"
)

// ChooseStarter gives an account the cards of one deck, named by its id or its leader's. It has one choice.
func (b *Bank) ChooseStarter(ctx context.Context, account, starter string) (Purse, error) {
	starters, limits := b.Starters(), b.catalogue().limits
	at := slices.IndexFunc(starters, func(s pack.Starter) bool { return s.ID == starter || s.Leader == starter })
	if at < 0 {
		return Purse{}, dw.Errorf(UnknownStarter, "There is no starter deck %.40q to choose.", starter)
	}
	deck := starters[at]
	return b.serve(ctx, account, func(t *Teller) error {
		if t.Starter != "" && t.Starter != deck.ID {
			return dw.Errorf(StarterChosen, "You have already chosen your starter deck.")
		}
		t.Starter = deck.ID
		_, err := t.post(ctx, Entry{ID: ForStarter, Reason: ForStarter, Subject: deck.ID}, func() ([]Line, error) {
			cards := lines(Card, deck.Cards, +1)
			for i, l := range cards { // some may have been crafted already
				cards[i].Amount = max(0, min(l.Amount, limits[l.Item]-t.Cards[l.Item]))
			}
			return cards, nil
		})
		return err
	})
}

var isRequestID = regexp.MustCompile(`^[!-~]{1,64}$`).MatchString

// request returns an entry under an id that a client chose, which cannot be one of the server's.
func request(id, reason, subject string) (Entry, error) {
	if !isRequestID(id) {
		return Entry{}, dw.Errorf(BadID, "A request needs an id of 1 to 64 letters, digits or signs, so that repeating it is safe.")
	}
	return Entry{ID: "request:" + id, Reason: reason, Subject: subject}, nil
}

// Craft makes one copy of a card. The id is the client's own.
func (b *Bank) Craft(ctx context.Context, account, id, card string) (Purse, error) {
	e, err := request(id, ForCraft, card)
	if err != nil {
		return Purse{}, err
	}
	recipe, craftable := b.Recipes()[card]
	return b.serve(ctx, account, func(t *Teller) error {
		_, err := t.post(ctx, e, func() ([]Line, error) {
			live, err := b.ops.LiveIn(ctx, t.tx)
			switch {
			case err != nil:
				return nil, err
			case !live.Flags[service.FlagCrafting]:
				return nil, live.Require(service.FlagCrafting)
			case !craftable:
				return nil, dw.Errorf(NotForSale, "There is no card %.40q that can be crafted.", card)
			case t.Cards[card] >= recipe.Limit:
				return nil, dw.Errorf(AlreadyOwned, "You already own as many copies as a deck may hold: %d.", recipe.Limit)
			}
			return t.paying(recipe.Price, Line{Card, card, 1})
		})
		return err
	})
}

// Buy buys a cosmetic. The id is the client's own.
func (b *Bank) Buy(ctx context.Context, account, id, cosmetic string) (Purse, error) {
	e, err := request(id, ForPurchase, cosmetic)
	if err != nil {
		return Purse{}, err
	}
	return b.serve(ctx, account, func(t *Teller) error {
		_, err := t.post(ctx, e, func() ([]Line, error) {
			switch c, ok := b.ops.Content.Cosmetic(cosmetic); {
			case !ok:
				return nil, dw.Errorf(UnknownCosmetic, "There is no cosmetic %.40q.", cosmetic)
			case t.Owns(cosmetic):
				return nil, dw.Errorf(AlreadyOwned, "You already own that.")
			case len(c.Price) == 0:
				return nil, dw.Errorf(NotForSale, "That is not for sale.")
			default:
				return t.paying(c.Price, Line{Cosmetic, cosmetic, 1})
			}
		})
		return err
	})
}

func (t *Teller) paying(price service.Amounts, goods Line) ([]Line, error) {
	for _, c := range t.bank.ops.Content.Currencies {
		if t.Balances[c.ID] < price[c.ID] {
			return nil, dw.Errorf(CannotAfford, "That costs %d %s, and you have %d.", price[c.ID], c.Name.In(t.bank.ops.Edition().Pack.Theme("")), t.Balances[c.ID])
		}
	}
	return append(lines(Currency, price, -1), goods), nil
}

// Equip wears a cosmetic in its slot. With none, it empties the slot.
func (b *Bank) Equip(ctx context.Context, account, slot, cosmetic string) (Purse, error) {
	if !slices.ContainsFunc(b.ops.Content.Cosmetics, func(c service.Cosmetic) bool { return c.Slot == slot && (c.ID == cosmetic || cosmetic == "") }) {
		return Purse{}, dw.Errorf(UnknownCosmetic, "There is no cosmetic %.40q for the slot %.40q.", cosmetic, slot)
	}
	return b.serve(ctx, account, func(t *Teller) (err error) {
		switch {
		case cosmetic == "":
			delete(t.Equipped, slot)
			_, err = t.tx.Exec(`DELETE FROM outfits WHERE account = $1 AND game = $2 AND slot = $3`, account, b.ops.Game, slot)
		case !t.Owns(cosmetic):
			err = dw.Errorf(NotOwned, "You do not own that yet.")
		default:
			t.Equipped[slot] = cosmetic
			_, err = t.tx.Exec(`INSERT INTO outfits (account, game, slot, cosmetic) VALUES ($1, $2, $3, $4)
				ON CONFLICT (account, game, slot) DO UPDATE SET cosmetic = excluded.cosmetic`, account, b.ops.Game, slot, cosmetic)
		}
		return err
	})
}
