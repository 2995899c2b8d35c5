// Package fives serves Fives: its screens, and the JSON routes that they play through.
package fives

import (
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Pages are the pages of Fives.
type Pages struct {
	Service *fives.Service
	// ServerCrowd, if set, may give the figures of an app's server in place of this program's own.
	ServerCrowd func(v *page.Visit, game string) (fives.Crowd, bool)
}

// Routes adds the pages to the site.
func (a Pages) Routes(rt *page.Router) {
	rt.Handle("GET /fives", showGame)
	rt.Handle("GET /fives/games/{id}", showGame)
	rt.Handle("GET /fives/ways", showWays)
	rt.Handle("GET /fives/computer", showComputer)
	for _, name := range records {
		rt.Handle("GET /fives/"+name, func(v *page.Visit) error { return showRecord(v, name) })
	}

	a.jsonRoutes(rt.API("Fives"))
}
