package app

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"net/url"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/account/openid"
	"github.com/wordhall/wordhall/internal/account/smtpmail"
	"github.com/wordhall/wordhall/internal/store/accountdb"
	accountpages "github.com/wordhall/wordhall/internal/web/account"
	"github.com/wordhall/wordhall/internal/web/page"
)

// SignIn configures the ways to sign in, and how a client's address is known.
type SignIn struct {
	SMTPURL  string `name:"smtp-url" help:"The mail server, as smtp://user:password@host:587. Without one, sign-in codes go to the log." placeholder:"URL"`
	MailFrom string `help:"The sender of sign-in mail." placeholder:"ADDRESS"`

	OIDCIssuer       string `name:"oidc-issuer" help:"An OpenID Connect provider to sign in with." placeholder:"URL"`
	OIDCClientID     string `name:"oidc-client-id" help:"This server's client id at that provider." placeholder:"ID"`
	OIDCClientSecret string `name:"oidc-client-secret" help:"The client's secret, if it has one." placeholder:"SECRET"`
	OIDCName         string `name:"oidc-name" help:"What players know the provider as (default: its host)." placeholder:"NAME"`

	Proxies []netip.Prefix `name:"trusted-proxy" help:"A network of proxies whose X-Forwarded-For is believed, such as 127.0.0.1/32." placeholder:"CIDR"`
}

// Offered reports whether mail or OpenID Connect is configured.
func (s SignIn) Offered() bool { return s.SMTPURL != "" || s.OIDCIssuer != "" }

// Check reports what is wrong with the configuration, without contacting any server.
func (s SignIn) Check() error {
	_, err := s.service()
	return err
}

func (s SignIn) service() (service account.Service, err error) {
	switch {
	case (s.SMTPURL == "") != (s.MailFrom == ""):
		return service, errors.New("--smtp-url and --mail-from need each other")
	case (s.OIDCIssuer == "") != (s.OIDCClientID == ""):
		return service, errors.New("--oidc-issuer and --oidc-client-id need each other")
	}
	if s.SMTPURL != "" {
		if service.Mailer, err = smtpmail.New(s.SMTPURL, s.MailFrom); err != nil {
			return service, err
		}
	}
	if s.OIDCIssuer != "" {
		issuer, err := url.Parse(s.OIDCIssuer)
		if err != nil || issuer.Host == "" || issuer.Scheme != "https" && issuer.Scheme != "http" {
			return service, fmt.Errorf("--oidc-issuer must be like https://id.example.org, not %q", s.OIDCIssuer)
		}
		service.Provider = &openid.Provider{
			Title: cmp.Or(s.OIDCName, issuer.Hostname()), Issuer: s.OIDCIssuer, ClientID: s.OIDCClientID, ClientSecret: s.OIDCClientSecret,
		}
	}
	return service, nil
}

func (a *App) accounts(config Config, router *page.Router) error {
	router.Public, router.Proxies = config.PublicURL, config.SignIn.Proxies
	service, err := config.SignIn.service()
	if err != nil {
		return err
	}
	service.Store = accountdb.New(a.store)
	a.upkeep.Go(router.Register.Sweep)
	router.Wrap(a.online.Account, accountpages.Pages{Register: router.Register, Accounts: service}.Routes)
	return nil
}
