package app

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/fives"
	fivesweb "github.com/wordhall/wordhall/internal/web/fives"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/site"
)

func (a *App) fives(_ context.Context, _ Config, router *page.Router) (site.Game, error) {
	pages := a.fivesPages()
	pages.Routes(router)
	return pages, nil
}

func (a *App) fivesPages() fivesweb.Pages {
	return fivesweb.Pages{Service: fives.NewService(a.store, time.Now)}
}
