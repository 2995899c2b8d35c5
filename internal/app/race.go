package app

import (
	"time"

	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play/lobby"
	"github.com/wordhall/wordhall/internal/store/fivesdb"
	"github.com/wordhall/wordhall/internal/store/racedb"
	"github.com/wordhall/wordhall/internal/uplink"
	"github.com/wordhall/wordhall/internal/web/page"
	raceweb "github.com/wordhall/wordhall/internal/web/race"
	uplinkweb "github.com/wordhall/wordhall/internal/web/uplink"
)

// challenges lets [localRaces] embed two types that are both called Service.
type challenges struct{ *lobby.Service }

// localRaces is this program, as the server of races between people.
type localRaces struct {
	challenges
	race.Service
}

func (a *App) races(router *page.Router, local *lobby.Service) {
	races := race.Service{Store: racedb.New(a.store), Games: fivesdb.New(a.store), Now: time.Now}
	pages := raceweb.Pages{Races: races, Household: a.online.Host, Server: func(v *page.Visit) raceweb.Server {
		if uplinkweb.BackendOf(v) == uplinkweb.App {
			return localRaces{challenges{local}, races}
		}
		return uplink.Lobby{Uplink: a.online.Uplink}
	}}
	pages.Routes(router)
	router.Wrap(a.online.Choose, pages.ServerRoutes)
}
