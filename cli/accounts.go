package cli

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	netmail "net/mail"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	dw "github.com/deckwright/deckwright"
	"github.com/deckwright/deckwright/internal/account"
	"github.com/deckwright/deckwright/internal/mail"
	"github.com/deckwright/deckwright/internal/store"
)

// accountFlags say how a server knows people.
type accountFlags struct {
	smtp, from, outbox, operatorToken string
	discord                           account.DiscordApp
}

func (f *accountFlags) declare(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&f.smtp, "smtp", "", "the server that sends mail, as smtp://user:password@host:587 or smtps://...")
	flags.StringVar(&f.from, "mail-from", "", "who mail is from (default no-reply at the public address)")
	flags.StringVar(&f.outbox, "outbox", "", "the folder where mail is left if there is no --smtp (default outbox in the data folder)")
	flags.StringVar(&f.discord.ID, "discord-id", "", "a Discord application's client ID, to offer signing in with Discord")
	flags.StringVar(&f.discord.Secret, "discord-secret", "", "that application's client secret")
	flags.StringVar(&f.discord.URL, "discord-url", "", "a stand-in for https://discord.com, for tests")
	flags.StringVar(&f.operatorToken, "operator-token", "", "a secret that opens /operations and /studio without an account")
	_ = command.MarkFlagDirname("outbox")
}

// leastToken is too long to be guessed at the rate that requests are answered.
const leastToken = 24

func (f *accountFlags) read(into *account.Config, public *url.URL) (err error) {
	into.Discord, into.OperatorToken, into.Mail = f.discord, f.operatorToken, mail.Config{From: f.from, Outbox: f.outbox}
	if f.operatorToken != "" && (len(f.operatorToken) < leastToken || strings.TrimSpace(f.operatorToken) != f.operatorToken) {
		return fmt.Errorf("--operator-token needs at least %d characters, and no space at either end; openssl rand -hex 24 makes one", leastToken)
	}
	if (f.discord.ID == "") != (f.discord.Secret == "") {
		return errors.New("--discord-id and --discord-secret go together; give both or neither")
	}
	if _, err := readPublicURL(f.discord.URL); err != nil {
		return errors.New("--discord-url should look like https://discord.com")
	}
	if f.from == "" && public != nil && net.ParseIP(public.Hostname()) == nil {
		into.Mail.From = "no-reply@" + public.Hostname()
	} else if _, err := netmail.ParseAddress(f.from); f.from != "" && err != nil {
		return fmt.Errorf(`--mail-from %q is not an address such as cards@example.org or "Cards <cards@example.org>"`, f.from)
	}
	if f.smtp != "" {
		if into.Mail.SMTP, err = mail.ParseServer(f.smtp); err != nil {
			return fmt.Errorf("--smtp %w", err)
		}
	}
	return nil
}

// placeAccounts fills in what is known only once the server has its port and its data.
func (s *settings) placeAccounts(bound net.TCPAddr, data store.Location) {
	if bound.IP.IsUnspecified() {
		bound.IP = net.IPv4(127, 0, 0, 1)
	}
	accounts := &s.hosting.Accounts
	accounts.Site = "http://" + cmp.Or(s.hosting.LAN, bound.String()) + "/"
	if accounts.Mail.SMTP != nil {
		if s.hosting.PublicURL == nil {
			s.hosting.Log.Warn("links in mail lead to this machine's own address; give --public-url if people use another", "address", accounts.Site)
		}
		return
	}
	accounts.Mail.Outbox = cmp.Or(accounts.Mail.Outbox, filepath.Join(cmp.Or(data.Folder, usualFolders()[0]), "outbox"))
	s.hosting.Log.Info("no SMTP server is set, so mail will be left in the outbox", "outbox", accounts.Mail.Outbox)
}

// commandLine is the actor, in the audit log, of whoever can run commands against the database.
const commandLine = "command-line"

func (t *tool) grant() *cobra.Command {
	var data dataFlags
	var role string
	command := &cobra.Command{
		Use:   "grant EMAIL",
		Short: "Make an account an admin, or a player again",
		Long: "Give a role to the account that has an address or an ID. An admin can use /operations\n" +
			"and /studio. It holds at once, even while the database is being served.",
		Example: "  deckwright admin grant north@example.org\n  deckwright admin grant north@example.org --role player",
		Args:    one("EMAIL"),
		RunE: func(command *cobra.Command, args []string) (err error) {
			ctx, at := interruptible(command), data.location()
			if _, err := os.Stat(at.String()); at.URL == "" && err != nil {
				return fmt.Errorf("there is no database at %s; name the server's with --data or --database", at)
			}
			db, err := store.Open(ctx, at)
			if err != nil {
				return err
			}
			defer func() { err = errors.Join(err, db.Close()) }()
			accounts, err := account.Open(ctx, account.Config{Store: db, Log: slog.Default(), Now: time.Now})
			if err != nil {
				return err
			}
			a, err := accounts.Named(ctx, args[0])
			if _, unknown := errors.AsType[*dw.Error](err); unknown {
				return failure{err}
			} else if err != nil {
				return err
			}
			if err := accounts.Grant(ctx, commandLine, a.ID, account.Role(role)); err != nil {
				return err
			}
			if t.json {
				return printJSON(map[string]any{"ok": true, "account": a.ID, "role": role})
			}
			fmt.Printf("%s (%s) now has the role %s\n", a.Name, cmp.Or(a.Email, a.ID), role)
			return nil
		},
	}
	command.Flags().StringVar(&role, "role", string(account.Admin), "admin or player")
	data.declare(command)
	return command
}
