package arena

import (
	"context"
	"errors"
	"time"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/deck"
	"github.com/deckwright/deckwright/internal/room"
	"github.com/deckwright/deckwright/internal/store"
)

// An Invitation is what anyone who has its code may know.
type Invitation struct {
	Code    string    `json:"code"`
	Game    string    `json:"game"`
	Host    string    `json:"host"`
	Expires time.Time `json:"expires"`
}

var errNoInvitation = dw.Errorf(UnknownInvitation, "No invitation has that code. It may have expired, or been taken.")

// Invite makes a code by which one guest can start a match, and which then leads to
// its room. Repeating it keeps the code.
func (s *Service) Invite(ctx context.Context, who deck.Owner, deckID string) (Status, error) {
	v, before, e, err := s.prepare(ctx, who, Inviting, Friend, deckID)
	if err != nil || before.repeatedBy(e) {
		return before.Status, err
	}
	if e.Code, err = s.freeCode(ctx); err != nil {
		return Status{}, err
	}
	e.Expires = e.Since.Add(time.Duration(v.Content.FriendCode.Minutes) * time.Minute)
	return e.Status, s.wait(ctx, e)
}

func (s *Service) freeCode(ctx context.Context) (string, error) {
	for {
		code := room.NewCode()
		taken, err := store.List(ctx, s.store, store.Column[string],
			`SELECT code FROM rooms WHERE code = $1 UNION ALL SELECT code FROM engagements WHERE code = $1`, code)
		if len(taken) == 0 {
			return code, err
		}
	}
}

func (s *Service) inviter(ctx context.Context, typed string) (engagement, error) {
	code, ok := room.Normalise(typed)
	if !ok {
		return engagement{}, errNoInvitation
	}
	e, err := store.First(engagements(ctx, s.store, `code = $1 AND state = $2 AND expires > $3`, code, Inviting, s.now().UnixMilli()))
	if errors.Is(err, store.ErrNotFound) {
		err = errNoInvitation
	}
	return e, err
}

// Invitation returns one that is still open.
func (s *Service) Invitation(ctx context.Context, code string) (Invitation, error) {
	e, err := s.inviter(ctx, code)
	if err != nil {
		return Invitation{}, err
	}
	host, err := account.Find(ctx, s.store, e.account)
	return Invitation{e.Code, e.Game, host.Name, e.Expires}, err
}

// Accept starts an invitation's match. It is safe to repeat.
func (s *Service) Accept(ctx context.Context, who deck.Owner, typed, deckID string) (Status, error) {
	code, _ := room.Normalise(typed)
	if now, err := s.current(ctx, who.Account); err != nil || now.State == Playing && now.Code == code {
		return now.Status, err
	}
	host, err := s.inviter(ctx, code)
	switch {
	case err != nil:
		return Status{}, err
	case host.Game != who.Game:
		return Status{}, errNoInvitation
	case host.account == who.Account:
		return Status{}, dw.Errorf(OwnInvitation, "That invitation is your own. Send its link to a friend.")
	}
	v, _, guest, err := s.prepare(ctx, who, Playing, Friend, deckID)
	if err != nil {
		return Status{}, err
	} else if !v.allows(host.deck) { // and its faults are not the guest's to read
		return Status{}, dw.Errorf(UnknownInvitation, "The rules have changed since that invitation was made. Ask for a new one.")
	}
	if err := s.meet(ctx, v, code, host, guest); err != nil {
		return Status{}, err
	}
	return s.Status(ctx, who)
}
