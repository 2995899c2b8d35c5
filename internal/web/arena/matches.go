package arena

import (
	"cmp"

	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
)

const maxListedMatches = 50

func (a Pages) matchRoutes(routes page.API) {
	page.Answer(routes, "GET /matches", "listMatches", "The player's latest 50 matches", a.listMatches)
	page.Receive(routes, "POST /matches", "createMatch", "Make a match against the computer, Practice or a Daily Arena", a.createMatch)
	page.Answer(routes, "GET /matches/{id}/ratings", "getRatingChanges", "What a match did to its players' ratings", a.listRatingChanges)
	page.Stream(routes, "GET /matches/{id}/log", "getLog", "A finished match's decision log",
		page.Lines{First: match.Header{}, Rest: match.Event{}}, a.withMatch(downloadLog))
}

func (a Pages) listMatches(v *page.Visit) (arenaapi.Matches, error) {
	listings, err := a.Archive.RecentMatches(v.R.Context(), v.Player.ID, maxListedMatches)
	listed := make([]arenaapi.ListedMatch, len(listings))
	for i, l := range listings {
		listed[i] = arenaapi.ListedMatch{
			ID: l.ID, Options: l.Options, Created: l.Created, Round: l.Round, Seat: l.Seat, Score: l.Score, OpponentScore: l.OpponentScore,
		}
		if !l.Alone {
			listed[i].Opponent = &l.Opponent
		}
		if l.Result.Ending != "" {
			listed[i].Result = &l.Result
		}
	}
	return arenaapi.Matches{Matches: listed}, err
}

func (a Pages) createMatch(v *page.Visit, asked arenaapi.NewMatch) (arenaapi.CreatedMatch, error) {
	if asked.Daily != "" {
		id, err := a.Daily.Begin(v, asked.Daily)
		return arenaapi.CreatedMatch{ID: id}, err
	}
	order, why := match.ParseOrder(cmp.Or(asked.Order, string(match.Standard)))
	if why != nil {
		return arenaapi.CreatedMatch{}, why
	}
	id, err := a.create(v, match.Rules{
		Order: order, Clock: cmp.Or(asked.Clock, match.ClockStart(v.Player.Settings.Clock)),
		Practice: asked.Practice, Untimed: asked.Untimed, Endless: asked.Endless, Variations: asked.Plain(),
	}, asked.Level)
	return arenaapi.CreatedMatch{ID: id}, err
}
