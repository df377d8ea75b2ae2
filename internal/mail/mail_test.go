package mail_test

import (
	"bytes"
	"crypto/x509"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/emersion/go-smtp"

	"github.com/deckwright/deckwright/internal/mail"
	"github.com/deckwright/deckwright/internal/mail/mailtest"
)

var letter = mail.Letter{To: "north@example.org", Subject: "Café", Text: "Open https://cards.example.org/" + strings.Repeat("long/", 20) + "verify?token=SECRET\n"}

// send returns what was logged.
func send(c mail.Config) string {
	var log bytes.Buffer
	post := mail.NewPost(c, slog.New(slog.NewTextHandler(&log, nil)))
	post.Send(letter)
	post.Wait()
	return log.String()
}

func TestAPassingRefusalIsTriedAgainAndAFinalOneIsNot(t *testing.T) {
	server := mailtest.Start(t)
	server.Refuse(451, 451)
	if log := send(server.Config()); log != "" || server.Unread() != 1 {
		t.Fatalf("%d arrived, and the log has %s", server.Unread(), log)
	}
	if got := server.Next(t, letter.To); got.Subject != letter.Subject || got.Token() != "SECRET" {
		t.Errorf("it arrived as %+v", got)
	}
	server.Refuse(550)
	if log := send(server.Config()); !strings.Contains(log, "550") || strings.Contains(log, letter.To) || strings.Contains(log, "SECRET") || server.Unread() != 0 {
		t.Errorf("%d arrived, and the log has %s", server.Unread(), log)
	}
}

func TestTLSIsInsistedOnAndItsCertificateChecked(t *testing.T) {
	lender := httptest.NewTLSServer(nil) // of a certificate for loopback
	defer lender.Close()
	plain, secure := mailtest.Start(t), mailtest.Start(t, func(s *smtp.Server) { s.TLSConfig, s.AllowInsecureAuth = lender.TLS, false })
	plain.URL += "?tls=on"
	secure.URL += "?tls=on"
	if log := send(plain.Config()); !strings.Contains(log, "STARTTLS") || plain.Unread() != 0 {
		t.Errorf("a server without TLS gave %q", log)
	}
	config := secure.Config()
	if log := send(config); !strings.Contains(log, "certificate") || secure.Unread() != 0 {
		t.Errorf("an unknown certificate gave %q", log)
	}
	config.SMTP.Roots = x509.NewCertPool()
	config.SMTP.Roots.AddCert(lender.Certificate())
	if log := send(config); log != "" || secure.Unread() != 1 {
		t.Errorf("a trusted certificate gave %q", log)
	}
}

func TestWithNoServerTheLogNamesAFileInTheOutbox(t *testing.T) {
	outbox := filepath.Join(t.TempDir(), "outbox")
	log := send(mail.Config{Outbox: outbox, Pause: 1})
	files, _ := filepath.Glob(filepath.Join(outbox, "*"))
	if len(files) != 1 || !strings.Contains(log, filepath.Base(files[0])) {
		t.Fatalf("the outbox has %q, and the log %s", files, log)
	}
	if text, _ := os.ReadFile(files[0]); !strings.Contains(string(text), strings.TrimSpace(letter.Text)) || !strings.Contains(string(text), "To: <north@example.org>") {
		t.Errorf("the file has\n%s", text)
	}
}

func TestAServersAddressIsReadWithoutQuotingItsPassword(t *testing.T) {
	for text, want := range map[string]string{
		"smtp://a:hunter2@mail.example.org": "mail.example.org:587", "smtps://a:hunter2@mail.example.org/": "mail.example.org:465",
		"smtp://relay:25?tls=off": "relay:25", "smtp://a:hunter2@relay?tls=off": "", "smtps://relay?tls=off": "", "smtp://relay?x=1": "",
		"mail.example.org:587": "", "smtp://a:hunter2#@mail.example.org": "", "smtp://a:hunter2@mail.example.org:99999": "",
	} {
		server, err := mail.ParseServer(text)
		if (err != nil) != (want == "") || err == nil && server.String() != want || err != nil && strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s gave %v, %v", text, server, err)
		}
	}
}
