package mail

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net/netip"
	"net/url"
	"strconv"

	gomail "github.com/wneessen/go-mail"
)

// A Server takes mail by SMTP.
type Server struct {
	// Roots, if set, are trusted in place of the system's certificates.
	Roots *x509.CertPool

	host           string
	port           int
	user, password string
	implicit       bool // TLS from the first byte, rather than by STARTTLS
	clear          bool // no TLS at all
}

// ParseServer reads smtp://user:password@host:587 or smtps://user:password@host:465.
// The first insists on STARTTLS, unless the host is this machine or the address ends in ?tls=off.
func ParseServer(text string) (*Server, error) {
	// The parser's own error would quote the password.
	unreadable := errors.New("should look like smtp://user:password@host:587 or smtps://user:password@host:465, with any @, / or # in the password written as %40, %2F or %23")
	address, err := url.Parse(text)
	if err != nil || address.Scheme != "smtp" && address.Scheme != "smtps" || address.Hostname() == "" || len(address.Path) > 1 || address.Fragment != "" {
		return nil, unreadable
	}
	s := &Server{host: address.Hostname(), port: 587, user: address.User.Username(), implicit: address.Scheme == "smtps"}
	s.password, _ = address.User.Password()
	if s.implicit {
		s.port = 465
	}
	if address.Port() != "" {
		if s.port, err = strconv.Atoi(address.Port()); err != nil || s.port < 1 || s.port > 65535 {
			return nil, unreadable
		}
	}
	ip, _ := netip.ParseAddr(s.host)
	local := s.host == "localhost" || ip.IsLoopback()
	switch {
	case address.RawQuery == "":
		s.clear = local && !s.implicit
	case address.RawQuery == "tls=on":
	case address.RawQuery != "tls=off" || s.implicit:
		return nil, errors.New("may end only in ?tls=on or, for smtp://, ?tls=off")
	case s.user != "" && !local:
		return nil, errors.New("would send its password unencrypted; leave out ?tls=off, or the password")
	default:
		s.clear = true
	}
	return s, nil
}

// String names the server, without its password.
func (s *Server) String() string { return s.host + ":" + strconv.Itoa(s.port) }

func (s *Server) client() (*gomail.Client, error) {
	options := []gomail.Option{
		gomail.WithPort(s.port), gomail.WithTimeout(patience),
		gomail.WithTLSConfig(&tls.Config{ServerName: s.host, RootCAs: s.Roots, MinVersion: tls.VersionTLS12}),
	}
	method := gomail.SMTPAuthAutoDiscover
	if s.implicit {
		options = append(options, gomail.WithSSL())
	} else if s.clear {
		options, method = append(options, gomail.WithTLSPolicy(gomail.NoTLS)), gomail.SMTPAuthPlainNoEnc
	}
	if s.user != "" {
		options = append(options, gomail.WithSMTPAuth(method), gomail.WithUsername(s.user), gomail.WithPassword(s.password))
	}
	return gomail.NewClient(s.host, options...)
}
