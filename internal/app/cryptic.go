package app

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/cryptic"
	crypticweb "github.com/wordhall/wordhall/internal/web/cryptic"
	"github.com/wordhall/wordhall/internal/web/page"
	"github.com/wordhall/wordhall/internal/web/site"
)

func (a *App) cryptic(_ context.Context, _ Config, router *page.Router) (site.Game, error) {
	pages := a.crypticPages()
	pages.Routes(router)
	return pages, nil
}

func (a *App) crypticPages() crypticweb.Pages {
	return crypticweb.Pages{
		Schedule:   cryptic.Schedule{Runs: a.store, Now: time.Now},
		Scoreboard: cryptic.Scoreboard{Results: a.store, Now: time.Now},
	}
}
