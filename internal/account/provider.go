package account

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"

	"github.com/wordhall/wordhall/internal/reason"
)

var errNoProvider = reason.New("sign-in.provider.missing")

// Provider is an OpenID Connect provider.
type Provider interface {
	Name() string
	// URL returns the page where the player signs in.
	URL(ctx context.Context, h Handshake) (string, error)
	// Identify exchanges the code that the player came back with for who they are.
	Identify(ctx context.Context, h Handshake, code string) (Identity, error)
}

// Handshake ties the two halves of a sign-in with a provider together.
type Handshake struct{ Callback, State, Nonce, Verifier string }

// handshake derives every secret from a ticket that only the client holds, so
// nothing is stored and any node can finish what another began.
func handshake(ticket, callback string) Handshake {
	return Handshake{Callback: callback, State: hash("state", ticket), Nonce: hash("nonce", ticket), Verifier: hash("verifier", ticket)}
}

// Departure sends a player to the provider. The client keeps the ticket for their return.
type Departure struct {
	URL    string `json:"url"`
	Ticket string `json:"ticket"`
}

// Return is a departure's ticket, with what the provider added to the callback's address.
type Return struct {
	Ticket string `json:"ticket"`
	State  string `json:"state"`
	Code   string `json:"code"`
	// Error and ErrorDescription come in place of a code.
	Error            string `json:"error,omitempty"`
	ErrorDescription string `json:"error_description,omitempty"`
}

// Depart begins a sign-in with the provider, which will send the player back to the callback.
func (s Service) Depart(ctx context.Context, callback string) (Departure, error) {
	if s.Provider == nil {
		return Departure{}, errNoProvider
	}
	ticket := rand.Text()
	url, err := s.Provider.URL(ctx, handshake(ticket, callback))
	if err != nil {
		return Departure{}, s.providerFailed(ctx, err)
	}
	return Departure{URL: url, Ticket: ticket}, nil
}

// EnterByProvider finishes what [Service.Depart] began.
func (s Service) EnterByProvider(ctx context.Context, c Caller, r Return, callback string) (Admission, error) {
	h := handshake(r.Ticket, callback)
	switch {
	case s.Provider == nil:
		return Admission{}, errNoProvider
	case r.Ticket == "" || r.State != h.State:
		return Admission{}, reason.New("sign-in.provider.state")
	case r.Error != "" && r.Error != "access_denied":
		return Admission{}, s.providerFailed(ctx, fmt.Errorf("it answered %.100q: %.500q", r.Error, r.ErrorDescription))
	case r.Code == "":
		// A provider's own rules can deny access too, which only its description tells.
		slog.InfoContext(ctx, "a sign-in with the provider was cancelled or denied", "cause", fmt.Sprintf("%.500s", r.ErrorDescription))
		return Admission{}, reason.New("sign-in.provider.declined", "name", s.Provider.Name())
	}
	identity, err := s.Provider.Identify(ctx, h, r.Code)
	if err != nil {
		return Admission{}, s.providerFailed(ctx, err)
	}
	identity.Label = Plain(identity.Label)
	return s.admit(ctx, c, Entry{Identity: identity, Asked: true})
}

func (s Service) providerFailed(ctx context.Context, err error) error {
	slog.WarnContext(ctx, "a sign-in with the provider failed", "error", err)
	return reason.New("sign-in.provider.failed", "name", s.Provider.Name())
}
