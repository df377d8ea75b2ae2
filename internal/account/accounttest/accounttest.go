// Package accounttest gives tests accounts, without the cost of mail and passwords.
package accounttest

import (
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/store"
)

// New returns a service on a store.
func New(t *testing.T, db *store.Store, adjust ...func(*account.Config)) *account.Service {
	t.Helper()
	config := account.Config{Store: db, Log: slog.New(slog.DiscardHandler), Now: time.Now}
	for _, change := range adjust {
		change(&config)
	}
	s, err := account.Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

// Player makes an account whose address is its name at example.org, and returns a session's token too.
func Player(t *testing.T, s *account.Service, name string) (account.Account, string) {
	t.Helper()
	return create(t, s, name, account.Player)
}

// Admin is [Player] for an admin.
func Admin(t *testing.T, s *account.Service, name string) (account.Account, string) {
	t.Helper()
	return create(t, s, name, account.Admin)
}

func create(t *testing.T, s *account.Service, name string, role account.Role) (account.Account, string) {
	t.Helper()
	login, err := s.Create(t.Context(), strings.ToLower(name)+"@example.org", name, role)
	if err != nil {
		t.Fatal(err)
	}
	return login.Account, login.Token
}
