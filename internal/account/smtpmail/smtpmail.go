// Package smtpmail sends sign-in mail over SMTP.
package smtpmail

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/url"
	"strconv"
	"sync/atomic"

	"github.com/wneessen/go-mail"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/messages"
)

// errURL does not quote the URL, which may hold a password.
var errURL = errors.New("the mail server's URL must be like smtp://user:password@mail.example.org:587, or begin with smtps:// or smtp+plain://")

var defaultPorts = map[string]string{"smtp": "587", "smtps": "465", "smtp+plain": "25"}

// Office sends mail through one server. It is safe for concurrent use.
type Office struct {
	host, from string
	options    []mail.Option
	// logins are the ways to log in, and accepted is the place of the last that worked.
	logins   []mail.SMTPAuthType
	accepted atomic.Int64
}

// New checks a server's URL and a sender, without connecting. The scheme smtp
// insists on STARTTLS except to loopback, smtps begins with TLS, and smtp+plain has none.
func New(serverURL, from string) (*Office, error) {
	server, err := url.Parse(serverURL)
	if err != nil || defaultPorts[server.Scheme] == "" || server.Hostname() == "" {
		return nil, errURL
	}
	sender, err := netmail.ParseAddress(from)
	if err == nil {
		sender.Address, err = account.ASCIIDomain(sender.Address)
	}
	if err != nil {
		return nil, fmt.Errorf("the sender must be like “Wordhall <words@example.org>”, not %q", from)
	}
	o := &Office{host: server.Hostname(), from: sender.String(), logins: encryptedLogins}
	port, _ := strconv.Atoi(cmp.Or(server.Port(), defaultPorts[server.Scheme]))
	o.options = []mail.Option{mail.WithPort(port)}
	switch {
	case server.Scheme == "smtps":
		o.options = append(o.options, mail.WithSSL())
	case server.Scheme == "smtp+plain" || o.host == "localhost" || net.ParseIP(o.host).IsLoopback():
		o.options, o.logins = append(o.options, mail.WithTLSPolicy(mail.NoTLS)), clearLogins
	}
	if server.User != nil {
		password, _ := server.User.Password()
		o.options = append(o.options, mail.WithUsername(server.User.Username()), mail.WithPassword(password))
	} else {
		o.logins = []mail.SMTPAuthType{mail.SMTPAuthNoAuth}
	}
	if _, err := mail.NewClient(o.host, o.options...); err != nil {
		return nil, errURL
	}
	return o, nil
}

// Send mails a link and its code, as plain text in a language. Nothing that a player typed is in it but its address.
func (o *Office) Send(ctx context.Context, language, to, link, code string) error {
	words, letter := messages.For(language), mail.NewMsg(mail.WithNoDefaultUserAgent())
	if err := errors.Join(letter.From(o.from), letter.To(to)); err != nil {
		return err
	}
	letter.Subject(words.T("mail.subject", "code", code))
	letter.SetGenHeader("Auto-Submitted", "auto-generated")
	letter.SetBodyString(mail.TypeTextPlain, words.T("mail.body", "code", code, "link", link, "minutes", int(account.PassLife.Minutes())))
	return o.deliver(ctx, letter)
}
