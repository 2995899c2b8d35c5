package app

import (
	"time"

	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/fives"
	crypticweb "github.com/wordhall/wordhall/internal/web/cryptic"
	fivesweb "github.com/wordhall/wordhall/internal/web/fives"
)

func (a *App) fivesPages() fivesweb.Pages {
	return fivesweb.Pages{Service: fives.NewService(a.store, time.Now)}
}

func (a *App) crypticPages() crypticweb.Pages {
	return crypticweb.Pages{
		Schedule:   cryptic.Schedule{Runs: a.store, Now: time.Now},
		Scoreboard: cryptic.Scoreboard{Results: a.store, Now: time.Now},
	}
}
