package app

import (
	"context"
	"net/netip"

	"github.com/wordhall/wordhall/internal/web/account"
	"github.com/wordhall/wordhall/internal/web/page"
)

// SignIn configures the ways to sign in.
type SignIn struct {
	Proxies []netip.Prefix `name:"trusted-proxy" help:"A network of proxies whose X-Forwarded-For is believed, such as 127.0.0.1/32." placeholder:"CIDR"`
}

// Offered reports whether mail or OpenID Connect is configured.
func (SignIn) Offered() bool { return false }

func (a *App) accounts(_ context.Context, config Config, router *page.Router) error {
	router.Public, router.Proxies = config.PublicURL, config.SignIn.Proxies
	account.Pages{Register: router.Register}.Routes(router)
	return nil
}
