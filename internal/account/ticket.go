package account

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"strconv"
	"strings"
	"time"

	dw "github.com/deckwright/deckwright"
)

// ticketLife is long enough to follow a link, and too short to be worth stealing.
const ticketLife = 2 * time.Minute

// Ticket lets an account into one room for the next two minutes, by way of any replica.
func (s *Service) Ticket(id, room string) string {
	return s.seal("room "+room, id, ticketLife)
}

// Redeem returns the account that a ticket for a room was given to.
func (s *Service) Redeem(ticket, room string) (id string, err error) {
	id, ok := s.unseal("room "+room, ticket)
	if !ok {
		return "", dw.Errorf(BadTicket, "that ticket has expired, or is not for this room; ask for another")
	}
	return id, nil
}

// seal signs a subject, which has no full stop in it, for one purpose and for a time.
func (s *Service) seal(purpose, subject string, life time.Duration) string {
	claim := subject + "." + strconv.FormatInt(s.Now().Add(life).UnixMilli(), 10)
	return claim + "." + s.sign(purpose, claim)
}

func (s *Service) unseal(purpose, sealed string) (subject string, ok bool) {
	parts := strings.SplitN(sealed, ".", 3)
	if len(parts) != 3 || !hmac.Equal([]byte(parts[2]), []byte(s.sign(purpose, parts[0]+"."+parts[1]))) {
		return "", false
	}
	expires, err := strconv.ParseInt(parts[1], 10, 64)
	return parts[0], err == nil && s.Now().UnixMilli() < expires
}

func (s *Service) sign(purpose, text string) string {
	mac := hmac.New(sha256.New, s.key)
	mac.Write([]byte(strconv.Quote(purpose) + text))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}
