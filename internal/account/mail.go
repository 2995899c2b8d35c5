package account

import (
	"context"
	"crypto/rand"
	"log/slog"
	"net/mail"
	"strings"
	"time"
	"unicode"

	"golang.org/x/net/idna"

	"github.com/wordhall/wordhall/internal/reason"
)

const maxEmail = 254

// Mailer delivers a sign-in link and its code.
type Mailer interface {
	Send(ctx context.Context, language, to, link, code string) error
}

// Ticket is held by the client that asked for a mail. The code works only with
// it, so nobody else can guess at the code or use up its tries.
type Ticket struct {
	Ticket  string    `json:"ticket"`
	Email   string    `json:"email"`
	Expires time.Time `json:"expires"`
}

// SendMail mails a code, and a link that is linkBase followed by a token. Once it has gone, earlier ones are withdrawn.
// It does the same whether or not the address has an account.
func (s Service) SendMail(ctx context.Context, c Caller, email, linkBase string) (Ticket, error) {
	email, err := ASCIIDomain(strings.ToLower(strings.TrimSpace(email)))
	if parsed, _ := mail.ParseAddress(email); err != nil || parsed == nil || parsed.Address != email || Plain(email) != email || len(email) > maxEmail {
		return Ticket{}, reason.New("sign-in.email")
	}
	if err := s.take(ctx, mailsFromClient, network(c.Address)); err != nil {
		return Ticket{}, err
	}
	if err := s.take(ctx, mailsToAddress, email); err != nil {
		return Ticket{}, err
	}
	t, token, code := Ticket{Ticket: rand.Text(), Email: email, Expires: time.Now().Add(PassLife)}, rand.Text(), newCode(2)
	pass := Pass{CodeHash: hash("code", t.Ticket, bare(code)), LinkHash: hash("link", token), Email: email, Player: c.Player, Expires: t.Expires}
	if err := s.Store.AddPass(ctx, pass); err != nil {
		return Ticket{}, err
	}
	if s.Mailer == nil {
		slog.InfoContext(ctx, "no mail server is set, so pass this sign-in on", "email", email, "link", linkBase+token, "code", code)
	} else if err := s.Mailer.Send(ctx, c.Language, email, linkBase+token, code); err != nil {
		slog.ErrorContext(ctx, "a sign-in mail was not sent", "error", err)
		return Ticket{}, reason.New("sign-in.unsent")
	}
	return t, s.Store.WithdrawEarlierMail(context.WithoutCancel(ctx), pass)
}

// ASCIIDomain spells an address's international domain as every mail server reads it. Some
// browsers do so before they send a form and some do not, and both must lead to one account.
func ASCIIDomain(email string) (string, error) {
	if !strings.ContainsFunc(email, func(r rune) bool { return r > unicode.MaxASCII }) {
		return email, nil
	}
	return withDomain(email, idna.Lookup.ToASCII)
}

func withDomain(email string, spell func(string) (string, error)) (string, error) {
	start := strings.LastIndex(email, "@") + 1
	domain, err := spell(email[start:])
	return email[:start] + domain, err
}

// LinkEmail returns the address that a link would sign in as. It spends nothing.
func (s Service) LinkEmail(ctx context.Context, token string) (string, error) {
	pass, err := s.pass(ctx, hash("link", token), ErrSpent)
	return pass.Email, err
}

// EnterByLink spends a link, and its code with it.
func (s Service) EnterByLink(ctx context.Context, c Caller, token string) (Admission, error) {
	return s.enterByMail(ctx, c, hash("link", token), ErrSpent)
}

// EnterByCode spends a mailed code, and its link with it.
func (s Service) EnterByCode(ctx context.Context, c Caller, ticket, code string) (Admission, error) {
	if err := s.take(ctx, triesFromClient, network(c.Address)); err != nil {
		return Admission{}, err
	}
	if err := s.take(ctx, triesAtCode, ticket); err != nil {
		return Admission{}, err
	}
	return s.enterByMail(ctx, c, hash("code", ticket, bare(code)), reason.New("sign-in.code"))
}

func (s Service) enterByMail(ctx context.Context, c Caller, hash string, missing *reason.Reason) (Admission, error) {
	pass, err := s.pass(ctx, hash, missing)
	if err != nil {
		return Admission{}, err
	}
	label, _ := withDomain(pass.Email, idna.ToUnicode) // what cannot be decoded stays as it is
	identity := Identity{Provider: ByEmail, Subject: pass.Email, Label: label}
	return s.admit(ctx, c, Entry{Pass: pass, Identity: identity, Asked: pass.Player == c.Player})
}
