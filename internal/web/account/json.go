package account

import (
	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (p Pages) jsonRoutes(rt *page.Router) {
	routes, known := rt.API("Accounts"), page.Before((*page.Visit).Known)
	p.signInRoutes(routes)
	page.Receive(routes, "POST /guests", "createGuest", "Make a guest", func(v *page.Visit, in api.NewGuest) (api.Session, error) {
		player, token, err := p.Register.Enrol(v.R.Context(), v.Address(), in.Name)
		return api.Session{Player: me(player), Token: token}, err
	}, page.OptionalBody)
	page.Answer(routes, "GET /me", "getMe", "The player", func(v *page.Visit) (api.Me, error) { return me(v.Player), nil }, known)
	page.Answer(routes, "GET /me/account", "getAccount", "What the account holds, in brief", func(v *page.Visit) (account.Summary, error) {
		return p.Accounts.Summary(v.R.Context(), v.Player.ID)
	}, known)
	page.Answer(routes, "POST /me/transfer", "createTransfer", "Make a transfer code", func(v *page.Visit) (account.Transfer, error) {
		return p.Accounts.NewTransfer(v.R.Context(), v.Player.ID)
	}, known)
	page.Receive(routes, "POST /me/sign-out", "signOut", "End this session, or all of them", func(v *page.Visit, in api.SignOut) (page.None, error) {
		return page.None{}, p.Accounts.SignOut(v.R.Context(), caller(v), in.Everywhere)
	}, known, page.OptionalBody)
	page.Stream(routes, "GET /me/export", "exportMe", "Everything held about the player", account.Export{}, p.export, known)
	page.Answer(routes, "DELETE /me", "deleteMe", "Delete the player for good", func(v *page.Visit) (page.None, error) {
		return page.None{}, p.Accounts.Delete(v.R.Context(), v.Player.ID)
	}, known)
}

func (p Pages) signInRoutes(routes page.API) {
	page.Answer(routes, "GET /sign-in", "getWays", "The ways to sign in", func(v *page.Visit) (account.Ways, error) {
		return p.Accounts.Ways(v.R.Context())
	})
	page.Receive(routes, "POST /sign-in/mail", "sendMail", "Mail a link and a code", func(v *page.Visit, in api.MailRequest) (account.Ticket, error) {
		return p.Accounts.SendMail(v.R.Context(), caller(v), in.Email, v.URL(linkPath))
	}, page.OptionalBody)
	page.Answer(routes, "GET /sign-in/link/{token}", "getLinkOwner", "The address that a link would sign in as", func(v *page.Visit) (api.LinkOwner, error) {
		email, err := p.Accounts.LinkEmail(v.R.Context(), v.R.PathValue("token"))
		return api.LinkOwner{Email: email}, err
	})
	page.Answer(routes, "POST /sign-in/provider", "departForProvider", "Begin a sign-in by OpenID Connect", func(v *page.Visit) (account.Departure, error) {
		return p.Accounts.Depart(v.R.Context(), v.URL(callbackPath))
	})
	entrance(routes, "POST /sign-in/link", "enterByLink", "Spend a mailed link", func(v *page.Visit, in api.MailLink) (account.Admission, error) {
		return p.Accounts.EnterByLink(v.R.Context(), caller(v), in.Token)
	})
	entrance(routes, "POST /sign-in/code", "enterByCode", "Spend a mailed code", func(v *page.Visit, in api.MailCode) (account.Admission, error) {
		return p.Accounts.EnterByCode(v.R.Context(), caller(v), in.Ticket, in.Code)
	})
	entrance(routes, "POST /sign-in/callback", "enterByProvider", "Finish a sign-in by OpenID Connect", func(v *page.Visit, in account.Return) (account.Admission, error) {
		return p.Accounts.EnterByProvider(v.R.Context(), caller(v), in, v.URL(callbackPath))
	})
	entrance(routes, "POST /sign-in/transfer", "enterByTransfer", "Spend a transfer code", func(v *page.Visit, in api.TransferCode) (account.Admission, error) {
		return p.Accounts.EnterByTransfer(v.R.Context(), caller(v), in.Code)
	})
}

// entrance declares a way in. A client that came with a cookie has it replaced, since its old session has ended.
func entrance[In any](routes page.API, pattern, id, summary string, enter func(*page.Visit, In) (account.Admission, error)) {
	page.Receive(routes, pattern, id, summary, func(v *page.Visit, in In) (api.Session, error) {
		a, err := enter(v, in)
		if err == nil && v.R.Header.Get("Cookie") != "" {
			v.Remember(a.Token)
		}
		return api.Session{Player: me(a.Player), Token: a.Token}, err
	}, page.OptionalBody)
}

func me(p account.Player) api.Me {
	return api.Me{ID: p.ID, Name: p.Name, Avatar: p.Avatar, Colour: p.Colour, Bio: p.Bio, Region: p.Region, SignedIn: p.SignedIn}
}
