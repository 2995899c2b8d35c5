package app

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena/lobby"
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	lobbyweb "github.com/wordhall/wordhall/internal/web/lobby"
	"github.com/wordhall/wordhall/internal/web/page"
)

func (a *App) lobby(_ context.Context, config Config, router *page.Router) error {
	service := lobby.New(lobby.Config{
		Store: a.store, Register: router.Register, Bus: a.venue, Transcripts: a.venue,
		SignInOffered: config.SignIn.Offered(), Now: time.Now,
		Dailies: []lobby.Daily{sharedFives(a.dailies.fives.Service), sharedCryptic(a.dailies.cryptic.Scoreboard)},
	})
	lobbyweb.Pages{Lobby: service, PublicURL: config.PublicURL}.Routes(router)
	if !config.Local {
		router.Fill(page.EveryHead, lobbyweb.Presence(lobbyweb.IsNamed))
	}
	return nil
}

func sharedFives(game *fives.Service) lobby.Daily {
	return func(ctx context.Context, player string, day daily.Day) (api.DailyResult, bool, error) {
		r, err := game.DailyResult(ctx, player, day)
		return api.DailyResult{Game: "fives", Solved: r.State == fives.Won, Count: r.Attempts}, r.State == fives.Won || r.State == fives.Lost, err
	}
}

func sharedCryptic(scoreboard cryptic.Scoreboard) lobby.Daily {
	return func(ctx context.Context, player string, day daily.Day) (api.DailyResult, bool, error) {
		r, finished, err := scoreboard.Result(ctx, player, day)
		return api.DailyResult{Game: "cryptic", Solved: r.Solved, Count: r.Hints + r.Letters}, finished, err
	}
}
