package app

import (
	"context"

	lobbyweb "github.com/wordhall/wordhall/internal/web/lobby"
	"github.com/wordhall/wordhall/internal/web/page"
)

// presetServer is the server that an app uses until its owner chooses. A build sets it with -ldflags -X.
var presetServer string

// goOnline gives an app its owner's page, starts its link to a server, and resumes any hosting.
func (a *App) goOnline(ctx context.Context, router *page.Router) {
	link, host := a.online.Uplink, a.online.Host
	a.online.Routes(router)
	router.Fill(page.EveryHead, lobbyweb.Presence(func(v *page.Visit) bool {
		if !v.Owner() || host.On() {
			return lobbyweb.IsNamed(v)
		}
		_, err := link.Link(v.R.Context(), v.Player.ID)
		return err == nil
	}))
	host.Resume(ctx)
	a.upkeep.Go(link.Run)
}
