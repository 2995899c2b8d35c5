package arena

import (
	"cmp"

	"github.com/wordhall/wordhall/internal/arena/arenaapi"
	"github.com/wordhall/wordhall/internal/arena/match"
	"github.com/wordhall/wordhall/internal/web/page"
)

const maxListedMatches = 50

func (a Pages) listMatches(v *page.Visit) error {
	listings, err := a.Archive.RecentMatches(v.R.Context(), v.Player.ID, maxListedMatches)
	if err != nil {
		return err
	}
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
	return v.JSON(arenaapi.Matches{Matches: listed})
}

func (a Pages) createMatch(v *page.Visit) error {
	var asked arenaapi.NewMatch
	if err := v.ReadJSON(&asked); err != nil {
		return err
	}
	order, why := match.ParseOrder(cmp.Or(asked.Order, string(match.Standard)))
	if why != nil {
		return why
	}
	id, err := a.create(v, match.Rules{
		Order: order, Clock: cmp.Or(asked.Clock, match.ClockStart(v.Player.Settings.Clock)),
		Practice: asked.Practice, Untimed: asked.Untimed, Endless: asked.Endless,
	}, asked.Level)
	if err != nil {
		return err
	}
	return v.JSON(arenaapi.CreatedMatch{ID: id})
}
