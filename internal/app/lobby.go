package app

import (
	"context"
	"time"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/arena"
	dailyarena "github.com/wordhall/wordhall/internal/arena/daily"
	"github.com/wordhall/wordhall/internal/cryptic"
	"github.com/wordhall/wordhall/internal/daily"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play/gallery"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/social"
	"github.com/wordhall/wordhall/internal/store/lobbydb"
	"github.com/wordhall/wordhall/internal/store/socialdb"
	"github.com/wordhall/wordhall/internal/uplink"
	lobbyweb "github.com/wordhall/wordhall/internal/web/lobby"
	"github.com/wordhall/wordhall/internal/web/matchsocket"
	"github.com/wordhall/wordhall/internal/web/page"
	uplinkweb "github.com/wordhall/wordhall/internal/web/uplink"
)

// localLobby is this server's own challenges and people.
type localLobby struct {
	*lobby.Service
	*social.People
}

func (a *App) lobby(config Config, router *page.Router) {
	people := social.New(social.Config{
		Store: socialdb.New(a.store), Register: router.Register, Bus: a.tables, Transcripts: a.tables, Now: time.Now,
		Dailies: []social.Daily{sharedArena(a.dailies.arena.Service), sharedFives(a.dailies.fives.Service), sharedCryptic(a.dailies.cryptic.Scoreboard)},
	})
	tournaments := a.tournaments(config, router, people)
	service := lobby.New(lobby.Config{
		Store: lobbydb.New(a.store), People: people, Register: router.Register, Bus: a.tables, SignInOffered: config.SignIn.Offered(), Now: time.Now,
		Games: map[string]lobby.Rulebook{arena.Name: arena.Challenges{}, race.Name: race.Challenges{Now: time.Now}}, DefaultGame: arena.Name, Programmes: []lobby.Programme{tournaments.Upcoming},
	})
	router.Wrap(a.online.Lobby, lobbyweb.Pages{Lobby: func(v *page.Visit) lobbyweb.Lobby {
		if uplinkweb.BackendOf(v) == uplinkweb.App {
			return localLobby{service, people}
		}
		return uplink.Lobby{Uplink: a.online.Uplink}
	}}.Routes)
	a.races(router, service)
	watchers := gallery.New(gallery.Config{
		Tables: a.tables, Bus: a.tables, Fixture: lobbydb.New(a.store).Fixture, Speaker: people.Speaker, Judges: map[string]gallery.Judge{arena.Name: arena.Try},
	})
	router.Wrap(a.online.Seat, func(rt *page.Router) { matchsocket.WatchRoutes(rt, fairGallery{watchers, tournaments}) })
	if !config.Local {
		router.Fill(page.EveryHead, lobbyweb.Presence(lobbyweb.IsNamed))
	}
}

func sharedArena(game *dailyarena.Service) social.Daily {
	return func(ctx context.Context, player string, day daily.Day) (api.DailyResult, bool, error) {
		try, err := game.Try(ctx, player, day)
		return api.DailyResult{Game: "arena", Solved: try.Score > 0, Count: try.Score}, try.Finished, err
	}
}

func sharedFives(game *fives.Service) social.Daily {
	return func(ctx context.Context, player string, day daily.Day) (api.DailyResult, bool, error) {
		r, err := game.DailyResult(ctx, player, day)
		return api.DailyResult{Game: "fives", Solved: r.State == fives.Won, Count: r.Attempts}, r.State == fives.Won || r.State == fives.Lost, err
	}
}

func sharedCryptic(scoreboard cryptic.Scoreboard) social.Daily {
	return func(ctx context.Context, player string, day daily.Day) (api.DailyResult, bool, error) {
		r, finished, err := scoreboard.Result(ctx, player, day)
		return api.DailyResult{Game: "cryptic", Solved: r.Solved, Count: r.Hints + r.Letters}, finished, err
	}
}
