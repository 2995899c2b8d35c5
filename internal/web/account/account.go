// Package account serves the pages and JSON routes for signing in and for looking after an account.
package account

import (
	"github.com/wordhall/wordhall/internal/account"
	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Pages is this area of the site.
type Pages struct{ Register *account.Register }

// Routes adds the area's addresses.
func (p Pages) Routes(rt *page.Router) {
	rt.Handle("POST /api/v1/guests", p.newGuest)
	rt.Handle("GET /api/v1/me", func(v *page.Visit) error {
		if v.Player.ID == "" {
			return page.ErrNoSession
		}
		return v.JSON(me(v.Player))
	})
}

func (p Pages) newGuest(v *page.Visit) error {
	var guest api.NewGuest
	if v.R.ContentLength != 0 {
		if err := v.ReadJSON(&guest); err != nil {
			return err
		}
	}
	player, token, err := p.Register.EnrolAs(v.R.Context(), guest.Name)
	if err != nil {
		return err
	}
	return v.JSON(api.Session{Player: me(player), Token: token})
}

func me(p account.Player) api.Me {
	return api.Me{ID: p.ID, Name: p.Name, Avatar: p.Avatar, Colour: p.Colour, Bio: p.Bio, Region: p.Region, SignedIn: p.SignedIn}
}
