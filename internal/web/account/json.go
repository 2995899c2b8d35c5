package account

import (
	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

// none stands for a body with nothing in it.
type none struct{}

func (p Pages) jsonRoutes(rt *page.Router) {
	rt.Handle("POST /api/v1/guests", answer(func(v *page.Visit, in api.NewGuest) (api.Session, error) {
		player, token, err := p.Register.EnrolFrom(v.R.Context(), v.Address(), in.Name)
		return api.Session{Player: me(player), Token: token}, err
	}))
	rt.Handle("GET /api/v1/sign-in", answer(func(v *page.Visit, _ none) (account.Ways, error) {
		return p.Desk.Ways(v.R.Context())
	}))
	rt.Handle("POST /api/v1/sign-in/mail", answer(func(v *page.Visit, in api.MailRequest) (account.Ticket, error) {
		return p.Desk.SendMail(v.R.Context(), caller(v), in.Email, v.URL(linkPath))
	}))
	rt.Handle("GET /api/v1/sign-in/link/{token}", answer(func(v *page.Visit, _ none) (api.LinkOwner, error) {
		email, err := p.Desk.LinkEmail(v.R.Context(), v.R.PathValue("token"))
		return api.LinkOwner{Email: email}, err
	}))
	rt.Handle("POST /api/v1/sign-in/link", entrance(func(v *page.Visit, in api.MailLink) (account.Admission, error) {
		return p.Desk.EnterByLink(v.R.Context(), caller(v), in.Token)
	}))
	rt.Handle("POST /api/v1/sign-in/code", entrance(func(v *page.Visit, in api.MailCode) (account.Admission, error) {
		return p.Desk.EnterByCode(v.R.Context(), caller(v), in.Ticket, in.Code)
	}))
	rt.Handle("POST /api/v1/sign-in/provider", answer(func(v *page.Visit, _ none) (account.Departure, error) {
		return p.Desk.Depart(v.R.Context(), v.URL(callbackPath))
	}))
	rt.Handle("POST /api/v1/sign-in/callback", entrance(func(v *page.Visit, in account.Return) (account.Admission, error) {
		return p.Desk.EnterByProvider(v.R.Context(), caller(v), in, v.URL(callbackPath))
	}))
	rt.Handle("POST /api/v1/sign-in/transfer", entrance(func(v *page.Visit, in api.TransferCode) (account.Admission, error) {
		return p.Desk.EnterByTransfer(v.R.Context(), caller(v), in.Code)
	}))

	rt.Handle("GET /api/v1/me", known(answer(func(v *page.Visit, _ none) (api.Me, error) { return me(v.Player), nil })))
	rt.Handle("GET /api/v1/me/account", known(answer(func(v *page.Visit, _ none) (account.Summary, error) {
		return p.Desk.Summary(v.R.Context(), v.Player.ID)
	})))
	rt.Handle("POST /api/v1/me/transfer", known(answer(func(v *page.Visit, _ none) (account.Transfer, error) {
		return p.Desk.NewTransfer(v.R.Context(), v.Player.ID)
	})))
	rt.Handle("POST /api/v1/me/sign-out", known(answer(func(v *page.Visit, in api.SignOut) (none, error) {
		return none{}, p.Desk.SignOut(v.R.Context(), caller(v), in.Everywhere)
	})))
	rt.Handle("GET /api/v1/me/export", known(p.export))
	rt.Handle("DELETE /api/v1/me", known(answer(func(v *page.Visit, _ none) (none, error) {
		return none{}, p.Desk.Delete(v.R.Context(), v.Player.ID)
	})))
}

// answer makes a route of a function. A request with no body gives it the zero value.
func answer[In, Out any](f func(*page.Visit, In) (Out, error)) func(*page.Visit) error {
	return func(v *page.Visit) error {
		var in In
		if v.R.ContentLength != 0 {
			if err := v.ReadJSON(&in); err != nil {
				return err
			}
		}
		out, err := f(v, in)
		if err != nil {
			return err
		}
		return v.JSON(out)
	}
}

// entrance is answer for a way in. A client that came with a cookie has it replaced, since its old session has ended.
func entrance[In any](enter func(*page.Visit, In) (account.Admission, error)) func(*page.Visit) error {
	return answer(func(v *page.Visit, in In) (api.Session, error) {
		a, err := enter(v, in)
		if err == nil && v.R.Header.Get("Cookie") != "" {
			v.Remember(a.Token)
		}
		return api.Session{Player: me(a.Player), Token: a.Token}, err
	})
}

func known(handler func(*page.Visit) error) func(*page.Visit) error {
	return func(v *page.Visit) error {
		if v.Player.ID == "" {
			return page.ErrNoSession
		}
		return handler(v)
	}
}

func me(p account.Player) api.Me {
	return api.Me{ID: p.ID, Name: p.Name, Avatar: p.Avatar, Colour: p.Colour, Bio: p.Bio, Region: p.Region, SignedIn: p.SignedIn}
}
