// Package account serves the pages and JSON routes for signing in and for looking after an account.
package account

import (
	"context"
	"io"

	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/web/page"
)

const (
	linkPath     = "/sign-in/link/"
	callbackPath = "/sign-in/callback"
)

// Entrance is the ways in, as [account.Service] has them.
type Entrance interface {
	Ways(ctx context.Context) (account.Ways, error)
	SendMail(ctx context.Context, c account.Caller, email, linkBase string) (account.Ticket, error)
	LinkEmail(ctx context.Context, token string) (string, error)
	Depart(ctx context.Context, callback string) (account.Departure, error)
	EnterByLink(ctx context.Context, c account.Caller, token string) (account.Admission, error)
	EnterByCode(ctx context.Context, c account.Caller, ticket, code string) (account.Admission, error)
	EnterByProvider(ctx context.Context, c account.Caller, r account.Return, callback string) (account.Admission, error)
	EnterByTransfer(ctx context.Context, c account.Caller, code string) (account.Admission, error)
}

// Accounts adds what a player can do once they are in.
type Accounts interface {
	Entrance
	Summary(ctx context.Context, player string) (account.Summary, error)
	NewTransfer(ctx context.Context, player string) (account.Transfer, error)
	SignOut(ctx context.Context, c account.Caller, everywhere bool) error
	Export(ctx context.Context, player string, w io.Writer) error
	Delete(ctx context.Context, player string) error
}

// Pages is this area of the site.
type Pages struct {
	Register *account.Register
	Accounts Accounts
}

// Routes adds the area's addresses.
func (p Pages) Routes(rt *page.Router) {
	rt.Handle("GET /sign-in", p.signIn)
	rt.Handle("POST /sign-in", p.sendMail)
	rt.Handle("GET /sign-in/code", func(v *page.Visit) error { return p.showCode(v, nil) })
	rt.Handle("POST /sign-in/code", p.enterCode)
	rt.Handle("GET "+linkPath+"{token}", func(v *page.Visit) error { return p.showLink(v, nil) })
	rt.Handle("POST "+linkPath+"{token}", p.enterLink)
	rt.Handle("GET /sign-in/provider", p.depart)
	rt.Handle("GET "+callbackPath, p.comeBack)
	rt.Handle("GET /sign-in/transfer", func(v *page.Visit) error { return showTransferForm(v, nil) })
	rt.Handle("POST /sign-in/transfer", p.enterTransfer)

	rt.Handle("GET /claim", page.AnswerClaim)
	rt.Handle("GET /account", p.overview)
	rt.Handle("POST /account/transfer", orOverview(p.newTransfer))
	rt.Handle("GET /account/transfer", showTransfer)
	rt.Handle("GET "+partingPath, showParting)
	rt.Handle("POST /account/sign-out", orOverview(p.signOut))
	rt.Handle("GET /account/export", orOverview(p.export))
	rt.Handle("GET /account/delete", orOverview(func(v *page.Visit) error { return p.showDelete(v, nil) }))
	rt.Handle("POST /account/delete", orOverview(p.delete))

	rt.Handle("GET "+switchPath, withHousehold(func(v *page.Visit, h household) error { return h.show(v, nil) }))
	rt.Handle("POST "+switchPath, withHousehold(switchPlayer))
	rt.Handle("POST "+switchPath+"/name", withHousehold(namePlayer))
	rt.Handle("POST "+switchPath+"/add", withHousehold(p.addPlayer))
	rt.Handle("GET "+switchPath+"/forget", withHousehold(askToForget))
	rt.Handle("POST "+switchPath+"/forget", withHousehold(p.forgetPlayer))
	p.jsonRoutes(rt)
}

// orOverview sends a visitor who has no player to the page that says so.
func orOverview(handler func(*page.Visit) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if v.Player.ID == "" {
			return v.Redirect("/account")
		}
		return handler(v)
	}
}

func caller(v *page.Visit) account.Caller {
	return account.Caller{Player: v.Player.ID, Token: v.Token(), Address: v.Address(), Language: v.Language()}
}
