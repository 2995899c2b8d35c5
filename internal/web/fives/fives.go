// Package fives serves Fives: its screens, and the JSON routes that they play through.
package fives

import (
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Pages are the pages of Fives.
type Pages struct{ Service *fives.Service }

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET /fives", showGame)
	rt.Handle("GET /fives/games/{id}", showGame)
	rt.Handle("GET /fives/computer", showComputer)
	for _, name := range records {
		rt.Handle("GET /fives/"+name, func(v *page.Visit) error { return showRecord(v, name) })
	}

	rt.Handle("POST /api/v1/fives/games", a.deal)
	rt.Handle("GET /api/v1/fives/games/{id}", ofGame(a.Service.Game))
	rt.Handle("POST /api/v1/fives/games/{id}/guesses", a.guess)
	rt.Handle("GET /api/v1/fives/games/{id}/result", a.result)
	rt.Handle("GET /api/v1/fives/games/{id}/analysis", ofGame(a.Service.Analysis))
	rt.Handle("GET /api/v1/fives/days", a.days)
	rt.Handle("GET /api/v1/fives/day", onDate(a.Service.DailyResult))
	rt.Handle("GET /api/v1/fives/statistics", onDate(a.Service.Statistics))
	rt.Handle("GET /api/v1/fives/standings", onDate(a.standings))
	rt.Handle("POST /api/v1/fives/computer", a.computerTurn)
	rt.Handle("PUT /api/v1/fives/offline", a.recordOffline)
	rt.Handle("PUT /api/v1/fives/settings", saveSettings)
}
