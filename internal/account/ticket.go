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
	claim := id + "." + strconv.FormatInt(s.Now().Add(ticketLife).UnixMilli(), 10)
	return claim + "." + s.sign("room "+room, claim)
}

// Redeem returns the account that a ticket for a room was given to.
func (s *Service) Redeem(ticket, room string) (id string, err error) {
	if parts := strings.Split(ticket, "."); len(parts) == 3 && hmac.Equal([]byte(parts[2]), []byte(s.sign("room "+room, parts[0]+"."+parts[1]))) {
		if expires, _ := strconv.ParseInt(parts[1], 10, 64); s.Now().UnixMilli() < expires {
			return parts[0], nil
		}
	}
	return "", dw.Errorf(BadTicket, "that ticket has expired, or is not for this room; ask for another")
}

func (s *Service) sign(purpose, text string) string {
	mac := hmac.New(sha256.New, s.key)
	mac.Write([]byte(strconv.Quote(purpose) + text))
	return base64.RawURLEncoding.EncodeToString(mac.Sum(nil))
}
