package cli

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

func readWith(t *testing.T, variables string, args ...string) (s settings, err error) {
	t.Helper()
	for entry := range strings.FieldsSeq(variables) {
		name, value, _ := strings.Cut(entry, "=")
		t.Setenv(variablePrefix+name, value)
	}
	flags, command := new(serveFlags), new(cobra.Command)
	flags.declare(command)
	if err := command.ParseFlags(args); err != nil {
		t.Fatal(err)
	}
	return flags.settle(command)
}

func TestAFlagOverrulesItsVariable(t *testing.T) {
	s, err := readWith(t, "ADDR=:1 EXPIRE=2h LIMIT=rooms=7,bots=3 TRUSTED_PROXY=10.0.0.0/8,192.0.2.1 LOG_LEVEL= GAMES=a,b", "--addr", ":2")
	if err != nil || s.addr != ":2" || s.hall.Expiry != 2*time.Hour || s.hall.MaxRooms != 7 || s.hall.Thinkers != 3 || len(s.hosting.Proxies) != 2 {
		t.Errorf("the settings are %+v (%v)", s, err)
	}
	if !slices.Equal(gamesOr(nil), []string{"a", "b"}) || !slices.Equal(gamesOr([]string{"c"}), []string{"c"}) {
		t.Errorf("the games are %q", gamesOr(nil))
	}
}

func TestABadVariableIsNamedAndItsSecretIsNot(t *testing.T) {
	for _, variable := range []string{
		"EXPIRE=hunter2", "LAN=hunter2", "LIMIT=hunter2", "OPERATOR_TOKEN=hunter2", "DISCORD_SECRET=hunter2",
		"SMTP=smtp://north:hunter2@/", "NATS=http://north:hunter2@example.org", "PUBLIC_URL=https://north:hunter2@example.org",
	} {
		name, _, _ := strings.Cut(variable, "=")
		t.Run(name, func(t *testing.T) {
			if _, err := readWith(t, variable); err == nil || !strings.Contains(err.Error(), variablePrefix+name) || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("the error is %v", err)
			}
		})
	}
}
