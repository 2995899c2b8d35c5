// Package race serves the race: the ways into one, its screen, and links to finished games.
package race

import (
	"context"
	"errors"

	"github.com/wordhall/wordhall/internal/api"
	"github.com/wordhall/wordhall/internal/fives"
	"github.com/wordhall/wordhall/internal/fives/race"
	"github.com/wordhall/wordhall/internal/play"
	"github.com/wordhall/wordhall/internal/web/page"
)

// Server is where races between people are run: here, or on an app's server.
type Server interface {
	Fixture(ctx context.Context, player, match string) (api.Fixture, error)
	RaceStanding(ctx context.Context, player string) (race.Standing, error)
	RaceAnalysis(ctx context.Context, player, id string) (fives.Analysis, error)
}

// Pages are the race's pages.
type Pages struct {
	Races race.Service
	// Household says where other devices reach an app, while it is hosting.
	Household interface{ Addresses() []string }
	// Server chooses the one that serves a visit to [Pages.ServerRoutes].
	Server func(*page.Visit) Server
}

// Routes adds the pages that are always this program's own.
func (p Pages) Routes(rt *page.Router) {
	rt.Handle("GET /race", p.showWays)
	rt.Handle("POST /race", p.raceComputer)
	rt.Handle("GET /race/games/{id}", p.showScripted)
	rt.Handle("POST /race/links", p.share)
	rt.Handle("GET /race/links/{code}", p.withLink(p.showLink))
	rt.Handle("POST /race/links/{code}", p.withLink(p.take))
	rt.Handle("POST /race/links/{code}/withdraw", p.withLink(p.withdraw))
	page.Receive(rt.API("Fives"), "POST /races", "createRace", "Make a race against the computer", p.create)
}

// ServerRoutes adds those that an app's server may answer for.
func (p Pages) ServerRoutes(rt *page.Router) {
	rt.Handle("GET /race/matches/{id}", p.showMatch)
	page.Answer(rt.API("Fives"), "GET /races/{id}/analysis", "getRaceAnalysis", "The analysis of the player's part in a finished race", p.analyse)
	page.Answer(rt.API("Fives"), "GET /races/standing", "getRaceStanding", "The player's badge and percentile in rated races",
		func(v *page.Visit) (race.Standing, error) {
			return p.Server(v).RaceStanding(v.R.Context(), v.Player.ID)
		})
}

// analyse looks among this program's own races first, since an app keeps those against the computer whatever its server.
func (p Pages) analyse(v *page.Visit) (fives.Analysis, error) {
	analysis, err := p.Races.RaceAnalysis(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	if errors.Is(err, play.ErrNoMatch) {
		return p.Server(v).RaceAnalysis(v.R.Context(), v.Player.ID, v.R.PathValue("id"))
	}
	return analysis, err
}

// NewRace asks for a race against the computer. Level is easy, medium or hard.
type NewRace struct {
	Level string `json:"level"`
}

// Created names a race, which is played on the match socket.
type Created struct {
	ID string `json:"id"`
}

func (p Pages) create(v *page.Visit, asked NewRace) (Created, error) {
	if err := v.Enrol(); err != nil {
		return Created{}, err
	}
	id, err := p.Races.AgainstComputer(v.R.Context(), v.Player.ID, asked.Level)
	return Created{id}, err
}

func (p Pages) raceComputer(v *page.Visit) error {
	created, err := p.create(v, NewRace{v.R.PostFormValue("level")})
	if err != nil {
		return err
	}
	return v.Redirect(gamePath(created.ID))
}

func gamePath(id string) string { return "/race/games/" + id }
