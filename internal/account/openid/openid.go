// Package openid signs players in with an OpenID Connect provider, by the authorisation code flow with PKCE.
package openid

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/wordhall/wordhall/internal/account"
)

var client = &http.Client{Timeout: 10 * time.Second}

// Provider is one issuer. It is first contacted when someone signs in, so its outage cannot stop the server from starting.
type Provider struct {
	// Title is what players know the provider as.
	Title                          string
	Issuer, ClientID, ClientSecret string

	discovered atomic.Pointer[oidc.Provider]
}

// Name returns the provider's title.
func (p *Provider) Name() string { return p.Title }

// URL returns the page where the player signs in.
func (p *Provider) URL(ctx context.Context, h account.Handshake) (string, error) {
	issuer, err := p.discover(ctx)
	if err != nil {
		return "", err
	}
	return p.config(issuer, h).AuthCodeURL(h.State, oidc.Nonce(h.Nonce), oauth2.S256ChallengeOption(h.Verifier)), nil
}

// Identify exchanges a code for an ID token, and checks that token's signature, issuer, audience, expiry and nonce.
func (p *Provider) Identify(ctx context.Context, h account.Handshake, code string) (account.Identity, error) {
	issuer, err := p.discover(ctx)
	if err != nil {
		return account.Identity{}, err
	}
	grant, err := p.config(issuer, h).Exchange(oidc.ClientContext(ctx, client), code, oauth2.VerifierOption(h.Verifier))
	if err != nil {
		return account.Identity{}, err
	}
	signed, _ := grant.Extra("id_token").(string)
	token, err := issuer.Verifier(&oidc.Config{ClientID: p.ClientID}).Verify(ctx, signed)
	if err != nil {
		return account.Identity{}, err
	}
	if token.Nonce != h.Nonce || token.Subject == "" {
		return account.Identity{}, errors.New("the ID token has the wrong nonce or no subject")
	}
	// The email is only a label. Not every provider verifies it, so it never leads to an account.
	var claims struct {
		Email string `json:"email"`
	}
	err = token.Claims(&claims)
	return account.Identity{Provider: p.Issuer, Subject: token.Subject, Label: cmp.Or(claims.Email, p.Title)}, err
}

func (p *Provider) discover(ctx context.Context) (*oidc.Provider, error) {
	if issuer := p.discovered.Load(); issuer != nil {
		return issuer, nil
	}
	issuer, err := oidc.NewProvider(oidc.ClientContext(ctx, client), p.Issuer)
	if err == nil {
		p.discovered.Store(issuer)
	}
	return issuer, err
}

func (p *Provider) config(issuer *oidc.Provider, h account.Handshake) *oauth2.Config {
	return &oauth2.Config{
		ClientID: p.ClientID, ClientSecret: p.ClientSecret, Endpoint: issuer.Endpoint(),
		RedirectURL: h.Callback, Scopes: []string{oidc.ScopeOpenID, "email"},
	}
}
